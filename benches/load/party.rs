//! A host, a display and 400 guests with phone dice, through a bell and into the next round.

use std::collections::HashMap;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};

use crate::load_server::{Disk, LoadServer};
use crate::outcome::{Action, Outcome};
use crate::party_page::{BELL, PLAYING, Page, ROOM, WAITING};
use crate::screen::{Mark, Screen};

const TABLES: usize = 100;
const GUESTS: usize = TABLES * 4;
const HEAD: usize = 1;
const LENGTH: Duration = Duration::from_secs(60);
const PACE: Duration = Duration::from_secs(1);
/// The head table's 21st roll rings the bell, which leaves time for roll-offs and the next round.
const SEED: u64 = 6;

struct Guest {
    key: String,
    page: Page,
}

struct Party<'a> {
    server: &'a LoadServer,
    host: Page,
    display: Page,
    guests: HashMap<String, Guest>,
}

pub fn run() -> Result<Outcome> {
    let server = LoadServer::open("serve --port 0", &[], Disk::Real)?;
    let party = Party::gather(&server)?;
    party.act_as_host("draw", &json!({"type": "draw_seats"}))?;
    party.start_round(1)?;

    let start = Instant::now() + PACE;
    let (mut actions, mut refused) = (Vec::new(), Vec::new());
    let second_start = thread::scope(|scope| {
        let party = &party;
        let tables: Vec<_> =
            (1..=TABLES).map(|table| scope.spawn(move || party.play(table, start))).collect();
        let second_start = party.start_second_round(start + LENGTH);
        for table in tables {
            let (done, late) = table.join().map_err(|_| anyhow!("a table panicked"))??;
            actions.extend(done);
            refused.extend(late);
        }
        second_start
    })?;

    let first_round = || actions.iter().filter(|roll| roll.mark.0 == 1);
    // The head table stops at once, so its last roll is the one that rang the bell.
    let ringer = first_round().rfind(|roll| roll.subject.0 == HEAD).context("no head roll")?;
    let last = first_round().max_by_key(|roll| roll.sent).context("no roll")?;
    let moments = vec![
        ("the bell", party.for_everyone(&ringer.id, ringer.sent, (1, BELL))),
        ("the round's end", party.for_everyone(&last.id, last.sent, (2, WAITING))),
        ("the next round's start", second_start),
    ];
    let title = format!("Bunco party: a host, a display and {GUESTS} guests at {TABLES} tables");
    Ok(Outcome { title, server, length: LENGTH, actions, refused, moments })
}

impl<'a> Party<'a> {
    fn gather(server: &'a LoadServer) -> Result<Self> {
        let setup = json!({"guests": [], "sets": 1, "dice": "drawn"});
        let code =
            server.start(&json!({"id": "start", "kind": "party", "seed": SEED, "setup": setup}))?;
        let open = |secret: &str| server.process.client.feed(secret).map(Page::open);
        let join = |number| {
            let (key, name) = (format!("{number:032x}"), format!("Guest {number}"));
            server.post("/api/join", &code, &json!({"key": key, "name": name}))?;
            Ok((name, Guest { page: open(&key)?, key }))
        };
        let guests = (0..GUESTS).map(join).collect::<Result<_>>()?;
        Ok(Self { server, host: open(&server.process.host_key)?, display: open(&code)?, guests })
    }

    fn act_as_host(&self, id: &str, action: &Value) -> Result<()> {
        let body = json!({"id": id, "night": 1, "action": action});
        self.server.post("/api/act", &self.server.process.host_key, &body)
    }

    fn start_round(&self, round: u64) -> Result<Action> {
        let (id, sent) = (format!("round-{round}"), Instant::now());
        self.act_as_host(&id, &json!({"type": "start_round", "round": round}))?;
        Ok(self.for_everyone(&id, sent, (round, PLAYING)))
    }

    fn start_second_round(&self, deadline: Instant) -> Result<Action> {
        while Instant::now() < deadline {
            let has_ended = self.host.screen.latest(ROOM) == Some((2, WAITING));
            // Even once it has, so that the end and the start are timed apart.
            sleep(PACE);
            if has_ended {
                return self.start_round(2);
            }
        }
        bail!("the first round did not end in time")
    }

    /// The host's and the display's screens, and those of `guests`.
    fn audience<'g>(&'g self, guests: impl Iterator<Item = &'g Guest>) -> Vec<Screen> {
        let pages = guests.map(|guest| &guest.page).chain([&self.host, &self.display]);
        pages.map(|page| page.screen.clone()).collect()
    }

    fn for_everyone(&self, id: &str, sent: Instant, mark: Mark) -> Action {
        let audience = self.audience(self.guests.values());
        Action { id: id.to_owned(), sent, subject: ROOM, mark, audience }
    }

    /// Returns the rolls that were acknowledged, and the ids of any that the bell overtook.
    fn play(&self, number: usize, start: Instant) -> Result<(Vec<Action>, Vec<String>)> {
        let (mut actions, mut refused) = (Vec::new(), Vec::new());
        let (offset, end) = (PACE.mul_f64((number - 1) as f64 / TABLES as f64), start + LENGTH);
        let times = (0..).map(|turn| start + offset + PACE * turn);
        let times = times.take_while(|&due| due < end && Instant::now() < end + PACE);
        for (turn, due) in times.enumerate() {
            sleep(due.saturating_duration_since(Instant::now()));
            let Some((round, table)) = self.display.awaiting_roll(number) else { continue };
            let seated: Vec<_> = table.seats.iter().map(|seat| &self.guests[&seat.name]).collect();
            let roll = json!({
                "type": "roll", "round": round, "table": number, "seat": table.turn, "roll": table.rolls,
            });
            let (id, key) = (format!("{number}-{turn}"), &seated[table.turn - 1].key);
            let body = json!({"id": id, "night": 1, "action": roll}).to_string();
            let (subject, mark) = ((number, 0), (round, table.rolls + 1));
            let (audience, sent) = (self.audience(seated.iter().copied()), Instant::now());
            let reply = self.server.process.client.request("POST /api/act", key, &body)?;
            match reply.status {
                200 => actions.push(Action { id, sent, subject, mark, audience }),
                409 => refused.push(id),
                _ => bail!("a roll failed: {reply:?}"),
            }
        }
        Ok((actions, refused))
    }
}
