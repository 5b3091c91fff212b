//! The bounds of a casino night.

use crate::Money;

pub(crate) const MOST_PLAYERS: usize = 100_000;
pub(crate) const LEAST_CASH: Money = Money::new(100);
pub(crate) const MOST_CASH: Money = Money::new(1_000_000_000);
pub(crate) const MOST_TABLES: usize = 500;
/// At a table that deals itself, sitting out this many rounds while others wait costs the seat.
pub(crate) const MOST_IDLE_ROUNDS: u32 = 3;
/// Timers go by a table's index, and these two are past every table's.
pub(crate) const SHARED_CLOCK: usize = MOST_TABLES;
pub(crate) const FINISH_CLOCK: usize = MOST_TABLES + 1;

/// In a heat, what a spot takes for each number that it covers, so that one lucky number does not
/// settle it.
pub(super) const MOST_PER_NUMBER: Money = Money::new(25);
/// In a heat, from "no more bets" to the draw, and from then to the next round. The second holds the
/// ball's landing and the winners.
pub(crate) const BALL_SECONDS: u32 = 3;
pub(crate) const RESULT_SECONDS: u32 = 12;

pub(super) const MOST_PACKAGES: usize = 12;
pub(super) const MOST_PRIZES: usize = 100;
pub(super) const MOST_DEALS: usize = 100_000;
pub(crate) const MOST_MESSAGE_CHARACTERS: usize = 120;
/// The start of the year 3000, in milliseconds since 1970.
pub(super) const LATEST_FINISH: u64 = 32_503_680_000_000;
