//! What the house says: its terms, a pause, a message, and refills.

mod prize;
mod terms;

use serde::{Deserialize, Serialize};

use super::guests::{Guest, Place, RefillRequest};
use super::limits::{MOST_MESSAGE_CHARACTERS, MOST_PACKAGES, MOST_PRIZES};
use super::seating::SeatingEvent;
use super::{CasinoNight, Decision, Event, Refusal};
use crate::Money;
use crate::engine::{GuestId, InvalidEvent, require};
use crate::name::is_unprintable;
use crate::prizes::keeps_places;

pub(crate) use prize::Prize;
pub(crate) use terms::{House, Package, Raffle, WhenBroke};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HouseCommand {
    SetHouse {
        house: House,
        /// It is needed for a surprising price.
        #[serde(default)]
        sure: bool,
    },
    /// Holds every countdown, and the finish.
    Pause {
        paused: bool,
    },
    /// Puts a message on every screen, or takes it off.
    Announce {
        message: Option<String>,
    },
    /// A broke guest takes a refill, or asks the host for one, as the house has it.
    AskForRefill {
        player: GuestId,
    },
    AnswerRefill {
        player: GuestId,
        yes: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HouseEvent {
    HouseSet { house: House },
    ClocksSet { paused: bool },
    Announced { message: Option<String> },
    RefillAsked { player: GuestId },
    RefillDeclined { player: GuestId },
    Refilled { player: GuestId, amount: Money },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HouseRefusal {
    #[error("a night has at most {MOST_PACKAGES} packages and {MOST_PRIZES} prizes")]
    ListTooLong,
    #[error(
        "a raffle by tickets earned needs its terms: a ticket costs at least $1, and a guest may have at least one"
    )]
    RaffleTerms,
    #[error("a message is one line of at most {MOST_MESSAGE_CHARACTERS} characters")]
    Message,
    #[error("a refill is only for a guest who is broke")]
    NotBroke,
    #[error("there are no more refills; ask the host or the cashier")]
    NoRefillsLeft,
    #[error("a prize has been shown, so prizes can now only be renamed or added")]
    PrizesShown,
}

impl CasinoNight {
    pub(crate) fn decide_for_house(&self, command: &HouseCommand) -> Decision {
        use HouseCommand::*;
        match *command {
            SetHouse { ref house, .. } => self.set_house(house),
            Pause { paused } => Ok(vec![HouseEvent::ClocksSet { paused }.into()]),
            Announce { ref message } => Self::announce(message.as_deref()),
            AskForRefill { player } => self.ask_for_refill(player),
            AnswerRefill { player, yes } => self.answer_refill(player, yes),
        }
    }

    fn set_house(&self, house: &House) -> Decision {
        house.check()?;
        let keeps_way =
            |prize| prize <= house.prizes.len() && house.way_of(prize) == self.house.way_of(prize);
        let [old, new] =
            [&self.house, house].map(|it| Vec::from_iter(it.prizes.iter().map(|it| &it.name)));
        let keeps_all = keeps_places(&old, &new)
            && self.house.raffle.is_none_or(|it| house.raffle == Some(it))
            && (1..=self.house.prizes.len()).all(keeps_way);
        require(keeps_all || self.finish.draws.count() == 0, HouseRefusal::PrizesShown)?;
        Ok(vec![HouseEvent::HouseSet { house: house.clone() }.into()])
    }

    fn announce(message: Option<&str>) -> Decision {
        let message = message.map(str::trim).filter(|it| !it.is_empty());
        let fits = |it: &str| {
            it.chars().count() <= MOST_MESSAGE_CHARACTERS && !it.contains(is_unprintable)
        };
        require(message.is_none_or(fits), HouseRefusal::Message)?;
        Ok(vec![HouseEvent::Announced { message: message.map(String::from) }.into()])
    }

    /// Whether the guest, with nothing staked or out as real chips, cannot meet the lowest minimum.
    pub(crate) fn is_broke(&self, player: &Guest) -> bool {
        // A seat is given up with the round that empties it, so no spin can still be corrected.
        matches!(player.place, Place::Waiting | Place::Away)
            && !player.can_afford(self.lowest_minimum())
            && self.books.dealings_of(player.id).out().is_zero()
    }

    /// How many more refills the guest can take without asking.
    pub(crate) fn refills_left(&self, player: &Guest) -> u32 {
        match self.house.when_broke {
            WhenBroke::Refill { times } => times.saturating_sub(player.account.refills),
            WhenBroke::Ask | WhenBroke::Nothing => 0,
        }
    }

    fn broke_guest(&self, id: GuestId) -> Result<&Guest, Refusal> {
        let player = self.player(id)?;
        require(!self.is_counting(), Refusal::AfterLastSpin)?;
        require(self.is_broke(player), HouseRefusal::NotBroke)?;
        Ok(player)
    }

    fn ask_for_refill(&self, id: GuestId) -> Decision {
        let player = self.broke_guest(id)?;
        if self.house.when_broke == WhenBroke::Ask {
            return Ok(vec![HouseEvent::RefillAsked { player: id }.into()]);
        }
        require(self.refills_left(player) > 0, HouseRefusal::NoRefillsLeft)?;
        Ok(self.refill(player))
    }

    fn answer_refill(&self, id: GuestId, yes: bool) -> Decision {
        if yes {
            return Ok(self.refill(self.broke_guest(id)?));
        }
        Ok(vec![HouseEvent::RefillDeclined { player: self.player(id)?.id }.into()])
    }

    /// A refill also puts the guest back in line, so that one tap gets them playing.
    fn refill(&self, player: &Guest) -> Vec<Event> {
        let refilled = HouseEvent::Refilled { player: player.id, amount: player.account.opening };
        let is_id_free = player.vip_id.is_none_or(|id| self.check_id_is_free(id).is_ok());
        let rejoined = (player.place == Place::Away && is_id_free)
            .then_some(SeatingEvent::Rejoined { player: player.id }.into());
        [refilled.into()].into_iter().chain(rejoined).collect()
    }

    pub(crate) fn set_terms(&mut self, house: &House) -> Result<(), InvalidEvent> {
        // The one term that later sums could not do without.
        let is_priced = house.raffle.is_none_or(|it| !it.ticket_price.is_zero());
        self.house = house.clone();
        require(is_priced, InvalidEvent("a raffle's tickets have no price"))
    }

    pub(crate) fn apply_to_house(&mut self, event: &HouseEvent) -> Result<(), InvalidEvent> {
        use HouseEvent::*;
        match *event {
            HouseSet { ref house } => self.set_terms(house)?,
            ClocksSet { paused } => self.is_paused = paused,
            Announced { ref message } => self.message.clone_from(message),
            RefillAsked { player } => {
                self.player_mut(player)?.account.refill_request = Some(RefillRequest::Asked)
            }
            RefillDeclined { player } => {
                self.player_mut(player)?.account.refill_request = Some(RefillRequest::Refused)
            }
            Refilled { player, amount } => {
                let player = self.player_mut(player)?;
                require(
                    amount == player.account.opening,
                    InvalidEvent("that is not the opening cash"),
                )?;
                player.cash += amount;
                player.account.refills += 1;
                player.account.refilled += amount;
                player.account.refill_request = None;
                self.reissue(Money::ZERO, amount)?;
            }
        }
        Ok(())
    }
}
