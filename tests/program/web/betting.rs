//! Taps that come twice, late or all at once, and who chooses the pocket.

use std::thread;

use serde_json::{Value, json};

use super::test_server::*;

fn sues_seat(server: &TestServer, sue: &str) -> Value {
    server.view(sue)["table 0"]["seats"][0].take()
}

/// The statuses of twenty requests that race each other.
fn at_once(request: impl Fn() -> u16 + Sync) -> Vec<u16> {
    thread::scope(|scope| {
        let racers: Vec<_> = (0..20).map(|_| scope.spawn(&request)).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    })
}

#[test]
fn a_repeated_request_acts_once_and_keeps_its_answer() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let retry = || server.act_once("tap", &sue, tap(1, "red", 5)).status;
    assert_eq!(at_once(retry), [200; 20]);
    // An id is its sender's own, so the host may use the same one.
    for _ in 0..2 {
        server.act_once("tap", &server.host, in_round("draw", 1)).ok();
    }
    assert_eq!(retry(), 200);
    assert_eq!((server.events("staked").len(), server.events("spun").len()), (1, 1));
}

#[test]
fn a_late_bet_is_refused_and_not_carried_over() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let late = || server.act_once("late", &sue, tap(1, "17", 5));
    server.act(&sue, tap(1, "red", 5)).ok();
    for step in ["close_bets", "draw"] {
        server.act(&server.host, in_round(step, 1)).ok();
        late().fails(409, "No more bets");
    }
    let end = json!({"type": "end_round", "game": GAME, "round": 1, "leaving": []});
    server.act(&server.host, end).ok();
    late().fails(409, "round is over");
    assert_eq!(sues_seat(&server, &sue)["bets"], json!([]));
}

#[test]
fn rapid_taps_stop_at_the_maximum_and_stay_one_transaction() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let mut statuses = at_once(|| server.act(&sue, tap(1, "red", 5)).status);
    statuses.sort();
    assert_eq!(statuses, [[200; 10], [409; 10]].concat());
    server.act(&server.host, in_round("draw", 1)).ok();
    let settled = server.events("settled");
    assert_eq!(settled.iter().map(|event| &event["bet"]["amount"]).collect::<Vec<_>>(), [50]);
    server.audit();
}

#[test]
fn a_drawn_wheel_takes_no_chosen_pocket_and_no_second_try() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    server.act(&sue, tap(1, "17", 5)).ok();
    for secret in [&server.host, &server.link("dealer 1")] {
        server.act(secret, spin(1, "17")).fails(409, "draws every spin");
    }
    server.act(&server.host, in_round("draw", 1)).ok();
    server.act(&server.host, in_round("undo_spin", 1)).fails(409, "cannot be taken back");
    server.act(&server.host, in_round("draw", 1)).fails(409, "already spun");
}

#[test]
fn a_real_wheels_result_can_be_corrected() {
    let (server, sue) = TestServer::with_sue(casino("manual"));
    let dealer = server.link("dealer 1");
    server.act(&sue, tap(1, "17", 5)).ok();
    server.act(&dealer, in_round("draw", 1)).fails(409, "real wheel");
    server.act(&dealer, spin(1, "17")).ok();
    assert_eq!(sues_seat(&server, &sue)["chips"], 275);

    server.act(&dealer, in_round("undo_spin", 1)).ok();
    server.act(&dealer, spin(1, "7")).ok();
    assert_eq!(sues_seat(&server, &sue)["chips"], 95);
    let recent = &server.view(&server.code)["table 0"]["recent"];
    assert_eq!(*recent, json!([{"colour": "red", "pocket": "7"}]));
    let csv = server.download("csv");
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), ["100C1,1,1,1,Sue,0,N17,5,Red 7,0"]);
    server.audit();
}

#[test]
fn a_request_that_changed_nothing_changes_nothing_when_it_is_retried() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let retry = || {
        server.act_once("a", &server.host, json!({"type": "set_cash", "player": 1, "cash": 400}))
    };
    retry().ok();
    server.act(&server.host, json!({"type": "top_up", "player": 1, "amount": 300})).ok();
    retry().ok();
    assert_eq!(sues_seat(&server, &sue)["cash"], 700);
    server.audit();
}

#[test]
fn a_late_action_for_a_seat_never_falls_on_its_next_occupant() {
    let (server, _) = TestServer::with_sue(casino("drawn"));
    let leave = json!({"type": "leave", "game": GAME, "seat": 1});
    let buy_in = json!({"type": "buy_in", "game": GAME, "seat": 1, "amount": 100});
    let for_sue = |mut action: Value| {
        action["occupant"] = json!(1);
        server.act(&server.host, action)
    };
    server.join("Bob");
    for_sue(leave.clone()).ok();
    server.act(&server.host, json!({"type": "seat_next", "game": GAME})).ok();
    for action in [leave, buy_in, tap(1, "red", 5)] {
        for_sue(action).fails(409, "has left the seat");
    }
    server.audit();
}
