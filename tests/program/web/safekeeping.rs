//! Backups, and a data folder that goes away in mid-night.

use std::fs;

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
    let (server, sue) = TestServer::with_sue(floor("drawn"));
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
    let (mut server, sue) = TestServer::with_sue(floor("drawn"));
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
    let (server, sue) = TestServer::with_sue(floor("drawn"));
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
