//! A rehearsal has pretend guests, and leaves nothing behind.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::test_server::*;
use crate::support::TestDir;

#[test]
fn pretend_guests_come_and_play_and_nothing_is_kept() {
    for kind in ["roulette", "party"] {
        let mut server = TestServer::in_lobby(TestDir::new());
        let asked = json!({"id": "once", "kind": kind});
        server.open("rehearse", asked.clone());
        assert_eq!(
            server.post("/api/host/rehearse", &server.host, asked).ok()["code"],
            server.code
        );
        server
            .post("/api/host/resume", &server.host, json!({"night": 1}))
            .fails(409, "night_in_play");
        let own = server.join("Hostess");
        assert_eq!(server.view(&own)["night"]["is_rehearsal"], true);
        assert_ne!(server.view(&own)["night"]["number"], 1, "that is the first kept night's");
        let mut host = server.screen(&server.host);
        host.until(|views| views["roster"].as_array().is_some_and(|it| it.len() > 7));
        if kind == "party" {
            server.act(&server.host, json!({"type": "draw_seats"})).ok();
            host.until(|views| views["table 1"]["rolls"].as_u64() > Some(0));
        } else {
            server.act(&server.host, json!({"type": "begin_heat", "heat": 1})).ok();
            server.screen(&server.code).until(|views| views["crowd"]["bettors"].as_u64() > Some(3));
        }
        assert!(server.download("summary").contains("Listed"));

        match kind {
            "party" => server.kill_and_restart(),
            _ => drop(server.post("/api/host/put-away", &server.host, json!({})).ok()),
        }
        assert_eq!(server.view(&server.host)["lobby"]["nights"], json!([]));
        assert_eq!(files_with("Hostess", &server.dir.path("")), 0);
    }
}

#[cfg(unix)]
#[test]
fn a_rehearsal_goes_when_parlor_is_stopped() {
    let mut server = TestServer::in_lobby(TestDir::new());
    server.open("rehearse", json!({"id": "once", "kind": "roulette"}));
    server.join("Hostess");
    server.process.signal("TERM").unwrap();
    server.process.wait().unwrap();
    assert_eq!(files_with("Hostess", &server.dir.path("")), 0);
}

fn files_with(text: &str, folder: &Path) -> usize {
    let count = |path: &Path| match path.is_dir() {
        true => files_with(text, path),
        false => usize::from(String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text)),
    };
    fs::read_dir(folder).unwrap().map(|it| count(&it.unwrap().path())).sum()
}
