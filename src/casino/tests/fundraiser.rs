//! A casino night's real money, its desk with real chips, and prizes of several ways.

use super::finish::{begin_prizes, draw, give_all, raffle, with_results};
use super::*;
use crate::engine::Night;
use crate::testing::fundraising::{Treasurer, as_text, assert_fair};
use crate::{Bits, Chance};

fn rebuy() -> Value {
    json!({"name": "Re-buy", "price": "12.50", "gives": 500})
}

/// Only hired tables, and a guest for each price of ticket.
fn hired(cents: &[i64]) -> Evening {
    let guest = |&cents: &i64| NewGuest { paid: as_text(cents).parse().ok(), ..regular(500) };
    let house = serde_json::from_value(json!({"real_chips": true, "packages": [rebuy()]})).unwrap();
    Evening(Journaled::open(&Setup {
        house,
        ..setup(Vec::new(), cents.iter().map(guest).collect())
    }))
}

fn note(kind: &str, amount: &str) -> Value {
    json!({"type": "note_money", "kind": kind, "label": "Acme", "amount": amount})
}

fn sell_tickets(night: &mut Evening, guest: usize, tickets: u32) {
    night.act(json!({"type": "note_money", "kind": "raffle_tickets", "amount": "5", "guest": guest, "tickets": tickets}));
}

fn offer(night: &mut Evening, ways: &[&str]) {
    let prizes: Value =
        ways.iter().map(|way| json!({"name": "Basket", "donor": "Acme", "way": way})).collect();
    night.act(night.change_house(json!({"prizes": prizes})));
}

#[test]
fn random_fundraisers_add_up_to_the_cent() {
    for seed in 0..40 {
        let mut chance = Chance::seeded(seed);
        let tickets: Vec<_> = (0..8).map(|_| 1275 * chance.below(4) as i64).collect();
        let (mut night, mut treasurer) = (hired(&tickets), Treasurer::with_tickets(tickets));
        offer(&mut night, &["ranking", "raffle_sold", "door", "raffle_sold"]);
        let mut sales = Vec::new();
        for step in 0..120 {
            let player = 1 + chance.below(8);
            match chance.below(8) {
                _ if step == 100 => begin_prizes(&mut night),
                0..=2 if step > 100 => drop(give_all(&mut night)),
                0 if step < 100 => {
                    night.act(json!({"type": "sell", "player": player, "package": rebuy(), "paid_by": "card"}));
                    sales.push(night.casino().books.entries.len());
                }
                1 => {
                    let undo = json!({"type": "undo_deal", "number": sales.last().unwrap_or(&0)});
                    night.attempt(undo).into_iter().for_each(|_| sales.truncate(sales.len() - 1));
                }
                2 => {
                    let actions = [
                        json!({"type": "welcome", "player": player}),
                        json!({"type": "count_in", "player": player, "amount": chance.below(900)}),
                        json!({"type": "fill_envelopes"}),
                    ];
                    drop(night.attempt(actions[chance.below(3) as usize].clone()));
                }
                _ => drop(night.act(treasurer.next_action(8, &mut chance))),
            }
            treasurer.other = 1250 * sales.len() as i64;
            treasurer.check(&night.casino().book());
        }
        night.close_and_audit();
    }
}

#[test]
fn an_absurd_or_repeated_amount_is_questioned() {
    let mut night = hired(&[0]);
    night.refuses(note("donation", "0"), "no_amount");
    night.refuses(note("donation", "50000.01"), "large_amount");
    night.refuses(note("package", "5"), "not_noted_here");
    night.refuses(note("raffle_tickets", "5"), "raffle_sale");
    night.act(note("cost", "20"));
    night.refuses(note("cost", "20"), "repeated_amount");
    let mut again = note("cost", "20");
    again["sure"] = true.into();
    night.act(again);
    night.refuses(json!({"type": "correct_money", "number": 3}), "unknown_entry");
    assert_eq!(night.casino().book().raised().to_string(), "-40.00");
}

