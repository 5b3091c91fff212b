//! Any file within the limit is read or refused in under 200 MB.

use crate::support::{TestDir, finish};

const SIZE: usize = 16_000_000;

fn filled(start: &str, piece: &str, end: &str) -> String {
    format!("{start}{}{end}", piece.repeat(SIZE / piece.len()))
}

/// The program must end by itself, with a message that names the file.
fn is_refused_under_a_cap(arguments: &str, contents: impl IntoIterator<Item = String>) {
    let dir = TestDir::new();
    dir.write("games.txt", "100A 1\n1 20 50 100 200 1000");
    dir.write("players.txt", "0 300 Sue");
    let script = format!("ulimit -d 195000 && exec \"$0\" {arguments}");
    for content in contents {
        dir.write("huge", &content);
        let mut command = dir.command("sh");
        let child = command.args(["-c", &script, env!("CARGO_BIN_EXE_parlor")]).spawn().unwrap();
        let run = finish(child, Vec::new());
        assert_eq!(run.code, Some(1), "{:?}: {}", &content[..40], run.err);
        assert!(run.err.contains("huge"), "{:?}: {}", &content[..40], run.err);
    }
}

fn sheets(header: &str) -> [String; 7] {
    [
        filled("", ",", ""),
        filled("", "x,", ""),
        filled("", "x ", ""),
        filled("", "\"\n\",", ""),
        filled(header, "x,", ""),
        filled(header, "-,-\n", ""),
        filled(header, &("x,".repeat(500_000) + "\n"), ""),
    ]
}

#[test]
fn players_files() {
    is_refused_under_a_cap("roulette --players huge", sheets("name,cash\n"));
}

#[test]
fn games_files() {
    is_refused_under_a_cap("roulette --games huge", sheets("model,min,max\n"));
}

#[test]
fn models_files() {
    let arrays =
        [filled("a = [", "1,", "]"), filled("a = [", "[],", "]"), filled("", "[[a]]\n", "")];
    is_refused_under_a_cap("models --models huge", arrays);
}

#[test]
fn guest_lists() {
    is_refused_under_a_cap("guests huge", sheets("name,status\n"));
}
