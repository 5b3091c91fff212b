//! Pages that stop listening.

use serde_json::{Value, json};

use super::hall::*;

/// More than a loopback connection usually buffers, so that the server's writes stall.
const BACKLOG_BYTES: usize = 5 << 20;

#[test]
fn a_feed_that_is_never_read_delays_nobody_and_catches_up() {
    // A full list makes each change of cash a large event for the host.
    let entrant = |number| {
        let name = format!("{}{number}", "語".repeat(25));
        json!({"profile": {"tier": "regular", "name": name}, "cash": 100})
    };
    let mut night = floor("drawn");
    night["setup"]["players"] = (1..1000).map(entrant).collect();
    let (hall, sue) = Hall::with_sue(night);
    let (mut asleep, mut awake) = (hall.screen(&hall.host), hall.screen(&hall.host));
    let mut cash = 100;
    while awake.received.len() < BACKLOG_BYTES {
        cash += 1;
        hall.act(&hall.host, json!({"type": "set_cash", "player": 1, "cash": cash})).ok();
        awake.until(|parts| parts["roster"][0]["cash"] == cash);
    }

    let mut phone = hall.screen(&sue);
    hall.act(&sue, tap(1, "red", 5)).ok();
    let shows_the_bet = |parts: &Value| parts["table 0"]["seats"][0]["bets"][0]["amount"] == 5;
    phone.until(shows_the_bet);
    assert_eq!(asleep.until(shows_the_bet)["roster"][0]["cash"], cash);
}

#[test]
fn one_page_too_many_on_a_link_closes_the_oldest() {
    let (hall, sue) = Hall::with_sue(floor("drawn"));
    let mut screens: Vec<_> = (0..17).map(|_| hall.screen(&sue)).collect();
    screens[0].until_ended();
    hall.act(&sue, tap(1, "red", 5)).ok();
    screens[1].until(|parts| parts["table 0"]["seats"][0]["chips"] == 95);
}
