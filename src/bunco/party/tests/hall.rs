//! A party in a hall: its real money, prizes of several ways, checking in, and seats that are kept.

use serde_json::{Value, json};

use super::prizes::{at_the_prizes, kinds};
use super::random_parties::give_prizes;
use super::*;
use crate::engine::Request;
use crate::testing::fundraising::{Treasurer, as_text, assert_fair};
use crate::testing::read;

impl Evening {
    pub(super) fn act(&mut self, action: Value) -> Outcome {
        self.run(read(action))
    }

    fn sell_tickets(&mut self, guest: usize, tickets: usize) {
        self.act(json!({"type": "note_money", "kind": "raffle_tickets", "amount": "5", "guest": guest, "tickets": tickets})).unwrap();
    }

    fn draw_prize(&mut self, prize: usize) -> Outcome {
        let draw =
            Draw::DrawLucky { seen: self.party().giving.draws.count() as u64, prize: Some(prize) };
        self.0.request(&Request::Draw(draw), &NightKey::seeded(1))
    }

    fn play_round(&mut self, chance: &mut Chance) {
        self.start();
        for table in self.unfinished() {
            let points = [[21, 3], [3, 21]][chance.below(2) as usize];
            self.confirm(table, scores(points, [0; 4])).unwrap();
        }
    }

    fn winners(&self) -> Vec<Vec<GuestId>> {
        self.party().prizes().into_iter().map(|it| it.winners).collect()
    }
}

#[test]
fn random_fundraisers_add_up_to_the_cent() {
    for seed in 0..40 {
        let mut chance = Chance::seeded(seed);
        let paid: Vec<_> = (0..12).map(|_| 1275 * chance.below(3) as i64).collect();
        let ticket = |(at, &cents): (usize, &i64)| {
            (name(at + 1).to_string(), json!({"paid": as_text(cents)}))
        };
        let tickets: Value =
            paid.iter().enumerate().map(ticket).collect::<serde_json::Map<_, _>>().into();
        let gift = |kind| json!({"kind": kind, "reward": {"gift": "Basket"}});
        let cash = |kind, amount| json!({"kind": kind, "reward": {"amount": amount}});
        let prizes = [
            cash("most_wins", "10.25"),
            gift("raffle_sold"),
            cash("door", "3"),
            gift("raffle_earned"),
        ];
        let terms = json!({"dues": "7.35", "prizes": prizes, "roll_off_ties": true});
        let (tickets, terms) = serde_json::from_value(json!([tickets, terms])).unwrap();
        let mut evening = Evening::from(&Setup {
            tickets,
            terms,
            ..setup(12, Source::Manual, HouseRules::default())
        });
        let mut treasurer = Treasurer::with_tickets(paid);
        let payers: Vec<_> = (1..=12).filter(|&it| it < 4 || chance.below(2) == 0).collect();
        evening.act(json!({"type": "set_paid", "guests": payers, "paid": true})).unwrap();
        treasurer.other = 735 * payers.len() as i64 - 1025 - 300;
        for step in 0..70 {
            if step < 60 && step % 10 == 0 {
                evening.play_round(&mut chance);
            }
            evening.act(treasurer.next_action(12, &mut chance)).unwrap();
            if step >= 60 {
                give_prizes(&mut evening);
            }
            treasurer.check(&evening.party().book());
        }
        evening.run(Command::Close).unwrap();
        treasurer.check(&evening.party().book());
    }
}

#[test]
fn a_ranking_that_is_listed_twice_has_a_runner_up() {
    let (mut evening, head) = at_the_prizes(
        json!({"dues": "5", "prizes": kinds("most_points most_points most_points")}),
        false,
    );
    let counts: Vec<_> = evening.party().prizes().iter().map(|it| (it.count, it.title())).collect();
    let expected =
        [(25, "Most points"), (9, "Most points, runner-up"), (4, "Most points, place 3")];
    assert_eq!(counts, expected.map(|(count, title)| (Some(count), title.to_owned())));
    assert!(evening.winners()[0].contains(&head[0]));
    let open = evening.party().payout();
    evening.run(Command::Close).unwrap();
    assert_eq!(evening.party().payout(), open);
}

