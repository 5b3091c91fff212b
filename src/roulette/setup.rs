//! What a table is opened with.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::TableRefusal;
use crate::engine::{Source, require};
use crate::{Chips, Money, Name};

pub(crate) const LARGEST_MAXIMUM: Money = Money::new(1_000_000);
pub(crate) const MOST_CHIPS: u64 = 1_000_000;
pub(crate) const COUNTDOWN_SECONDS: std::ops::RangeInclusive<u32> = 1..=600;

/// A model's id and the table's position among that model's tables: `100A2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TableId(String);

impl TableId {
    pub(crate) fn new(model: &str, position: usize) -> Self {
        Self(format!("{model}{position}"))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct TableSetup {
    pub(crate) model: String,
    pub(crate) limits: Limits,
    pub(crate) chips: Chips,
    pub(crate) dealing: Dealing,
    /// Without it, the table's wheel is of the night's usual kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) wheel: Option<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Name>,
}

impl TableSetup {
    pub(crate) fn check(&self) -> Result<(), TableRefusal> {
        require(self.chips.counts().iter().all(|&n| n <= MOST_CHIPS), TableRefusal::TooManyChips)
    }
}

/// The least that each bet may be, and the most that one player may have on one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "[Money; 2]"))]
#[serde(try_from = "[Money; 2]", into = "[Money; 2]")]
pub(crate) struct Limits {
    minimum: Money,
    maximum: Money,
}

impl Limits {
    pub(crate) fn new(minimum: Money, maximum: Money) -> Result<Self, TableRefusal> {
        require(!minimum.is_zero(), TableRefusal::ZeroMinimum)?;
        require(maximum <= LARGEST_MAXIMUM, TableRefusal::MaximumTooLarge)?;
        require(minimum <= maximum, TableRefusal::MinimumAboveMaximum { minimum, maximum })?;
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
    type Error = TableRefusal;

    fn try_from([minimum, maximum]: [Money; 2]) -> Result<Self, TableRefusal> {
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "by", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Dealing {
    Dealer,
    Itself {
        countdown_seconds: u32,
    },
    /// It shares one wheel, and so every round, with the other tables that do.
    Room,
}

impl Dealing {
    pub(crate) fn countdown_seconds(self) -> Option<u32> {
        if let Self::Itself { countdown_seconds } = self { Some(countdown_seconds) } else { None }
    }
}
