//! What the room's wheel does next by itself: seating guests, opening tables, and its rounds.

use std::time::Duration;

use super::command::{Command, Draw};
use super::floor::Floor;
use super::limits::{ALL_DONE, MOST_TABLES, ROOM_CLOCK};
use crate::engine::{Request, Source, Timer};
use crate::roulette::setup::{Dealing, TableSetup};
use crate::roulette::table::{Stage, Table};

/// Longer than at one table, since the whole room has to look up, and to hear who won.
const BALL_IN_PLAY: Duration = Duration::from_secs(3);
const RESULT_ON_SHOW: Duration = Duration::from_secs(9);

fn timer(reason: &'static str, after: Duration, command: Command) -> Timer<Floor> {
    Timer::new(ROOM_CLOCK, reason, after, Request::Command(command))
}

impl Floor {
    pub(super) fn room_timers(&self) -> Vec<Timer<Self>> {
        let seating = self.room_seating().map(|command| timer("seat", Duration::ZERO, command));
        let is_ours = self.room.source == Source::Drawn;
        seating
            .into_iter()
            .chain(if is_ours { self.room_round_timers() } else { Vec::new() })
            .collect()
    }

    /// Even in mid-spin, so that nobody waits in line.
    fn room_seating(&self) -> Option<Command> {
        let wanted = self.room_tables().filter(|table| self.next_for(table).is_some());
        let with_room = wanted.clone().filter(|table| table.free_seats().next().is_some());
        if let Some(table) = with_room.min_by_key(|table| table.is_empty()) {
            return Some(Command::SeatNext { game: table.id.clone() });
        }
        let mut earlier: Option<&str> = None;
        let mut kinds = wanted.filter(|it| earlier.replace(it.model.id()) != Some(it.model.id()));
        let like = kinds.find(|table| self.can_open_another(table))?;
        let (model, chips) = (like.model.id().to_owned(), like.books.bank.opening);
        let game =
            TableSetup { model, limits: like.limits, chips, dealing: Dealing::Room, wheel: None };
        Some(Command::OpenGame { game, model: None })
    }

    fn can_open_another(&self, like: &Table) -> bool {
        let alike = self.tables.iter().filter(|table| table.model.id() == like.model.id());
        self.tables.len() < MOST_TABLES && alike.count() < like.model.games_per_night()
    }

    fn room_round_timers(&self) -> Vec<Timer<Self>> {
        let round = self.room.round();
        let (close_bets, end_round) =
            (Command::CloseRoomBets { round }, Command::EndRoomRound { round });
        let has_bets = self.room_has_bets();
        match self.room.stage {
            Stage::Closed if has_bets => {
                let spin = Request::Draw(Draw::Room { round });
                return vec![Timer::new(ROOM_CLOCK, "spin", BALL_IN_PLAY, spin)];
            }
            Stage::Closed | Stage::Settled => {
                return vec![timer("result", RESULT_ON_SHOW, end_round)];
            }
            Stage::Betting if self.is_paused => return Vec::new(),
            Stage::Betting => {}
        }
        let time = Duration::from_secs(self.house.countdown_seconds.into());
        let mut tables = self.room_tables();
        let has_begun = tables.clone().any(|table| table.betting_has_begun);
        let reason = self.countdown_reason(has_begun);
        if !has_bets {
            let must_pass = tables.any(|table| self.must_pass(table));
            return must_pass.then(|| timer(reason, time, end_round).shown()).into_iter().collect();
        }
        let is_all_done = tables.flat_map(Table::seated).all(|(_, seat)| seat.is_done);
        let all_done = is_all_done.then(|| timer("all done", ALL_DONE, close_bets.clone()));
        all_done.into_iter().chain([timer(reason, time, close_bets).shown()]).collect()
    }
}
