use super::*;
use crate::roulette::BUILT_IN;

#[test]
fn a_mistake_in_a_model_names_its_line() {
    for (right, wrong, line, cause) in [
        ("\"100C\"", "\"1003\"", 1, "ends in a letter"),
        ("= \"single-zero\"", "= \"no-zero\"", 3, "single-zero"),
        ("seats = 7", "seats = 13", 6, "from 1 to 12"),
        ("seats = 7", "saets = 7", 6, "saets"),
        ("seats = 7", "seats = ", 6, "expected"),
        ("bets_per_round = 20", "bets_per_round = 3", 9, "at least 7"),
        ("games_per_night = 500", "games_per_night = 0", 8, "from 1 to 500"),
        ("split = 17", "split = 17.5", 14, "whole number"),
        ("split = 17", "spilt = 17", 14, "spilt"),
        ("split = 17", "", 9, "leaves out"),
        ("first_four", "top_line", 18, "first_four"),
    ] {
        let error = BUILT_IN[2].replace(right, wrong).parse::<Model>().unwrap_err();
        assert_eq!(error.line, line, "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_model_that_favours_the_player_is_noticed() {
    assert!(Model::all_built_in().all(|model| model.spot_favouring_players().is_none()));
    let pays = |pay| BUILT_IN[2].replace("straight = 35", pay).parse::<Model>().unwrap();
    assert!(pays("straight = 36").spot_favouring_players().is_none());
    assert!(pays("straight = 37").spot_favouring_players().is_some());
}
