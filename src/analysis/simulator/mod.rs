//! What many stays, games or parties come to, worked out exactly or by sampling.

mod answers;
mod asker;
pub(crate) mod batches;
pub(crate) mod bins;
pub(crate) mod bunco_games;
pub(crate) mod exact;
mod fast_wheel;
pub(crate) mod going_broke;
mod histogram;
pub(super) mod leaps;
mod moments;
pub(crate) mod one_stay;
pub(crate) mod outlook;
pub(crate) mod parties;
mod patterns;
mod progressions;
pub(crate) mod sampling;
mod state_table;
pub(crate) mod stay;
pub(crate) mod strategy;
pub(crate) mod system;
mod totals;
mod tryout;
mod verdict;

pub(crate) use batches::Work;
pub(crate) use exact::NoExactSum;
pub(crate) use one_stay::{Bet, Path, Trace};
pub(crate) use outlook::{Distribution, Figures, Outlook};
pub(crate) use parties::Pace;
pub(crate) use sampling::MOST_WORK;
pub(crate) use stay::{AtMax, MOST_SPINS, Stay, Terms, Unplayable, WhenShort};
pub(crate) use strategy::{SHIPPED, Strategy};
pub(crate) use tryout::Tryout;
