//! A guest's opening chips, at the desk as they come or in an envelope beforehand.

use super::{CashierEvent, CashierRefusal, Deal};
use crate::casino::guests::{Guest, GuestEvent, Place};
use crate::casino::limits::MOST_DEALS;
use crate::casino::{CasinoNight, Decision, Event};
use crate::engine::{GuestId, require};

impl CasinoNight {
    pub(crate) fn has_envelope_waiting(&self, player: &Guest) -> bool {
        self.books.envelopes.contains(&player.id) && !self.has_come(player)
    }

    /// Where there are hired tables and Parlor's too, a guest with a phone keeps their cash for it
    /// until they ask for real chips.
    pub(crate) fn plays_with_real_chips(&self, player: &Guest) -> bool {
        let has_chips = !self.books.dealings_of(player.id).out().is_zero();
        let plays_here = player.has_phone && !self.tables.is_empty() && !has_chips;
        self.house.real_chips && !plays_here && !matches!(player.place, Place::Seated { .. })
    }

    /// Whether their cash has yet to be handed out as their opening chips.
    pub(crate) fn awaits_chips(&self, player: &Guest) -> bool {
        // A re-buy may have been sold first.
        let dealings = self.books.dealings_of(player.id);
        let has_had_none =
            dealings.handed_out == dealings.sold_in_chips && dealings.settled.is_zero();
        self.plays_with_real_chips(player) && !player.cash.is_zero() && has_had_none
    }

    fn opening_chips(&self, player: &Guest) -> Option<Event> {
        let deal = Deal::HandOut { amount: player.cash };
        self.awaits_chips(player).then_some(CashierEvent::Dealt { player: player.id, deal }.into())
    }

    pub(super) fn welcome(&self, id: GuestId) -> Decision {
        let player = self.player(id)?;
        require(self.books.entries.len() < MOST_DEALS, CashierRefusal::TooManyDeals)?;
        let arrived =
            (!self.roster.is_here(id)).then_some(GuestEvent::Arrived { player: id }.into());
        let events: Vec<_> = arrived.into_iter().chain(self.opening_chips(player)).collect();
        require(!events.is_empty(), CashierRefusal::AlreadyServed)?;
        Ok(events)
    }

    pub(super) fn fill_envelopes(&self) -> Decision {
        let guests: Vec<_> = self.present().filter(|it| self.awaits_chips(it)).collect();
        require(!guests.is_empty(), CashierRefusal::NoChips)?;
        require(
            self.books.entries.len() + guests.len() <= MOST_DEALS,
            CashierRefusal::TooManyDeals,
        )?;
        let fill = |player: &Guest| {
            let waits = (!self.has_come(player))
                .then_some(CashierEvent::EnvelopeFilled { player: player.id }.into());
            self.opening_chips(player).into_iter().chain(waits)
        };
        Ok(guests.into_iter().flat_map(fill).collect())
    }
}
