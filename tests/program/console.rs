//! Questions, bad answers, stopping and resuming, and corrections.

use std::io::{BufRead, BufReader, Write};

use crate::support::*;

/// Seats the first player at 100B2 and buys in.
pub const AT_THE_BET: &str = "1|100B2|1|y|2|100";

#[test]
fn with_no_command_a_menu_leads_to_each_game() {
    assert_in_order(&TestDir::new().ok("", "9|1|1|Ann"), ["Type a number", "Ann, press Return"]);
    assert!(
        TestDir::new().ok("", "2").contains("Available games: 100A1, 100A2, 100B1, 100B2, 100B3")
    );
}

#[test]
fn bad_answers_change_nothing_and_get_the_same_question() {
    let junk =
        ["5 2-7", "5 37", "4 red", "101 red", "buy 150", "undo", "repeat", "\x1b[2J", "5 tiers"];
    let (careful, careless) = (TestDir::new(), TestDir::new());
    careful.ok("roulette", AT_THE_BET);
    let mut input =
        lines(&format!("{AT_THE_BET}|{}|{}", junk.join("|"), "9".repeat(5000))).into_bytes();
    input.extend(b"\xff\xfe\n");
    let run = finish(careless.spawn("roulette"), input);
    let question = "Make your bet (seat 1, chips $100, cash $0, $5 to $100) --> ";
    assert_eq!((run.code, run.out.matches(question).count()), (Some(0), junk.len() + 3));
    assert!(run.out.contains("4 KiB") && !run.out.contains('\x1b'));
    let entries = |dir: &TestDir| dir.ok("export --format json", "").lines().count();
    assert_eq!(entries(&careless), entries(&careful));
}

#[test]
fn a_bad_file_starts_no_night_and_closes_none() {
    let dir = TestDir::new();
    dir.ok("roulette", "4");
    dir.write("games.txt", "100A 1\n30 20 1 1 1 1\n");
    dir.write("players.txt", "0 100\n0 50\n");
    let error = dir.fails("roulette --new", "");
    assert_in_order(&error, ["games.txt, line 2", "above the maximum", "players.txt, line 2"]);
    let nights = dir.ok("nights", "");
    assert!(nights.lines().count() == 2 && nights.contains("open"), "{nights}");
}

#[test]
fn bets_stay_down_through_back_and_a_resume() {
    let dir = TestDir::new();
    dir.ok("roulette --wheel manual", &format!("{AT_THE_BET}|10 red|back|3|4"));
    let resumed = dir.ok("roulette --wheel drawn --games missing", "y|1|100B2|2||1|1");
    let shown = ["ignores --games and --wheel", "$10 on red", "Round 1 (Red 1)", "amount of $10."];
    assert_in_order(&resumed.replace("\n", " "), shown);
}

#[test]
fn the_question_of_the_winning_number_names_the_way_back() {
    let played = TestDir::new().ok("roulette --solo --wheel manual", "10 red||quit|back|quit");
    assert_in_order(&played.replace("\n", " "), ["type one, or back", "Make your bet"]);
}

#[test]
fn declining_to_resume_closes_the_night_with_its_report() {
    let dir = TestDir::new();
    dir.ok("roulette", &format!("{AT_THE_BET}|10 red"));
    let second = dir.ok("roulette", "n|3");
    assert!(second.contains("Player 1 left the game with winning amount of $0."));
    let paths: Vec<_> =
        second.lines().filter_map(|l| l.strip_prefix("The report is in ")).collect();
    assert_eq!(dir.read(paths[0]), dir.ok("report 1", ""));
    assert_eq!(dir.read(paths[1]), dir.ok("report 2", ""));
}

