//! Tables that need nothing from the host.

use serde_json::{Value, json};

use super::test_server::*;
use crate::support::TestDir;

fn dealing_itself(countdown_seconds: u32) -> Value {
    table(json!({"by": "itself", "countdown_seconds": countdown_seconds}))
}

#[test]
fn a_default_casino_seats_sixty_guests_and_keeps_spinning() {
    let mut server = TestServer::in_lobby(TestDir::new());
    let plan = server.post("/api/host/plan", &server.host, json!({"guests": 60})).ok();
    // The countdown is too long to end, so a slow machine makes no bet late.
    let mut game = dealing_itself(600);
    (game["model"], game["chips"]) = (plan["model"].clone(), plan["chips"].clone());
    let tables = plan["tables"].as_u64().unwrap() as usize;
    server.open("start", roulette("drawn", vec![game; tables]));

    let keys: Vec<_> = (1..=60).map(|number| server.join(&format!("Guest {number}"))).collect();
    let mut display = server.screen(&server.code);
    let mut await_every_table = |is_wanted: &dyn Fn(&Value) -> bool| {
        display.until(|views| (0..tables).all(|at| is_wanted(&views[format!("table {at}")])));
    };
    let place = |key: &String| {
        let views = server.screen(key).until(|views| views["me"]["place"] == "seated");
        let game = &views[format!("table {}", views["me"]["table"])]["id"];
        (game.clone(), views["me"]["seat"].clone())
    };
    let places: Vec<_> = keys.iter().map(place).collect();
    for round in 1..=2 {
        await_every_table(&|table| table["round"] == round);
        for (key, (game, seat)) in keys.iter().zip(&places) {
            let mut bet = tap(round, "red", 5);
            (bet["game"], bet["seat"]) = (game.clone(), seat.clone());
            let done = json!({"type": "done", "game": game, "seat": seat, "round": round});
            for action in [bet, done] {
                server.act(key, action).ok();
            }
        }
    }
    await_every_table(&|table| table["recent"][1].is_object());

    assert_eq!(server.events("settled").len(), 120);
    assert!(server.journal()[1..].iter().all(|entry| entry["actor"] != "host"));
    server.audit();
}

#[test]
fn an_idle_guest_gives_up_the_seat_after_three_rounds_while_another_waits() {
    let server = TestServer::new(roulette("drawn", vec![dealing_itself(1)]));
    let keys: Vec<_> = (1..=8).map(|number| server.join(&format!("Guest {number}"))).collect();
    server.screen(&keys[7]).until(|views| views["me"]["place"] == "seated");
    let idler = server.screen(&keys[0]).until(|views| views["me"]["place"] == "away");
    assert_eq!(idler["me"]["farewell"]["reason"], "idle");
    assert_eq!(server.events("round_ended").len(), 3);
    server.act(&keys[0], json!({"type": "rejoin", "player": 1})).ok();
    server.audit();
}

/// A full table with a long countdown, and one more guest who waits.
fn full_house() -> (TestServer, Vec<String>) {
    let server = TestServer::new(roulette("drawn", vec![dealing_itself(600)]));
    let keys: Vec<_> = (1..=8).map(|number| server.join(&format!("Guest {number}"))).collect();
    server.screen(&keys[6]).until(|views| views["me"]["place"] == "seated");
    (server, keys)
}

#[test]
fn only_the_first_bet_starts_the_countdown_afresh() {
    let (server, keys) = full_house();
    let closes_at = |views: &Value| views["table 0"]["closes_at"].as_i64();
    let mut display = server.screen(&server.code);
    let with_no_bets = closes_at(&display.until(|views| closes_at(views).is_some()));
    // The clock counts whole milliseconds.
    std::thread::sleep(std::time::Duration::from_millis(2));
    server.act(&keys[0], tap(1, "red", 5)).ok();
    let views = display.until(|views| views["table 0"]["seats"][0]["bets"][0].is_object());
    assert!(closes_at(&views) > with_no_bets);

    server.act(&keys[0], json!({"type": "undo_bet", "game": GAME, "seat": 1, "round": 1})).ok();
    server.act(&keys[0], tap(1, "black", 5)).ok();
    assert_eq!(closes_at(&server.view(&server.code)), closes_at(&views));
}

#[test]
fn the_console_takes_over_a_table_and_unseats_nobody_for_idling() {
    let (server, _) = full_house();
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    let round = format!("|2{}|", "|0|".repeat(7));
    let shown = server.dir.ok("roulette", &format!("y|1|{GAME}{}", round.repeat(4)));
    assert_eq!(shown.matches("dealt by hand").count(), 1);
    assert_eq!(shown.matches("Who leaves?").count(), 4);
    assert!(server.events("left").is_empty());
    server.audit();
}

#[test]
fn a_guest_who_comes_during_a_spin_joins_the_others_and_not_an_empty_table() {
    let server = TestServer::new(roulette("drawn", vec![dealing_itself(600); 2]));
    let seated = |key: &str| server.screen(key).until(|views| views["me"]["place"] == "seated");
    let sue = server.join("Sue");
    seated(&sue);
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
    assert_eq!(seated(&server.join("Bob"))["me"]["table"], 0);
}

#[test]
fn a_link_lets_a_table_seat_its_guest_only_once_a_phone_has_used_it() {
    let server = TestServer::new(roulette("drawn", vec![dealing_itself(600)]));
    server.act(&server.host, json!({"type": "check_in", "name": "Bob"})).ok();
    let key = server.link("guest 1");
    server.screen(&server.join("Sue")).until(|views| views["me"]["seat"] == 1);
    assert_eq!(server.events("seated").len(), 1);
    server.screen(&key).until(|views| views["me"]["seat"] == 2);
}

#[test]
fn the_door_gives_namesakes_their_names_and_labels_that_differ() {
    let server = TestServer::new(casino("drawn"));
    let entrant = json!({"profile": {"tier": "regular", "name": "Ann"}, "cash": 100});
    for _ in 0..2 {
        server.act(&server.host, json!({"type": "join", "entrant": entrant})).ok();
    }
    let door = server.get("/api/door", &server.code).ok();
    assert_eq!(
        door["unclaimed"][1],
        json!({"guest": 2, "name": "Ann", "label": "Ann (no. 2)", "is_plus_one": false})
    );
}
