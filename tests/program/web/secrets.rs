//! Where keys, the code and the seed must not turn up.

use serde_json::json;

use super::hall::*;

const SEED: u64 = 918_273_645_546_372_819;

#[test]
fn no_record_log_or_feed_gives_a_secret_away() {
    let mut night = floor("drawn");
    night["seed"] = SEED.into();
    let (hall, sue) = Hall::with_sue(night);
    let keys = [hall.host.clone(), hall.link("dealer 1"), hall.join("Bob"), sue.clone()];
    let viewers = keys.iter().chain([&hall.code]);
    let screens: Vec<_> = viewers.map(|secret| hall.screen(secret)).collect();
    hall.act(&sue, tap(1, "red", 5)).ok();
    hall.act(&hall.host, in_round("draw", 1)).ok();
    hall.act(&hall.host, json!({"type": "close"})).ok();

    let mut pages = vec![hall.get("/api/door", &hall.code).ok().to_string()];
    for mut screen in screens {
        screen.until(|parts| parts["night"]["closed"] == true);
        pages.push(screen.received);
    }
    let mut records = Vec::from(["report", "csv"].map(|kind| hall.download(kind)));
    records.extend(["report", "export", "export --format json"].map(|it| hall.home.ok(it, "")));
    assert!(records.iter().all(|record| record.contains(GAME)), "{records:?}");
    records.push(hall.home.read("log"));

    for text in pages.iter().chain(&records) {
        assert!(!keys.iter().any(|key| text.contains(key)), "a key is in {text}");
    }
    // Pages show the code, so that anyone in the room can let a friend in.
    assert!(!records.iter().any(|record| record.contains(&hall.code)), "{records:?}");
    assert!(!pages.iter().any(|page| page.contains(&SEED.to_string())), "{pages:?}");
}
