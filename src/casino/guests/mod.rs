//! Who joins, and changes to their names, types and cash.

mod farewell;
mod guest;
mod removal;
mod rewards;
mod vip_id;

use serde::{Deserialize, Serialize};

use super::limits::{LEAST_CASH, MOST_CASH, MOST_PLAYERS};
use super::takings::BookEvent;
use super::{CasinoNight, Decision, Event, Refusal};
use crate::engine::{GuestId, InvalidEvent, Roster, require};
use crate::takings::{Ticket, check_price};
use crate::{Money, Name};

pub(crate) use farewell::{Departure, Farewell};
pub(crate) use guest::{Guest, NewGuest, Place, Profile, RefillRequest, check_opening_cash};
pub(crate) use rewards::{Rewards, Tier};
pub(crate) use vip_id::VipId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GuestCommand {
    /// The operator puts someone on the list.
    Join {
        entrant: NewGuest,
    },
    /// The host lists someone who has yet to arrive, under a name that nobody has. A removed
    /// guest's name brings them back, here and in `CheckIn`.
    Invite {
        entrant: NewGuest,
    },
    /// A guest puts themself on the list, under a name that nobody has.
    CheckIn {
        name: Name,
        /// They do so from a phone of their own. Without one, only the host or a dealer seats them.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_phone: bool,
    },
    /// A player who was listed in a file has arrived.
    Arrive {
        player: GuestId,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_phone: bool,
    },
    SetProfile {
        player: GuestId,
        profile: Profile,
    },
    SetCash {
        player: GuestId,
        cash: Money,
    },
    TopUp {
        player: GuestId,
        amount: Money,
    },
    Remove {
        player: GuestId,
        /// What they paid to come is taken back too.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        refund: bool,
    },
    /// A guest who was removed is listed again, with all that they had.
    Return {
        player: GuestId,
        /// What was refunded at their removal counts again.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        undo_refund: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GuestEvent {
    Joined {
        player: GuestId,
        entrant: NewGuest,
    },
    Invited {
        player: GuestId,
        entrant: NewGuest,
    },
    Arrived {
        player: GuestId,
    },
    PhoneLinked {
        player: GuestId,
    },
    ProfileSet {
        player: GuestId,
        profile: Profile,
    },
    /// The house gave or took back the difference.
    CashSet {
        player: GuestId,
        from: Money,
        to: Money,
    },
    Removed {
        player: GuestId,
    },
    Returned {
        player: GuestId,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GuestRefusal {
    #[error("a type is 0 (regular), 1 (VIP) or 2 (super VIP)")]
    UnknownTier,
    #[error("id {0} belongs to someone who is waiting or seated")]
    IdTaken(VipId),
    #[error("cash is at least {LEAST_CASH}")]
    TooLittleCash,
    #[error("the limit for cash is $1,000,000,000")]
    TooMuchCash,
    #[error("the limit is 100,000 players a night")]
    TooManyPlayers,
    #[error("there is no such guest")]
    UnknownPlayer,
    #[error("that guest's round is being played; try again when it ends")]
    RoundInPlay,
}

impl CasinoNight {
    pub(crate) fn decide_for_guest(&self, command: &GuestCommand) -> Decision {
        use GuestCommand::*;
        match *command {
            Join { ref entrant } => {
                let (player, entrant) = (self.admit(entrant)?, entrant.clone());
                Ok(vec![GuestEvent::Joined { player, entrant }.into()])
            }
            Invite { ref entrant } => self.invite(entrant),
            CheckIn { ref name, by_phone } => self.check_in(name, by_phone),
            Arrive { player, by_phone } => Ok(self.arrival(self.player(player)?, by_phone)),
            SetProfile { player, ref profile } => self.set_profile(player, profile),
            SetCash { player, cash } => self.set_cash(player, cash),
            TopUp { player, amount } => self.set_cash(player, self.player(player)?.cash + amount),
            Remove { player, refund } => self.remove(player, refund),
            Return { player, undo_refund } => self.put_on_list_again(player, undo_refund),
        }
    }

    pub(crate) fn check_id_is_free(&self, id: VipId) -> Result<VipId, GuestRefusal> {
        require(!self.vip_ids.contains(&id), GuestRefusal::IdTaken(id)).and(Ok(id))
    }

    pub(crate) fn check_not_full(&self) -> Result<(), GuestRefusal> {
        require(self.players.len() < MOST_PLAYERS, GuestRefusal::TooManyPlayers)
    }

    /// The number that `entrant` would get, if they may join.
    pub(crate) fn admit(&self, entrant: &NewGuest) -> Result<GuestId, Refusal> {
        self.check_not_full()?;
        check_opening_cash(entrant.cash)?;
        entrant.paid.map_or(Ok(()), check_price)?;
        entrant.profile.name().map(Roster::check_visible).transpose()?;
        entrant.profile.vip_id().map(|id| self.check_id_is_free(id)).transpose()?;
        Ok(self.roster.next_id())
    }

    fn invite(&self, entrant: &NewGuest) -> Decision {
        let name = entrant.profile.name();
        name.map(|name| self.roster.check_name(name, None)).transpose()?;
        let Some(id) = name.and_then(|name| self.roster.removed_as(name)) else {
            let (player, entrant) = (self.admit(entrant)?, entrant.clone());
            return Ok(vec![GuestEvent::Invited { player, entrant }.into()]);
        };
        entrant.paid.map_or(Ok(()), check_price)?;
        let ticket = entrant.paid.map(|paid| Ticket { label: entrant.ticket.clone(), paid });
        let noted = ticket.and_then(|it| self.takings.ticket_unless_held(id, &it));
        Ok(self
            .let_return(id)?
            .into_iter()
            .chain(noted.map(|it| BookEvent::Booked(it).into()))
            .collect())
    }

    fn check_in(&self, name: &Name, by_phone: bool) -> Decision {
        self.roster.check_name(name, None)?;
        if let Some(id) = self.roster.removed_as(name) {
            let arrival = self.arrival(&self.players[id.index()], by_phone);
            return Ok([self.let_return(id)?, arrival].concat());
        }
        let entrant = NewGuest::new(Profile::Regular { name: Some(name.clone()) }, self.guest_cash);
        let player = self.admit(&entrant)?;
        let linked = by_phone.then_some(GuestEvent::PhoneLinked { player });
        Ok([GuestEvent::Joined { player, entrant }]
            .into_iter()
            .chain(linked)
            .map(Into::into)
            .collect())
    }

    fn arrival(&self, guest: &Guest, by_phone: bool) -> Vec<Event> {
        let player = guest.id;
        let arrived = (!self.roster.is_here(player)).then_some(GuestEvent::Arrived { player });
        let linked = (by_phone && !guest.has_phone).then_some(GuestEvent::PhoneLinked { player });
        arrived.into_iter().chain(linked).map(Into::into).collect()
    }

    fn set_profile(&self, player: GuestId, profile: &Profile) -> Decision {
        let old = self.profile_of(self.player(player)?);
        if let Some(id) = profile.vip_id().filter(|&id| old.vip_id() != Some(id)) {
            self.check_id_is_free(id)?;
        }
        profile.name().map(|name| self.roster.check_name(name, Some(player))).transpose()?;
        let change = GuestEvent::ProfileSet { player, profile: profile.clone() };
        Ok(if old == *profile { Vec::new() } else { vec![change.into()] })
    }

    fn set_cash(&self, player: GuestId, to: Money) -> Decision {
        let from = self.player(player)?.cash;
        require(to <= MOST_CASH, GuestRefusal::TooMuchCash)?;
        let change = GuestEvent::CashSet { player, from, to };
        Ok(if from == to { Vec::new() } else { vec![change.into()] })
    }

    pub(crate) fn apply_to_guest(&mut self, event: &GuestEvent) -> Result<(), InvalidEvent> {
        use GuestEvent::*;
        match *event {
            Joined { player, ref entrant } => self.add_player(player, entrant, true),
            Invited { player, ref entrant } => self.add_player(player, entrant, false),
            Arrived { player } => {
                self.waiting.mark_here(player);
                self.roster.set_here(player, true)
            }
            PhoneLinked { player } => self.player_mut(player).map(|it| it.has_phone = true),
            ProfileSet { player, ref profile } => {
                self.roster.rename(player, profile.name().cloned())?;
                self.update(player, |it| (it.tier, it.vip_id) = (profile.tier(), profile.vip_id()))
            }
            CashSet { player, from, to } => {
                let player = self.player_mut(player)?;
                require(player.cash == from, InvalidEvent("the cash was not that"))?;
                (player.cash, player.account.top_ups) =
                    (to, player.account.top_ups + to.minus(from));
                self.reissue(from, to)
            }
            Removed { player } => {
                let is_seated = matches!(self.player_mut(player)?.place, Place::Seated { .. });
                require(!is_seated, InvalidEvent("the player is seated"))?;
                self.roster.set_removed(player, true)?;
                self.heats.iter_mut().for_each(|it| it.note_removal(player));
                self.move_to(player, Place::Away)
            }
            Returned { player } => {
                require(!self.roster.is_listed(player), InvalidEvent("the player is listed"))?;
                self.roster.set_removed(player, false)?;
                self.heats.iter_mut().for_each(|it| it.note_return(player));
                self.takings.note_return(player);
                self.move_to(player, Place::Waiting)
            }
        }
    }

    /// Changes a player, keeping the set of ids in use true.
    pub(crate) fn update(
        &mut self,
        id: GuestId,
        change: impl FnOnce(&mut Guest),
    ) -> Result<(), InvalidEvent> {
        let id_in_use = |player: &Guest| player.vip_id.filter(|_| player.is_active());
        let player = self.player_mut(id)?;
        let before = id_in_use(player);
        change(player);
        let after = id_in_use(player);
        if let Some(before) = before {
            self.vip_ids.remove(&before);
        }
        self.vip_ids.extend(after);
        Ok(())
    }

    pub(crate) fn reissue(&mut self, from: Money, to: Money) -> Result<(), InvalidEvent> {
        self.cash_issued += to;
        self.cash_withdrawn += from;
        require(self.cash_issued <= Money::CEILING, InvalidEvent("too much cash is issued"))
    }

    pub(crate) fn add_player(
        &mut self,
        id: GuestId,
        entrant: &NewGuest,
        is_here: bool,
    ) -> Result<(), InvalidEvent> {
        self.roster.add(id, entrant.profile.name().cloned(), entrant.plus_one_of.clone())?;
        self.roster.set_here(id, is_here)?;
        self.players.push(Guest::new(id, entrant));
        if let Some(paid) = entrant.paid {
            self.takings.note_ticket(
                id,
                &Ticket { label: entrant.ticket.clone(), paid },
                &self.roster,
            )?;
        }
        self.reissue(Money::ZERO, entrant.cash)?;
        self.move_to(id, Place::Waiting)
    }
}
