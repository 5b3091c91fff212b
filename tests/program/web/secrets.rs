//! Where keys, the code and the seed must not turn up.

use serde_json::json;

use super::test_server::*;

const SEED: u64 = 918_273_645_546_372_819;

#[test]
fn no_record_log_or_feed_gives_a_secret_away() {
    let mut night = casino("drawn");
    night["seed"] = SEED.into();
    let (server, sue) = TestServer::with_sue(night);
    let keys = [server.host.clone(), server.link("dealer 1"), server.join("Bob"), sue.clone()];
    let viewers = keys.iter().chain([&server.code]);
    let screens: Vec<_> = viewers.map(|secret| server.screen(secret)).collect();
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
    server.act(&server.host, json!({"type": "close"})).ok();

    let mut pages = vec![server.get("/api/door", &server.code).ok().to_string()];
    for mut screen in screens {
        screen.until(|views| views["night"]["closed"] == true);
        pages.push(screen.received);
    }
    let mut records = Vec::from(["report", "csv"].map(|kind| server.download(kind)));
    records.extend(["report", "export", "export --format json"].map(|it| server.dir.ok(it, "")));
    assert!(records.iter().all(|record| record.contains(GAME)), "{records:?}");
    records.push(server.dir.read("log"));

    for text in pages.iter().chain(&records) {
        assert!(!keys.iter().any(|key| text.contains(key)), "a key is in {text}");
    }
    // Pages show the code, so that anyone in the room can let a friend in.
    assert!(!records.iter().any(|record| record.contains(&server.code)), "{records:?}");
    assert!(!pages.iter().any(|page| page.contains(&SEED.to_string())), "{pages:?}");
}
