//! A closed night in the lobby, in a spreadsheet and as the start of another.

use serde_json::json;

use super::test_server::*;

#[test]
fn a_closed_night_is_listed_opens_read_only_and_says_who_is_who() {
    let mut night = casino("drawn");
    night["title"] = json!("Spring Gala");
    let (mut server, sue) = TestServer::with_sue(night);
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
    let profile = json!({"tier": "regular", "name": "Zoë"});
    server.act(&server.host, json!({"type": "set_profile", "player": 1, "profile": profile})).ok();
    server.act(&server.host, json!({"type": "close"})).ok();
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    server.kill_and_restart();

    let listed = server.view(&server.host)["lobby"]["nights"][0].take();
    assert_eq!((&listed["title"], &listed["closed"]), (&json!("Spring Gala"), &json!(true)));
    let again = server.post("/api/host/again", &server.host, json!({"night": 1})).ok();
    let setup = &again["night"]["setup"];
    assert_eq!((&setup["players"][0]["profile"], &setup["guest_cash"]), (&profile, &json!(500)));
    server.open("resume", json!({"night": 1}));
    server.act(&server.host, json!({"type": "check_in", "name": "Bo"})).fails(409, "closed");
    assert!(server.download("report").starts_with("Spring Gala\n"));

    assert!(server.download("csv").contains(",Zoë,"));
    server.audit();
}

#[test]
fn a_console_night_plays_in_the_browser_as_any_other() {
    let dir = crate::support::TestDir::new();
    dir.ok("roulette --solo", "");
    let mut server = TestServer::in_lobby(dir);
    server.open("resume", json!({"night": 1}));
    let views = server.view(&server.host);
    assert_eq!(views["door"]["admission"], "anyone");
    assert_eq!(views["evening"]["house"]["when_broke"]["policy"], "refill");
    assert_ne!(views["evening"]["prizes"], json!([]));
    server.post("/api/host/door", &server.host, json!({"door": "shut"})).ok();
    server.knock(&unique(), "Bob").fails(409, "door_shut");
}

#[test]
fn a_removed_guest_is_added_back_at_either_kind_of_night() {
    let party = json!({"guests": [], "sets": 1, "dice": "drawn"});
    for (night, field) in [
        (casino("drawn"), "player"),
        (json!({"id": "a", "kind": "party", "setup": party}), "guest"),
    ] {
        let server = TestServer::new(night);
        let add = || server.act(&server.host, json!({"type": "check_in", "name": "Bo"}));
        add().ok();
        add().fails(409, "name_taken");
        server.act(&server.host, json!({"type": "remove", field: 1})).ok();
        add().ok();
        let roster = server.view(&server.host)["roster"].to_string();
        assert_eq!(roster.matches(r#""name":"Bo""#).count(), 1, "{roster}");
        server.audit();
    }
}
