//! A scratch copy of the night on which a correction is tried.

use super::CorrectionEvent;
use crate::casino::guests::{Departure, Guest, GuestEvent, Place};
use crate::casino::{CasinoNight, Decision, Event, Refusal};
use crate::engine::{GuestId, InvalidEvent, Night, Source};
use crate::roulette::{SeatNo, Stage, Table};
use crate::{Chips, Money};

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

    /// Takes back the guest's bets, if betting is open and they need them to find `needed`.
    pub(super) fn free_bets(&mut self, player: GuestId, needed: Money) -> Result<(), Refusal> {
        let means = self.night.chips_at_hand(player)?.value() + self.guest(player).cash;
        let seat = self.night.open_seat(player).filter(|_| means < needed);
        let Some((table, seat)) = seat.filter(|(table, _)| table.stage() == Stage::Betting) else {
            return Ok(());
        };
        self.emit_all(self.night.at(&table.id, |draft| draft.withdraw_all(seat))?)
    }

    /// The guest's chips that make just `amount`, or else all of them.
    pub(super) fn chips_toward(
        &mut self,
        player: GuestId,
        amount: Money,
    ) -> Result<Chips, Refusal> {
        let held = *self.night.chips_at_hand(player)?;
        Ok(Some(held.toward(amount)).filter(|it| it.value() == amount).unwrap_or(held))
    }

    /// Sees that the guest has `needed` in cash, from their own chips before an advance, so that no
    /// correction fails for want of it.
    pub(super) fn cover(&mut self, player: GuestId, needed: Money) -> Result<(), Refusal> {
        self.raise(player, needed)?;
        self.lend(player, needed)
    }

    /// Turns the guest's chips into cash, until they have `needed` or no chips at hand.
    pub(super) fn raise(&mut self, player: GuestId, needed: Money) -> Result<(), Refusal> {
        self.free_bets(player, needed)?;
        let chips = self.chips_toward(player, self.guest(player).cash.short_of(needed))?;
        if chips.is_empty() {
            Ok(())
        } else {
            self.emit(CorrectionEvent::Redeemed { player, chips })
        }
    }

    /// The house gives the guest one amount of cash, and takes another, from their chips if need be.
    pub(super) fn level(
        &mut self,
        player: GuestId,
        given: Money,
        taken: Money,
    ) -> Result<(), Refusal> {
        self.cover(player, given.short_of(taken))?;
        let from = self.guest(player).cash;
        let to = taken.short_of(from + given);
        if from == to { Ok(()) } else { self.emit(GuestEvent::CashSet { player, from, to }) }
    }

    /// Advances whatever the guest's cash lacks of `needed`.
    pub(super) fn lend(&mut self, player: GuestId, needed: Money) -> Result<(), Refusal> {
        let amount = self.guest(player).cash.short_of(needed);
        if amount.is_zero() {
            Ok(())
        } else {
            self.emit(CorrectionEvent::Advanced { player, amount })
        }
    }

    /// Frees the seat of a guest who has been left too little to bet, as the end of a round would.
    fn unseat_if_broke(&mut self, id: GuestId) -> Result<(), Refusal> {
        let Some((table, seat)) = self.night.open_seat(id) else { return Ok(()) };
        let is_broke = self.night.heats.is_none()
            && table.stage() == Stage::Betting
            && table.seat(seat)?.ledger.stakes.is_empty()
            && table.is_out_of_money(table.seat(seat)?, self.guest(id).cash);
        if !is_broke {
            return Ok(());
        }
        let see_off = |draft: &mut _| self.night.see_off(draft, seat, Departure::OutOfMoney);
        self.emit_all(self.night.at(&table.id, see_off)?)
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
            if mending.night.worth_of(mending.guest(before.id)) < self.worth_of(before) {
                mending.unseat_if_broke(before.id)?;
            }
        }
        mending.emit_all(self.prizes_upset_in(&mending.night))?;
        Ok(mending.events)
    }

    /// `events`, and the taking back of any prize that they call into question.
    pub(crate) fn then_check_prizes(&self, events: Vec<Event>) -> Decision {
        if self.finish.draws.count() == 0 {
            Ok(events)
        } else {
            self.mend(|it| it.emit_all(events))
        }
    }

    /// A guest's seat, unless it awaits the end of a real wheel's spin, which an undo could restore.
    fn open_seat(&self, id: GuestId) -> Option<(&Table, SeatNo)> {
        let Place::Seated { table, seat } = self.players.get(id.index())?.place else {
            return None;
        };
        let table = &self.tables[table];
        let may_be_undone =
            table.stage() == Stage::Settled && self.wheel_of(table) == Source::Manual;
        (!may_be_undone).then_some((table, seat))
    }

    /// The chips that a correction may touch: those at an open seat, or else in the pocket.
    pub(super) fn chips_at_hand(&mut self, id: GuestId) -> Result<&mut Chips, InvalidEvent> {
        match self.open_seat(id).map(|(table, seat)| (table.id.clone(), seat)) {
            Some((game, seat)) => Ok(&mut self.table_mut(&game)?.seat_mut(seat)?.ledger.stack),
            None => Ok(&mut self.player_mut(id)?.chips),
        }
    }

    pub(super) fn redeem(&mut self, id: GuestId, chips: Chips) -> Result<(), InvalidEvent> {
        // A correction may have put chips in the pocket of a guest who is seated.
        let is_in_pocket = self.player_mut(id)?.chips == chips;
        let held =
            if is_in_pocket { &mut self.player_mut(id)?.chips } else { self.chips_at_hand(id)? };
        *held = held.without(chips).ok_or(InvalidEvent("the guest lacks those chips"))?;
        let guest = self.player_mut(id)?;
        // What they left a table with is no longer what they have.
        (guest.cash, guest.last_farewell) = (guest.cash + chips.value(), None);
        self.books.redeemed += chips;
        self.reissue(Money::ZERO, chips.value())
    }
}
