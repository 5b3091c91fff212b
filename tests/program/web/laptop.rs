//! Keeping the laptop awake.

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