#[test]
fn one_tap_checks_in_and_hands_out_and_a_rebuy_is_one_entry() {
    let mut night = hired(&[0, 0]);
    let out = |night: &Evening| {
        [1, 2].map(|it| night.casino().books.dealings_of(GuestId(it)).out().dollars())
    };
    night.act(json!({"type": "welcome", "player": 1}));
    night.refuses(json!({"type": "welcome", "player": 1}), "already_served");
    night.act(json!({"type": "sell", "player": 1, "package": rebuy(), "paid_by": "cash"}));
    assert_eq!((out(&night), night.guest(1).cash), ([1000, 0], Money::ZERO));
    night.act(json!({"type": "count_in", "player": 1, "amount": 700}));
    night.act(json!({"type": "correct_deal", "number": 2, "player": 2}));
    assert_eq!((out(&night), night.result(1), night.worth(2)), ([0, 500], 200, 1000));
    night.close_and_audit();
}

#[test]
fn a_guest_who_was_checked_in_by_mistake_has_not_come_and_wins_nothing() {
    let mut night = hired(&[0; 3]);
    offer(&mut night, &["door", "door"]);
    let undo = |player| json!({"type": "undo_arrival", "player": player});
    night.act(json!({"type": "welcome", "player": 1}));
    night.refuses(undo(1), "has_come");
    night.act(json!({"type": "correct_deal", "number": 1, "player": 2}));
    night.act(undo(1));
    night.act(json!({"type": "fill_envelopes"}));
    night.act(json!({"type": "welcome", "player": 3}));
    night.act(undo(3));
    begin_prizes(&mut night);
    night.refuses(undo(2), "play_is_over");
    assert_eq!([1, 2, 3].map(|it| night.result(it)), [0, -500, 0]);
    assert_eq!(give_all(&mut night).into_iter().flatten().collect::<Vec<_>>(), [2]);
    night.close_and_audit();
}

#[test]
fn a_guest_whose_envelope_turns_up_during_the_prizes_has_come_and_can_win() {
    let mut night = hired(&[0; 2]);
    offer(&mut night, &["ranking"]);
    night.act(json!({"type": "fill_envelopes"}));
    night.act(json!({"type": "count_in", "player": 1, "amount": 600}));
    begin_prizes(&mut night);
    assert_eq!(give_all(&mut night)[0], Some(1));
    night.act(json!({"type": "correct_deal", "number": 4, "amount": 2000}));
    assert_eq!(give_all(&mut night)[0], Some(2));
    night.close_and_audit();
}

#[test]
fn a_raffles_winner_is_shown_with_the_tickets_that_they_held_at_the_draw() {
    let mut night = hired(&[0]);
    offer(&mut night, &["raffle_sold"]);
    let sale = json!({"type": "note_money", "kind": "raffle_tickets", "guest": 1, "tickets": 2, "amount": "2", "sure": true});
    night.act(sale.clone());
    begin_prizes(&mut night);
    give_all(&mut night);
    night.act(sale);
    assert_eq!(night.casino().won_with(1, GuestId(1)).unwrap(), "2 tickets");
}

#[test]
fn an_envelope_that_nobody_collects_is_no_arrival_and_no_loss() {
    let mut night = hired(&[0; 3]);
    offer(&mut night, &["ranking", "door", "door", "door"]);
    night.act(json!({"type": "fill_envelopes"}));
    night.refuses(json!({"type": "fill_envelopes"}), "no_chips");
    night.act(json!({"type": "welcome", "player": 1}));
    night.act(json!({"type": "count_in", "player": 2, "amount": 100}));
    begin_prizes(&mut night);
    let came = [1, 2, 3].map(|it| night.casino().has_come(night.guest(it)));
    assert_eq!(
        (came, [1, 2, 3].map(|it| night.result(it))),
        ([true, true, false], [-500, -400, 0])
    );
    let winners = give_all(&mut night);
    assert_eq!((winners[0], winners[1].unwrap() + winners[2].unwrap()), (Some(2), 3));
    night.refuses(draw(&night, 4), "no_tickets");
    night.close_and_audit();
}

