//! What a table is opened with.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::chips::Chips;
use crate::money::Money;
use crate::night::require;

pub(crate) const LARGEST_MAXIMUM: Money = Money::new(1_000_000);
pub(crate) const MOST_CHIPS: u64 = 1_000_000;
pub(crate) const COUNTDOWN_SECONDS: std::ops::RangeInclusive<u32> = 1..=600;

/// A model's id and the game's position among that model's games: `100A2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn new(model: &str, position: usize) -> Self {
        Self(format!("{model}{position}"))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameSetup {
    pub(crate) model: String,
    pub(crate) limits: Limits,
    pub(crate) chips: Chips,
    pub(crate) dealing: Dealing,
}

impl GameSetup {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        require(self.chips.counts().iter().all(|&n| n <= MOST_CHIPS), Refusal::TooManyChips)
    }
}

/// The least that each bet may be, and the most that one player may have on one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Money; 2]", into = "[Money; 2]")]
pub(crate) struct Limits {
    minimum: Money,
    maximum: Money,
}

impl Limits {
    pub(crate) fn new(minimum: Money, maximum: Money) -> Result<Self, Refusal> {
        require(!minimum.is_zero(), Refusal::ZeroMinimum)?;
        require(maximum <= LARGEST_MAXIMUM, Refusal::MaximumTooLarge)?;
        require(minimum <= maximum, Refusal::MinimumAboveMaximum { minimum, maximum })?;
        Ok(Self { minimum, maximum })
    }

    pub(crate) fn minimum(self) -> Money {
        self.minimum
    }

    pub(crate) fn maximum(self) -> Money {
        self.maximum
    }
}

impl TryFrom<[Money; 2]> for Limits {
    type Error = Refusal;

    fn try_from([minimum, maximum]: [Money; 2]) -> Result<Self, Refusal> {
        Self::new(minimum, maximum)
    }
}

impl From<Limits> for [Money; 2] {
    fn from(limits: Limits) -> Self {
        [limits.minimum, limits.maximum]
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.minimum, self.maximum)
    }
}

/// Who moves a table's rounds along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Dealing {
    Dealer,
    Itself { countdown_seconds: u32 },
}