#[test]
fn ten_baskets_are_drawn_in_turn_and_an_absent_winner_stays_out() {
    let (mut evening, _) = at_the_prizes(json!({"prizes": kinds(&["door"; 10].join(" "))}), false);
    assert_eq!(evening.draw_prize(2), Err(Refusal::PrizeOutOfTurn));
    evening.draw_prize(1).unwrap();
    let absent = evening.winners()[0][0];
    (1..=7).for_each(|prize| drop(evening.draw_prize(prize).unwrap()));
    assert_eq!(evening.draw_prize(8), Err(Refusal::NobodyToDraw));
    let fewer = json!({"type": "set_terms", "terms": {"prizes": kinds("door")}});
    assert_eq!(evening.act(fewer), Err(Refusal::PrizesShown));
    evening.run(Command::PutBack { guest: absent }).unwrap();
    evening.draw_prize(8).unwrap();
    let mut winners = evening.winners().concat();
    assert_eq!(winners[7], absent);
    winners.sort();
    assert_eq!(winners, Vec::from_iter((1..=8).map(GuestId)));
}

#[test]
fn a_raffle_goes_back_if_its_winner_had_not_bought_those_tickets() {
    let (mut evening, _) = at_the_prizes(json!({"prizes": kinds("raffle_sold")}), false);
    assert_eq!(evening.draw_prize(1), Err(Refusal::NobodyToDraw));
    evening.sell_tickets(3, 2);
    evening.draw_prize(1).unwrap();
    evening.sell_tickets(4, 9);
    assert_eq!(evening.winners(), [[GuestId(3)]]);
    evening
        .act(json!({"type": "correct_money", "number": 1, "sure": true, "take_back": true}))
        .unwrap();
    assert_eq!((evening.winners().concat(), evening.party().next_draw()), (vec![], Some(1)));
}

#[test]
fn every_way_of_drawing_is_fair() {
    let terms = serde_json::from_value(
        json!({"prizes": kinds("door raffle_sold raffle_earned lucky_draw")}),
    )
    .unwrap();
    let mut evening =
        Evening::from(&Setup { terms, ..setup(5, Source::Manual, HouseRules::default()) });
    let mut chance = Chance::seeded(3);
    (0..6).for_each(|_| evening.play_round(&mut chance));
    (1..=5).for_each(|guest| evening.sell_tickets(guest, guest));
    let wins = [1, 2, 3, 4, 5].map(|it| evening.totals(Some(GuestId(it))).wins.max(1));
    for (prize, chances) in
        evening.party().prizes().iter().zip([[1; 5], [1, 2, 3, 4, 5], wins, [1; 5]])
    {
        assert_fair(chances, |key| evening.party().drawn_winner(prize.id, key).unwrap());
    }
}

#[test]
fn a_listed_guest_is_seated_only_once_checked_in() {
    let mut evening = Evening(Journaled::open(&Setup {
        check_in: true,
        ..setup(9, Source::Manual, HouseRules::default())
    }));
    (1..=4).for_each(|guest| {
        drop(evening.run(Command::Return {
            guest: GuestId(guest),
            absent: false,
            undo_refund: false,
        }))
    });
    evening.run(Command::DrawSeats { shuffle: 1, wide_shuffle: None }).unwrap();
    evening.act(json!({"type": "invite", "name": "Late", "ticket": {"paid": "20"}})).unwrap();
    assert_eq!((evening.party().seating().len(), evening.party().here().count()), (1, 4));
    assert_eq!(evening.party().book().raised().to_string(), "20.00");
}

