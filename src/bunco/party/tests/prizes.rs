use serde_json::{Value, json};

use super::*;
use crate::bunco::party::{PrizeKind, Terms};
use crate::engine::Request;

/// One round at two tables, after which `$5` dues are in from everyone and the prizes have begun.
/// The first of the head table has the only Bunco, and four guests are level on one win.
pub(super) fn at_the_prizes(terms: Value, one_prize_each: bool) -> (Evening, [GuestId; 4]) {
    let rules = HouseRules { one_prize_each, ..HouseRules::default() };
    let terms: Terms = serde_json::from_value(terms).unwrap();
    let mut evening = Evening::from(&Setup { terms, ..setup(8, Source::Manual, rules) });
    evening
        .run(Command::SetPaid { guests: (1..=8).map(GuestId).collect(), paid: true, paid_by: None })
        .unwrap();
    evening.start();
    let head = evening.table(1).seats.0.map(Option::unwrap);
    evening.confirm(1, scores([25, 3], [1, 0, 0, 0])).unwrap();
    evening.confirm(2, scores([9, 4], [0; 4])).unwrap();
    evening.run(Command::EndEarly).unwrap();
    (evening, head)
}

fn set_terms(terms: Terms) -> Command {
    Command::SetTerms { terms, sure: false }
}

pub(super) fn kinds(names: &str) -> Value {
    names.split(' ').map(|kind| json!({"kind": kind})).collect()
}

fn amounts(party: &Party) -> Vec<String> {
    party.payout().lines.iter().map(|line| line.amount.to_string()).collect()
}

fn winners(party: &Party) -> Vec<usize> {
    party.prizes().iter().map(|prize| prize.winners.len()).collect()
}

impl Evening {
    fn draw(&mut self, draw: journal::Draw) -> Outcome {
        self.0.request(&Request::Draw(draw), &NightKey::seeded(1))
    }
}

#[test]
fn sixty_dollars_split_as_the_manual_says() {
    let all = "most_buncos most_wins most_losses traveller most_minis most_points";
    let (six, _) = at_the_prizes(json!({"dues": "7.50", "prizes": kinds(all)}), false);
    assert_eq!(amounts(six.party()), ["20.00", "15.00", "12.00", "6.00", "4.00", "3.00"]);
    let (four, _) = at_the_prizes(json!({"dues": "7.50"}), false);
    assert_eq!(amounts(four.party()), ["25.00", "16.00", "13.00", "6.00"]);
}

#[test]
fn prizes_are_shared_and_by_house_rule_go_one_to_a_person() {
    assert_eq!(winners(at_the_prizes(json!({}), false).0.party()), [1, 4, 4, 1]);
    assert_eq!(winners(at_the_prizes(json!({}), true).0.party()), [1, 3, 4, 0]);
}

#[test]
fn odd_cents_and_unwon_prizes_are_kept_back_and_a_split_cannot_pass_the_pot() {
    let prizes = json!([
        {"kind": "most_buncos", "reward": {"gift": "Candle"}},
        {"kind": "most_wins", "reward": {"amount": "10"}},
        {"kind": "most_minis"},
    ]);
    let (mut evening, _) =
        at_the_prizes(json!({"dues": "5", "kept_back": "4", "prizes": prizes}), true);
    let kept = evening.party().payout().kept_back.into_iter().map(|it| it.1.to_string());
    assert_eq!(kept.collect::<Vec<_>>(), ["4.00", "26.00", "0.01"]);
    let terms = Terms { kept_back: "30.01".parse().unwrap(), ..evening.party().terms.clone() };
    let refusal = evening.run(set_terms(terms)).unwrap_err().to_string();
    assert!(refusal.starts_with("that split comes to $40.01, and the pot is $40.00"), "{refusal}");
}

