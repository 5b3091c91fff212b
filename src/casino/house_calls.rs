//! Deciding and applying what the house says: its terms, a pause, a message, and refills.

use super::event::{Event, FloorEvent};
use super::floor::{Decision, Floor};
use super::house::{House, HouseEvent, WhenBroke};
use super::limits::MOST_MESSAGE_CHARACTERS;
use super::player::{Place, Player};
use super::refusal::Refusal;
use crate::engine::{InvalidEvent, require};
use crate::money::Money;
use crate::name::is_unprintable;
use crate::roulette::seat::PlayerId;

impl Floor {
    pub(super) fn set_house(&self, house: &House) -> Decision {
        house.check()?;
        let only_adds =
            house.raffle == self.house.raffle && house.prizes.starts_with(&self.house.prizes);
        require(only_adds || self.finish.draws.is_empty(), Refusal::PrizesShown)?;
        Ok(vec![HouseEvent::HouseSet { house: house.clone() }.into()])
    }

    pub(super) fn announce(message: Option<&str>) -> Decision {
        let message = message.map(str::trim).filter(|it| !it.is_empty());
        let fits = |it: &str| {
            it.chars().count() <= MOST_MESSAGE_CHARACTERS && !it.contains(is_unprintable)
        };
        require(message.is_none_or(fits), Refusal::Message)?;
        Ok(vec![HouseEvent::Announced { message: message.map(String::from) }.into()])
    }

    /// With nothing staked or out as real chips, they cannot meet the lowest minimum.
    pub(crate) fn is_broke(&self, player: &Player) -> bool {
        // A seat is given up with the round that empties it, so no spin can still be corrected.
        matches!(player.place, Place::Waiting | Place::Away)
            && !player.can_afford(self.lowest_minimum())
            && self.desk.dealings_of(player.id).out().is_zero()
    }

    /// How many more refills the guest can take without asking.
    pub(crate) fn refills_left(&self, player: &Player) -> u32 {
        match self.house.when_broke {
            WhenBroke::Refill { times } => times.saturating_sub(player.account.refills),
            WhenBroke::Ask | WhenBroke::Nothing => 0,
        }
    }

    fn broke_guest(&self, id: PlayerId) -> Result<&Player, Refusal> {
        let player = self.player(id)?;
        require(!self.is_counting(), Refusal::AfterLastSpin)?;
        require(self.is_broke(player), Refusal::NotBroke).and(Ok(player))
    }

    pub(super) fn ask_for_refill(&self, id: PlayerId) -> Decision {
        let player = self.broke_guest(id)?;
        if self.house.when_broke == WhenBroke::Ask {
            return Ok(vec![HouseEvent::RefillAsked { player: id }.into()]);
        }
        require(self.refills_left(player) > 0, Refusal::NoRefillsLeft)?;
        Ok(self.refill(player))
    }

    pub(super) fn answer_refill(&self, id: PlayerId, yes: bool) -> Decision {
        if yes {
            return Ok(self.refill(self.broke_guest(id)?));
        }
        Ok(vec![HouseEvent::RefillDeclined { player: self.player(id)?.id }.into()])
    }

    /// It also puts the guest back in line, so that one tap gets them playing.
    fn refill(&self, player: &Player) -> Vec<Event> {
        let refilled = HouseEvent::Refilled { player: player.id, amount: player.account.opening };
        let is_id_free = player.profile.vip_id().is_none_or(|id| self.check_id_is_free(id).is_ok());
        let rejoined = (player.place == Place::Away && is_id_free)
            .then_some(FloorEvent::Rejoined { player: player.id }.into());
        [refilled.into()].into_iter().chain(rejoined).collect()
    }

    pub(super) fn apply_to_house(&mut self, event: &HouseEvent) -> Result<(), InvalidEvent> {
        match *event {
            HouseEvent::HouseSet { ref house } => {
                house.check().or(Err(InvalidEvent("the house could not have those terms")))?;
                self.house = house.clone();
            }
            HouseEvent::ClocksSet { paused } => self.is_paused = paused,
            HouseEvent::Announced { ref message } => self.message.clone_from(message),
            HouseEvent::RefillAsked { player } => {
                self.player_mut(player)?.account.wants_refill = true
            }
            HouseEvent::RefillDeclined { player } => {
                self.player_mut(player)?.account.wants_refill = false
            }
            HouseEvent::Refilled { player, amount } => {
                let player = self.player_mut(player)?;
                require(
                    amount == player.account.opening,
                    InvalidEvent("that is not the opening cash"),
                )?;
                player.cash += amount;
                player.account.refills += 1;
                player.account.wants_refill = false;
                self.reissue(Money::ZERO, amount)?;
            }
        }
        Ok(())
    }
}