#[test]
fn guests_who_cannot_move_keep_their_chairs_and_one_alone_still_changes_partners() {
    let mut chance = Chance::seeded(8);
    for (guests, staying) in (9..=40).flat_map(|it| [(it, 1), (it, 3)]) {
        let mut evening = Evening::seated(guests, Source::Manual, HouseRules::default());
        let staying = Vec::from_iter((1..=staying).map(GuestId));
        staying
            .iter()
            .for_each(|&guest| drop(evening.run(Command::KeepSeat { guest, keeps: true })));
        let places = |party: &Party| Vec::from_iter(staying.iter().map(|&it| party.place_of(it)));
        let partner = |party: &Party| {
            party
                .place_of(GuestId(1))
                .and_then(|(table, chair)| party.seating()[table - 1].at(chair.partner()))
        };
        let first = places(evening.party());
        for _ in 0..5 {
            let before = partner(evening.party());
            evening.play_round(&mut chance);
            check_seating(evening.party());
            assert_eq!(places(evening.party()), first, "{guests} guests");
            assert!(staying.len() > 1 || guests % 4 > 0 || partner(evening.party()) != before);
        }
        evening.run(Command::DrawSeats { shuffle: 99, wide_shuffle: None }).unwrap();
        evening.run(Command::CheckIn { name: name(99), plus_one_of: None }).unwrap();
        check_seating(evening.party());
        assert_eq!(places(evening.party()), first, "{guests} guests");
    }
}

#[test]
fn a_basket_stays_with_its_winner_and_a_merge_leaves_nobody_two() {
    let basket = |name| json!({"kind": "door", "reward": {"gift": name}});
    let baskets = |names: &'static str| Vec::from_iter(names.split(' ').map(basket));
    let (mut evening, _) = at_the_prizes(json!({"prizes": baskets("Wine Spa Hamm")}), false);
    (1..=2).for_each(|prize| drop(evening.draw_prize(prize).unwrap()));
    let mut offer =
        |prizes: Vec<Value>| evening.act(json!({"type": "set_terms", "terms": {"prizes": prizes}}));
    assert_eq!(offer(baskets("Spa Hamm Cake")), Err(Refusal::PrizesShown));
    let ranked = [baskets("Wine Spa Hamm"), vec![json!({"kind": "most_wins"})]].concat();
    assert_eq!(offer(ranked), Err(Refusal::PrizesShown));
    offer(baskets("Wine Spa Ham Cake")).unwrap();
    let winners = evening.winners().concat();
    evening.run(Command::Merge { guest: winners[1], listed: winners[0] }).unwrap();
    assert_eq!(
        (evening.winners().concat(), evening.party().next_draw()),
        (vec![winners[0]], Some(2))
    );
}

#[test]
fn a_guest_who_is_listed_again_has_one_ticket() {
    let mut evening = Evening::seated(4, Source::Manual, HouseRules::default());
    for _ in 0..2 {
        evening.act(json!({"type": "remove", "guest": 1})).unwrap();
        evening.act(json!({"type": "invite", "name": name(1), "ticket": {"paid": "25"}})).unwrap();
        assert_eq!(evening.party().book().raised().to_string(), "25.00");
    }
}

#[test]
fn prize_money_is_only_set_aside_until_its_winners_are_known() {
    let cash = |kind, amount| json!({"kind": kind, "reward": {"amount": amount}});
    let prizes = [cash("door", "10"), cash("raffle_sold", "4")];
    let (mut evening, _) = at_the_prizes(json!({"prizes": prizes}), false);
    let kinds = |party: &Party| {
        let kinds = party.book().totals_by(|it| it.kind).into_iter();
        Vec::from_iter(kinds.map(|(kind, it)| format!("{} {}", kind.title(), it.net)))
    };
    assert_eq!(kinds(evening.party()), ["Set aside for prizes -14.00"]);
    evening.draw_prize(1).unwrap();
    evening.run(Command::Close).unwrap();
    // Nobody bought a raffle ticket.
    assert_eq!(kinds(evening.party()), ["Paid out in prizes -10.00"]);
}

#[test]
fn a_prize_that_must_be_drawn_again_is_set_aside_again() {
    let prizes = [json!({"kind": "raffle_sold", "reward": {"amount": "40"}})];
    let (mut evening, _) = at_the_prizes(json!({"prizes": prizes}), false);
    evening.sell_tickets(1, 5);
    evening.draw_prize(1).unwrap();
    let raised = evening.party().book().raised();
    let mut entry = json!(evening.party().takings.entry(1));
    entry["guest"] = 2.into();
    evening
        .act(json!({"type": "correct_money", "number": 1, "sure": true, "entry": entry}))
        .unwrap();
    assert_eq!((evening.party().next_draw(), evening.party().book().raised()), (Some(1), raised));
}
