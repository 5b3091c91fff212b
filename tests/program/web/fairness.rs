//! A night's key is promised at the start, secret while it is open, and shown at the end.

use serde_json::json;

use super::test_server::*;

#[test]
fn the_key_shows_nowhere_until_the_night_is_closed() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let mut screens = [&server.host, &server.code, &sue].map(|secret| server.screen(secret));
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
    let mut while_open = server.download("report") + &server.download("csv");
    for command in ["export --format json", "export", "report", "audit", "nights"] {
        while_open += &server.dir.ok(command, "");
    }
    for screen in &mut screens {
        screen.until(|views| views["table 0"]["recent"][0].is_object());
        while_open += &screen.received;
    }
    let seal = server.view(&server.code)["night"]["seal"].take();

    server.act(&server.host, json!({"type": "close"})).ok();
    let journal = server.journal();
    let key = journal.last().unwrap()["command"]["key"].as_str().unwrap();
    assert_eq!(key.len(), 64);
    assert!(!while_open.contains(&key[..16]));
    assert_eq!(journal[0]["command"]["key_hash"].as_str().unwrap()[..16], *seal.as_str().unwrap());
    assert!(server.dir.ok("audit", "").contains("drawn again, and the same"));
}