#[test]
fn a_stop_and_resume_does_not_change_seeded_outcomes() {
    let (straight, stopped) = (TestDir::new(), TestDir::new());
    let round = "5 red|||2";
    straight.ok("roulette --seed 9", &format!("{AT_THE_BET}|{}", [round; 4].join("|")));
    stopped.ok("roulette --seed 9", &format!("{AT_THE_BET}|{round}|5 red"));
    stopped.ok("roulette", &format!("y|1|100B2|2|||2|{round}|{round}"));
    assert_eq!(straight.ok("export", "").lines().count(), 5);
    assert_eq!(straight.ok("export", ""), stopped.ok("export", ""));

    straight.ok("bunco --seed 9", &format!("2|Ann|Bo{}", "|".repeat(12)));
    stopped.ok("bunco --seed 9", &format!("2|Ann|Bo{}", "|".repeat(5)));
    stopped.ok("bunco", &format!("y{}", "|".repeat(7)));
    assert_eq!(straight.ok("export", ""), stopped.ok("export", ""));
}

#[test]
fn without_a_seed_nights_differ() {
    let rolls = || {
        let dir = TestDir::new();
        dir.ok("bunco", &format!("2|Ann|Bo{}", "|".repeat(12)));
        dir.ok("export", "")
    };
    assert_ne!(rolls(), rolls());
}

#[test]
fn a_mistyped_spin_is_corrected_even_after_a_stop() {
    let (right, corrected) = (TestDir::new(), TestDir::new());
    right.ok("roulette --wheel manual", &format!("{AT_THE_BET}|10 17||18|1"));
    corrected.ok("roulette --wheel manual", &format!("{AT_THE_BET}|10 17||17"));
    corrected.ok("roulette", "y|1|100B2|2|undo|18|1");
    assert_eq!(corrected.ok("export", ""), right.ok("export", ""));
    let note = "Correction: Black 17 was taken back in round 1\n";
    assert!(corrected.ok("report", "").contains(note));
    assert_eq!(corrected.ok("report", "").replace(note, ""), right.ok("report", ""));
    corrected.ok("audit", "");

    let drawn = TestDir::new().ok("roulette", &format!("{AT_THE_BET}|10 17||undo"));
    assert!(drawn.contains("cannot be taken back"));
}

#[test]
fn mistyped_rolls_are_taken_back_even_after_the_game() {
    let dir = TestDir::new();
    let game = "1|Ann|undo|666|111|111|222|333|444|555|666";
    let out = dir.ok("bunco --dice manual", &format!("{game}|undo|undo|123|555|123|666|no"));
    let shown =
        ["no roll to take back", "Ann wins the game with 126", "with 84", "Games played: 1"];
    assert_in_order(&out, shown);
    assert_eq!(dir.ok("report", "").matches("Correction").count(), 2);
    assert!(dir.ok("export", "").ends_with("1,6,Ann,1,2,3,0\n1,6,Computer,6,6,6,21\n"));
    dir.ok("audit", "");
}

#[test]
fn new_players_get_a_new_night_and_fresh_statistics() {
    let dir = TestDir::new();
    let game = "666|111|111|222|333|444|555|666";
    let answers = format!("1|computer||Ann|{game}|maybe|new|2|Bo|BO|Cy|{game}|n");
    let out = dir.ok("bunco --dice manual --mini any", &answers);
    assert_in_order(
        &out,
        ["any triple", "already called", "Ann: 1 win", "Games played: 1\nBo: 1 win"],
    );
    assert_eq!(dir.ok("nights", "").matches("closed").count(), 2);
}

