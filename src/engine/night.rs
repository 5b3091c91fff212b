//! What every kind of night has in common.

use std::error::Error;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::InvalidEvent;
use crate::NightKey;

/// The rules of one kind of night. Its set-up, commands and events are a stored format.
pub(crate) trait Night: Sized {
    const KIND: Kind;
    /// The last event of a night that is closed.
    const CLOSED: Self::Event;
    /// The answer to a command that brings an outcome of its own where the program draws them.
    const OUTCOME_IS_DRAWN: Self::Refusal;

    type Setup: Serialize + DeserializeOwned;
    type Command: Serialize + DeserializeOwned + Clone + Debug + PartialEq;
    type Event: Serialize + DeserializeOwned + Debug + PartialEq;
    /// A request for an outcome, such as "spin table 2", which does not hold the outcome.
    type Draw: Clone + Debug;
    type Refusal: Refusal;

    /// Checks a new set-up against today's rules.
    fn open(setup: &Self::Setup) -> Result<Self, Self::Refusal>;

    /// The night that a stored set-up opened, whatever today's rules would say of it.
    fn build(setup: &Self::Setup) -> Result<Self, InvalidEvent>;

    /// The command that carries the outcome which `key` gives for `draw`.
    fn draw(&self, draw: &Self::Draw, key: &NightKey) -> Result<Self::Command, Self::Refusal>;

    /// The draw that `command` must come from, if it carries an outcome that is the program's to
    /// draw tonight.
    fn draw_behind(&self, command: &Self::Command) -> Option<Self::Draw>;

    /// What `command` would bring about. It changes nothing.
    fn decide(&self, command: &Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Asks whether `command` is a slip, before it brings about `events`. An audit never asks, so
    /// a later release may ask more without changing the rules.
    fn doubt(
        &self,
        _command: &Self::Command,
        _events: &[Self::Event],
    ) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// The answer to a command that is being given now.
    fn answer(&self, command: &Self::Command) -> Result<Vec<Self::Event>, Self::Refusal> {
        let events = self.decide(command)?;
        self.doubt(command, &events).and(Ok(events))
    }

    /// Events fresh from `decide` always fit. Only a damaged journal holds one that does not.
    fn apply(&mut self, event: &Self::Event) -> Result<(), InvalidEvent>;

    fn is_closed(&self) -> bool;

    /// Whether play has begun by this event. A night counts on the day of the first that says so.
    fn shows_play(_event: &Self::Event) -> bool {
        true
    }

    /// Answers and applies, for play that needs no journal.
    fn perform(&mut self, command: &Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>
    where
        Self::Refusal: From<InvalidEvent>,
    {
        let events = self.answer(command)?;
        events.iter().try_for_each(|event| self.apply(event))?;
        Ok(events)
    }
}

/// Why the rules say no.
pub(crate) trait Refusal: Error + Send + Sync + 'static {
    /// A name that programs can rely on, unlike the wording. `docs/http.md` lists them.
    fn code(&self) -> &'static str;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Roulette,
    Bunco,
    Party,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Roulette, Self::Bunco, Self::Party];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// As it is stored and shown.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Roulette => "roulette",
            Self::Bunco => "bunco",
            Self::Party => "party",
        }
    }
}

/// Where a night's spins or rolls come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// The program draws them, and they cannot be taken back.
    #[default]
    Drawn,
    /// People read them off a real wheel or real dice.
    Manual,
}
