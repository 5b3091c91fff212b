//! A Bunco party: teams at several tables, with the bell, rotation, ghosts and prizes.

mod apply;
pub(crate) mod cards;
mod decide;
mod drawing;
mod explaining;
mod giving;
mod guest;
pub(crate) mod house_rules;
pub(crate) mod journal;
mod kept_seats;
pub(crate) mod limits;
mod night;
pub(crate) mod payout;
mod playing;
pub(crate) mod prizes;
pub(crate) mod refusal;
pub(crate) mod roll_off;
pub(crate) mod round;
pub(crate) mod scores;
pub(crate) mod seating;
mod state;
pub(crate) mod table;
mod takings;
pub(crate) mod terms;
#[cfg(test)]
mod tests;

pub(crate) use cards::{Standing, Totals};
pub(crate) use guest::{Guest, Line, RoundResult};
pub(crate) use house_rules::{BUNCO_POINTS, Bell, GOALS, HouseRules, MINI_POINTS, Throw};
pub(crate) use journal::{Command, Draw, Event, Setup};
pub(crate) use limits::{FEWEST_GUESTS, MOST_GUESTS, MOST_PRIZES, MOST_SETS};
pub(crate) use payout::PayoutLine;
pub(crate) use refusal::Refusal;
pub(crate) use roll_off::RollOff;
pub(crate) use round::{HEAD, RoundPlay};
pub(crate) use scores::{Scores, Scoring};
pub(crate) use seating::{Chair, Reseating, Seats};
pub(crate) use state::{Party, Stage};
pub(crate) use table::TablePlay;
pub(crate) use terms::{PrizeId, PrizeKind, Reward, Terms};

type Decision = Result<Vec<Event>, Refusal>;
