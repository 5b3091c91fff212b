//! The audit's own count of each kind of night.
//!
//! These read the events and compare with the night's state, but call none of the rules' settling
//! or scoring. That is the point of them, so what they repeat must stay repeated.

mod agree;
mod casino;
mod dice;

pub(crate) use casino::CasinoLedger;
pub(crate) use dice::{PartyLedger, SeriesLedger};
