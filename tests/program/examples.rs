//! Whole nights with known results. The examples' results come from a separate model of the rules.

use std::fs;

use crate::support::*;

fn example(name: &str, file: &str) -> String {
    fs::read_to_string(project("tests/examples").join(name).join(file)).unwrap()
}

fn play(dir: &TestDir, name: &str, args: &str) {
    let run = finish(dir.spawn(args), example(name, "answers.txt").into_bytes());
    assert_eq!(run.code, Some(0), "{}", run.err);
    let mut printed = run.out.lines();
    for line in example(name, "printed.txt").lines() {
        assert!(printed.any(|printed| printed == line), "{line:?} is missing from:\n{}", run.out);
    }
    assert!(run.out.lines().all(|line| line.contains("--> ") || line.len() <= 80), "{}", run.out);
    assert!(dir.ok("nights", "").contains("closed"));
    dir.ok("audit", "");
}

fn play_roulette(name: &str, games: &str) {
    let dir = TestDir::new();
    fs::copy(project("data").join(games), dir.path("floor.txt")).unwrap();
    fs::copy(project("data/players.txt"), dir.path("list.txt")).unwrap();
    play(&dir, name, "roulette --wheel manual --games floor.txt --players list.txt --report out");
    let spacing_aside = |text: &str| -> Vec<String> {
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    };
    assert_eq!(spacing_aside(&dir.read("out")), spacing_aside(&example(name, "report.txt")));
    assert_eq!(dir.ok("report", ""), dir.read("out"));
}

#[test]
fn roulette_one_round() {
    play_roulette("roulette-one-round", "games.txt");
}

#[test]
fn roulette_busy_night() {
    play_roulette("roulette-busy-night", "gamesMulModels.txt");
}

#[test]
fn bunco_three_games() {
    play(&TestDir::new(), "bunco-three-games", "bunco --dice manual");
}

#[test]
fn bunco_four_players() {
    play(&TestDir::new(), "bunco-four-players", "bunco --dice manual");
}

#[test]
fn a_transcript_of_three_bunco_games() {
    let dir = TestDir::new();
    let answers = example("bunco-three-games", "answers.txt").into_bytes();
    let played = finish(dir.spawn("bunco --dice manual"), answers).out;
    assert_transcript("bunco.txt", &format!("{played}\n{}", dir.ok("report", "")));
}

#[test]
fn a_transcript_of_a_roulette_night() {
    let dir = TestDir::new();
    let answers = "2|2|$1,000|0042|Ada Lane|1|100b3|1|n|y|1|y|\
                   2||help|10 red|5 2-7|$5 on 17/20|undo|20 dozen 2||200|20 13-18|3 00|||\
                   2|repeat||15 column 1|9 column 1||2|4|5|3|3";
    let played = dir.ok("roulette --seed 5 --report night.txt", answers);
    assert_transcript("roulette.txt", &format!("{played}\n{}", dir.read("night.txt")));
}
