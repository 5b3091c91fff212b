//! What bets, systems and reward schemes are worth, exactly or by sampling.
//!
//! Nothing here restates a rule: every figure comes through the code that the tables play by.

mod fast_bits;
pub(crate) mod odds;
mod places;
pub(crate) mod script;
pub(crate) mod simulator;
#[cfg(test)]
mod tests;
