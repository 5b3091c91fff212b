//! A Bunco party: teams at several tables, with the bell, rotation, ghosts and prizes.

mod apply;
pub(crate) mod cards;
mod decide;
mod guest;
pub(crate) mod house_rules;
pub(crate) mod journal;
pub(crate) mod limits;
mod night;
pub(crate) mod prizes;
pub(crate) mod refusal;
pub(crate) mod round;
pub(crate) mod seating;
mod state;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub(crate) use guest::{Guest, Line, RoundResult};
pub(crate) use state::{Party, Stage, set_and_round};
