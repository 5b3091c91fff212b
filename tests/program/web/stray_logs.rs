//! The log is folded in when Parlor is told to stop, and is never laid over another file.

use std::fs;

use serde_json::{Value, json};

use super::test_server::*;
use crate::support::{TestDir, project};

/// A server that has played on since `take` made a copy, with the journal as it then was.
fn played_on(take: fn(&mut TestServer) -> Vec<u8>) -> (TestServer, Vec<u8>, Vec<Value>) {
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
    let (copy, journal) = (take(&mut server), server.journal());
    for fold in [true, false] {
        (0..20).for_each(|at| drop(server.join(&format!("Guest {fold} {at}"))));
        server.act(&sue, tap(1, "red", 5)).ok();
        if fold {
            fold_in_log(&mut server);
        }
    }
    (server, copy, journal)
}

fn fold_in_log(server: &mut TestServer) {
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    server.open("resume", json!({"night": 1}));
}

fn copy_of_the_file(server: &mut TestServer) -> Vec<u8> {
    fold_in_log(server);
    fs::read(server.dir.path("data/parlor.db")).unwrap()
}

#[test]
fn a_copy_put_in_place_after_a_kill_opens_whole_and_the_old_log_is_kept() {
    for take in [|it: &mut TestServer| it.dir.backup(), copy_of_the_file] {
        let (mut server, copy, journal) = played_on(take);
        let latest = server.journal();
        server.process.kill().unwrap();
        fs::copy(server.dir.path("data/parlor.db"), server.dir.path("old.db")).unwrap();
        server.dir.write("data/parlor.db", &copy);
        assert_eq!(server.journal(), journal);
        assert!(server.dir.ok("rescue", "").contains("is sound"));

        server.process = serve(&server.dir, 0);
        assert_eq!(server.journal(), journal);
        server.open("resume", json!({"night": 1}));
        server.act(&server.host, json!({"type": "close"})).ok();
        server.audit();

        let said = server.dir.read("log");
        fs::rename(said.lines().last().unwrap(), server.dir.path("old.db-wal")).unwrap();
        server.dir.ok("restore old.db", "");
        assert_eq!(server.journal(), latest);
    }
}

#[test]
fn a_backup_from_the_same_stretch_of_log_or_an_older_release_opens_whole_too() {
    let frozen = |format| fs::read(project(&format!("tests/frozen/format-{format}/parlor.db")));
    for old in [None, frozen(1).ok(), frozen(2).ok()] {
        let (mut server, sue) = TestServer::with_sue(casino("drawn"));
        let backup = old.unwrap_or_else(|| server.dir.backup());
        server.act(&sue, tap(1, "red", 5)).ok();
        server.process.kill().unwrap();
        server.dir.write("data/parlor.db", &backup);
        let expected = server.dir.copy_of_database_alone().ok("export --format json", "");
        server.process = serve(&server.dir, 0);
        assert_eq!(server.dir.ok("export --format json", ""), expected);
        server.audit();
    }
}

/// A log with no marks, as 1.1 leaves when it is killed.
fn folder_left_by_format_2() -> TestDir {
    let (live, dir) = (TestDir::new(), TestDir::new());
    live.write("parlor.db", fs::read(project("tests/frozen/format-2/parlor.db")).unwrap());
    let database = rusqlite::Connection::open(live.path("parlor.db")).unwrap();
    let change = "PRAGMA journal_mode = WAL; UPDATE nights SET summary = 'from the log'";
    database.execute_batch(change).unwrap();
    fs::create_dir(dir.path("data")).unwrap();
    for name in ["parlor.db", "parlor.db-wal"] {
        fs::copy(live.path(name), dir.path("data").join(name)).unwrap();
    }
    dir
}

#[test]
fn an_older_releases_log_is_applied_to_its_own_file_and_not_to_a_backup() {
    for is_replaced in [false, true] {
        let dir = folder_left_by_format_2();
        if is_replaced {
            let backup = folder_left_by_format_2();
            fs::remove_file(backup.path("data/parlor.db-wal")).unwrap();
            dir.write("data/parlor.db", backup.backup());
        }
        for _ in ["before the migration", "after it"] {
            assert_eq!(dir.ok("nights", "").contains("from the log"), !is_replaced);
            drop(serve(&dir, 0));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_signal_folds_the_log_in_but_not_into_a_file_that_was_copied_over() {
    for (signal, code) in [("HUP", 129), ("INT", 130), ("TERM", 143)] {
        let (mut server, _, _) = played_on(copy_of_the_file);
        let journal = server.dir.ok("export --format json", "");
        server.process.signal(signal).unwrap();
        assert_eq!(server.process.wait().unwrap(), Some(code));
        assert_eq!(server.dir.copy_of_database_alone().ok("export --format json", ""), journal);

        let (mut server, copy, _) = played_on(copy_of_the_file);
        server.dir.write("data/parlor.db", &copy);
        server.process.signal(signal).unwrap();
        server.process.wait().unwrap();
        assert!(fs::read(server.dir.path("data/parlor.db")).unwrap() == copy, "{signal}");
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_closed_window_stops_nothing() {
    let dir = TestDir::new();
    let mut command = dir.command("nohup");
    let command = command.args([env!("CARGO_BIN_EXE_parlor"), "serve", "--port", "0"]);
    let mut process = super::process::ServerProcess::start(command).unwrap();
    for signal in ["HUP", "TERM"] {
        process.signal(signal).unwrap();
        if signal == "HUP" {
            assert_eq!(process.client.request("GET /", "", "").unwrap().status, 200);
        }
    }
    assert_eq!(process.wait().unwrap(), Some(143));
}

#[test]
fn the_console_does_not_fold_its_log_into_a_backup_that_was_copied_over() {
    use std::io::{BufRead, BufReader, Write};

    let dir = TestDir::new();
    dir.ok("bunco", "2|Ann|Bo");
    let backup = dir.backup();
    let mut child = dir.spawn("bunco");
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    input.write_all(b"y\n\n\n").unwrap();
    (0..4).for_each(|_| assert!(output.skip_until(b'>').unwrap() > 0));
    dir.write("data/parlor.db", &backup);
    input.write_all(b"\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(fs::read(dir.path("data/parlor.db")).unwrap() == backup);
    dir.ok("bunco", "y||");
    dir.ok("audit", "");
}

#[test]
fn an_older_releases_log_is_not_applied_to_a_newer_folders_file() {
    let (dir, newer) = (folder_left_by_format_2(), TestDir::new());
    newer.ok("bunco", "1|Ann");
    fs::copy(newer.path("data/parlor.db"), dir.path("data/parlor.db")).unwrap();
    drop(serve(&dir, 0));
    assert_eq!(dir.ok("nights", ""), newer.ok("nights", ""));
}

#[test]
fn a_fresh_backup_copied_in_while_the_log_is_empty_is_left_whole() {
    let (server, _) = TestServer::with_sue(casino("drawn"));
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    let backup = server.dir.backup();
    server.dir.write("data/parlor.db", &backup);
    server.post("/api/host/start", &server.host, casino("drawn")).fails(503, "replaced");
    assert!(fs::read(server.dir.path("data/parlor.db")).unwrap() == backup);
}
