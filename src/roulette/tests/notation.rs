use proptest::prelude::*;

use super::*;
use crate::roulette::{Target, Wager};
use crate::testing::seeded;

#[test]
fn bets_are_read_in_every_documented_form() {
    for (text, amount, code) in [
        ("10 red", 10, "R"),
        ("RED $10", 10, "R"),
        ("$5 on 17", 5, "N17"),
        ("17 5", 17, "N5"),
        ("n17/20 5", 5, "N17/20"),
        ("$1,000 00", 1000, "N00"),
        ("1 0", 1, "N0"),
        ("1 36", 1, "N36"),
        ("1 20-17", 1, "N17/20"),
        ("1 1-4", 1, "N1/4"),
        ("1 15-13", 1, "N13/14/15"),
        ("1 street 13", 1, "N13/14/15"),
        ("1 13 14 15", 1, "N13/14/15"),
        ("1 2/00/0", 1, "N0/00/2"),
        ("1 21, 20, 18, 17", 1, "N17/18/20/21"),
        ("1 Top Line", 1, "N0/00/1/2/3"),
        ("1 13-18", 1, "N13/14/15/16/17/18"),
        ("1 line 31", 1, "N31/32/33/34/35/36"),
        ("1 dozen 2", 1, "D2"),
        ("1 2nd 12", 1, "D2"),
        ("1 13-24", 1, "D2"),
        ("1 column 1", 1, "C1"),
        ("1 1-18", 1, "LOW"),
        ("1 19-36", 1, "HIGH"),
        ("1 split 1 2", 1, "N1/2"),
        ("1 on split 0-00", 1, "N0/00"),
        ("1 street 1-3", 1, "N1/2/3"),
        ("1 street 4, 5, 6", 1, "N4/5/6"),
        ("1 corner 1-5", 1, "N1/2/4/5"),
        ("1 corner 36 32", 1, "N32/33/35/36"),
        ("1 corner 1 2 4 5", 1, "N1/2/4/5"),
        ("1 double street 1 to 6", 1, "N1/2/3/4/5/6"),
        ("1 trio 0 2 3", 1, "N0/2/3"),
        ("1 straight up 12", 1, "N12"),
        ("10 dollars on the middle column", 10, "C2"),
        ("1 split 17 and 20", 1, "N17/20"),
        ("1 neighbours of 17", 1, "neighbours 17"),
        ("1 zero", 1, "N0"),
        ("zero 5", 5, "N0"),
        ("1 Double Zero", 1, "N00"),
        ("1 1st12", 1, "D1"),
        ("1 col3", 1, "C3"),
        ("1 19 to 36", 1, "HIGH"),
        ("1 25 to 36", 1, "D3"),
        ("5 Jeu Zéro", 5, "jeu zero"),
        ("tiers 5", 5, "tiers"),
    ] {
        let wager: Wager = text.parse().unwrap();
        assert_eq!((wager.amount.dollars(), wager.on.to_string().as_str()), (amount, code));
    }
}

#[test]
fn what_is_no_bet_is_refused_with_its_reason() {
    for (text, reason) in [
        ("5 2-7", "do not make"),
        ("5 3/4", "do not make"),
        ("5 17/17", "do not make"),
        ("5 13 15", "do not make"),
        ("5 37", "not on the wheel"),
        ("5 0000", "not on the wheel"),
        ("5 final 12", "one digit"),
        ("5 street 14", "lowest number"),
        ("5 line 34", "lowest number"),
        ("5 dozen 4", "no spot"),
        ("5 -17", "no spot"),
        ("5 street 1-9", "is no street"),
        ("5 street 1-6", "is no street"),
        ("5 split 1-3", "is no split"),
        ("5 corner 3-7", "is no corner"),
        ("5 corner 1", "is no corner"),
        ("5 split", "no spot"),
        ("5 basket", "first four or top line"),
        ("basket", "first four or top line"),
        ("red", "as in 10 red"),
        ("dozen 2", "as in 10 dozen 2"),
        ("split 1 2", "as in 10 1/2"),
        ("5 green", "no spot"),
        ("-5 red", "negative"),
        ("2.5 red", "cents"),
        ("999999999999999999999999999999 red", "too large"),
        ("ten", "amount and then a spot"),
        ("ten red", "amount and then a spot"),
        ("10", "amount and then a spot"),
        ("top line 5", "amount and then a spot"),
    ] {
        let error = text.parse::<Wager>().unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

fn any_wager() -> impl Strategy<Value = Wager> {
    let spots = Wheel::ALL.map(Wheel::spots).concat();
    let calls = ["voisins", "tiers", "orphelins", "jeu zero", "neighbours 00", "final 7"];
    let targets: Vec<Target> =
        spots.into_iter().map(Target::Spot).chain(calls.map(|c| c.parse().unwrap())).collect();
    (any::<u32>(), prop::sample::select(targets))
        .prop_map(|(amount, on)| Wager { amount: Money::new(amount), on })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn formatting_then_parsing_gives_the_bet_back(wager in any_wager()) {
        prop_assert_eq!(wager.to_string().parse(), Ok(wager));
        prop_assert_eq!(wager.on.to_string().parse(), Ok(wager.on));
    }

    #[test]
    fn any_text_is_a_bet_or_a_printable_error(
        text in prop_oneof![".*", "[$0-9]{1,3} (on |street |line |n|d|c)?[-0-9/, é]{0,9}"],
    ) {
        match text.parse::<Wager>() {
            Ok(wager) => prop_assert_eq!(wager.to_string().parse(), Ok(wager)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
