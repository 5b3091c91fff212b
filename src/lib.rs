//! The rules of Bunco and roulette, as the Parlor game-night host plays them.
//!
//! - [`bunco`] plays a game at one table.
//! - [`roulette`] settles a bet and gives its odds.
//!
//! The rules do no I/O: outcomes come from a [`Chance`] or from real dice and wheels. Depend on
//! this crate with `default-features = false` to leave out the program and its dependencies.
//!
//! The types that implement serde's traits keep the forms that they have in a night's journal.

// Without the program, nothing calls the crate-private rules of whole nights.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod analysis;
#[cfg(feature = "app")]
mod app;
pub mod bunco;
mod casino;
mod chance;
mod chips;
mod engine;
mod fraction;
mod label;
mod legacy;
mod money;
mod name;
mod plain_name;
mod prizes;
mod ranking;
mod real_money;
pub mod roulette;
mod stored_text;
mod takings;
#[cfg(test)]
mod testing;
mod words;

pub use chance::Chance;
pub(crate) use chance::{Bits, NightKey};
pub(crate) use chips::{Chip, Chips};
pub(crate) use fraction::Fraction;
pub(crate) use label::Label;
pub(crate) use money::Net;
pub use money::{Money, MoneyError};
pub use name::NameError;
pub(crate) use name::{Name, PLUS_ONE};
pub(crate) use real_money::{Currency, RealMoney, RealNet};

/// Fixtures for the benchmarks. They are no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use app::long_night::{write as __write_long_nights, write_parties as __write_parties};
/// The program's entry point. It is no part of the library's interface.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use app::run as __run;
