//! A host, a display and many guests, five to a roulette table. The tables deal themselves.

use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::client::Client;
use crate::load_server::{Disk, LoadServer};
use crate::outcome::{Action, Outcome};
use crate::screen::{Marks, Screen, Subject};

const SEATS: usize = 5;
/// They join side by side, or on a slow disk the first would be idle before the last sat down.
const DOORS: usize = 20;
const TAPS: u32 = 12;
/// A fifth of the taps find betting closed, which leaves each guest one action in 2 s.
const PACE: Duration = Duration::from_millis(1600);

pub const MODEL: &str = r#"
id = "LOAD"
title = "Five seats"
wheel = "single-zero"
colours = "real"
on_zero = "lose"
seats = 5
bets_per_round = 20
games_per_night = 500
pays = { straight = 35, split = 17, corner = 8, red_black = 1 }
"#;
/// Taken in turn, so that taps both start bets and raise them.
pub const SPOTS: [&str; 4] = ["red", "17", "black", "32"];

pub const TABLES: &[&str] = &["table "];

type Reader = fn(&str, &Value) -> Result<Marks>;

pub struct Guest {
    pub key: String,
    pub game: Value,
    pub place: Subject,
    pub screen: Screen,
}

pub fn run(guest_count: usize, disk: Disk) -> Result<Outcome> {
    let tables = guest_count / SEATS;
    let server =
        LoadServer::open("serve --port 0 --models load.toml", &[("load.toml", MODEL)], disk)?;
    let client = server.process.client;
    let code = server.start(&night(tables))?;
    let watch = |secret| anyhow::Ok(Screen::watch(client.feed(secret)?, TABLES, stakes));
    let mut audiences = vec![vec![watch(&server.process.host_key)?, watch(&code)?]; tables];
    let guests = seat_all(&server, &code, guest_count, stakes)?;
    guests.iter().for_each(|guest| audiences[guest.place.0].push(guest.screen.clone()));

    let (actions, refused) =
        play_all(client, &guests, |it| audiences[it.place.0].clone(), PACE, TAPS)?;
    let sync = if disk == Disk::Slow { ", at 20 ms a sync" } else { "" };
    let title =
        format!("Roulette: a host, a display and {guest_count} guests at {tables} tables{sync}");
    Ok(Outcome { title, server, length: PACE * TAPS, actions, refused, moments: Vec::new() })
}

/// Each guest taps so many times, one `pace` apart. Their `audience` must show each tap.
pub fn play_all(
    client: Client,
    guests: &[Guest],
    audience: impl Fn(&Guest) -> Vec<Screen>,
    pace: Duration,
    taps: u32,
) -> Result<(Vec<Action>, Vec<String>)> {
    let start = Instant::now() + Duration::from_secs(1);
    let (mut actions, mut refused) = (Vec::new(), Vec::new());
    thread::scope(|scope| {
        let mut players = Vec::new();
        for (number, guest) in guests.iter().enumerate() {
            // Multiples of the golden ratio spread the guests evenly, and a table's guests apart.
            let offset = pace.mul_f64((number as f64 * 0.618_034).fract());
            let times = (0..taps).map(move |turn| start + offset + pace * turn);
            let audience = audience(guest);
            players.push(scope.spawn(move || guest.play(client, times, &audience)));
        }
        for player in players {
            let (done, late) = player.join().map_err(|_| anyhow!("a guest panicked"))??;
            actions.extend(done);
            refused.extend(late);
        }
        Ok((actions, refused))
    })
}

pub fn seat_all(server: &LoadServer, code: &str, count: usize, read: Reader) -> Result<Vec<Guest>> {
    let queue =
        |door| (door..count).step_by(DOORS).map(|n| Guest::seat(server, code, n, read)).collect();
    thread::scope(|scope| {
        let doors: Vec<_> = (0..DOORS).map(|door| scope.spawn(move || queue(door))).collect();
        let mut guests = Vec::new();
        for door in doors {
            let seated: Result<Vec<_>> = door.join().map_err(|_| anyhow!("a guest panicked"))?;
            guests.extend(seated?);
        }
        Ok(guests)
    })
}

fn night(tables: usize) -> Value {
    let game = |table| {
        // Countdowns differ, so that spins and payouts fall among other tables' bets.
        let dealing = json!({"by": "itself", "countdown_seconds": 6 + table % 20});
        let chips = [100, 400, 1000, 2000];
        json!({"model": "LOAD", "limits": [1, 100], "chips": chips, "dealing": dealing})
    };
    let games: Value = (0..tables).map(game).collect();
    let setup = json!({"games": games, "players": [], "wheel": "drawn", "guest_cash": 500});
    json!({"id": "start", "kind": "roulette", "setup": setup})
}

impl Guest {
    /// Joins and waits for a seat.
    fn seat(server: &LoadServer, code: &str, number: usize, read: Reader) -> Result<Self> {
        let key = format!("{number:032x}");
        server.post("/api/join", code, &json!({"key": key, "name": format!("Guest {number}")}))?;
        let view = server.view(&key, |views| views["me"]["place"] == "seated")?;
        let place = serde_json::from_value(json!([view["me"]["table"], view["me"]["seat"]]))?;
        let (table, _) = place;
        let game = view[format!("table {table}")]["id"].clone();
        let screen = Screen::watch(server.process.client.feed(&key)?, TABLES, read);
        Ok(Self { key, game, place, screen })
    }

    /// Taps $1 chips. Returns the actions that were acknowledged, and the ids that were refused.
    fn play(
        &self,
        client: Client,
        times: impl Iterator<Item = Instant>,
        audience: &[Screen],
    ) -> Result<(Vec<Action>, Vec<String>)> {
        let (mut actions, mut refused) = (Vec::<Action>::new(), Vec::new());
        let subject @ (table, seat) = self.place;
        for (turn, due) in times.enumerate() {
            sleep(due.saturating_duration_since(Instant::now()));
            let (round, _) = self.screen.latest(subject).context("a guest cannot see the table")?;
            let (id, on) = (format!("{table}-{seat}-{turn}"), SPOTS[turn % SPOTS.len()]);
            let tap = json!({
                "type": "tap", "game": self.game, "seat": seat, "round": round, "on": on, "chip": 1,
            });
            let body = json!({"id": id, "night": 1, "action": tap}).to_string();
            let staked = actions.iter().filter(|action| action.mark.0 == round).count() as u64;
            let (mark, audience, sent) = ((round, staked + 1), audience.to_vec(), Instant::now());
            let reply = client.request("POST /api/act", &self.key, &body)?;
            match reply.status {
                200 => actions.push(Action { id, sent, subject, mark, audience }),
                409 => refused.push(id),
                _ => bail!("a tap failed: {reply:?}"),
            }
        }
        Ok((actions, refused))
    }
}

#[derive(Deserialize)]
struct Table {
    index: usize,
    round: u64,
    seats: Vec<Seat>,
}

#[derive(Deserialize)]
struct Seat {
    seat: usize,
    staked: u64,
}

/// Each seat's round and stake.
pub fn stakes(_: &str, table: &Value) -> Result<Marks> {
    let Table { index, round, seats } = Table::deserialize(table)?;
    Ok(seats.iter().map(|it| ((index, it.seat), (round, it.staked))).collect())
}
