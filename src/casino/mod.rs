//! A casino night. Each folder holds one part of it, with its commands, events and refusals.
//!
//! Its tables are [`crate::roulette`]'s, which knows nothing of this module.

pub(crate) mod cashier;
mod conservation;
pub(crate) mod corrections;
mod doubts;
pub(crate) mod finish;
pub(crate) mod guests;
pub(crate) mod heats;
pub(crate) mod house;
mod journal;
pub(crate) mod limits;
mod night;
pub(crate) mod seating;
pub(crate) mod tables;
pub(crate) mod takings;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use journal::{Command, Draw, Event, Refusal, Setup};
pub(crate) use night::CasinoNight;

use crate::engine::InvalidEvent;

type Decision = Result<Vec<Event>, Refusal>;

const NO_SUCH_TABLE: InvalidEvent = InvalidEvent("there is no such game");
