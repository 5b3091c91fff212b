//! What bets, systems and reward schemes are worth, exactly or by sampling.
//!
//! Nothing here restates a rule: every figure comes through the code that the tables play by.

pub(crate) mod batches;
pub(crate) mod bunco_games;
pub(crate) mod bunco_odds;
pub(crate) mod exact;
mod fast_wheel;
pub(crate) mod going_broke;
mod histogram;
mod leaps;
mod moments;
pub(crate) mod one_stay;
pub(crate) mod outlook;
pub(crate) mod parties;
mod patterns;
mod progressions;
pub(crate) mod roulette_odds;
pub(crate) mod sampling;
pub(crate) mod script;
mod state_table;
pub(crate) mod stay;
pub(crate) mod strategy;
mod system;
#[cfg(test)]
mod tests;
mod totals;
