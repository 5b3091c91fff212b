//! Tables that need nothing from the host.

use serde_json::{Value, json};

use super::hall::*;
use crate::support::Home;

fn dealing_itself(countdown_seconds: u32) -> Value {
    table(json!({"by": "itself", "countdown_seconds": countdown_seconds}))
}

#[test]
fn a_default_floor_seats_sixty_guests_and_keeps_spinning() {
    let mut hall = Hall::in_lobby(Home::new());
    let plan = hall.post("/api/host/plan", &hall.host, json!({"guests": 60})).ok();
    // The countdown is too long to end, so a slow machine makes no bet late.
    let mut game = dealing_itself(600);
    (game["model"], game["chips"]) = (plan["model"].clone(), plan["chips"].clone());
    let tables = plan["tables"].as_u64().unwrap() as usize;
    hall.open("start", roulette("drawn", vec![game; tables]));

    let keys: Vec<_> = (1..=60).map(|number| hall.join(&format!("Guest {number}"))).collect();
    let mut display = hall.screen(&hall.code);
    let mut await_every_table = |is_wanted: &dyn Fn(&Value) -> bool| {
        display.until(|parts| (0..tables).all(|at| is_wanted(&parts[format!("table {at}")])));
    };
    let place = |key: &String| {
        let parts = hall.screen(key).until(|parts| parts["me"]["place"] == "seated");
        let game = &parts[format!("table {}", parts["me"]["table"])]["id"];
        json!({"type": "buy_in", "game": game, "seat": parts["me"]["seat"], "amount": 100})
    };
    let buy_ins: Vec<_> = keys.iter().map(place).collect();
    for round in 1..=2 {
        await_every_table(&|table| table["round"] == round);
        for (key, buy_in) in keys.iter().zip(&buy_ins) {
            let (game, seat) = (&buy_in["game"], &buy_in["seat"]);
            let mut bet = tap(round, "red", 5);
            (bet["game"], bet["seat"]) = (game.clone(), seat.clone());
            let done = json!({"type": "done", "game": game, "seat": seat, "round": round});
            for action in [buy_in.clone(), bet, done] {
                hall.act(key, action).ok();
            }
        }
    }
    await_every_table(&|table| table["recent"][1].is_object());

    assert_eq!(hall.events("settled").len(), 120);
    assert!(hall.journal()[1..].iter().all(|entry| entry["actor"] != "host"));
    hall.audit();
}

#[test]
fn an_idle_guest_gives_up_the_seat_after_three_rounds_while_another_waits() {
    let hall = Hall::new(roulette("drawn", vec![dealing_itself(1)]));
    let keys: Vec<_> = (1..=8).map(|number| hall.join(&format!("Guest {number}"))).collect();
    hall.screen(&keys[7]).until(|parts| parts["me"]["place"] == "seated");
    let idler = hall.screen(&keys[0]).until(|parts| parts["me"]["place"] == "away");
    assert_eq!(idler["me"]["farewell"]["reason"], "idle");
    assert_eq!(hall.events("round_ended").len(), 3);
    hall.act(&keys[0], json!({"type": "rejoin", "player": 1})).ok();
    hall.audit();
}

/// A full table with a long countdown, and one more guest who waits.
fn full_house() -> (Hall, Vec<String>) {
    let hall = Hall::new(roulette("drawn", vec![dealing_itself(600)]));
    let keys: Vec<_> = (1..=8).map(|number| hall.join(&format!("Guest {number}"))).collect();
    hall.screen(&keys[6]).until(|parts| parts["me"]["place"] == "seated");
    (hall, keys)
}

#[test]
fn only_the_first_bet_starts_the_countdown_afresh() {
    let (hall, keys) = full_house();
    let closes_at = |parts: &Value| parts["table 0"]["closes_at"].as_i64();
    let mut display = hall.screen(&hall.code);
    let with_no_bets = closes_at(&display.until(|parts| closes_at(parts).is_some()));
    // The clock counts whole milliseconds.
    std::thread::sleep(std::time::Duration::from_millis(2));
    hall.act(&keys[0], json!({"type": "buy_in", "game": GAME, "seat": 1, "amount": 100})).ok();
    hall.act(&keys[0], tap(1, "red", 5)).ok();
    let parts = display.until(|parts| parts["table 0"]["seats"][0]["bets"][0].is_object());
    assert!(closes_at(&parts) > with_no_bets);

    hall.act(&keys[0], json!({"type": "undo_bet", "game": GAME, "seat": 1, "round": 1})).ok();
    hall.act(&keys[0], tap(1, "black", 5)).ok();
    assert_eq!(closes_at(&hall.view(&hall.code)), closes_at(&parts));
}

#[test]
fn the_console_takes_over_a_table_and_unseats_nobody_for_idling() {
    let (hall, _) = full_house();
    hall.post("/api/host/put-away", &hall.host, json!({})).ok();
    let round = format!("|2{}|", "|0|".repeat(7));
    let shown = hall.home.ok("roulette", &format!("y|1|{GAME}{}", round.repeat(4)));
    assert_eq!(shown.matches("dealt by hand").count(), 1);
    assert_eq!(shown.matches("Who leaves?").count(), 4);
    assert!(hall.events("left").is_empty());
    hall.audit();
}

#[test]
fn a_guest_who_comes_during_a_spin_joins_the_others_and_not_an_empty_table() {
    let hall = Hall::new(roulette("drawn", vec![dealing_itself(600); 2]));
    let seated = |key: &str| hall.screen(key).until(|parts| parts["me"]["place"] == "seated");
    let sue = hall.join("Sue");
    seated(&sue);
    hall.act(&sue, json!({"type": "buy_in", "game": GAME, "seat": 1, "amount": 100})).ok();
    hall.act(&sue, tap(1, "red", 5)).ok();
    hall.act(&hall.host, in_round("draw", 1)).ok();
    assert_eq!(seated(&hall.join("Bob"))["me"]["table"], 0);
}
