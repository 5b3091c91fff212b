//! A night outlives the process that hosts it.

use serde_json::json;

use super::party::*;
use crate::support::Home;

#[test]
fn a_kill_mid_round_keeps_keys_bets_and_request_ids() {
    let (mut party, sue) = Party::with_sue(floor("drawn"));
    let dealer = party.link("dealer 0");
    party.act_once("tap", &sue, tap(1, "red", 5)).ok();
    let table = party.view(&sue)["table 0"].take();
    assert_eq!(table["seats"][0]["bets"][0]["amount"], 5);

    party.kill_and_restart();
    assert_eq!(party.server.host_key, party.host);
    party.knock(&sue, "Sue").ok();
    party.act_once("tap", &sue, tap(1, "red", 5)).ok();
    for secret in [&party.host, &dealer, &sue, &party.code] {
        assert_eq!(party.view(secret)["table 0"], table);
    }
    party.act(&dealer, in_round("draw", 1)).ok();
    assert_eq!(party.events("settled").len(), 1);
    party.audit();
}

#[test]
fn a_table_that_deals_itself_carries_on_after_a_kill() {
    let (mut party, sue) = Party::with_sue(floor("drawn"));
    let dealing = json!({"by": "itself", "countdown_seconds": 600});
    party.act(&party.host, json!({"type": "set_dealing", "game": GAME, "dealing": dealing})).ok();
    party.act(&sue, tap(1, "red", 5)).ok();
    party.act(&party.host, in_round("close_bets", 1)).ok();
    party.kill_and_restart();
    party.screen(&sue).until(|parts| parts["table 0"]["recent"][0].is_object());
    assert_eq!(party.events("settled").len(), 1);
}

#[test]
fn a_night_begun_in_the_console_goes_on_in_the_browser() {
    let home = Home::new();
    home.write("games.txt", "100A 1\n1 20 50 100 200 1000");
    home.write("players.txt", "0 300 Sue");
    home.run("roulette --wheel manual", "1|100A1|1|y|2|100|10 red");

    let mut party = Party::in_lobby(home);
    assert_eq!(party.view(&party.host)["lobby"]["open"][0]["number"], 1);
    party.open("resume", json!({"night": 1}));
    let sue = unique();
    party.post("/api/join", &party.code, json!({"key": sue, "guest": 1})).ok();
    assert_eq!(party.view(&sue)["table 0"]["seats"][0]["bets"][0]["amount"], 10);
    let spin = json!({"type": "spin", "game": "100A1", "round": 1, "pocket": "13"});
    party.act(&party.host, spin).ok();
    assert_eq!(party.view(&sue)["table 0"]["seats"][0]["chips"], 110);

    party.act(&party.host, json!({"type": "close"})).ok();
    for (kind, command) in [("report", "report"), ("csv", "export")] {
        let download = party.get(&format!("/api/host/records/{kind}"), &party.host);
        assert_eq!(download.body, party.home.ok(command, ""));
    }
    party.audit();
}
