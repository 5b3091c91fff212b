//! Giving everyone the same cash for a heat.
//!
//! The house takes back each guest's chips and sets their cash, so the books show the difference
//! among the top-ups, which are no part of anyone's winnings.

use super::HeatsEvent;
use crate::Chips;
use crate::casino::corrections::CorrectionEvent;
use crate::casino::guests::{Guest, GuestEvent};
use crate::casino::{CasinoNight, Decision, Event};

impl CasinoNight {
    pub(super) fn begin_heat(&self, heat: usize) -> Decision {
        let mut events: Vec<_> = self.present().flat_map(|it| self.fresh_start(it)).collect();
        events.push(HeatsEvent::HeatBegun { heat }.into());
        Ok(events)
    }

    /// For a guest who was off the list, and so may have an earlier heat's money.
    pub(crate) fn missed_start(&self, guest: &Guest) -> Vec<Event> {
        match self.heats.as_ref().and_then(|it| it.begun().last()) {
            Some(heat) if heat.result_of(guest.id).is_none() => self.fresh_start(guest).collect(),
            _ => Vec::new(),
        }
    }

    fn fresh_start(&self, guest: &Guest) -> impl Iterator<Item = Event> {
        let stack = self.ledger_of(guest).map(|it| it.stack).unwrap_or_default();
        let (player, from) = (guest.id, guest.cash + (guest.chips + stack).value());
        let redeem = |chips: Chips| {
            (!chips.is_empty()).then(|| CorrectionEvent::Redeemed { player, chips }.into())
        };
        // Anything that a correction advanced is written off with the rest.
        let to = self.guest_cash + guest.account.advanced;
        let steps = [
            redeem(guest.chips),
            redeem(stack),
            (from != to).then(|| GuestEvent::CashSet { player, from, to }.into()),
            Self::repayment(guest, to),
        ];
        steps.into_iter().flatten()
    }
}
