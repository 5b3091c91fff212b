//! Deciding who joins, and changes to their names, types and cash.

use super::event::FloorEvent;
use super::farewell::Departure;
use super::floor::{Decision, Floor};
use super::limits::{MOST_CASH, MOST_PLAYERS};
use super::player::{Entrant, Place, Player, Profile, check_opening_cash};
use super::refusal::Refusal;
use super::vip_id::VipId;
use crate::engine::require;
use crate::money::Money;
use crate::name::Name;
use crate::roulette::seat::PlayerId;
use crate::roulette::table::Stage;

impl Floor {
    pub(crate) fn check_id_is_free(&self, id: VipId) -> Result<VipId, Refusal> {
        require(!self.vip_ids.contains(&id), Refusal::IdTaken(id)).and(Ok(id))
    }

    pub(crate) fn check_room(&self) -> Result<(), Refusal> {
        require(self.players.len() < MOST_PLAYERS, Refusal::TooManyPlayers)
    }

    pub(super) fn check_visible(&self, name: &Name) -> Result<(), Refusal> {
        let name = name.as_str();
        require(name.is_ascii() || !self.version.name_key(name).is_empty(), Refusal::EmptyName)
    }

    fn check_name_is_free(&self, name: &Name) -> Result<(), Refusal> {
        self.check_visible(name)?;
        require(!self.names.has(name), Refusal::NameTaken(name.clone()))
    }

    /// The number that `entrant` would get, if they may join.
    pub(super) fn admit(&self, entrant: &Entrant) -> Result<PlayerId, Refusal> {
        self.check_room()?;
        check_opening_cash(entrant.cash)?;
        entrant.profile.name().map(|name| self.check_visible(name)).transpose()?;
        entrant.profile.vip_id().map(|id| self.check_id_is_free(id)).transpose()?;
        Ok(PlayerId(self.players.len() + 1))
    }

    pub(super) fn join(&self, entrant: Entrant) -> Decision {
        Ok(vec![FloorEvent::Joined { player: self.admit(&entrant)?, entrant }.into()])
    }

    pub(super) fn invite(&self, entrant: &Entrant) -> Decision {
        entrant.profile.name().map(|name| self.check_name_is_free(name)).transpose()?;
        let (player, entrant) = (self.admit(entrant)?, entrant.clone());
        Ok(vec![FloorEvent::Invited { player, entrant }.into()])
    }

    pub(super) fn check_in(&self, name: &Name, by_phone: bool) -> Decision {
        self.check_name_is_free(name)?;
        let profile = Profile::Regular { name: Some(name.clone()) };
        let mut events = self.join(Entrant::new(profile, self.guest_cash))?;
        let player = PlayerId(self.players.len() + 1);
        events.extend(by_phone.then(|| FloorEvent::PhoneLinked { player }.into()));
        Ok(events)
    }

    pub(super) fn arrive(&self, player: PlayerId, by_phone: bool) -> Decision {
        let &Player { has_arrived, has_phone, .. } = self.player(player)?;
        let arrived = (!has_arrived).then_some(FloorEvent::Arrived { player });
        let linked = (by_phone && !has_phone).then_some(FloorEvent::PhoneLinked { player });
        Ok(arrived.into_iter().chain(linked).map(Into::into).collect())
    }

    pub(super) fn rejoin(&self, id: PlayerId) -> Decision {
        let player = self.player(id)?;
        require(player.place == Place::Away, Refusal::AlreadyIn)?;
        player.profile.vip_id().map(|id| self.check_id_is_free(id)).transpose()?;
        let lowest = self.lowest_minimum();
        require(player.can_afford(lowest), Refusal::CannotAfford(lowest))?;
        Ok(vec![FloorEvent::Rejoined { player: id }.into()])
    }

    pub(super) fn set_profile(&self, player: PlayerId, profile: &Profile) -> Decision {
        let old = &self.player(player)?.profile;
        if let Some(id) = profile.vip_id().filter(|&id| old.vip_id() != Some(id)) {
            self.check_id_is_free(id)?;
        }
        let key = |name: &Name| self.version.name_key(name.as_str());
        if let Some(name) = profile.name().filter(|new| old.name().map(key) != Some(key(new))) {
            self.check_name_is_free(name)?;
        }
        let change = FloorEvent::ProfileSet { player, profile: profile.clone() };
        Ok(if old == profile { Vec::new() } else { vec![change.into()] })
    }

    pub(super) fn set_cash(&self, player: PlayerId, to: Money) -> Decision {
        let from = self.player(player)?.cash;
        require(to <= MOST_CASH, Refusal::TooMuchCash)?;
        let change = FloorEvent::CashSet { player, from, to };
        Ok(if from == to { Vec::new() } else { vec![change.into()] })
    }

    pub(super) fn remove(&self, id: PlayerId) -> Decision {
        let player = self.player(id)?;
        let mut events = Vec::new();
        if let Place::Seated { table, seat } = player.place {
            let table = &self.tables[table];
            require(table.stage() == Stage::Betting, Refusal::RoundInPlay)?;
            events = self.at(&table.id, |draft| self.see_off(draft, seat, Departure::Removed))?;
        }
        events.push(FloorEvent::Removed { player: id }.into());
        Ok(events)
    }
}
