//! Each wheel's last round.

use serde::Serialize;

use super::{FinishCommand, Phase};
use crate::casino::limits::FINISH_CLOCK;
use crate::casino::{CasinoNight, Refusal};
use crate::engine::{Request, Timer, When, require};
use crate::prizes::Way;
use crate::roulette::{Dealing, Stage, Table, TableId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum FinishStage {
    Playing,
    LastSpins,
    /// Every wheel has stopped, and real chips are being counted in.
    Counting,
    Prizes,
}

impl CasinoNight {
    pub(crate) fn finish_stage(&self) -> FinishStage {
        let has_stopped = |table: &Table| table.is_empty() || self.has_stopped(table);
        match self.finish.phase {
            Phase::Playing => FinishStage::Playing,
            Phase::LastSpins { .. } if self.tables.iter().all(has_stopped) => FinishStage::Counting,
            Phase::LastSpins { .. } => FinishStage::LastSpins,
            Phase::Prizes => FinishStage::Prizes,
        }
    }

    pub(crate) fn finish_timer(&self) -> Option<Timer<Self>> {
        let at = self.finish.at.filter(|_| !self.is_finishing() && !self.is_paused)?;
        let request = Request::Command(FinishCommand::CallLastSpins.into());
        Some(Timer::new(FINISH_CLOCK, "finish", When::At(at), request).shown())
    }

    pub(crate) fn have_prizes_begun(&self) -> bool {
        self.finish.phase == Phase::Prizes
    }

    pub(crate) fn is_finishing(&self) -> bool {
        self.finish.phase != Phase::Playing
    }

    /// Whether the standings would give away a prize that has yet to be shown. While any last bet
    /// can still be placed they are public, since guests size it by them.
    pub(crate) fn are_standings_secret(&self) -> bool {
        let has_reveal =
            self.heats.is_some() || self.house.prizes_by(Way::Ranking).next().is_some();
        if self.closed || !has_reveal {
            return false;
        }
        match &self.finish.phase {
            Phase::Playing => false,
            Phase::LastSpins { .. } if self.heats.is_some() => true,
            Phase::LastSpins { room, tables } => {
                self.tables.iter().enumerate().all(|(at, table)| {
                    let (left, stage) = match table.dealing {
                        Dealing::Room => (*room, self.shared_wheel.stage),
                        _ => (tables.get(at).copied().unwrap_or(0), table.stage()),
                    };
                    table.is_empty() || left == 0 || (left == 1 && stage != Stage::Betting)
                })
            }
            Phase::Prizes => self.next_prize_by(Way::Ranking).is_some(),
        }
    }

    pub(crate) fn is_counting(&self) -> bool {
        self.finish_stage() == FinishStage::Counting
    }

    /// How many more rounds the table has, with the one in play, once the last spins are called.
    pub(crate) fn rounds_left(&self, table: &Table) -> Option<u8> {
        match &self.finish.phase {
            Phase::Playing => None,
            Phase::LastSpins { room, .. } if table.dealing == Dealing::Room => Some(*room),
            Phase::LastSpins { tables, .. } => Some(
                self.table_index(&table.id).and_then(|at| tables.get(at)).copied().unwrap_or(0),
            ),
            Phase::Prizes => Some(0),
        }
    }

    pub(crate) fn has_stopped(&self, table: &Table) -> bool {
        self.rounds_left(table) == Some(0)
    }

    /// A table that still takes guests and bets.
    pub(crate) fn table_in_play(&self, game: &TableId) -> Result<&Table, Refusal> {
        let table = self.table(game)?;
        require(!self.has_stopped(table), Refusal::AfterLastSpin).and(Ok(table))
    }

    /// Stops each wheel that nobody plays at, so that a newcomer cannot start it again.
    pub(crate) fn stop_deserted_wheels(&mut self) {
        if let Phase::LastSpins { room, tables } = &mut self.finish.phase {
            let deserted =
                tables.iter_mut().zip(&self.tables).filter(|(_, table)| table.is_empty());
            deserted.for_each(|(left, _)| *left = 0);
            if self.tables.iter().all(|table| table.dealing != Dealing::Room || table.is_empty()) {
                *room = 0;
            }
        }
    }

    pub(super) fn begin_last_spins(&mut self) {
        let is_room_empty = self.shared_tables().all(Table::is_empty);
        let tables = self.tables.iter().map(|it| last_rounds(it.is_empty(), it.stage()));
        let room = last_rounds(is_room_empty, self.shared_wheel.stage);
        self.finish.phase = Phase::LastSpins { room, tables: tables.collect() };
    }
}

/// A wheel whose bets are already closed gets one more round, so that everyone knows their last bet
/// for what it is.
fn last_rounds(is_empty: bool, stage: Stage) -> u8 {
    match stage {
        _ if is_empty => 0,
        Stage::Betting => 1,
        Stage::Closed | Stage::Settled => 2,
    }
}
