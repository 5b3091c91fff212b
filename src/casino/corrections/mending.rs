//! A scratch copy of the night on which a correction is tried, and the house's advances.

use super::CorrectionEvent;
use crate::Money;
use crate::casino::guests::Guest;
use crate::casino::{CasinoNight, Decision, Event, Refusal};
use crate::engine::{GuestId, InvalidEvent, Night};

/// Each step sees the steps before it.
pub(super) struct Mending {
    pub(super) night: CasinoNight,
    events: Vec<Event>,
}

impl Mending {
    pub(super) fn emit(&mut self, event: impl Into<Event>) -> Result<(), Refusal> {
        let event = event.into();
        self.night.apply(&event)?;
        self.events.push(event);
        Ok(())
    }

    pub(super) fn emit_all(&mut self, events: Vec<Event>) -> Result<(), Refusal> {
        events.into_iter().try_for_each(|event| self.emit(event))
    }

    /// Even one who has been removed.
    pub(super) fn guest(&self, id: GuestId) -> &Guest {
        &self.night.players()[id.index()]
    }

    /// Sees that the guest has `needed` in cash, so that no correction fails for want of it.
    pub(super) fn cover(&mut self, player: GuestId, needed: Money) -> Result<(), Refusal> {
        let amount = self.guest(player).cash.short_of(needed);
        if amount.is_zero() {
            Ok(())
        } else {
            self.emit(CorrectionEvent::Advanced { player, amount })
        }
    }
}

impl CasinoNight {
    /// The events of `steps`, and of what follows from them.
    pub(super) fn mend(&self, steps: impl FnOnce(&mut Mending) -> Result<(), Refusal>) -> Decision {
        let mut mending = Mending { night: self.clone(), events: Vec::new() };
        steps(&mut mending)?;
        for before in self.players() {
            let after = mending.guest(before.id);
            let repayment = Self::repayment(after, before.cash.short_of(after.cash));
            mending.emit_all(Vec::from_iter(repayment))?;
        }
        mending.emit_all(self.prizes_upset_in(&mending.night))?;
        Ok(mending.events)
    }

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
        self.reissue(repaid, lent)
    }
}
