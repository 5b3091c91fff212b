//! A casino night: guests and their money, the waiting list, rewards and standings.
//!
//! Its tables are [`crate::roulette`]'s, which knows nothing of this module.

mod apply;
pub(crate) mod command;
mod conservation;
mod decide;
pub(crate) mod event;
pub(crate) mod farewell;
pub(crate) mod floor;
mod idling;
pub(crate) mod limits;
mod names;
mod people;
mod play;
pub(crate) mod player;
mod queue;
pub(crate) mod refusal;
pub(crate) mod rewards;
mod self_dealing;
pub(crate) mod standings;
mod tables;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod vip_id;
mod waiting_list;
