//! A guest's type, money and place. Their name is in the roster.

use serde::{Deserialize, Serialize};

use super::GuestRefusal;
use super::farewell::Farewell;
use super::rewards::Tier;
use super::vip_id::VipId;
use crate::casino::limits::{LEAST_CASH, MOST_CASH};
use crate::casino::{CasinoNight, Refusal};
use crate::engine::{GuestId, InvalidEvent, require};
use crate::roulette::{Seat, SeatNo, TableId};
use crate::{Chips, Label, Money, Name, Net, RealMoney};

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
pub(crate) struct NewGuest {
    pub(crate) profile: Profile,
    pub(crate) cash: Money,
    /// The type of ticket that they bought, which is only for the books.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ticket: Option<Label>,
    /// What that cost them, for the takings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) paid: Option<RealMoney>,
    /// Who brought them, if their name only stands in for one that they will give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) plus_one_of: Option<Name>,
}

impl NewGuest {
    pub(crate) fn new(profile: Profile, cash: Money) -> Self {
        Self { profile, cash, ticket: None, paid: None, plus_one_of: None }
    }
}

pub(crate) fn check_opening_cash(cash: Money) -> Result<Money, GuestRefusal> {
    require(cash >= LEAST_CASH, GuestRefusal::TooLittleCash)?;
    require(cash <= MOST_CASH, GuestRefusal::TooMuchCash)?;
    Ok(cash)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    Waiting,
    Seated {
        table: usize,
        seat: SeatNo,
    },
    /// Neither in line nor at a table.
    #[default]
    Away,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Guest {
    pub(crate) id: GuestId,
    pub(crate) tier: Tier,
    pub(crate) vip_id: Option<VipId>,
    pub(crate) cash: Money,
    /// Chips in the pocket, which they bring to their next seat.
    pub(crate) chips: Chips,
    pub(crate) place: Place,
    /// Without one they stay out of the line, and only the host or a dealer seats them.
    pub(crate) has_phone: bool,
    /// Staked and paid in stays that have ended.
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
    pub(crate) last_farewell: Option<Farewell>,
    pub(crate) account: Account,
}

impl Guest {
    pub(crate) fn new(id: GuestId, listed: &NewGuest) -> Self {
        let &NewGuest { ref profile, cash, ref ticket, .. } = listed;
        let account = Account { ticket: ticket.clone(), opening: cash, ..Account::default() };
        Self {
            id,
            tier: profile.tier(),
            vip_id: profile.vip_id(),
            cash,
            account,
            ..Self::default()
        }
    }

    /// Whether the player is waiting or seated.
    pub(crate) fn is_active(&self) -> bool {
        matches!(self.place, Place::Waiting | Place::Seated { .. })
    }

    pub(crate) fn can_afford(&self, minimum: Money) -> bool {
        self.cash + self.chips.value() >= minimum
    }
}

/// Where a guest's play money came from, other than the tables and the cashier.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Account {
    /// The type of ticket that they were listed with.
    pub(crate) ticket: Option<Label>,
    pub(crate) opening: Money,
    /// Includes cash that the host set by hand.
    pub(crate) top_ups: Net,
    pub(crate) rewards: Money,
    /// How many times they have been given their opening cash again.
    pub(crate) refills: u32,
    pub(crate) refilled: Money,
    pub(crate) refill_request: Option<RefillRequest>,
    /// The part of `top_ups` that a correction made the house put up.
    pub(crate) advanced: Money,
    /// The host has struck them from the prizes.
    pub(crate) is_struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum RefillRequest {
    Asked,
    Refused,
}

impl Account {
    /// Adds all that the same person was given under another name, but for their opening cash.
    pub(crate) fn take_in(&mut self, twin: &Self) {
        self.top_ups = self.top_ups + twin.top_ups;
        self.rewards += twin.rewards;
        self.refills += twin.refills;
        self.refilled += twin.refilled;
        self.advanced += twin.advanced;
        self.is_struck |= twin.is_struck;
    }
}

impl CasinoNight {
    /// Everyone who has not been removed, in the order of joining.
    pub(crate) fn present(&self) -> impl Iterator<Item = &Guest> {
        self.players.iter().filter(|player| self.roster.is_listed(player.id))
    }

    /// Even those who have been removed.
    pub(crate) fn players(&self) -> &[Guest] {
        &self.players
    }

    /// A player who has not been removed.
    pub(crate) fn player(&self, id: GuestId) -> Result<&Guest, GuestRefusal> {
        let player = self.players.get(id.index()).filter(|player| self.roster.is_listed(player.id));
        player.ok_or(GuestRefusal::UnknownPlayer)
    }

    pub(crate) fn occupant(&self, seat: &Seat) -> &Guest {
        &self.players[seat.player.index()]
    }

    pub(crate) fn player_at(&self, game: &TableId, seat: SeatNo) -> Result<&Guest, Refusal> {
        Ok(self.occupant(self.table(game)?.seat(seat)?))
    }

    pub(crate) fn player_mut(&mut self, id: GuestId) -> Result<&mut Guest, InvalidEvent> {
        self.players.get_mut(id.index()).ok_or(InvalidEvent("there is no such player"))
    }

    pub(crate) fn profile_of(&self, player: &Guest) -> Profile {
        let name = self.roster.name(player.id).cloned();
        match (player.vip_id, name) {
            (Some(id), Some(name)) => Profile::vip(player.tier, id, name),
            (_, name) => Profile::Regular { name },
        }
    }
}