#[test]
fn each_prize_goes_its_own_way_and_a_ticket_that_was_bought_wins_once() {
    let mut night = with_results(&[300, 200, 100]);
    offer(&mut night, &["raffle_sold", "ranking", "raffle_sold", "ranking", "raffle_sold"]);
    sell_tickets(&mut night, 1, 2);
    begin_prizes(&mut night);
    give_all(&mut night);
    let winners = |night: &Evening| {
        [1, 2, 3, 4, 5].map(|it| night.casino().finish.draws.winner_of(it).map_or(0, |it| it.0))
    };
    assert_eq!(winners(&night), [1, 1, 1, 2, 0]);
    night.refuses(night.change_house(json!({"prizes": ["A", "B", "C", "D", "E"]})), "prizes_shown");
    let entry = json!({"kind": "raffle_tickets", "amount": "5", "guest": 3, "tickets": 2});
    night.refuses(json!({"type": "correct_money", "number": 1, "entry": entry}), "prize_at_stake");
    night.act(json!({"type": "correct_money", "number": 1, "entry": entry, "sure": true}));
    assert_eq!(winners(&night), [0, 1, 0, 2, 0]);
    give_all(&mut night);
    assert_eq!(winners(&night), [3, 1, 3, 2, 0]);
    night.close_and_audit();
}

#[test]
fn every_way_of_drawing_is_fair() {
    let mut night = with_results(&[0, 500, 1000, 1500, 2000]);
    raffle(&mut night, false);
    offer(&mut night, &["raffle_earned", "raffle_sold", "door"]);
    (1..=5).for_each(|guest| sell_tickets(&mut night, guest, 6 - guest as u32));
    for (prize, chances) in (1..).zip([[1, 2, 3, 4, 5], [5, 4, 3, 2, 1], [1; 5]]) {
        assert_fair(chances, |key| night.casino().drawn_winner(prize, key).unwrap());
    }
    let tie = with_results(&[0; 5]);
    assert_fair([1; 5], |key| tie.casino().drawn_winner(1, key).unwrap());
}

#[test]
fn a_walk_in_who_was_listed_is_not_charged_their_envelope() {
    let mut night = hired(&[2500, 2500]);
    night.act(json!({"type": "fill_envelopes"}));
    night.act(json!({"type": "check_in", "name": "Annie"}));
    night.act(json!({"type": "welcome", "player": 3}));
    night.act(json!({"type": "merge", "guest": 3, "listed": 1}));
    night.act(json!({"type": "count_in", "player": 1, "amount": 500}));
    assert_eq!((night.result(1), night.guest(1).cash), (0, Money::new(500)));
    night.close_and_audit();
}

#[test]
fn a_rebuy_before_checking_in_leaves_the_opening_chips_to_hand_out() {
    let mut night = hired(&[2500]);
    night.act(json!({"type": "sell", "player": 1, "package": rebuy(), "paid_by": "card"}));
    night.act(json!({"type": "welcome", "player": 1}));
    assert_eq!(night.casino().books.dealings_of(GuestId(1)).out(), Money::new(1000));
    night.refuses(json!({"type": "welcome", "player": 1}), "already_served");
}

#[test]
fn a_guest_who_bought_cash_and_then_took_fewer_real_chips_awaits_no_opening_chips() {
    let mut night = hired(&[2500]);
    night.act(night.change_house(json!({"real_chips": false})));
    night.act(json!({"type": "sell", "player": 1, "package": rebuy(), "paid_by": "card"}));
    night.act(night.change_house(json!({"real_chips": true})));
    assert!(night.casino().awaits_chips(night.guest(1)));
    night.act(json!({"type": "hand_out", "player": 1, "amount": 100}));
    assert!(!night.casino().awaits_chips(night.guest(1)));
}

#[test]
fn a_corrected_price_of_ten_times_asks_first() {
    let mut night = hired(&[0]);
    night.act(json!({"type": "sell", "player": 1, "package": rebuy(), "paid_by": "cash"}));
    let correct = |price, sure| {
        let package = json!({"name": "Re-buy", "price": price, "gives": 500});
        json!({"type": "correct_deal", "number": 1, "package": package, "sure": sure})
    };
    night.refuses(correct("125", false), "large_amount");
    night.act(correct("124.99", false));
    night.act(correct("1250.01", true));
    assert_eq!(night.casino().book().raised().to_string(), "1250.01");
    night.act(correct("10000", false));
    night.refuses(correct("60000", false), "large_amount");
    night.act(note("sponsor", "250"));
    let entry = json!({"kind": "sponsor", "amount": "2500"});
    night.refuses(json!({"type": "correct_money", "number": 1, "entry": entry}), "large_amount");
    let house = json!({"packages": [{"name": "Re-buy", "price": "1250", "gives": 500}], "real_chips": true});
    night.refuses(json!({"type": "set_house", "house": house}), "large_amount");
}

