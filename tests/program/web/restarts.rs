//! A night outlives the process that hosts it.

use serde_json::json;

use super::test_server::*;
use crate::support::TestDir;

#[test]
fn a_kill_mid_round_keeps_keys_bets_and_request_ids() {
    let (mut server, sue) = TestServer::with_sue(floor("drawn"));
    let dealer = server.link("dealer 1");
    server.act_once("tap", &sue, tap(1, "red", 5)).ok();
    let table = server.view(&sue)["table 0"].take();
    assert_eq!(table["seats"][0]["bets"][0]["amount"], 5);

    server.kill_and_restart();
    assert_eq!(server.process.host_key, server.host);
    server.knock(&sue, "Sue").ok();
    server.act_once("tap", &sue, tap(1, "red", 5)).ok();
    for secret in [&server.host, &dealer, &sue, &server.code] {
        assert_eq!(server.view(secret)["table 0"], table);
    }
    server.act(&dealer, in_round("draw", 1)).ok();
    assert_eq!(server.events("settled").len(), 1);
    server.audit();
}

#[test]
fn a_table_that_deals_itself_carries_on_after_a_kill() {
    let (mut server, sue) = TestServer::with_sue(floor("drawn"));
    let dealing = json!({"by": "itself", "countdown_seconds": 600});
    server.act(&server.host, json!({"type": "set_dealing", "game": GAME, "dealing": dealing})).ok();
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("close_bets", 1)).ok();
    server.kill_and_restart();
    server.screen(&sue).until(|views| views["table 0"]["recent"][0].is_object());
    assert_eq!(server.events("settled").len(), 1);
}

#[test]
fn a_night_begun_in_the_console_goes_on_in_the_browser() {
    let dir = TestDir::new();
    dir.write("games.txt", "100A 1\n1 20 50 100 200 1000");
    dir.write("players.txt", "0 300 Sue");
    dir.run("roulette --wheel manual", "1|100A1|1|y|2|100|10 red");

    let mut server = TestServer::in_lobby(dir);
    assert_eq!(server.view(&server.host)["lobby"]["open"][0]["number"], 1);
    server.open("resume", json!({"night": 1}));
    let sue = unique();
    server.post("/api/join", &server.code, json!({"key": sue, "guest": 1})).ok();
    assert_eq!(server.view(&sue)["table 0"]["seats"][0]["bets"][0]["amount"], 10);
    let spin = json!({"type": "spin", "game": "100A1", "round": 1, "pocket": "13"});
    server.act(&server.host, spin).ok();
    assert_eq!(server.view(&sue)["table 0"]["seats"][0]["chips"], 110);

    server.act(&server.host, json!({"type": "close"})).ok();
    for (kind, command) in [("report", "report"), ("csv", "export")] {
        assert_eq!(server.download(kind), server.dir.ok(command, ""));
    }
    server.audit();
}

#[test]
fn a_night_that_is_closed_or_put_away_is_whole_in_the_database_file() {
    let (closed, put_away) =
        (TestServer::with_sue(floor("drawn")).0, TestServer::with_sue(floor("drawn")).0);
    closed.act(&closed.host, json!({"type": "close"})).ok();
    put_away.post("/api/host/put-away", &put_away.host, json!({})).ok();
    for server in [closed, put_away] {
        assert_eq!(server.dir.copy_of_database_alone().ok("audit", ""), server.dir.ok("audit", ""));
    }
}
