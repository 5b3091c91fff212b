//! What one round on the room's wheel sends to each screen, and what it costs the server.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::load_server::{Disk, LoadServer};
use crate::outcome::Outcome;
use crate::roulette::{play_all, seat_all, stakes};
use crate::screen::Screen;

const TAPS: u32 = 3;
const PACE: Duration = Duration::from_secs(10);
/// For every screen to catch up.
const PAUSE: Duration = Duration::from_secs(3);

pub fn run(guest_count: usize, disk: Disk) -> Result<Outcome> {
    let server = LoadServer::open("serve --port 0", &[], disk)?;
    let (client, host) = (server.process.client, &server.process.host_key);
    let game = json!({"model": "100C", "limits": [1, 100], "chips": [100, 400, 1000, 2000], "dealing": {"by": "room"}});
    // The countdown runs, but is long, so that the wheel spins when it is asked to.
    let house = json!({"countdown_seconds": 600});
    let setup = json!({"games": [game], "players": [], "wheel": "drawn", "guest_cash": 500, "house": house});
    let code = server.start(&json!({"id": "start", "kind": "roulette", "setup": setup}))?;
    let guests = seat_all(&server, &code, guest_count, stakes)?;

    let link = client.request("POST /api/host/link", host, r#"{"holder":"cashier"}"#)?.body;
    let cashier = link.split_once("#key=").and_then(|it| it.1.get(..32)).context("no link")?;
    let watch = |secret| anyhow::Ok(Screen::watch(client.feed(secret)?, &[], stakes));
    let staff = [watch(host)?, watch(cashier)?, watch(&code)?];
    let screens = || staff.iter().chain(guests.iter().map(|it| &it.screen));
    sleep(PAUSE);
    let bytes_before: Vec<_> = screens().map(Screen::bytes).collect();
    let seconds_before = server.processor_seconds()?;

    let (actions, refused) = play_all(client, &guests, |it| vec![it.screen.clone()], PACE, TAPS)?;
    for step in ["draw_room", "end_room_round"] {
        let action: Value = json!({"type": step, "round": 1});
        server.post("/api/act", host, &json!({"id": step, "night": 1, "action": action}))?;
        sleep(PAUSE);
    }

    let seconds = server.processor_seconds()? - seconds_before;
    let sent = screens().zip(bytes_before).map(|(it, before)| (it.bytes() - before) as f64 / 1e3);
    let sent: Vec<_> = sent.collect();
    let most_to_a_guest = sent[staff.len()..].iter().copied().fold(0.0, f64::max);
    let sync = if disk == Disk::Slow { ", at 20 ms a sync" } else { "" };
    let title = format!(
        "One round for {guest_count} guests{sync}: {:.0} kB to the host, {:.0} kB to the cashier, \
         {:.0} kB to the TV, at most {most_to_a_guest:.1} kB to a guest, and {seconds:.2} s of \
         processor time. They tapped",
        sent[0], sent[1], sent[2]
    );
    Ok(Outcome { title, server, length: PACE * TAPS, actions, refused, moments: Vec::new() })
}
