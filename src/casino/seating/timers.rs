//! Seating those in line, and opening tables for them, where there is no dealer to do it.

use std::time::Duration;

use super::SeatingCommand;
use crate::casino::limits::{MOST_TABLES, SHARED_CLOCK};
use crate::casino::tables::TablesCommand;
use crate::casino::{CasinoNight, Command};
use crate::engine::{Request, Timer};
use crate::roulette::{Dealing, Stage, Table, TableSetup};

impl CasinoNight {
    pub(crate) fn seating_timers(&self) -> Vec<Timer<Self>> {
        let own = self.tables.iter().enumerate().filter(|(_, table)| self.should_seat(table));
        let own =
            own.map(|(at, table)| (at, SeatingCommand::SeatNext { game: table.id.clone() }.into()));
        let all = own.chain(self.shared_seating().map(|command| (SHARED_CLOCK, command)));
        all.map(|(at, it)| Timer::new(at, "seat", Duration::ZERO, Request::Command(it))).collect()
    }

    /// An empty table takes nobody while a table in play has room, even if that one is in mid-spin.
    fn should_seat(&self, table: &Table) -> bool {
        let next_at =
            |it: &Table| it.free_seats().next().and_then(|_| self.next_for(it)).map(|it| it.id);
        let mut in_play =
            self.tables.iter().filter(|it| !it.is_empty() && it.dealing != Dealing::Dealer);
        let is_ready =
            matches!(table.dealing, Dealing::Itself { .. }) && table.stage() == Stage::Betting;
        is_ready
            && next_at(table).is_some_and(|next| {
                !(table.is_empty() && in_play.any(|it| next_at(it) == Some(next)))
            })
    }

    /// Even in mid-spin, so that nobody waits in line.
    fn shared_seating(&self) -> Option<Command> {
        let wanted = self.shared_tables().filter(|table| self.next_for(table).is_some());
        let with_room = wanted.clone().filter(|table| table.free_seats().next().is_some());
        if let Some(table) = with_room.min_by_key(|table| table.is_empty()) {
            return Some(SeatingCommand::SeatNext { game: table.id.clone() }.into());
        }
        let mut earlier: Option<&str> = None;
        let mut kinds = wanted.filter(|it| earlier.replace(it.model.id()) != Some(it.model.id()));
        let like = kinds.find(|table| self.can_open_another(table))?;
        let game = TableSetup { wheel: None, name: None, ..like.setup() };
        Some(TablesCommand::OpenGame { game, model: None }.into())
    }

    fn can_open_another(&self, like: &Table) -> bool {
        self.tables.len() < MOST_TABLES
            && self.count_tables_of(like.model.id()) < like.model.games_per_night()
    }
}
