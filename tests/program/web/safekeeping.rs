//! Backups, and a data folder that goes away in mid-night.

use std::fs;

use serde_json::json;

use super::test_server::*;
use crate::support::TestDir;

/// A new data folder that holds only `database`.
fn restored(database: &[u8]) -> TestDir {
    let dir = TestDir::new();
    fs::create_dir(dir.path("data")).unwrap();
    dir.write("data/parlor.db", database);
    dir
}

#[test]
fn a_backup_of_a_running_night_is_whole_and_can_be_played_on() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    server.act(&sue, tap(1, "red", 5)).ok();
    server.dir.ok("backup copy.db", "");
    assert!(server.dir.fails("backup copy.db", "").contains("already there"));
    let download = server.get("/api/host/backup", &server.host).bytes;
    for database in [fs::read(server.dir.path("copy.db")).unwrap(), download] {
        let copy = TestServer::in_lobby(restored(&database));
        assert_eq!(copy.journal(), server.journal());
        copy.act(&sue, tap(1, "red", 5)).ok();
        copy.act(&copy.host, in_round("draw", 1)).ok();
        copy.audit();
    }
}

#[test]
#[cfg(unix)]
fn a_deleted_folder_is_written_back_whole() {
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
    server.act(&sue, tap(1, "red", 5)).ok();
    // In one step, so that the server never sees half a folder.
    fs::rename(server.dir.path("data"), server.dir.path("bin")).unwrap();
    fs::remove_dir_all(server.dir.path("bin")).unwrap();
    server.act(&sue, tap(1, "red", 5)).ok();
    assert_eq!(server.view(&server.host)["laptop"]["was_written_back"], true);

    server.kill_and_restart();
    assert_eq!(server.view(&sue)["table 0"]["seats"][0]["bets"][0]["amount"], 10);
    server.audit();
}

#[test]
#[cfg(unix)]
fn a_replaced_database_is_left_alone_and_the_night_can_still_be_downloaded() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    server.dir.ok("backup older.db", "");
    server.act(&sue, tap(1, "red", 5)).ok();
    let (journal, older) = (server.journal(), fs::read(server.dir.path("older.db")).unwrap());
    fs::rename(server.dir.path("older.db"), server.dir.path("data/parlor.db")).unwrap();

    server.act(&sue, tap(1, "red", 5)).fails(503, "replaced");
    let views = server.view(&server.host);
    assert!(views["laptop"]["trouble"].as_str().unwrap().contains("download a backup"));
    assert_eq!(views["table 0"]["seats"][0]["bets"][0]["amount"], 5);
    let copy = TestServer::in_lobby(restored(&server.get("/api/host/backup", &server.host).bytes));
    assert_eq!(copy.journal(), journal);
    assert!(fs::read(server.dir.path("data/parlor.db")).unwrap() == older);
}

#[test]
#[cfg(unix)]
fn a_deleted_log_is_written_back_too() {
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
    fs::remove_file(server.dir.path("data/parlor.db-wal")).unwrap();
    server.act(&sue, tap(1, "red", 5)).ok();
    server.kill_and_restart();
    assert_eq!(server.view(&sue)["table 0"]["seats"][0]["chips"], 95);
}

#[test]
fn nothing_is_accepted_once_an_older_copy_is_written_over_the_database() {
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
    server.dir.ok("backup older.db", "");
    server.act(&sue, tap(1, "red", 5)).ok();
    // Putting the night away moves it from the log into the file.
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    server.open("resume", json!({"night": 1}));
    fs::copy(server.dir.path("older.db"), server.dir.path("data/parlor.db")).unwrap();
    server.act(&sue, tap(1, "red", 5)).fails(503, "replaced");
}

#[test]
#[cfg(unix)]
fn two_servers_both_carry_on_after_their_folder_is_deleted() {
    let first = TestServer::new(casino("drawn"));
    let second = serve(&first.dir, 0);
    let post = |route: &str, body: serde_json::Value| {
        second
            .client
            .request(&format!("POST /api/{route}"), &first.host, &body.to_string())
            .unwrap()
    };
    post("host/start", casino("manual")).ok();
    fs::rename(first.dir.path("data"), first.dir.path("bin")).unwrap();
    let action = json!({"type": "check_in", "name": "Sue"});
    first.act(&first.host, action.clone()).ok();
    post("act", json!({"id": "a", "night": 2, "action": action})).ok();
    for night in 1..=2 {
        assert!(first.dir.ok(&format!("export {night} --format json"), "").contains("Sue"));
    }
}

#[test]
fn rescue_reads_the_log_of_a_file_that_was_cut_short_and_tells_of_a_lost_key() {
    let (mut server, _) = TestServer::with_sue(casino("drawn"));
    let journal = server.journal();
    server.process.kill().unwrap();
    server.dir.write("data/parlor.db", b"");
    assert!(server.dir.ok("rescue", "").contains("1 whole night"));
    assert_eq!(server.journal(), journal);

    let mut database = fs::read(server.dir.path("data/parlor.db")).unwrap();
    let has_key = |page: &&mut [u8]| page.windows(9).any(|it| it == b"night key");
    database.chunks_mut(4096).filter(has_key).for_each(|page| page.fill(0));
    let told = restored(&database).ok("rescue", "");
    assert!(told.contains("Night 1 has lost its key"), "{told}");
}
