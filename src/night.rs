//! What every kind of night has in common.

use std::error::Error;
use std::fmt::Debug;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The rules of one kind of night. Its set-up, commands and events are a stored format.
pub(crate) trait Night: Sized {
    const KIND: Kind;
    /// The last event of a night that is closed.
    const CLOSED: Self::Event;

    type Setup: Serialize + DeserializeOwned;
    type Command: Serialize + DeserializeOwned + Debug;
    type Event: Serialize + DeserializeOwned + Debug + PartialEq;
    type Refusal: Error + Send + Sync + 'static;

    fn open(setup: &Self::Setup) -> Result<Self, Self::Refusal>;

    /// What `command` would bring about. It changes nothing.
    fn decide(&self, command: &Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Events fresh from `decide` always fit. Only a damaged journal holds one that does not.
    fn apply(&mut self, event: &Self::Event) -> Result<(), Misfit>;

    fn is_closed(&self) -> bool;

    /// Decides and applies, for play that needs no journal.
    fn perform(&mut self, command: &Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>
    where
        Self::Refusal: From<Misfit>,
    {
        let events = self.decide(command)?;
        events.iter().try_for_each(|event| self.apply(event))?;
        Ok(events)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Roulette,
    Bunco,
    Party,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Roulette, Self::Bunco, Self::Party];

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
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// The program draws them, and they cannot be taken back.
    #[default]
    Drawn,
    /// People read them off a real wheel or real dice.
    Manual,
}

/// Something that a night will do by itself, once the same cue has stood for long enough.
#[derive(Debug)]
pub(crate) struct Cue<Command> {
    pub(crate) table: usize,
    /// Tells one table's cues apart.
    pub(crate) reason: &'static str,
    pub(crate) after: Duration,
    /// Whether players are shown the time that is left.
    pub(crate) is_countdown: bool,
    pub(crate) command: Command,
}

impl<Command> Cue<Command> {
    pub(crate) fn new(
        table: usize,
        reason: &'static str,
        after: Duration,
        command: Command,
    ) -> Self {
        Self { table, reason, after, is_countdown: false, command }
    }
}

/// An event that could not have happened in the state it was applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it does not fit the books: {0}")]
pub(crate) struct Misfit(pub(crate) &'static str);

/// Turns a check into an early return: `require(seated, Refusal::EmptySeat)?`.
pub(crate) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Stores a type as the text that it is shown and parsed as.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as_text;
