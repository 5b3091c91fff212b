//! What the shared wheel does next by itself: seating guests, opening tables, and its rounds.

use std::time::Duration;

use super::TablesCommand;
use super::shared_rounds::SharedWheelCommand;
use crate::casino::limits::{ALL_DONE, MOST_TABLES, SHARED_CLOCK};
use crate::casino::seating::SeatingCommand;
use crate::casino::{CasinoNight, Command, Draw};
use crate::engine::{Request, Source, Timer};
use crate::roulette::{Stage, Table, TableSetup};

/// Longer than at one table, since the whole room has to look up, and to hear who won.
const BALL_IN_PLAY: Duration = Duration::from_secs(3);
const RESULT_ON_SHOW: Duration = Duration::from_secs(9);

fn timer(reason: &'static str, after: Duration, command: Command) -> Timer<CasinoNight> {
    Timer::new(SHARED_CLOCK, reason, after, Request::Command(command))
}

impl CasinoNight {
    pub(super) fn shared_timers(&self) -> Vec<Timer<Self>> {
        let seating = self.shared_seating().map(|command| timer("seat", Duration::ZERO, command));
        let is_ours = self.shared_wheel.source == Source::Drawn;
        seating
            .into_iter()
            .chain(if is_ours { self.shared_round_timers() } else { Vec::new() })
            .collect()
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
        let game = TableSetup { wheel: None, ..like.setup() };
        Some(TablesCommand::OpenGame { game, model: None }.into())
    }

    fn can_open_another(&self, like: &Table) -> bool {
        self.tables.len() < MOST_TABLES
            && self.count_tables_of(like.model.id()) < like.model.games_per_night()
    }

    fn shared_round_timers(&self) -> Vec<Timer<Self>> {
        let round = self.shared_wheel.round();
        let (close_bets, end_round): (Command, Command) = (
            SharedWheelCommand::CloseRoomBets { round }.into(),
            SharedWheelCommand::EndRoomRound { round }.into(),
        );
        let has_bets = self.shared_wheel_has_bets();
        match self.shared_wheel.stage {
            Stage::Closed if has_bets => {
                let spin = Request::Draw(Draw::Room { round });
                return vec![Timer::new(SHARED_CLOCK, "spin", BALL_IN_PLAY, spin)];
            }
            Stage::Closed | Stage::Settled => {
                return vec![timer("result", RESULT_ON_SHOW, end_round)];
            }
            Stage::Betting if self.is_paused => return Vec::new(),
            Stage::Betting => {}
        }
        let time = Duration::from_secs(self.house.countdown_seconds.into());
        let mut tables = self.shared_tables();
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
