//! Names, and the phones that they belong to.

use serde_json::json;

use super::hall::*;
use crate::support::Home;

#[test]
fn a_repeated_join_is_the_same_guest_and_a_second_sue_is_refused() {
    let hall = Hall::new(floor("drawn"));
    let sue = hall.join("Sue");
    hall.knock(&sue, "Sue").ok();
    for name in ["Sue", "SUE", " sue "] {
        let phone = unique();
        hall.knock(&phone, name).fails(409, "another name");
        hall.get("/api/events", &phone).fails(401, "not tonight's");
    }
    assert_eq!(hall.events("joined").len(), 1);
    let me = &hall.view(&hall.join("Sue B"))["me"];
    assert_eq!((&me["name"], &me["line"]), (&json!("Sue B"), &json!(2)));
}

#[test]
fn an_uploaded_name_is_claimed_by_one_phone() {
    let (mut hall, mut night) = (Hall::in_lobby(Home::new()), floor("drawn"));
    let list = "1 700 1234 Jane Smith\n0 200 Bob";
    night["setup"]["players"] =
        hall.request("POST /api/host/read/players", &hall.host, list).ok()["value"].take();
    hall.open("start", night);
    let unclaimed = || hall.get("/api/door", &hall.code).ok()["unclaimed"].take();
    let claim = |key| hall.post("/api/join", &hall.code, json!({"key": key, "guest": 1}));
    assert_eq!(unclaimed()[0], json!({"guest": 1, "name": "Jane Smith"}));

    let (jane, other) = (unique(), unique());
    claim(&jane).ok();
    claim(&jane).ok();
    claim(&other).fails(409, "has a phone");
    assert_eq!(unclaimed(), json!([{"guest": 2, "name": "Bob"}]));
    let me = &hall.view(&jane)["me"];
    assert_eq!((&me["cash"], &me["arrived"]), (&json!(700), &json!(true)));
}

#[test]
fn a_replacement_phone_gets_the_seat_and_the_old_key_dies() {
    let (mut hall, old) = Hall::with_sue(floor("drawn"));
    hall.act(&old, tap(1, "red", 5)).ok();
    let mut old_screen = hall.screen(&old);
    let new = hall.link("guest 1");
    old_screen.until_ended();
    for total in [10, 15] {
        hall.act(&old, tap(1, "red", 5)).fails(401, "not tonight's");
        hall.act(&new, tap(1, "red", 5)).ok();
        assert_eq!(hall.view(&new)["table 0"]["seats"][0]["bets"][0]["amount"], total);
        hall.kill_and_restart();
    }
}

#[test]
fn a_removed_guest_is_shut_out() {
    let (hall, sue) = Hall::with_sue(floor("drawn"));
    let mut screen = hall.screen(&sue);
    hall.act(&hall.host, json!({"type": "remove", "player": 1})).ok();
    screen.until_ended();
    hall.act(&sue, json!({"type": "rejoin", "player": 1})).fails(401, "not tonight's");
}
