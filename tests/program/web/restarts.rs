//! A night outlives the process that hosts it.

use serde_json::json;

use super::hall::*;
use crate::support::Home;

#[test]
fn a_kill_mid_round_keeps_keys_bets_and_request_ids() {
    let (mut hall, sue) = Hall::with_sue(floor("drawn"));
    let dealer = hall.link("dealer 1");
    hall.act_once("tap", &sue, tap(1, "red", 5)).ok();
    let table = hall.view(&sue)["table 0"].take();
    assert_eq!(table["seats"][0]["bets"][0]["amount"], 5);

    hall.kill_and_restart();
    assert_eq!(hall.server.host_key, hall.host);
    hall.knock(&sue, "Sue").ok();
    hall.act_once("tap", &sue, tap(1, "red", 5)).ok();
    for secret in [&hall.host, &dealer, &sue, &hall.code] {
        assert_eq!(hall.view(secret)["table 0"], table);
    }
    hall.act(&dealer, in_round("draw", 1)).ok();
    assert_eq!(hall.events("settled").len(), 1);
    hall.audit();
}

#[test]
fn a_table_that_deals_itself_carries_on_after_a_kill() {
    let (mut hall, sue) = Hall::with_sue(floor("drawn"));
    let dealing = json!({"by": "itself", "countdown_seconds": 600});
    hall.act(&hall.host, json!({"type": "set_dealing", "game": GAME, "dealing": dealing})).ok();
    hall.act(&sue, tap(1, "red", 5)).ok();
    hall.act(&hall.host, in_round("close_bets", 1)).ok();
    hall.kill_and_restart();
    hall.screen(&sue).until(|parts| parts["table 0"]["recent"][0].is_object());
    assert_eq!(hall.events("settled").len(), 1);
}

#[test]
fn a_night_begun_in_the_console_goes_on_in_the_browser() {
    let home = Home::new();
    home.write("games.txt", "100A 1\n1 20 50 100 200 1000");
    home.write("players.txt", "0 300 Sue");
    home.run("roulette --wheel manual", "1|100A1|1|y|2|100|10 red");

    let mut hall = Hall::in_lobby(home);
    assert_eq!(hall.view(&hall.host)["lobby"]["open"][0]["number"], 1);
    hall.open("resume", json!({"night": 1}));
    let sue = unique();
    hall.post("/api/join", &hall.code, json!({"key": sue, "guest": 1})).ok();
    assert_eq!(hall.view(&sue)["table 0"]["seats"][0]["bets"][0]["amount"], 10);
    let spin = json!({"type": "spin", "game": "100A1", "round": 1, "pocket": "13"});
    hall.act(&hall.host, spin).ok();
    assert_eq!(hall.view(&sue)["table 0"]["seats"][0]["chips"], 110);

    hall.act(&hall.host, json!({"type": "close"})).ok();
    for (kind, command) in [("report", "report"), ("csv", "export")] {
        assert_eq!(hall.download(kind), hall.home.ok(command, ""));
    }
    hall.audit();
}

#[test]
fn a_night_that_is_closed_or_put_away_is_whole_in_the_database_file() {
    let (closed, put_away) = (Hall::with_sue(floor("drawn")).0, Hall::with_sue(floor("drawn")).0);
    closed.act(&closed.host, json!({"type": "close"})).ok();
    put_away.post("/api/host/put-away", &put_away.host, json!({})).ok();
    for hall in [closed, put_away] {
        assert_eq!(hall.home.copy_of_database_alone().ok("audit", ""), hall.home.ok("audit", ""));
    }
}
