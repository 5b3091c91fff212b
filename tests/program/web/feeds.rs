//! What feeds carry, and pages that stop listening.

use serde_json::{Value, json};

use super::test_server::*;

/// More than a loopback connection usually buffers, so that the server's writes stall.
const BACKLOG_BYTES: usize = 5 << 20;

#[test]
fn a_feed_that_is_never_read_delays_nobody_and_catches_up() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let (mut asleep, mut awake) = (server.screen(&server.host), server.screen(&server.host));
    let mut prizes = Value::Null;
    while awake.received.len() < BACKLOG_BYTES {
        // A new list of long names is a large event.
        prizes = (0..100).map(|_| format!("{}{}", "語".repeat(28), unique())).collect();
        server.act(&server.host, json!({"type": "set_house", "house": {"prizes": prizes}})).ok();
        awake.until(|views| views["evening"]["house"]["prizes"] == prizes);
    }

    let mut phone = server.screen(&sue);
    server.act(&sue, tap(1, "red", 5)).ok();
    let shows_the_bet = |views: &Value| views["table 0"]["seats"][0]["bets"][0]["amount"] == 5;
    phone.until(shows_the_bet);
    assert_eq!(asleep.until(shows_the_bet)["evening"]["house"]["prizes"], prizes);
}

#[test]
fn one_page_too_many_on_a_link_closes_the_oldest() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let mut screens: Vec<_> = (0..17).map(|_| server.screen(&sue)).collect();
    screens[0].until_ended();
    server.act(&sue, tap(1, "red", 5)).ok();
    screens[1].until(|views| views["table 0"]["seats"][0]["chips"] == 95);
}

fn room_of(guests: usize) -> (TestServer, Vec<String>) {
    let server = TestServer::new(roulette("drawn", vec![table(json!({"by": "room"}))]));
    server.act(&server.host, json!({"type": "pause", "paused": true})).ok();
    let keys: Vec<_> = (0..guests).map(|it| server.join(&format!("Guest {it}"))).collect();
    let is_seated = |views: &Value| views["roster"][guests - 1]["place"] == "seated";
    server.screen(&server.host).until(is_seated);
    (server, keys)
}

#[test]
fn a_tap_sends_what_it_changed_and_the_tv_gets_totals() {
    let (server, keys) = room_of(30);
    let cashier = server.link("cashier");
    let mut screens = [&server.host, &cashier, &server.code, &keys[0]].map(|it| server.screen(it));
    for screen in &mut screens {
        screen.until(|views| views.get("night").is_some());
        screen.received.clear();
    }
    server.act(&keys[0], tap(1, "red", 5)).ok();
    let [host, cashier, tv, guest] = &mut screens;
    host.until(|views| views["table 0"]["seats"][0]["staked"] == 5);
    cashier.until(|views| views["roster"][0]["cash"] == 400);
    guest.until(|views| views["table 0"]["seats"][0]["bets"][0]["amount"] == 5);
    let shown = tv.until(|views| views["crowd"]["bettors"] == 1);
    assert_eq!(shown["crowd"]["bets"], json!([{"spot": "R", "amount": 5, "pay": null}]));
    assert_eq!((&shown["crowd"]["guests"], shown.get("table 0")), (&json!(30), None));
    for Screen { received, .. } in screens {
        assert!(received.len() < 600 && !received.contains("Guest 1"), "{received}");
    }
}

#[test]
fn a_page_gets_the_table_that_it_asks_for_in_full_until_it_asks_for_none() {
    let (server, keys) = room_of(1);
    server.act(&keys[0], tap(1, "red", 5)).ok();
    let has_bet = |views: &Value| views["table 0"]["seats"][0]["bets"][0]["amount"] == 5;
    for secret in [&server.host, &server.code] {
        let mut screen = server.screen(secret);
        assert!(!has_bet(&screen.until(|views| views.get("night").is_some())));
        screen.feed.say(&json!({"table": 0})).unwrap();
        screen.until(has_bet);
        screen.feed.say(&json!({"table": 99})).unwrap();
        screen.until(|views| !has_bet(views));
    }
}

#[test]
fn a_feed_that_never_stops_talking_is_closed() {
    let server = TestServer::new(casino("drawn"));
    let mut screen = server.screen(&server.host);
    screen.until(|views| views.get("night").is_some());
    drop((0..600).try_for_each(|_| screen.feed.say(&json!({"table": 0}))));
    assert!((0..5).any(|_| !matches!(screen.feed.event(), Ok(Some(_)))));
}

#[test]
fn a_feed_that_talks_nonsense_is_closed_and_a_plain_request_is_told_what_is_wanted() {
    let server = TestServer::new(casino("drawn"));
    server.get("/api/events", &server.host).fails(400, "WebSocket");
    for message in [json!("hello"), json!({"table": -1}), json!({"x": "x".repeat(9999)})] {
        let mut screen = server.screen(&server.host);
        screen.until(|views| views.get("night").is_some());
        screen.feed.say(&message).unwrap();
        assert!((0..5).any(|_| !matches!(screen.feed.event(), Ok(Some(_)))), "{message}");
    }
}