#[test]
fn a_tie_is_rolled_off_before_the_next_prize_and_a_correction_opens_it_again() {
    let terms = json!({"roll_off_ties": true, "prizes": kinds("most_wins most_losses")});
    let (mut evening, head) = at_the_prizes(terms, false);
    evening.run(Command::ShowPrize { seen: 0 }).unwrap();
    assert_eq!(evening.run(Command::ShowPrize { seen: 1 }), Err(Refusal::TieToSettle));
    let tied = evening.party().prizes()[0].winners.clone();
    let mut roll = |at: usize, seen, dice: &str| {
        evening.run(Command::RollOff { guest: tied[at], seen, dice: dice.parse().unwrap() })
    };
    ["665", "111", "566"]
        .iter()
        .enumerate()
        .for_each(|(at, dice)| drop(roll(at, 0, dice).unwrap()));
    assert_eq!(roll(0, 1, "666"), Err(Refusal::StaleRoll));
    roll(3, 0, "123").unwrap();
    assert_eq!(roll(1, 1, "666"), Err(Refusal::NoTie));
    roll(0, 1, "111").unwrap();
    roll(2, 1, "112").unwrap();
    assert_eq!(evening.party().prizes()[0].winners, [tied[2]]);
    let name = |guest| Command::NameWinner { prize: PrizeKind::MostWins, nth: 0, guest };
    assert_eq!(evening.run(name(tied[0])), Err(Refusal::NoTie));

    evening
        .run(Command::Correct {
            round: 1,
            table: 1,
            scores: scores([3, 21], [0; 4]),
            anyway: false,
        })
        .unwrap();
    assert_eq!(winners(evening.party())[0], 4);
    evening.run(name(head[1])).unwrap();
    assert_eq!(evening.party().prizes()[0].winners, [head[1]]);
}

#[test]
fn the_lucky_draw_is_among_those_who_won_nothing_and_goes_back_if_its_winner_should_have_won() {
    let (mut evening, _) = at_the_prizes(json!({"prizes": kinds("lucky_draw most_wins")}), false);
    assert_eq!(
        evening.draw(journal::Draw::DrawLucky { seen: 0, prize: None }),
        Err(Refusal::PrizeOutOfTurn)
    );
    evening.run(Command::ShowPrize { seen: 0 }).unwrap();
    evening.draw(journal::Draw::DrawLucky { seen: 0, prize: None }).unwrap();
    assert_eq!(
        evening.draw(journal::Draw::DrawLucky { seen: 0, prize: None }),
        Err(Refusal::AlreadyDrawn)
    );
    let lucky = evening.party().prizes()[0].winners[0];
    assert_eq!(evening.totals(Some(lucky)).wins, 0);
    let mut correct = |points| {
        for table in [1, 2] {
            let scores = scores(points, [0; 4]);
            evening.run(Command::Correct { round: 1, table, scores, anyway: false }).unwrap();
        }
        (evening.party().prizes()[0].winners.clone(), evening.party().prizes_shown())
    };
    assert_eq!(correct([21, 4]), (vec![lucky], 2));
    assert_eq!(correct([3, 21]), (vec![], 1));
    evening.draw(journal::Draw::DrawLucky { seen: 1, prize: None }).unwrap();
    assert_eq!(evening.totals(Some(evening.party().prizes()[0].winners[0])).wins, 0);
}

