//! A thousand guests on the room's wheel, each with four bets down when it spins.

use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

use crate::load_server::{Disk, LoadServer};
use crate::outcome::{Action, Outcome};
use crate::roulette::{Guest, MODEL, SPOTS, seat_all};
use crate::screen::{Marks, Screen, Subject};

const GUESTS: usize = 1000;
const SPINS: u64 = 5;
const BETTORS_AT_ONCE: usize = 50;
/// For the screens to catch up, as they do while the ball is in play.
const PAUSE: Duration = Duration::from_secs(2);
const WHEEL: Subject = (0, 0);

pub fn run() -> Result<Outcome> {
    let server =
        LoadServer::open("serve --port 0 --models load.toml", &[("load.toml", MODEL)], Disk::Slow)?;
    let game = json!({"model": "LOAD", "limits": [1, 100], "chips": [100, 400, 1000, 2000], "dealing": {"by": "room"}});
    let setup = json!({"games": [game], "players": [], "wheel": "drawn", "guest_cash": 500});
    let code = server.start(&json!({"id": "start", "kind": "roulette", "setup": setup}))?;
    let host = &server.process.host_key;
    let act = |key: &str, id: &str, action: Value| {
        server.post("/api/act", key, &json!({"id": id, "night": 1, "action": action}))
    };
    // With its countdown held, the wheel spins when it is asked to, so that it can be timed.
    act(host, "pause", json!({"type": "pause", "paused": true}))?;
    let guests = seat_all(&server, &code, GUESTS, spins)?;
    let mut audience: Vec<Screen> = guests.iter().map(|guest| guest.screen.clone()).collect();
    for secret in [host, &code] {
        audience.push(Screen::watch(server.process.client.feed(secret)?, &["room"], spins));
    }

    let (start, mut actions) = (Instant::now(), Vec::new());
    for round in 1..=SPINS {
        let bets = SPOTS.map(|on| json!({"amount": 2, "on": on}));
        let bet = |Guest { key, game, place, .. }: &Guest| {
            let action =
                json!({"type": "bet", "game": game, "seat": place.1, "round": round, "bets": bets});
            act(key, &format!("bet-{round}"), action)
        };
        thread::scope(|scope| {
            let queues = guests.chunks(GUESTS / BETTORS_AT_ONCE);
            let bettors: Vec<_> =
                queues.map(|queue| scope.spawn(|| queue.iter().try_for_each(bet))).collect();
            bettors
                .into_iter()
                .try_for_each(|it| it.join().map_err(|_| anyhow!("a guest panicked"))?)
        })?;
        sleep(PAUSE);
        let (id, sent) = (format!("spin-{round}"), Instant::now());
        act(host, &id, json!({"type": "draw_room", "round": round}))?;
        actions.push(Action {
            id,
            sent,
            subject: WHEEL,
            mark: (round, 0),
            audience: audience.clone(),
        });
        sleep(PAUSE);
        act(host, &format!("end-{round}"), json!({"type": "end_room_round", "round": round}))?;
    }
    let title = format!("The room's wheel: {SPINS} spins for {GUESTS} guests, at 20 ms a sync");
    Ok(Outcome {
        title,
        server,
        length: start.elapsed(),
        actions,
        refused: Vec::new(),
        moments: Vec::new(),
    })
}

/// The round, once a table or the room's wheel shows its result.
fn spins(_: &str, wheel: &Value) -> Result<Marks> {
    let round = wheel["round"].as_u64().filter(|_| wheel["stage"] == "settled");
    Ok(round.map(|it| (WHEEL, (it, 0))).into_iter().collect())
}
