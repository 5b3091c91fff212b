//! The one wheel that many tables share. Its events are a stored format.
//!
//! Each comes with the tables' own events for the same step, in one entry.

use serde::{Deserialize, Serialize};

use crate::engine::{InvalidEvent, Source, require};
use crate::roulette::{Ball, RECENT_RESULTS, Stage};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SharedWheelEvent {
    #[serde(rename = "room_wheel_set")]
    #[strum(serialize = "room_wheel_set")]
    WheelSet {
        wheel: Source,
    },
    RoomBetsClosed,
    RoomBetsReopened,
    RoomSpun {
        ball: Ball,
    },
    RoomSpinUndone,
    RoomRoundEnded,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SharedWheel {
    pub(crate) source: Source,
    pub(crate) stage: Stage,
    /// Not after a corrected spin, since by then everyone has seen where the ball fell.
    pub(crate) can_reopen: bool,
    pub(crate) spins: u64,
    /// Newest first, with one to spare in case the newest is taken back.
    results: Vec<Ball>,
}

impl SharedWheel {
    pub(crate) fn new(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    pub(crate) fn round(&self) -> u64 {
        self.spins + u64::from(self.stage != Stage::Settled)
    }

    /// The ball of the round in play, once it has landed.
    pub(crate) fn landed(&self) -> Option<Ball> {
        self.results.first().copied().filter(|_| self.stage == Stage::Settled)
    }

    pub(crate) fn recent(&self) -> &[Ball] {
        &self.results[..self.results.len().min(RECENT_RESULTS)]
    }

    pub(crate) fn correct(&mut self, ball: Ball) -> Result<(), InvalidEvent> {
        self.results.first_mut().map(|last| *last = ball).ok_or(InvalidEvent("no spin to correct"))
    }

    pub(crate) fn apply(&mut self, event: &SharedWheelEvent) -> Result<(), InvalidEvent> {
        use SharedWheelEvent::*;
        match *event {
            WheelSet { wheel } => {
                self.source = wheel;
                return Ok(());
            }
            RoomBetsClosed => self.stage = Stage::Closed,
            RoomBetsReopened | RoomRoundEnded => self.stage = Stage::Betting,
            RoomSpun { ball } => {
                (self.stage, self.spins) = (Stage::Settled, self.spins + 1);
                self.results.insert(0, ball);
                self.results.truncate(RECENT_RESULTS + 1);
            }
            RoomSpinUndone => {
                require(self.stage == Stage::Settled, InvalidEvent("no spin to take back"))?;
                (self.stage, self.spins) = (Stage::Closed, self.spins - 1);
                self.results.remove(0);
            }
        }
        self.can_reopen = *event == RoomBetsClosed;
        Ok(())
    }
}
