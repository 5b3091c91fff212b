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
