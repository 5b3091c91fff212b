//! A night outlives the process that hosts it.

use std::sync::mpsc;
use std::thread;

use serde_json::json;

use super::test_server::*;
use crate::support::TestDir;

#[test]
fn a_kill_mid_round_keeps_keys_bets_and_request_ids() {
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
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
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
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
    assert_eq!(server.view(&server.host)["lobby"]["nights"][0]["number"], 1);
    server.open("resume", json!({"night": 1}));
    // Sue has played, so nobody takes her place just by tapping her name.
    server
        .post("/api/join", &server.code, json!({"key": unique(), "guest": 1}))
        .fails(409, "waiting_for_host");
    let sue = server.link("guest 1");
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
        (TestServer::with_sue(casino("drawn")).0, TestServer::with_sue(casino("drawn")).0);
    closed.act(&closed.host, json!({"type": "close"})).ok();
    put_away.post("/api/host/put-away", &put_away.host, json!({})).ok();
    for server in [closed, put_away] {
        assert_eq!(server.dir.copy_of_database_alone().ok("audit", ""), server.dir.ok("audit", ""));
    }
}

#[test]
fn kills_among_shared_commits_lose_nothing_that_was_answered() {
    const SENDERS: usize = 16;
    let mut server = TestServer::new(casino("drawn"));
    let guests: Vec<_> = (0..SENDERS).map(|at| server.join(&format!("Guest {at}"))).collect();
    let mut answered = Vec::new();
    for kill_after in [5, 20, 40, 60, 90] {
        let (client, host, (sender, answers)) =
            (server.process.client, server.host.clone(), mpsc::channel());
        thread::scope(|scope| {
            for player in 1..=guests.len() {
                let (sender, host) = (sender.clone(), &host);
                scope.spawn(move || {
                    let action = json!({"type": "top_up", "player": player, "amount": 1});
                    loop {
                        let id = unique();
                        let body = json!({"id": id, "night": 1, "action": action}).to_string();
                        match client.request("POST /api/act", host, &body) {
                            Ok(reply) if reply.status == 200 => sender.send(id).unwrap(),
                            Ok(reply) => assert_eq!(reply.status, 429, "{}", reply.body),
                            Err(_) => return,
                        }
                    }
                });
            }
            answered.extend(answers.iter().take(kill_after));
            server.process.kill().unwrap();
        });
        answered.extend(answers.try_iter());
        server.process = serve(&server.dir, 0);
    }
    let journal = server.journal();
    for id in &answered {
        assert_eq!(journal.iter().filter(|entry| entry["request"] == **id).count(), 1, "{id}");
    }
    server.audit();
}

#[test]
fn two_servers_on_one_folder_each_come_back_to_their_own_night() {
    let mut first = TestServer::new(casino("drawn"));
    let mut second = serve(&first.dir, 0);
    let (host, port) = (first.host.clone(), second.client.port);
    let post = |client: super::client::Client, route: &str, body: String| {
        client.request(&format!("POST /api/host/{route}"), &host, &body).unwrap().ok();
    };
    post(second.client, "start", casino("manual").to_string());
    second.kill().unwrap();
    second = serve(&first.dir, port);
    first.kill_and_restart();
    assert_eq!(first.view(&host)["night"]["number"], 1);
    let event = second.client.feed(&host).unwrap().event().unwrap().unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&event).unwrap()["night"]["number"], 2);

    post(second.client, "put-away", String::new());
    first.kill_and_restart();
    assert_eq!(first.view(&host)["night"]["number"], 1);
    first.join("Sue");
}

#[test]
fn a_night_is_paused_only_until_another_is_served() {
    let mut server = TestServer::new(casino("drawn"));
    let code = server.code.clone();
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    server.get("/api/door", &code).fails(401, "paused");
    server.open("start", casino("drawn"));
    server.get("/api/door", &code).fails(401, "unknown_secret");
}
