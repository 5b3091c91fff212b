//! The end of the night: a time, each wheel's last round, the prizes, and closing.

mod last_spins;
mod prizes;
mod standings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cashier::CashierCommand;
use super::corrections::CorrectionCommand;
use super::guests::{Departure, GuestCommand};
use super::house::{HouseCommand, HouseEvent};
use super::limits::LATEST_FINISH;
use super::tables::SharedWheelEvent;
use super::{CasinoNight, Command, Decision, Draw};
use crate::engine::{GuestId, InvalidEvent, require};
use crate::prizes::{Draws, Withdrawal};
use crate::roulette::{Stage, TableEvent};

pub(crate) use last_spins::FinishStage;
pub(crate) use standings::Standing;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FinishCommand {
    /// In milliseconds since 1970. It also takes back a call for the last spins.
    SetFinish {
        at: Option<u64>,
    },
    CallLastSpins,
    BeginPrizes,
    Strike {
        player: GuestId,
        struck: bool,
    },
    /// Returns a guest who missed their draw to the raffle.
    PutBack {
        player: GuestId,
    },
    /// `seen` is how many draws came before it.
    AwardPrize {
        prize: usize,
        seen: usize,
        player: GuestId,
    },
    Close,
}

impl FinishCommand {
    pub(crate) fn draw_behind(&self) -> Option<Draw> {
        let Self::AwardPrize { prize, seen, .. } = *self else { return None };
        Some(Draw::Prize { prize, seen })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FinishEvent {
    /// In milliseconds since 1970. Play goes on until then, even if the last spins were called.
    FinishSet {
        at: Option<u64>,
    },
    LastSpinsCalled,
    PrizesBegun,
    StruckSet {
        player: GuestId,
        struck: bool,
    },
    AbsenceSet {
        player: GuestId,
        absent: bool,
    },
    /// Prizes are numbered from 1, best first.
    PrizeAwarded {
        prize: usize,
        player: GuestId,
    },
    PrizeWithdrawn {
        prize: usize,
        why: Withdrawal,
    },
    Closed,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FinishRefusal {
    #[error("a finish is a time before the year 3000, in milliseconds since 1970")]
    FinishTime,
    #[error("play is over, and the prizes have begun")]
    PlayIsOver,
    #[error("that must wait: first the last spins, and then the prizes")]
    StillPlaying,
    #[error("there is no such prize")]
    UnknownPrize,
    #[error("prizes by the standings are given once each, from the last to the first")]
    PrizeOutOfTurn,
    #[error("that has just been drawn")]
    AlreadyDrawn,
    #[error("nobody who could win that prize is left: there are no tickets or places to draw")]
    NoTickets,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Playing,
    /// How many more rounds must end on the shared wheel, and at each table by its index.
    LastSpins {
        room: u8,
        tables: Vec<u8>,
    },
    Prizes,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Finish {
    pub(crate) at: Option<u64>,
    phase: Phase,
    /// By the number of each prize.
    pub(crate) draws: Draws<usize>,
    /// What each prize's winner held when they were drawn, which a correction may add to.
    chances_at_draw: BTreeMap<usize, u64>,
}

impl Finish {
    /// For a night that is as long as its heats are.
    pub(crate) fn set_wheels_stopped(&mut self, are_stopped: bool) {
        let stopped = Phase::LastSpins { room: 0, tables: Vec::new() };
        self.phase = if are_stopped { stopped } else { Phase::Playing };
    }

    /// `table` is `None` for the shared wheel.
    pub(crate) fn note_end_of_round(&mut self, table: Option<usize>) {
        if let Phase::LastSpins { room, tables } = &mut self.phase
            && let Some(left) = table.map_or(Some(room), |index| tables.get_mut(index))
        {
            *left = left.saturating_sub(1);
        }
    }
}

impl CasinoNight {
    pub(crate) fn decide_finish(&self, command: &FinishCommand) -> Decision {
        use FinishCommand::*;
        match *command {
            SetFinish { at } => {
                require(at.is_none_or(|at| at <= LATEST_FINISH), FinishRefusal::FinishTime)?;
                Ok(vec![FinishEvent::FinishSet { at }.into()])
            }
            CallLastSpins if self.is_finishing() => Ok(Vec::new()),
            CallLastSpins => {
                // A pause that was forgotten would hold up the last round for good.
                let resumed =
                    self.is_paused.then_some(HouseEvent::ClocksSet { paused: false }.into());
                Ok(resumed.into_iter().chain([FinishEvent::LastSpinsCalled.into()]).collect())
            }
            PutBack { player } => Ok(vec![
                FinishEvent::AbsenceSet { player: self.player(player)?.id, absent: false }.into(),
            ]),
            BeginPrizes => {
                require(
                    self.is_finishing() || self.is_between_heats(),
                    FinishRefusal::StillPlaying,
                )?;
                self.end_all_play(FinishEvent::PrizesBegun)
            }
            Strike { player, struck } => self.strike(player, struck),
            AwardPrize { prize, seen, player } => self.award_prize(prize, seen, player),
            Close => self.end_all_play(FinishEvent::Closed),
        }
    }

    /// Refuses, once the prizes begin, all that could change who wins one but the host's corrections.
    pub(crate) fn check_in_time(&self, command: &Command) -> Result<(), FinishRefusal> {
        let is_allowed = || match command {
            Command::Guest(GuestCommand::Arrive { player, .. }) => {
                self.player(*player).is_ok_and(|it| self.has_come(it))
            }
            // Nobody can be checked in again by then.
            Command::Correction(CorrectionCommand::UndoArrival { .. }) => false,
            Command::Guest(GuestCommand::SetProfile { .. })
            | Command::Correction(_)
            | Command::Takings(_)
            | Command::Cashier(CashierCommand::UndoDeal { .. })
            | Command::House(
                HouseCommand::SetHouse { .. }
                | HouseCommand::Announce { .. }
                | HouseCommand::Pause { .. },
            )
            | Command::Finish(
                FinishCommand::Strike { .. }
                | FinishCommand::PutBack { .. }
                | FinishCommand::AwardPrize { .. }
                | FinishCommand::Close,
            ) => true,
            _ => false,
        };
        require(self.finish.phase != Phase::Prizes || is_allowed(), FinishRefusal::PlayIsOver)
    }

    /// Ends every round and every stay, and settles with those who still have real chips.
    fn end_all_play(&self, then: FinishEvent) -> Decision {
        let mut events = Vec::new();
        for table in &self.tables {
            events.extend(self.at(&table.id, |draft| {
                if table.stage() != Stage::Betting {
                    draft.emit(|game| TableEvent::RoundEnded { game, idle: Vec::new() })?;
                }
                self.see_off_each(draft, |_, _, _| Some(Departure::NightClosed))
            })?);
        }
        events.extend(
            (self.shared_wheel.stage != Stage::Betting)
                .then_some(SharedWheelEvent::RoomRoundEnded.into()),
        );
        events.extend(self.end_of_heat().into_iter().chain(self.write_off()).chain([then.into()]));
        Ok(events)
    }

    pub(crate) fn apply_to_finish(&mut self, event: &FinishEvent) -> Result<(), InvalidEvent> {
        use FinishEvent::*;
        match *event {
            FinishSet { at } => {
                require(at.is_none_or(|at| at <= LATEST_FINISH), InvalidEvent("no such time"))?;
                (self.finish.at, self.finish.phase) = (at, Phase::Playing);
            }
            LastSpinsCalled => self.begin_last_spins(),
            Closed => self.closed = true,
            PrizesBegun => (self.finish.phase, self.message) = (Phase::Prizes, None),
            StruckSet { player, struck } => self.player_mut(player)?.account.is_struck = struck,
            AbsenceSet { player, absent } => {
                self.player_mut(player)?;
                self.finish.draws.set_absent(player, absent);
            }
            PrizeAwarded { prize, player } => {
                self.player_mut(player)?;
                let exists = (1..=self.house.prizes.len()).contains(&prize);
                require(exists, InvalidEvent("there is no such prize to give"))?;
                self.finish.draws.award(prize, player)?;
                let held = self.chances(self.house.way_of(prize), &self.players[player.index()]);
                self.finish.chances_at_draw.insert(prize, held);
            }
            PrizeWithdrawn { prize, why } => self.finish.draws.withdraw(prize, why)?,
        }
        Ok(())
    }
}