#[test]
fn a_ticket_counts_once_and_an_absurd_one_is_refused() {
    let mut night = hired(&[]);
    let invite = |paid| json!({"type": "invite", "entrant": {"profile": {"tier": "regular", "name": "Cy"}, "cash": 500, "paid": paid}});
    night.refuses(invite("250000"), "ticket_price");
    night.act(invite("25"));
    night.act(json!({"type": "remove", "player": 1}));
    night.act(invite("25"));
    assert_eq!(night.casino().book().raised().to_string(), "25.00");
}

#[test]
fn a_prize_that_has_been_given_can_be_renamed_but_not_moved() {
    let mut night = with_results(&[300, 200, 100]);
    night.act(night.change_house(json!({"prizes": ["Wine", "Spa", "Hamm"]})));
    begin_prizes(&mut night);
    give_all(&mut night);
    night.refuses(night.change_house(json!({"prizes": ["Spa", "Hamm", "Cake"]})), "prizes_shown");
    night.act(night.change_house(json!({"prizes": ["Wine", "Wine", "Ham", "Cake"]})));
}

#[test]
fn the_leaderboard_has_those_whose_chips_are_counted() {
    let mut night = hired(&[0; 4]);
    let leaders = |night: &Evening| {
        Vec::from_iter(night.casino().leaderboard().iter().map(|it| (it.rank, it.player.id.0)))
    };
    (1..=3).for_each(|player| drop(night.act(json!({"type": "welcome", "player": player}))));
    assert_eq!(leaders(&night), []);
    night.act(json!({"type": "count_in", "player": 1, "amount": 900}));
    night.act(json!({"type": "count_in", "player": 2, "amount": 0}));
    assert_eq!(leaders(&night), [(1, 1), (2, 2)]);
    // The count stands, though the chips that it settled turn out to be another guest's.
    night.act(json!({"type": "correct_deal", "number": 1, "player": 4}));
    assert_eq!(leaders(&night), [(1, 1), (2, 2)]);
}

#[test]
fn a_question_is_no_rule() {
    let mut night = hired(&[0]);
    night.act(json!({"type": "welcome", "player": 1}));
    night.act(json!({"type": "count_in", "player": 1, "amount": 500}));
    night.act(json!({"type": "hand_out", "player": 1, "amount": 100}));
    for (action, code) in [
        (json!({"type": "set_goal", "goal": "90000"}), "large_amount"),
        (json!({"type": "note_money", "kind": "donation", "amount": "90000"}), "large_amount"),
        (json!({"type": "count_in", "player": 1, "amount": 90000}), "large_count"),
        (json!({"type": "correct_deal", "number": 2, "amount": 90000}), "large_correction"),
    ] {
        night.refuses(action.clone(), code);
        night.casino().decide(&crate::testing::read(action)).unwrap();
    }
}

#[test]
fn an_absurd_price_or_goal_is_questioned_once() {
    let mut night = hired(&[0]);
    let house = |seconds: u32| {
        let packages = [json!({"name": "Re-buy", "price": "900000000", "gives": 500})];
        json!({"packages": packages, "real_chips": true, "countdown_seconds": seconds})
    };
    night.refuses(json!({"type": "set_house", "house": house(30)}), "large_amount");
    night.act(json!({"type": "set_house", "house": house(30), "sure": true}));
    night.act(json!({"type": "set_house", "house": house(20)}));
    night.refuses(json!({"type": "set_goal", "goal": "50000.01"}), "large_amount");
    night.act(json!({"type": "set_goal", "goal": "50000"}));
    night.close_and_audit();
}

#[test]
fn one_question_holds_every_doubt() {
    let mut night = hired(&[2500]);
    offer(&mut night, &["raffle_sold"]);
    let sale = |tickets: u32, amount: &str| json!({"kind": "raffle_tickets", "guest": 1, "tickets": tickets, "amount": amount});
    let mut noted = sale(5, "10");
    noted["type"] = "note_money".into();
    night.act(noted);
    let ticket = json!({"type": "note_money", "kind": "ticket", "guest": 1, "amount": "25"});
    night.refuses(ticket, "repeated_amount");
    begin_prizes(&mut night);
    give_all(&mut night);
    let correction = json!({"type": "correct_money", "number": 2, "entry": sale(4, "80000")});
    let question = night.attempt(correction).unwrap_err().to_string();
    assert!(question.contains("80,000.00") && question.contains(" loses "), "{question}");
}
