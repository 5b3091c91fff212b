//! A Bunco party: teams at several tables, with the bell, rotation, ghosts and prizes.

mod apply;
pub(crate) mod cards;
mod decide;
mod explaining;
mod giving;
mod guest;
pub(crate) mod house_rules;
pub(crate) mod journal;
pub(crate) mod limits;
mod night;
pub(crate) mod payout;
pub(crate) mod prizes;
pub(crate) mod refusal;
pub(crate) mod roll_off;
pub(crate) mod round;
pub(crate) mod scores;
pub(crate) mod seating;
mod state;
pub(crate) mod table;
pub(crate) mod terms;
#[cfg(test)]
mod tests;

pub(crate) use guest::{Guest, Line, RoundResult};
pub(crate) use state::{Party, Stage};
