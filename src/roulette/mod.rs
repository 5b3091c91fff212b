//! Roulette: wheels, spots, and what a bet pays and is worth.
//!
//! ```
//! use parlor::Money;
//! use parlor::roulette::{Model, Pocket, Spot};
//!
//! let american = Model::built_in("100B").unwrap();
//! let split: Spot = "17/20".parse()?;
//! let ball: Pocket = "20".parse()?;
//! assert_eq!(american.pay(Money::new(5), split, ball), Some(Money::new(90)));
//!
//! let odds = american.odds(split).unwrap();
//! assert!((odds.house_edge() - 1.0 / 19.0).abs() < 1e-12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bank;
pub(crate) mod call;
pub(crate) mod event;
mod layout;
pub(crate) mod model;
pub(crate) mod notation;
mod notation_error;
pub(crate) mod odds;
pub(crate) mod refusal;
pub(crate) mod seat;
pub(crate) mod setup;
mod spot;
mod spot_notation;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;
mod wheel;

pub(crate) use call::CallBetKind;
pub(crate) use event::{TableEvent, Transaction};
pub(crate) use model::{BUILT_IN, OnZero};
pub use model::{Model, ModelError};
pub(crate) use notation::{Target, Wager};
pub use notation_error::NotationError;
pub use odds::Odds;
pub(crate) use refusal::TableRefusal;
pub(crate) use seat::{Seat, SeatLedger, SeatNo, Stake};
pub(crate) use setup::{
    COUNTDOWN_SECONDS, Dealing, LARGEST_MAXIMUM, Limits, MOST_CHIPS, TableId, TableSetup,
};
pub(crate) use spot::BetKind;
pub use spot::Spot;
pub(crate) use table::{Draft, RECENT_RESULTS, Stage, Table};
pub use wheel::Pocket;
pub(crate) use wheel::{Ball, Colour, Colouring, Wheel};