#[test]
fn it_knows_its_version_and_completes_its_flags() {
    let dir = TestDir::new();
    assert_eq!(dir.ok("--version", "").trim(), concat!("parlor ", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(dir.ok(&format!("completions {shell}"), "").contains("when-short"), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_exits_with_130_and_leaves_the_night_open() {
    use std::io::{BufRead, BufReader};

    let dir = TestDir::new();
    let mut child = dir.spawn("roulette");
    let (_input, mut output) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()));
    output.skip_until(b'>').unwrap();
    dir.command("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(dir.ok("nights", "").contains("open"));
    assert!(dir.copy_of_database_alone().ok("nights", "").contains("open"));
}

#[test]
fn solo_roulette_asks_only_for_bets_and_leaves_a_casino_night_alone() {
    let dir = TestDir::new();
    dir.ok("roulette", "1|2|1||3|4");
    let played = dir.ok(
        "roulette --solo --wheel manual",
        "|red|buy 100|10 red|5 split 1 2||1|repeat||2|7 zero",
    );
    assert!(
        played.lines().find(|line| line.contains("--> ")).unwrap().starts_with("Make your bet")
    );
    assert_in_order(
        &played,
        [
            "No bet is down",
            "as in 10 red",
            "no need to buy",
            "wins $85",
            "you have $595",
            "you have $670",
        ],
    );
    assert!(!played.contains("Who leaves") && !played.contains("Buy in"));

    assert_in_order(&dir.ok("roulette", "y|4"), ["Night 1", "Resume it?"]);
    let resumed = dir.ok("", "5|quit");
    assert_in_order(&resumed, ["6. Quit", "night 2", "$7 on 0", "You leave with $670."]);
    let broke = dir.ok("roulette --solo --wheel manual", "500 red||0");
    assert_in_order(&broke, ["loses $500", "You leave with $0."]);
    assert_in_order(&dir.ok("nights", ""), ["open", "closed", "Solo roulette", "closed"]);
    dir.ok("audit 2", "");
}

#[test]
fn a_solo_player_can_fix_a_typed_number_even_one_that_broke_them() {
    let dir = TestDir::new();
    let answers = "500 17||18|undo|17|back|10 red||back||2|undo|40|1|5 red|quit";
    let played = dir.ok("roulette --solo --wheel manual", answers);
    assert_in_order(&played, ["That ends the night", "have $17990", "have $18010", "come back"]);
    assert!(dir.ok("report 1", "").ends_with("the house's. You won $17510.\n"));
    dir.ok("audit 1", "");
    let broke = dir.ok("roulette --solo --wheel manual", "400 red|200 odd|100 red||1|undo|2");
    assert_in_order(&broke, ["only $100", "have $1000", "You leave with $0."]);
}

#[test]
fn a_solo_night_that_stopped_after_its_last_spin_shows_that_spin_again() {
    let dir = TestDir::new();
    let mut child = dir.spawn("roulette --solo --wheel manual");
    child.stdin.as_mut().unwrap().write_all(b"500 red\n\n2\n").unwrap();
    let mut shown = BufReader::new(child.stdout.as_mut().unwrap()).split(b'>').map(Result::unwrap);
    assert!(shown.any(|it| String::from_utf8_lossy(&it).contains("That ends the night")));
    child.kill().and_then(|()| child.wait()).unwrap();
    let resumed = dir.ok("roulette --solo", "");
    assert_in_order(&resumed, ["Playing on", "loses $500", "You leave with $0."]);
    assert!(!resumed.contains("who leaves"), "{resumed}");
}

#[test]
fn a_game_is_selected_by_its_id_or_its_row() {
    let played = TestDir::new().ok("roulette", "1|0|6|1|3|1|100b1");
    assert_in_order(&played, ["its number", "its number", "100A1: ", "100B1: "]);
}

#[test]
fn solo_roulette_passes_on_what_it_noticed_in_the_games_file() {
    let dir = TestDir::new();
    dir.write("own.txt", "Friday's tables\n100C 1\n5 50 9 9 9 9\n");
    assert!(dir.run("roulette --solo --games own.txt", "quit").err.contains("own.txt, line 1"));
}

#[test]
fn a_fourth_bet_is_asked_for_with_word_that_the_limit_is_reached() {
    let said = TestDir::new().ok("roulette --wheel manual", "1|100A1|1|y|2||1 red|1 red|1 red");
    let (before, after) = said.rsplit_once("limit of 3 bets").unwrap();
    assert!(!before.contains("limit of") && after.contains("Make your bet"), "{said}");
}
