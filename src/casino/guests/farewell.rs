//! How a stay at a table ends. This is a stored format.

use serde::{Deserialize, Serialize};

use super::rewards::Rewards;
use crate::{Chips, Money, Net};

/// How a stay ended. `cash` is before the rewards, and `result` includes them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Farewell {
    pub(crate) reason: Departure,
    pub(crate) cash: Money,
    pub(crate) chips: Chips,
    pub(crate) rewards: Rewards,
    pub(crate) result: Net,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Departure {
    Chose,
    OutOfMoney,
    Idle,
    Removed,
    NightClosed,
}
