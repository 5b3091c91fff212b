use proptest::prelude::*;

use super::series::{Command, Refusal, Series, Setup};
use super::*;
use crate::Chance;
use crate::engine::Source;
use crate::testing::{Journaled, seeded};

fn game(names: &[&str], rolls: &str) -> BuncoGame {
    let players = names.iter().map(|name| Player::new(name).unwrap()).collect();
    let mut game = BuncoGame::new(players, MiniRule::Ones).unwrap();
    for roll in rolls.split_whitespace() {
        game.play_roll(roll.parse().unwrap()).unwrap();
    }
    game
}

fn series(people: usize, dice: Source) -> Journaled<Series> {
    let people = ["Ann", "Bo", "Cy", "Di"][..people].iter().map(|n| n.parse().unwrap()).collect();
    Journaled::open(&Setup { people, mini: MiniRule::Ones, dice })
}

#[test]
fn every_roll_scores_by_the_rules_in_every_round() {
    let distinct: std::collections::HashSet<_> = DiceCup::every_roll().collect();
    assert_eq!(distinct.len(), 216);
    for rule in [MiniRule::Ones, MiniRule::Any] {
        for round in Round::all() {
            for &cup in &distinct {
                let target = round.number();
                let expected = match cup.faces() {
                    faces if faces == [target; 3] => 21,
                    [1, 1, 1] => 5,
                    [a, b, c] if a == b && b == c && rule == MiniRule::Any => 5,
                    faces => faces.map(|face| u32::from(face == target)).iter().sum(),
                };
                assert_eq!(cup.score(round, rule).points(), expected, "{cup} in round {round}");
                assert_eq!(cup.is_a_bunco(round), expected == 21);
                assert_eq!(cup.is_a_mini_bunco(round, rule), expected == 5);
            }
        }
    }
}

#[test]
fn faces_are_read_in_three_forms_and_no_others() {
    for text in ["2 3 6", "2-3-6", "236", " 2, 3, 6 "] {
        assert_eq!(text.parse::<DiceCup>().unwrap().faces(), [2, 3, 6]);
    }
    for text in ["", "23", "2366", "2 3 7", "0 1 2", "23 6", "-236", "abc", "é1", "二"] {
        assert!(text.parse::<DiceCup>().is_err(), "{text}");
    }
}

#[test]
fn only_those_tied_for_highest_roll_again() {
    let game = game(&["Ann", "Bo", "Cy"], "664 111 565 122 123");
    assert_eq!((game.current_player(), game.round()), (Some(2), Round::new(1)));
    assert_eq!(game.totals(), [0, 0, 0]);
}

#[test]
fn a_bunco_ends_the_round_and_the_starter_opens_the_next() {
    let game = game(&["Ann", "Bo", "Cy"], "111 666 222  234 123 111");
    assert_eq!((game.current_player(), game.round()), (Some(1), Round::new(2)));
    assert_eq!(game.totals(), [0, 0, 22]);
}

#[test]
fn play_round_plays_exactly_one_turn() {
    let mut game = game(&["Ann", "Bo"], "666 111");
    let mut chance = Chance::seeded(3);
    while let Some(player) = game.current_player() {
        let turn = game.play_round(&mut chance);
        let (last, earlier) = turn.split_last().unwrap();
        assert!(last.ends_turn() && earlier.iter().all(|roll| roll.points() > 0));
        assert!(turn.iter().all(|roll| roll.player() == player));
    }
    assert!(game.play_round(&mut chance).is_empty());
}

#[test]
fn names_are_unique_and_a_lone_player_is_not_the_computer() {
    let names = |texts: &[&str]| texts.iter().map(|t| t.parse().unwrap()).collect::<Vec<_>>();
    assert!(Series::check_names(&names(&["Ann", "ANN"]), 3).is_err());
    assert!(Series::check_names(&names(&["computer"]), 1).is_err());
    assert!(Series::check_names(&names(&["computer"]), 2).is_ok());
}

#[test]
fn drawn_rolls_cannot_be_taken_back() {
    let mut night = series(1, Source::Drawn);
    night.perform(&Command::Roll { dice: DiceCup::default() }).unwrap();
    assert_eq!(night.perform(&Command::UndoRoll), Err(Refusal::DrawnRoll));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_mistyped_roll_taken_back_leaves_no_trace(seed: u64, people in 1..=4_usize) {
        let mut chance = Chance::seeded(seed);
        let mut night = series(people, Source::Manual);
        for games in 1..=2 {
            prop_assert_eq!(night.perform(&Command::UndoRoll), Err(Refusal::NothingToUndo));
            while !night.live.game().is_over() {
                prop_assert_eq!(night.perform(&Command::PlayAgain), Err(Refusal::StillPlaying));
                let before = night.live.clone();
                night.perform(&Command::Roll { dice: DiceCup::thrown(&mut chance) }).unwrap();
                night.perform(&Command::UndoRoll).unwrap();
                prop_assert_eq!(&night.live, &before);
                night.perform(&Command::Roll { dice: DiceCup::thrown(&mut chance) }).unwrap();
            }
            night.perform(&Command::PlayAgain).unwrap();
            let statistics = night.live.statistics();
            prop_assert_eq!(statistics.games, games);
            prop_assert_eq!(statistics.wins.iter().sum::<u64>() + statistics.ties, games);
        }
    }
}
