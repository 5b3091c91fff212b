//! Cash that the house puts up for a correction, and how it is paid back.

use super::CorrectionEvent;
use crate::Money;
use crate::casino::guests::{Guest, Place};
use crate::casino::{CasinoNight, Decision, Event};
use crate::engine::{GuestId, InvalidEvent, Night};
use crate::roulette::Stage;

impl CasinoNight {
    /// What a guest pays back of an advance, from cash that they have just `gained`.
    pub(crate) fn repayment(guest: &Guest, gained: Money) -> Option<Event> {
        let amount = guest.account.advanced.min(gained);
        (!amount.is_zero()).then(|| CorrectionEvent::Repaid { player: guest.id, amount }.into())
    }

    /// An advance counts among the top-ups, so it is no part of anyone's winnings.
    pub(super) fn advance(
        &mut self,
        id: GuestId,
        lent: Money,
        repaid: Money,
    ) -> Result<(), InvalidEvent> {
        let guest = self.player_mut(id)?;
        let moved = |held: Money| {
            (held + lent).checked_sub(repaid).ok_or(InvalidEvent("too much is repaid"))
        };
        (guest.cash, guest.account.advanced) = (moved(guest.cash)?, moved(guest.account.advanced)?);
        guest.account.top_ups = guest.account.top_ups + lent.minus(repaid);
        if !lent.is_zero() {
            self.advanced_in_play.insert(id);
        }
        self.reissue(repaid, lent)
    }

    /// Comes after every event, so that `advanced_in_play` holds only those whose round goes on.
    pub(crate) fn note_ended_rounds(&mut self) {
        self.advanced_in_play.retain(|id| match self.players[id.index()].place {
            Place::Seated { table, .. } => self.tables[table].stage() != Stage::Betting,
            _ => false,
        });
    }

    /// Adds to `events` the repayment, from the chips that they free, of advances made in mid-round.
    pub(crate) fn then_collect_advances(&self, mut events: Vec<Event>) -> Decision {
        if self.advanced_in_play.is_empty() {
            return Ok(events);
        }
        let close = events.pop_if(|last| *last == Self::CLOSED);
        let mut after = self.clone();
        events.iter().try_for_each(|event| after.apply(event))?;
        // `mend` repays an advance from whatever cash its steps raise.
        events.extend(after.mend(|mending| {
            for &id in self.advanced_in_play.difference(&after.advanced_in_play) {
                let guest = mending.guest(id);
                mending.raise(id, guest.cash + guest.account.advanced)?;
            }
            Ok(())
        })?);
        events.extend(close);
        Ok(events)
    }
}
