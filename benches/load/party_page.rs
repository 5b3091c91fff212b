//! What a page at a Bunco party shows, and the marks that follow from it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

use crate::client::Feed;
use crate::screen::{Marks, Screen, Subject};

/// Its mark is the round and one of the phases below. A table's is the round and its rolls.
pub const ROOM: Subject = (0, 0);
pub const WAITING: u64 = 0;
pub const PLAYING: u64 = 1;
pub const BELL: u64 = 2;

#[derive(Clone, Deserialize)]
pub struct Table {
    pub number: usize,
    pub seats: Vec<Seat>,
    pub turn: usize,
    pub rolls: u64,
    finished: bool,
}

#[derive(Clone, Deserialize)]
pub struct Seat {
    pub name: String,
}

#[derive(Default, Deserialize)]
struct Game {
    round: u64,
    stage: String,
    bell: bool,
}

#[derive(Default)]
struct Shown {
    game: Game,
    tables: HashMap<usize, Table>,
}

pub struct Page {
    pub screen: Screen,
    shown: Arc<Mutex<Shown>>,
}

fn lock(shown: &Mutex<Shown>) -> MutexGuard<'_, Shown> {
    shown.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Page {
    pub fn open(feed: Feed) -> Self {
        let shown = Arc::<Mutex<Shown>>::default();
        let watched = Arc::clone(&shown);
        let read = move |name: &str, view: &Value| lock(&watched).read(name, view);
        Self { screen: Screen::watch(feed, &["game", "table "], read), shown }
    }

    /// The round and the table, if it has a roll to make.
    pub fn awaiting_roll(&self, table: usize) -> Option<(u64, Table)> {
        let Shown { game, tables } = &*lock(&self.shown);
        let table = tables.get(&table).filter(|it| game.stage == "playing" && !it.finished)?;
        Some((game.round, table.clone()))
    }
}

impl Shown {
    fn read(&mut self, name: &str, view: &Value) -> Result<Marks> {
        if name != "game" {
            let table = Table::deserialize(view)?;
            let mark = ((table.number, 0), (self.game.round, table.rolls));
            self.tables.insert(table.number, table);
            return Ok(vec![mark]);
        }
        self.game = Game::deserialize(view)?;
        let Game { round, ref stage, bell } = self.game;
        let in_play = if bell { BELL } else { PLAYING };
        let room = (ROOM, (round, if stage == "playing" { in_play } else { WAITING }));
        // A round's last roll shows as the next seating, which may be at another table.
        Ok(self.tables.keys().map(|&number| ((number, 0), (round, 0))).chain([room]).collect())
    }
}
