//! The process is killed at random points, again and again, in one night.

use std::io::{BufRead, BufReader, Read, Write};
use std::time::Duration;

use parlor::Chance;
use parlor::bunco::DiceCup;

use crate::support::*;

const KILLS: usize = 40;

/// Answers each prompt with `reply`, kills the process mid-action, and returns all that it showed.
fn play_until_killed(
    dir: &TestDir,
    args: &str,
    chance: &mut Chance,
    reply: fn(&str) -> &str,
) -> String {
    let [prompts, more, delay] = DiceCup::default().roll(chance).map(u64::from);
    let mut child = dir.spawn(args);
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let mut shown = Vec::new();
    for _ in 0..prompts * 6 + more - 6 {
        let start = shown.len();
        assert!(output.read_until(b'>', &mut shown).unwrap() > 0, "it ended by itself");
        writeln!(input, "{}", reply(str::from_utf8(&shown[start..]).unwrap())).unwrap();
    }
    std::thread::sleep(Duration::from_micros((delay - 1).pow(2) * 40));
    child.kill().unwrap();
    child.wait().unwrap();
    output.read_to_end(&mut shown).unwrap();
    String::from_utf8(shown).unwrap()
}

fn croupier(screen: &str) -> &str {
    let asks = |words| screen.lines().last().unwrap().contains(words);
    match () {
        () if screen.contains("Main Menu") => "1",
        () if screen.contains("Nobody is seated") => "1",
        () if screen.contains("Game Menu") => "2",
        () if asks("Select a game") => "100B1",
        () if asks("Make your bet")
            && !screen.contains("Placed")
            && !screen.contains("Already") =>
        {
            "7 red"
        }
        () => "",
    }
}

#[test]
fn roulette_keeps_every_stake_and_pays_nothing_twice() {
    let (dir, mut chance) = (TestDir::new(), Chance::seeded(1));
    dir.write("games.txt", "100B 1 1 50 0 2 5 25");
    dir.write("players.txt", "0 100000");
    let (mut bets_shown, mut bets_kept) = (0, 0);
    for _ in 0..KILLS {
        let shown = play_until_killed(&dir, "roulette --seed 1", &mut chance, croupier);
        dir.ok("audit 1", "");
        let sheet = dir.ok("export 1", "");
        for line in shown.lines().filter_map(|line| line.strip_prefix("Round ")) {
            let (round, result) = line.trim_end_matches(')').split_once(" (").unwrap();
            let pay = if result.starts_with("Red") { 14 } else { 0 };
            let row = format!("100B1,{round},{round},1,,0,R,7,{result},{pay}\n");
            assert_eq!(sheet.matches(&row).count(), 1, "{row} in\n{sheet}");
        }
        // The action in hand may have been committed without being shown, but never the reverse.
        let kept = dir.ok("export 1 --format json", "").matches("\"staked\"").count();
        let placed = shown.matches("Placed").count();
        assert!((placed..=placed + 1).contains(&(kept - bets_kept)));
        assert!((0..=1).contains(&(kept - (sheet.lines().count() - 1))));
        (bets_shown, bets_kept) = (bets_shown + placed, kept);
    }
    assert!(bets_shown > KILLS);
    dir.ok("roulette", "y|3");
    dir.ok("audit 1", "");
}

fn roller(screen: &str) -> &str {
    match screen.lines().last().unwrap() {
        question if question.contains("Play again") => "yes",
        _ => "",
    }
}

#[test]
fn bunco_keeps_every_roll_that_was_shown() {
    let (dir, mut chance) = (TestDir::new(), Chance::seeded(2));
    dir.ok("bunco", "1|Ann");
    let mut known = 0;
    for _ in 0..KILLS {
        let shown = play_until_killed(&dir, "bunco", &mut chance, roller);
        dir.ok("audit 1", "");
        let sheet = dir.ok("export 1", "");
        let faces = |row: &str| row.split(',').skip(3).take(3).collect::<Vec<_>>().join("-");
        let kept: Vec<String> = sheet.lines().skip(1 + known).map(faces).collect();
        let rolls: Vec<&str> = shown.split(" rolls ").skip(1).map(|rest| &rest[..5]).collect();
        assert!((rolls.len()..=rolls.len() + 1).contains(&kept.len()));
        assert_eq!(kept[..rolls.len()], rolls);
        known += kept.len();
    }
    assert!(known > KILLS);
}