#[test]
fn a_lucky_winner_whom_a_correction_puts_in_a_tie_keeps_the_draw_unless_they_win_it() {
    let terms = json!({"prizes": kinds("most_wins lucky_draw"), "roll_off_ties": true});
    let (mut evening, _) = at_the_prizes(terms, false);
    let name = |evening: &mut Evening, guest| {
        evening.run(Command::NameWinner { prize: PrizeKind::MostWins, nth: 0, guest }).unwrap()
    };
    evening.run(Command::ShowPrize { seen: 0 }).unwrap();
    let first = evening.party().prizes()[0].winners[0];
    name(&mut evening, first);
    evening.draw(journal::Draw::DrawLucky { seen: 0, prize: None }).unwrap();
    let lucky = evening.party().giving.draws.winner_of(PrizeId::default()).unwrap();
    let is_tied = |evening: &Evening| {
        evening.party().tie_to_settle().is_some_and(|it| it.winners.contains(&lucky))
    };
    for (table, points) in [1, 2, 1, 2].into_iter().zip([[3, 21], [3, 21], [21, 3], [21, 3]]) {
        if !is_tied(&evening) {
            evening
                .run(Command::Correct {
                    round: 1,
                    table,
                    scores: scores(points, [0; 4]),
                    anyway: false,
                })
                .unwrap();
        }
    }
    assert!(
        is_tied(&evening)
            && evening.party().giving.draws.winner_of(PrizeId::default()) == Some(lucky)
    );
    assert_eq!(evening.run(Command::Close), Err(Refusal::LuckyWinnerTied));
    let playing_on = crate::engine::Night::decide(evening.party(), &Command::PlayOn).unwrap();
    assert!(playing_on.contains(&Event::PrizeWithdrawn { prize: PrizeId::default() }));
    name(&mut evening, lucky);
    assert_eq!(evening.party().giving.draws.winner_of(PrizeId::default()), None);
    evening.run(Command::Close).unwrap();
}

#[test]
fn just_who_won_leaves_the_points_unknown_and_their_prize_unoffered() {
    let (mut evening, head) =
        at_the_prizes(json!({"dues": "5", "prizes": kinds("most_points most_wins")}), false);
    let only_the_winner = Scores { winner: Some(1), ..Scores::default() };
    evening
        .run(Command::Correct { round: 1, table: 1, scores: only_the_winner, anyway: false })
        .unwrap();
    let line = evening.party().guest(head[1]).unwrap().card.lines[0];
    assert_eq!((line.result, line.points), (RoundResult::Win, None));
    assert_eq!(amounts(evening.party()), ["40.00"]);
}

#[test]
fn a_sub_takes_the_members_own_seat() {
    let mut evening = Evening::from(&setup(12, Source::Drawn, HouseRules::default()));
    let place = evening.party().place_of(GuestId(5));
    evening.run(Command::AddSub { name: name(13), member: GuestId(5) }).unwrap();
    assert_eq!(evening.party().place_of(GuestId(13)), place);
}

#[test]
fn dues_stay_in_the_pot_and_the_lucky_draw_is_among_those_still_there() {
    let terms = json!({"dues": "5", "prizes": kinds("most_wins lucky_draw")});
    let (mut evening, _) = at_the_prizes(terms, false);
    evening.run(Command::ShowPrize { seen: 0 }).unwrap();
    let hat = evening.party().hat(PrizeId::default());
    evening.run(Command::Remove { guest: hat[0].0, refund: false }).unwrap();
    evening.run(Command::Leave { guest: hat[1].0 }).unwrap();
    assert_eq!(evening.party().hat(PrizeId::default()), hat[2..]);
    assert_eq!(evening.party().payout().pot.to_string(), "40.00");
}

#[test]
fn the_lucky_draw_waits_for_the_traveller_and_no_prize_takes_an_unoffered_one() {
    let points = json!({"kind": "most_points", "reward": {"amount": "10"}});
    let terms = json!({"prizes": [points, {"kind": "traveller"}, {"kind": "lucky_draw"}]});
    let (mut evening, head) = at_the_prizes(terms, false);
    let scores = Scores { winner: Some(0), ..scores([0, 0], [1, 0, 0, 0]) };
    evening.run(Command::Correct { round: 1, table: 2, scores, anyway: false }).unwrap();
    assert_eq!(amounts(evening.party()), ["0.00", "0.00"]);
    (0..2).for_each(|seen| drop(evening.run(Command::ShowPrize { seen }).unwrap()));
    assert_eq!(
        evening.draw(journal::Draw::DrawLucky { seen: 0, prize: None }),
        Err(Refusal::TravellerUndecided)
    );
    evening.run(Command::NameTraveller { guest: head[0] }).unwrap();
    assert!(evening.party().can_draw(2));
    assert_eq!(evening.party().hat(PrizeId::default()).len(), 7);

    let scores = Scores { buncos: [0, 5, 0, 0], ..scores };
    let correction = Command::Correct { round: 1, table: 1, scores, anyway: false };
    assert_eq!(evening.run(correction), Err(Refusal::SecondBunco));
}

