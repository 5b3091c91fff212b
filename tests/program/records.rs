//! The reading commands, the single writer, and files that cannot be written or trusted.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout};

use crate::console::AT_THE_BET;
use crate::support::*;

fn at_first_prompt(dir: &TestDir, args: &str) -> (Child, BufReader<ChildStdout>) {
    let mut child = dir.spawn(args);
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.skip_until(b'>').unwrap();
    (child, output)
}

#[test]
fn exports_hold_each_transaction_and_keep_names_as_text() {
    let dir = TestDir::new();
    dir.write("players.txt", "1 500 0042 =SUM(1,\"2\")\n0 100\n");
    let answers = "1|100B1|1|y|1|y|2|100|1 00||100|10 even||00|";
    dir.ok("roulette --wheel manual --seed 987654321", answers);
    assert_eq!(
        dir.ok("export --format csv", ""),
        "game,round,transaction,seat,player,type,bet,amount,result,pay\n\
         100B1,1,1,1,\"'=SUM(1,\"\"2\"\")\",1,N00,1,Green 00,36\n\
         100B1,1,2,2,,0,EVEN,10,Green 00,0\n"
    );
    let journal = dir.ok("export 1 --format json", "");
    assert_eq!((journal.lines().count(), journal.contains("987654321")), (9, false));
    for (sequence, line) in (1..).zip(journal.lines()) {
        assert_eq!(serde_json::from_str::<serde_json::Value>(line).unwrap()["sequence"], sequence);
    }
}

#[test]
fn reading_commands_create_nothing_and_use_the_right_exit_codes() {
    let dir = TestDir::new();
    assert_eq!(dir.ok("nights", ""), "");
    assert!(dir.fails("report", "").contains("no nights"));
    assert!(!dir.path("data").exists());
    dir.ok("roulette --data-dir elsewhere", "");
    assert!(dir.fails("--data-dir elsewhere audit 2", "").contains("no night 2"));
    assert_eq!(dir.run("export --format xml", "").code, Some(2));
}

#[test]
fn the_hint_to_resume_minds_a_data_folder_that_was_named() {
    let dir = TestDir::new();
    assert!(dir.ok("bunco", "1|Cy").contains("Run `parlor bunco` to resume it"));
    let hint = "Run `parlor bunco` with the same --data-dir to resume it";
    assert!(dir.ok("bunco --data-dir elsewhere", "1|Cy").contains(hint));
    let hint = "Run `parlor roulette --solo` with the same --data-dir to play on";
    assert!(dir.ok("roulette --solo --data-dir elsewhere", "").contains(hint));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let dir = TestDir::new();
    dir.write("players.txt", "0 100\n".repeat(9000));
    dir.ok("roulette", "");
    let mut child = dir.spawn("export --format json");
    drop(child.stdout.take());
    let run = finish(child, Vec::new());
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn a_second_writer_is_refused_while_readers_and_other_nights_go_on() {
    let dir = TestDir::new();
    let (first, _output) = at_first_prompt(&dir, "roulette");
    for args in ["roulette", "roulette --new"] {
        assert!(dir.fails(args, "y").contains("night 1 is in use"));
    }
    for args in ["nights", "report", "export", "audit"] {
        dir.ok(args, "");
    }
    dir.ok("bunco", "1|Ann");
    finish(first, Vec::new());
    dir.ok("roulette", "y|4");
}

#[test]
fn a_damaged_or_newer_database_is_refused_and_left_untouched() {
    type Damage = fn(&mut Vec<u8>);
    let cases: [(Damage, &str); 5] = [
        (|bytes| bytes.clear(), "damaged"),
        (|bytes| bytes[63] = 99, "newer"),
        (|bytes| *bytes = b"a shopping list".repeat(99), "damaged"),
        (|bytes| bytes.truncate(9000), "damaged"),
        (|bytes| bytes[4096..].fill(0xaa), "damaged"),
    ];
    for (damage, message) in cases {
        let dir = TestDir::new();
        dir.ok("roulette", AT_THE_BET);
        let mut bytes = fs::read(dir.path("data/parlor.db")).unwrap();
        damage(&mut bytes);
        dir.write("data/parlor.db", &bytes);
        for args in ["roulette --new", "bunco", "nights", "report", "export", "audit"] {
            assert!(dir.fails(args, "1|Ann").contains(message), "{args}");
            assert!(fs::read(dir.path("data/parlor.db")).unwrap() == bytes, "{args}");
        }
    }
}

#[test]
fn a_report_never_overwrites_and_is_never_lost() {
    let dir = TestDir::new();
    for path in ["no/such/folder", "."] {
        assert!(dir.fails(&format!("roulette --report {path}"), "3").contains("--report"));
    }
    let (child, _output) = at_first_prompt(&dir, "roulette --report out");
    dir.write("out", "precious");
    let run = finish(child, b"3\n".to_vec());
    assert!(run.code == Some(1) && run.err.contains("`parlor report 1`"), "{}", run.err);
    assert_eq!(dir.read("out"), "precious");
    assert!(dir.ok("report 1", "").starts_with("Game: 100A1"));
}

#[cfg(unix)]
#[test]
fn when_the_disk_fills_exactly_what_was_shown_is_kept() {
    let dir = TestDir::new();
    let script = "trap '' XFSZ; ulimit -f 400; exec \"$0\" roulette";
    let child = dir.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_parlor")]).spawn();
    let run = finish(child.unwrap(), lines(&["2|0|100"; 200].join("|")).into_bytes());
    assert!(run.code == Some(1) && run.err.contains("has not happened"), "{}", run.err);
    let shown = run.out.matches("on the list.").count();
    assert!(shown > 0);
    assert_eq!(dir.ok("export --format json", "").matches("\"joined\"").count(), shown);
    dir.ok("roulette", "y|2|0|100|3");
    dir.ok("audit", "");
}
