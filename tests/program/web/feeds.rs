//! Pages that stop listening.

use serde_json::{Value, json};

use super::test_server::*;

/// More than a loopback connection usually buffers, so that the server's writes stall.
const BACKLOG_BYTES: usize = 5 << 20;

#[test]
fn a_feed_that_is_never_read_delays_nobody_and_catches_up() {
    // A full list makes each change of cash a large event for the host.
    let entrant = |number| {
        let name = format!("{}{number}", "語".repeat(25));
        json!({"profile": {"tier": "regular", "name": name}, "cash": 100})
    };
    let mut night = casino("drawn");
    night["setup"]["players"] = (1..1000).map(entrant).collect();
    let (server, sue) = TestServer::with_sue(night);
    let (mut asleep, mut awake) = (server.screen(&server.host), server.screen(&server.host));
    let mut cash = 100;
    while awake.received.len() < BACKLOG_BYTES {
        cash += 1;
        server.act(&server.host, json!({"type": "set_cash", "player": 1, "cash": cash})).ok();
        awake.until(|views| views["roster"][0]["cash"] == cash);
    }

    let mut phone = server.screen(&sue);
    server.act(&sue, tap(1, "red", 5)).ok();
    let shows_the_bet = |views: &Value| views["table 0"]["seats"][0]["bets"][0]["amount"] == 5;
    phone.until(shows_the_bet);
    assert_eq!(asleep.until(shows_the_bet)["roster"][0]["cash"], cash);
}

#[test]
fn one_page_too_many_on_a_link_closes_the_oldest() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let mut screens: Vec<_> = (0..17).map(|_| server.screen(&sue)).collect();
    screens[0].until_ended();
    server.act(&sue, tap(1, "red", 5)).ok();
    screens[1].until(|views| views["table 0"]["seats"][0]["chips"] == 95);
}

#[test]
fn a_feed_that_asks_gets_an_empty_event_after_each_real_one() {
    let server = TestServer::new(casino("drawn"));
    let mut feed = server.process.client.feed_at("/api/events?nudge", &server.host).unwrap();
    let mut next =
        || serde_json::from_str::<serde_json::Value>(&feed.event().unwrap().unwrap()).unwrap();
    let (first, nudge) = (next(), next());
    assert_eq!(nudge.as_object().unwrap().len(), 1, "{nudge}");
    // By the server's own clock, it did not wait for the heartbeat of four seconds.
    assert!(nudge["now"].as_i64().unwrap() - first["now"].as_i64().unwrap() < 4000);
}