#[test]
fn terms_that_ask_no_more_can_be_changed_before_the_dues_are_in() {
    let terms: Terms = serde_json::from_value(json!({"dues": "5", "kept_back": "10"})).unwrap();
    let setup = setup(8, Source::Manual, HouseRules::default());
    let mut evening = Evening::from(&Setup { terms: terms.clone(), ..setup });
    evening.run(set_terms(Terms { roll_off_ties: true, ..terms.clone() })).unwrap();
    let more = Terms { kept_back: "41".parse().unwrap(), ..terms };
    assert!(matches!(evening.run(set_terms(more)), Err(Refusal::SplitTooLarge { .. })));
}

#[test]
fn a_closed_party_stores_what_it_paid() {
    let terms = json!({"dues": "5", "prizes": kinds("most_buncos")});
    let (mut evening, head) = at_the_prizes(terms, false);
    let events = evening.run(Command::Close).unwrap();
    let stored = serde_json::to_string(&events).unwrap();
    assert!(stored.contains("paid_out") && stored.contains("40.00"), "{stored}");
    assert_eq!(evening.party().payout().won_by(head[0]).to_string(), "40.00");
}

#[test]
fn playing_on_takes_back_the_lucky_draw() {
    let (mut evening, _) = at_the_prizes(json!({"prizes": kinds("lucky_draw")}), false);
    evening.draw(journal::Draw::DrawLucky { seen: 0, prize: None }).unwrap();
    evening.run(Command::PlayOn).unwrap();
    assert_eq!(winners(evening.party()), [1]);
    evening.start();
    assert_eq!(winners(evening.party()), [0]);
}

#[test]
fn the_dues_can_be_raised_before_anyone_has_paid() {
    let terms = |dues| serde_json::from_value(json!({"dues": dues, "kept_back": "30"})).unwrap();
    let mut evening = Evening::from(&Setup {
        terms: terms("5"),
        ..setup(8, Source::Manual, HouseRules::default())
    });
    evening.run(set_terms(terms("10"))).unwrap();
    assert!(matches!(evening.run(set_terms(terms("3"))), Err(Refusal::SplitTooLarge { .. })));
}

#[test]
fn every_absurd_amount_among_the_terms_is_named_in_one_question() {
    let (mut evening, _) = at_the_prizes(json!({}), false);
    let prizes = json!([{"kind": "most_wins", "reward": {"amount": "60000"}}]);
    let mut terms = json!({"dues": "900000000", "kept_back": "70000", "prizes": prizes});
    let refusal = evening.act(json!({"type": "set_terms", "terms": terms})).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "900,000,000.00 for each guest's dues is a great deal of money. \
         70,000.00 for the club or a charity is a great deal of money. \
         60,000.00 for “Most wins” is a great deal of money. Is that right?"
    );
    evening.act(json!({"type": "set_terms", "terms": terms, "sure": true})).unwrap();
    evening.act(json!({"type": "set_terms", "terms": terms})).unwrap();
    terms["prizes"] = json!([prizes[0], prizes[0]]);
    let refusal = evening.act(json!({"type": "set_terms", "terms": terms})).unwrap_err();
    assert!(refusal.to_string().starts_with("60,000.00 for “Most wins”"), "{refusal}");
}

#[test]
fn raffles_for_cash_are_numbered_among_themselves() {
    let prizes = json!([
        {"kind": "raffle_sold", "reward": {"gift": "Basket"}},
        {"kind": "raffle_sold", "reward": {"amount": "20"}},
        {"kind": "raffle_earned", "reward": {"amount": "10"}},
    ]);
    let (evening, _) = at_the_prizes(json!({"prizes": prizes}), false);
    let titles = evening.party().prizes().into_iter().map(|it| it.title());
    assert_eq!(titles.collect::<Vec<_>>(), ["Basket", "Raffle", "Raffle 2"]);
}
