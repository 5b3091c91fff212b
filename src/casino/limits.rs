//! The bounds of a casino night.

use crate::money::Money;

pub(crate) const MOST_PLAYERS: usize = 100_000;
pub(crate) const LEAST_CASH: Money = Money::new(100);
pub(crate) const MOST_CASH: Money = Money::new(1_000_000_000);
pub(crate) const MOST_TABLES: usize = 500;
/// At a table that deals itself, sitting out this many rounds while others wait costs the seat.
pub(crate) const MOST_IDLE_ROUNDS: u32 = 3;
