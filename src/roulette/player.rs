//! Players, who keep one identity all night, and their rewards.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::bank::BUY_IN_STEP;
use super::event::Farewell;
use super::refusal::Refusal;
use super::seat::SeatNo;
use crate::chips::Chips;
use crate::money::{Money, all_digits};
use crate::name::Name;
use crate::night::{require, stored_as_text};

pub(crate) const MOST_PLAYERS: usize = 100_000;
pub(crate) const LEAST_CASH: Money = Money::new(100);
pub(crate) const MOST_CASH: Money = Money::new(1_000_000_000);

const CASH_BACK_PERCENT: u64 = 5;
/// A super VIP's bonus, and the fewest transactions that earn it, best first.
const BONUSES: [(Money, u64); 2] = [(Money::new(50), 21), (Money::new(20), 10)];

/// A player's place in the order of joining, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) usize);

impl PlayerId {
    /// An id of 0 has an index that nothing has.
    pub(crate) fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

/// Four digits, shown with their leading zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct VipId(u16);

impl FromStr for VipId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        require(text.len() == 4 && all_digits(text), Refusal::MalformedId)?;
        text.parse().map(Self).or(Err(Refusal::MalformedId))
    }
}

impl fmt::Display for VipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.0)
    }
}

stored_as_text!(VipId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tier {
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
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '_');
        let word = text.trim().to_lowercase();
        // A spreadsheet may save 1 as 1.00.
        match word.trim_end_matches(".00").trim_end_matches(".0") {
            "0" | "regular" => Ok(Self::Regular),
            "1" | "vip" => Ok(Self::Vip),
            "2" => Ok(Self::SuperVip),
            _ if word.replace(is_gap, "") == "supervip" => Ok(Self::SuperVip),
            _ => Err(Refusal::UnknownTier),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// Who someone is. VIPs have an id and a name, and regular players have no id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tier", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Profile {
    Regular { name: Option<Name> },
    Vip { id: VipId, name: Name },
    SuperVip { id: VipId, name: Name },
}

impl Profile {
    /// A VIP's profile; a super VIP's if that is the tier.
    pub(crate) fn vip(tier: Tier, id: VipId, name: Name) -> Self {
        if tier == Tier::SuperVip { Self::SuperVip { id, name } } else { Self::Vip { id, name } }
    }

    pub(crate) fn tier(&self) -> Tier {
        match self {
            Self::Regular { .. } => Tier::Regular,
            Self::Vip { .. } => Tier::Vip,
            Self::SuperVip { .. } => Tier::SuperVip,
        }
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        match self {
            Self::Regular { name } => name.as_ref(),
            Self::Vip { name, .. } | Self::SuperVip { name, .. } => Some(name),
        }
    }

    pub(crate) fn shown_name(&self, id: PlayerId) -> String {
        self.name().map_or_else(|| format!("Guest {}", id.0), Name::to_string)
    }

    pub(crate) fn vip_id(&self) -> Option<VipId> {
        match self {
            Self::Regular { .. } => None,
            Self::Vip { id, .. } | Self::SuperVip { id, .. } => Some(*id),
        }
    }
}

/// Someone about to join the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entrant {
    pub(crate) profile: Profile,
    pub(crate) cash: Money,
}

pub(crate) fn check_opening_cash(cash: Money) -> Result<Money, Refusal> {
    require(cash >= LEAST_CASH, Refusal::TooLittleCash)?;
    require(cash <= MOST_CASH, Refusal::TooMuchCash)?;
    Ok(cash)
}

/// The most that someone could stake: cash becomes chips only by the hundred.
pub(crate) fn means(cash: Money, chips: Chips) -> Money {
    chips.value() + cash.rounded_down_to(BUY_IN_STEP)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Waiting,
    Seated {
        table: usize,
        seat: SeatNo,
    },
    /// Off the list after leaving a game, and free to join it again.
    Away,
    Removed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) profile: Profile,
    pub(crate) cash: Money,
    /// Chips in the pocket. While the player is seated, the seat holds them.
    pub(crate) chips: Chips,
    pub(crate) place: Place,
    /// False for a name from a file until someone answers to it.
    pub(crate) has_arrived: bool,
    /// Staked and paid in stays that have ended.
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
    pub(crate) last_farewell: Option<Farewell>,
}

impl Player {
    pub(crate) fn shown_name(&self) -> String {
        self.profile.shown_name(self.id)
    }

    /// Whether the player is waiting or seated.
    pub(crate) fn is_active(&self) -> bool {
        matches!(self.place, Place::Waiting | Place::Seated { .. })
    }

    pub(crate) fn can_afford(&self, minimum: Money) -> bool {
        means(self.cash, self.chips) >= minimum
    }
}
