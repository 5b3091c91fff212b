//! A Bunco party.

mod arrivals;
mod draws;
mod permissions;
mod records;

use serde_json::{Value, json};

use super::test_server::*;

const SEED: u64 = 7;

struct Phone {
    key: String,
    guest: u64,
    name: String,
}

fn night(dice: &str, guests: &[&str]) -> Value {
    let setup = json!({"guests": guests, "sets": 1, "dice": dice});
    json!({"id": unique(), "kind": "party", "seed": SEED, "setup": setup})
}

/// Two full tables in round 1, and the phones at each, in seat order.
fn two_tables(dice: &str) -> (TestServer, [[Phone; 4]; 2]) {
    let server = TestServer::new(night(dice, &[]));
    let keys = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].map(|name| server.join(name));
    server.act(&server.host, bare("draw_seats")).ok();
    server.act(&server.host, for_round("start_round", 1)).ok();
    let views = keys.map(|key| (server.view(&key)["me"].take(), key));
    let phone = |table: u64, seat: u64| {
        let (me, key) =
            views.iter().find(|(me, _)| me["table"] == table && me["seat"] == seat).unwrap();
        let (guest, name) = (me["guest"].as_u64().unwrap(), me["name"].as_str().unwrap().into());
        Phone { key: key.clone(), guest, name }
    };
    (server, [1, 2].map(|table| [1, 2, 3, 4].map(|seat| phone(table, seat))))
}

fn bare(kind: &str) -> Value {
    json!({"type": kind})
}

fn for_round(kind: &str, round: u64) -> Value {
    json!({"type": kind, "round": round})
}

fn for_guest(kind: &str, phone: &Phone) -> Value {
    json!({"type": kind, "guest": phone.guest})
}

fn first_roll(table: u64) -> Value {
    json!({"type": "roll", "round": 1, "table": table, "seat": 1, "roll": 0})
}

/// Round 1's result: the first seat had a Bunco, and the other team `against` points.
fn result(kind: &str, table: u64, against: u64) -> Value {
    let scores = json!({"points": [21, against], "buncos": [1, 0, 0, 0]});
    json!({"type": kind, "round": 1, "table": table, "scores": scores})
}
