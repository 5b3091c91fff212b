//! Players, who keep one identity all night.

use serde::{Deserialize, Serialize};

use super::account::Account;
use super::farewell::Farewell;
use super::limits::{LEAST_CASH, MOST_CASH};
use super::refusal::Refusal;
use super::rewards::Tier;
use super::vip_id::VipId;
use crate::chips::Chips;
use crate::engine::require;
use crate::money::Money;
use crate::name::Name;
use crate::roulette::bank::means;
use crate::roulette::seat::{PlayerId, SeatNo};

/// Who someone is. VIPs have an id and a name, and regular players have no id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

    pub(crate) fn renamed(&self, name: Name) -> Self {
        match self.vip_id() {
            Some(id) => Self::vip(self.tier(), id, name),
            None => Self::Regular { name: Some(name) },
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Entrant {
    pub(crate) profile: Profile,
    pub(crate) cash: Money,
    /// The type of ticket that they bought, which is only for the books.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) ticket: Option<Name>,
}

impl Entrant {
    pub(crate) fn new(profile: Profile, cash: Money) -> Self {
        Self { profile, cash, ticket: None }
    }
}

pub(crate) fn check_opening_cash(cash: Money) -> Result<Money, Refusal> {
    require(cash >= LEAST_CASH, Refusal::TooLittleCash)?;
    require(cash <= MOST_CASH, Refusal::TooMuchCash)?;
    Ok(cash)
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
    /// Recorded only on a night with `seat_by_hand`.
    pub(crate) has_phone: bool,
    /// Staked and paid in stays that have ended.
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
    pub(crate) last_farewell: Option<Farewell>,
    pub(crate) account: Account,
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
