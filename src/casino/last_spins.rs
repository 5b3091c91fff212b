//! Deciding and applying the finish: a time, each wheel's last round, and then the prizes.

use serde::Serialize;

use super::command::Command;
use super::finish::{FinishEvent, Phase, PrizeDraw};
use super::floor::{Decision, Floor};
use super::limits::LATEST_FINISH;
use super::refusal::Refusal;
use crate::engine::{InvalidEvent, require};
use crate::roulette::setup::{Dealing, TableId};
use crate::roulette::table::{Stage, Table};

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

impl Floor {
    pub(crate) fn finish_stage(&self) -> FinishStage {
        let has_stopped = |table: &Table| table.is_empty() || self.has_stopped(table);
        match self.finish.phase {
            Phase::Playing => FinishStage::Playing,
            Phase::LastSpins { .. } if self.tables.iter().all(has_stopped) => FinishStage::Counting,
            Phase::LastSpins { .. } => FinishStage::LastSpins,
            Phase::Prizes => FinishStage::Prizes,
        }
    }

    pub(crate) fn is_finishing(&self) -> bool {
        self.finish.phase != Phase::Playing
    }

    /// Whether the standings would give away a prize that has yet to be shown. While any last bet
    /// can still be placed they are public, since guests size it by them.
    pub(crate) fn are_standings_secret(&self) -> bool {
        if self.closed || self.house.raffle.is_some() || self.house.prizes.is_empty() {
            return false;
        }
        match &self.finish.phase {
            Phase::Playing => false,
            Phase::LastSpins { room, tables } => {
                self.tables.iter().enumerate().all(|(at, table)| {
                    let (left, stage) = match table.dealing {
                        Dealing::Room => (*room, self.room.stage),
                        _ => (tables.get(at).copied().unwrap_or(0), table.stage()),
                    };
                    table.is_empty() || left == 0 || (left == 1 && stage != Stage::Betting)
                })
            }
            Phase::Prizes => self.next_prize().is_some(),
        }
    }

    pub(super) fn is_counting(&self) -> bool {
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
    pub(super) fn table_in_play(&self, game: &TableId) -> Result<&Table, Refusal> {
        let table = self.table(game)?;
        require(!self.has_stopped(table), Refusal::AfterLastSpin).and(Ok(table))
    }

    /// Once the prizes begin, nothing may change who could win one but the host's own word.
    pub(super) fn check_in_time(&self, command: &Command) -> Result<(), Refusal> {
        let is_allowed = || match *command {
            Command::Arrive { player, .. } => self.player(player).is_ok_and(|it| self.has_come(it)),
            Command::SetProfile { .. }
            | Command::SetHouse { .. }
            | Command::Announce { .. }
            | Command::Pause { .. }
            | Command::Strike { .. }
            | Command::AwardPrize { .. }
            | Command::Close => true,
            _ => false,
        };
        require(self.finish.phase != Phase::Prizes || is_allowed(), Refusal::PlayIsOver)
    }

    pub(super) fn set_finish(at: Option<u64>) -> Decision {
        require(at.is_none_or(|at| at <= LATEST_FINISH), Refusal::FinishTime)?;
        Ok(vec![FinishEvent::FinishSet { at }.into()])
    }

    pub(super) fn call_last_spins(&self) -> Decision {
        let is_new = self.finish.phase == Phase::Playing;
        Ok(is_new.then_some(FinishEvent::LastSpinsCalled.into()).into_iter().collect())
    }

    /// Any round that is still in play is called off.
    pub(super) fn begin_prizes(&self) -> Decision {
        require(self.finish.phase != Phase::Playing, Refusal::StillPlaying)?;
        let mut events = self.clear_the_floor()?;
        events.push(FinishEvent::PrizesBegun.into());
        Ok(events)
    }

    /// Or a newcomer could start one again after the room was told that all had stopped.
    pub(super) fn stop_deserted_wheels(&mut self) {
        if let Phase::LastSpins { room, tables } = &mut self.finish.phase {
            let deserted =
                tables.iter_mut().zip(&self.tables).filter(|(_, table)| table.is_empty());
            deserted.for_each(|(left, _)| *left = 0);
            if self.tables.iter().all(|table| table.dealing != Dealing::Room || table.is_empty()) {
                *room = 0;
            }
        }
    }

    pub(super) fn apply_to_finish(&mut self, event: &FinishEvent) -> Result<(), InvalidEvent> {
        match *event {
            FinishEvent::FinishSet { at } => {
                require(at.is_none_or(|at| at <= LATEST_FINISH), InvalidEvent("no such time"))?;
                (self.finish.at, self.finish.phase) = (at, Phase::Playing);
            }
            FinishEvent::LastSpinsCalled => {
                let is_room_empty = self.room_tables().all(Table::is_empty);
                let tables = self.tables.iter().map(|it| last_rounds(it.is_empty(), it.stage()));
                let room = last_rounds(is_room_empty, self.room.stage);
                self.finish.phase = Phase::LastSpins { room, tables: tables.collect() };
            }
            FinishEvent::PrizesBegun => (self.finish.phase, self.message) = (Phase::Prizes, None),
            FinishEvent::StruckSet { player, struck } => {
                self.player_mut(player)?.account.is_struck = struck
            }
            FinishEvent::PrizeAwarded { prize, player } => {
                self.player_mut(player)?;
                let is_free = (1..=self.house.prizes.len()).contains(&prize)
                    && self.finish.winner_of(prize).is_none();
                require(is_free, InvalidEvent("there is no such prize to give"))?;
                self.finish.draws.push(PrizeDraw { prize, player, withdrawn: None });
            }
            FinishEvent::PrizeWithdrawn { prize, why } => {
                let stands =
                    |draw: &&mut PrizeDraw| draw.prize == prize && draw.withdrawn.is_none();
                let draw = self.finish.draws.iter_mut().find(stands);
                draw.ok_or(InvalidEvent("that prize has no winner"))?.withdrawn = Some(why);
            }
        }
        Ok(())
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
