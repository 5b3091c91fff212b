//! The types of player, and what the house pays each for a stay.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::GuestRefusal;
use crate::Money;

const CASH_BACK_PERCENT: u64 = 5;
/// A super VIP's bonus, and the fewest transactions that earn it, best first.
const BONUSES: [(Money, u64); 2] = [(Money::new(50), 21), (Money::new(20), 10)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tier {
    #[default]
    Regular,
    Vip,
    SuperVip,
}

impl Tier {
    /// The type as files and exports number it.
    pub(crate) fn number(self) -> u8 {
        self as u8
    }

    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Regular => "regular",
            Self::Vip => "VIP",
            Self::SuperVip => "super VIP",
        }
    }

    /// What the house pays for a stay of so many transactions, adding up to `wagered`.
    pub(crate) fn rewards(self, transactions: u64, wagered: Money) -> Rewards {
        let cash_back = Money::of((wagered * CASH_BACK_PERCENT).dollars().div_ceil(100));
        let earned = BONUSES.into_iter().find(|&(_, fewest)| transactions >= fewest);
        let bonus = earned.map_or(Money::ZERO, |(bonus, _)| bonus);
        match self {
            Self::Regular => Rewards::default(),
            Self::Vip => Rewards { cash_back, bonus: Money::ZERO },
            Self::SuperVip => Rewards { cash_back, bonus },
        }
    }
}

impl FromStr for Tier {
    type Err = GuestRefusal;

    fn from_str(text: &str) -> Result<Self, GuestRefusal> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '_');
        let word = text.trim().to_lowercase();
        // A spreadsheet may save 1 as 1.00.
        let has_point = word.contains('.');
        match if has_point { word.trim_end_matches(".00").trim_end_matches(".0") } else { &word } {
            "0" | "regular" => Ok(Self::Regular),
            "1" | "vip" => Ok(Self::Vip),
            "2" => Ok(Self::SuperVip),
            _ if word.replace(is_gap, "") == "supervip" => Ok(Self::SuperVip),
            _ => Err(GuestRefusal::UnknownTier),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Rewards {
    pub(crate) cash_back: Money,
    pub(crate) bonus: Money,
}

impl Rewards {
    pub(crate) fn total(self) -> Money {
        self.cash_back + self.bonus
    }
}
