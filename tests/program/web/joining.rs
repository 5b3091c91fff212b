//! Names, and the phones that they belong to.

use serde_json::json;

use super::test_server::*;
use crate::support::TestDir;

#[test]
fn a_repeated_join_is_the_same_guest_and_a_second_sue_is_refused() {
    let server = TestServer::new(casino("drawn"));
    let sue = server.join("Sue");
    server.knock(&sue, "Sue").ok();
    for name in ["Sue", "SUE", " sue "] {
        let phone = unique();
        server.knock(&phone, name).fails(409, "another name");
        assert_eq!(server.feed_refusal(&phone).unwrap(), "unknown_secret");
    }
    assert_eq!(server.events("joined").len(), 1);
    let me = &server.view(&server.join("Sue B"))["me"];
    assert_eq!((&me["name"], &me["line"]), (&json!("Sue B"), &json!(2)));
}

#[test]
fn an_uploaded_name_is_claimed_by_one_phone() {
    let (mut server, mut night) = (TestServer::in_lobby(TestDir::new()), casino("drawn"));
    let list = "1 700 1234 Jane Smith\n0 200 Bob";
    night["setup"]["players"] =
        server.request("POST /api/host/read/players", &server.host, list).ok()["value"].take();
    server.open("start", night);
    let unclaimed = || server.get("/api/door", &server.code).ok()["unclaimed"].take();
    let claim = |key| server.post("/api/join", &server.code, json!({"key": key, "guest": 1}));
    assert_eq!(
        unclaimed()[0],
        json!({"guest": 1, "name": "Jane Smith", "label": "Jane Smith", "is_plus_one": false})
    );

    let (jane, other) = (unique(), unique());
    claim(&jane).ok();
    claim(&jane).ok();
    claim(&other).fails(409, "has a phone");
    assert_eq!(
        unclaimed(),
        json!([{"guest": 2, "name": "Bob", "label": "Bob", "is_plus_one": false}])
    );
    let me = &server.view(&jane)["me"];
    assert_eq!((&me["cash"], &me["arrived"]), (&json!(700), &json!(true)));
}

#[test]
fn a_replacement_phone_gets_the_seat_and_the_old_key_dies() {
    let (mut server, old) = TestServer::with_sue(casino("drawn"));
    server.act(&old, tap(1, "red", 5)).ok();
    let mut old_screen = server.screen(&old);
    let new = server.link("guest 1");
    old_screen.until_ended();
    for total in [10, 15] {
        server.act(&old, tap(1, "red", 5)).fails(401, "not tonight's");
        server.act(&new, tap(1, "red", 5)).ok();
        assert_eq!(server.view(&new)["table 0"]["seats"][0]["bets"][0]["amount"], total);
        server.kill_and_restart();
    }
}

#[test]
fn a_removed_guest_is_shut_out() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let mut screen = server.screen(&sue);
    server.act(&server.host, json!({"type": "remove", "player": 1})).ok();
    screen.until_ended();
    server.act(&sue, json!({"type": "rejoin", "player": 1})).fails(401, "not tonight's");
}
