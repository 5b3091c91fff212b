//! A laptop that sleeps.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use super::client::PATIENCE;
use super::process::ServerProcess;
use super::test_server::*;
use crate::support::TestDir;

#[test]
fn a_table_that_fell_due_in_a_suspension_gets_a_fresh_countdown() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    server.act(&sue, tap(1, "red", 5)).ok();
    let dealing = json!({"by": "itself", "countdown_seconds": 8});
    server.act(&server.host, json!({"type": "set_dealing", "game": GAME, "dealing": dealing})).ok();
    server.process.signal("STOP").unwrap();
    sleep(Duration::from_secs(12));
    server.process.signal("CONT").unwrap();

    server.act(&sue, tap(1, "red", 5)).ok();
    let views = server.view(&sue);
    let left = views["table 0"]["closes_at"].as_i64().unwrap() - views["now"].as_i64().unwrap();
    assert!((1..=8000).contains(&left), "{left} ms are left");
}

#[test]
fn the_laptop_is_kept_awake_while_a_night_is_served() {
    let dir = TestDir::new();
    dir.write("systemd-inhibit", "#!/bin/sh\n: > awake\ncat\nrm awake\n");
    fs::set_permissions(dir.path("systemd-inhibit"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", dir.path("").display(), std::env::var("PATH").unwrap());
    let mut command = dir.command(env!("CARGO_BIN_EXE_parlor"));
    let process = ServerProcess::start(command.args(["serve", "--port", "0"]).env("PATH", path));
    let process = process.unwrap();
    let marker = dir.path("awake");
    let becomes = |is_awake: bool| {
        let start = Instant::now();
        while marker.exists() != is_awake {
            assert!(start.elapsed() < PATIENCE, "awake never became {is_awake}");
            sleep(Duration::from_millis(10));
        }
    };
    let mut server = TestServer::around(process, dir);
    server.open("start", casino("drawn"));
    becomes(true);
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    becomes(false);
    server.open("resume", json!({"night": 1}));
    becomes(true);
    server.process.kill().unwrap();
    becomes(false);
}
