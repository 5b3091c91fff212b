//! Taking a guest off the list, and putting them back.

use super::{Departure, Guest, GuestEvent, GuestRefusal, Place};
use crate::casino::takings::BookEvent;
use crate::casino::{CasinoNight, Decision};
use crate::engine::{GuestId, require};
use crate::roulette::Stage;

impl CasinoNight {
    pub(super) fn remove(&self, id: GuestId, is_refunded: bool) -> Decision {
        let mut events = self.vacate(self.player(id)?)?;
        events.push(GuestEvent::Removed { player: id }.into());
        if is_refunded {
            events.extend(self.takings.refunds(id).map(|it| BookEvent::Booked(it).into()));
        }
        Ok(events)
    }

    pub(super) fn put_on_list_again(&self, id: GuestId, undoes_refund: bool) -> Decision {
        let mut events = self.let_return(id)?;
        if undoes_refund {
            events.extend(self.takings.undo_refund(id).map(|it| BookEvent::Booked(it).into()));
        }
        Ok(events)
    }

    pub(super) fn let_return(&self, id: GuestId) -> Decision {
        let listing = self.roster.get(id).filter(|it| it.merged_into.is_none());
        let listing = listing.ok_or(GuestRefusal::UnknownPlayer)?;
        if !listing.is_removed {
            return Ok(Vec::new());
        }
        let player = &self.players[id.index()];
        player.vip_id.map(|id| self.check_id_is_free(id)).transpose()?;
        let returned = GuestEvent::Returned { player: id }.into();
        Ok([returned].into_iter().chain(self.missed_start(player)).collect())
    }

    /// Frees the guest's seat at once, if they have one.
    pub(crate) fn vacate(&self, player: &Guest) -> Decision {
        let Place::Seated { table, seat } = player.place else { return Ok(Vec::new()) };
        let table = &self.tables[table];
        require(table.stage() == Stage::Betting, GuestRefusal::RoundInPlay)?;
        self.at(&table.id, |draft| self.see_off(draft, seat, Departure::Removed))
    }
}
