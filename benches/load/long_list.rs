//! What a tap and the lobby cost with a short list of players, and with a long one.

use std::time::Instant;

use anyhow::Result;
use serde_json::{Value, json};

use crate::load_server::{Disk, LoadServer};

const TAPS: usize = 41;

pub fn run() -> Result<()> {
    for listed in [10_000, 100_000] {
        let [tap, lobby] = measure(listed)?;
        println!("{listed} listed: a tap takes {tap:.2} ms, and the lobby {lobby:.2} ms");
    }
    Ok(())
}

fn median_ms(mut work: impl FnMut(usize) -> Result<()>) -> Result<f64> {
    let time = |turn| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        let start = Instant::now();
        work(turn).map(|()| start.elapsed())
    };
    let mut times = (0..TAPS).map(time).collect::<Result<Vec<_>>>()?;
    times.sort();
    Ok(times[TAPS / 2].as_secs_f64() * 1e3)
}

fn measure(listed: usize) -> Result<[f64; 2]> {
    let server = LoadServer::open("serve --port 0", &[], Disk::Real)?;
    let host = &server.process.host_key;
    let player = |n| json!({"profile": {"tier": "regular", "name": format!("G{n}")}, "cash": 500});
    let dealing = json!({"by": "itself", "countdown_seconds": 600});
    let chips = [100, 400, 1000, 2000];
    let game = json!({"model": "100C", "limits": [1, 100], "chips": chips, "dealing": dealing});
    let players: Value = (0..listed).map(player).collect();
    let setup = json!({"games": [game], "players": players, "wheel": "drawn", "guest_cash": 500});
    let code = server.start(&json!({"id": "start", "kind": "roulette", "setup": setup}))?;

    let key = format!("{:032x}", 1);
    server.post("/api/join", &code, &json!({"key": key, "guest": 1}))?;
    let view = server.view(&key, |views| views["me"]["place"] == "seated")?;
    let seat = &view["me"]["seat"];
    let _open_pages = [server.process.client.feed(&key)?, server.process.client.feed(&code)?];
    let act = |id: String, action: Value| {
        server.post("/api/act", host, &json!({"id": id, "night": 1, "action": action}))
    };
    let tap =
        json!({"type": "tap", "game": "100C1", "seat": seat, "round": 1, "on": "red", "chip": 1});
    let tap = median_ms(|turn| act(format!("tap{turn}"), tap.clone()))?;

    server.post("/api/host/put-away", host, &json!({}))?;
    let lobby = median_ms(|_| server.view(host, |views| views["lobby"].is_object()).map(drop))?;
    Ok([tap, lobby])
}
