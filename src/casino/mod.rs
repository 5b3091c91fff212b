//! A casino night: guests and their money, the waiting list, the room's wheel, the cashier,
//! standings and prizes.
//!
//! Its tables are [`crate::roulette`]'s, which knows nothing of this module.

pub(crate) mod account;
mod apply;
mod cashier;
pub(crate) mod command;
mod conservation;
mod decide;
pub(crate) mod desk;
pub(crate) mod event;
pub(crate) mod farewell;
pub(crate) mod finish;
pub(crate) mod floor;
pub(crate) mod house;
mod house_calls;
mod idling;
pub(crate) mod last_spins;
pub(crate) mod limits;
mod names;
mod people;
mod play;
pub(crate) mod player;
mod prizes;
mod queue;
pub(crate) mod refusal;
pub(crate) mod rewards;
mod room_dealing;
mod room_rounds;
pub(crate) mod room_wheel;
mod self_dealing;
pub(crate) mod standings;
mod tables;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod vip_id;
mod waiting_list;
