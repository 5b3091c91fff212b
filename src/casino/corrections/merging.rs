//! Making one guest of two, as when someone on the list came in under another name.

use super::CorrectionEvent;
use crate::Money;
use crate::casino::cashier::{BookEntry, CashierEvent, Deal};
use crate::casino::guests::{Guest, Place};
use crate::casino::{CasinoNight, Decision};
use crate::engine::{GuestId, InvalidEvent};

impl CasinoNight {
    pub(super) fn merge(&self, guest: GuestId, listed: GuestId) -> Decision {
        self.roster.check_merge(guest, listed)?;
        let twin = self.player(guest)?;
        self.mend(|mending| {
            mending.emit_all(self.vacate(twin)?)?;
            // They were given chips under the other name, so their envelope goes back unopened.
            let has_chips = !self.books.dealings_of(guest).handed_out.is_zero();
            if has_chips && self.has_envelope_waiting(self.player(listed)?) {
                let is_envelope = |it: &BookEntry| {
                    it.player == listed && !it.is_undone && matches!(it.deal, Deal::HandOut { .. })
                };
                let envelope = self.books.entries.iter().position(is_envelope);
                mending.emit_all(Vec::from_iter(
                    envelope.map(|at| CashierEvent::DealUndone { number: at + 1 }.into()),
                ))?;
            }
            mending.cover(listed, mending.guest(guest).cash.short_of(twin.account.opening))?;
            mending.emit(CorrectionEvent::Merged { guest, listed })?;
            let Place::Seated { table, seat } = twin.place else { return Ok(()) };
            let seating = mending.night.seat(&self.tables[table].id, seat, mending.guest(listed));
            mending.emit_all(seating.unwrap_or_default())
        })
    }

    pub(super) fn apply_merge(
        &mut self,
        guest: GuestId,
        listed: GuestId,
    ) -> Result<(), InvalidEvent> {
        const MISFIT: InvalidEvent = InvalidEvent("those two guests cannot be made one");
        self.roster.merge(guest, listed)?;
        if matches!(self.player_mut(guest)?.place, Place::Seated { .. }) {
            return Err(MISFIT);
        }
        self.move_to(guest, Place::Away)?;
        let twin =
            std::mem::replace(self.player_mut(guest)?, Guest { id: guest, ..Guest::default() });
        let kept = self.player_mut(listed)?;
        kept.cash = (kept.cash + twin.cash).checked_sub(twin.account.opening).ok_or(MISFIT)?;
        kept.wagered += twin.wagered;
        kept.paid += twin.paid;
        kept.has_phone |= twin.has_phone;
        kept.account.take_in(&twin.account);
        *self.chips_at_hand(listed)? += twin.chips;
        if self.roster.is_here(listed) {
            self.waiting.mark_here(listed);
        }
        if self.have_sat.remove(&guest) {
            self.have_sat.insert(listed);
        }
        self.books.pass_on(guest, listed);
        self.past_spins.pass_on(guest, listed);
        self.finish.draws.pass_on(guest, listed);
        self.takings.pass_on(guest, listed);
        self.heats.iter_mut().for_each(|it| it.pass_on(guest, listed));
        self.reissue(twin.account.opening, Money::ZERO)
    }
}
