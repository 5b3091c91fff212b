//! The exact odds of one bet or one roll.

pub(crate) mod bunco_odds;
pub(crate) mod roulette_odds;

pub(crate) use bunco_odds::{BuncoOdds, RoundOdds};
pub(crate) use roulette_odds::{BET_COUNTS, KindOdds, STAKES, StayWorth};
