//! Correcting an entry in the cashier's books, or taking it back.

use std::collections::BTreeMap;

use super::mending::Mending;
use super::{CorrectionEvent, CorrectionRefusal};
use crate::Money;
use crate::casino::cashier::{BookEntry, CashierEvent, CashierRefusal, Deal, Dealings};
use crate::casino::guests::{GuestEvent, GuestRefusal};
use crate::casino::house::Package;
use crate::casino::limits::MOST_CASH;
use crate::casino::{CasinoNight, Decision, Refusal};
use crate::engine::{GuestId, InvalidEvent, require};
use crate::takings::Payment;

impl CasinoNight {
    pub(in crate::casino) fn entry(&self, number: usize) -> Result<&BookEntry, CashierRefusal> {
        self.books.entries.get(number.wrapping_sub(1)).ok_or(CashierRefusal::UnknownDeal)
    }

    pub(super) fn correct_deal(
        &self,
        number: usize,
        player: Option<GuestId>,
        amount: Option<Money>,
        package: Option<&Package>,
        paid_by: Option<Payment>,
    ) -> Decision {
        let old = self.entry(number)?;
        // An entry may stay with a guest who has been removed, but not move to one.
        let player = match player {
            Some(other) if other != old.player => self.player(other)?.id,
            _ => old.player,
        };
        let deal = match (&old.deal, amount, package.is_some() || paid_by.is_some()) {
            (&Deal::HandOut { amount: was }, _, false) => {
                Deal::HandOut { amount: amount.unwrap_or(was) }
            }
            (&Deal::CountIn { amount: was, out }, _, false) => {
                Deal::CountIn { amount: amount.unwrap_or(was), out }
            }
            // The chips have turned up after all.
            (&Deal::Lost { out }, Some(amount), false) if player == old.player => {
                Deal::CountIn { amount, out }
            }
            (&Deal::CashOut { chips }, None, false) if player == old.player => {
                let guest = &self.players[player.index()];
                let has_them = !old.is_undone || guest.chips.without(chips).is_some();
                require(has_them, CorrectionRefusal::ChipsAreGone)?;
                Deal::CashOut { chips }
            }
            (&Deal::Sale { package: ref sold, paid_by: was, in_chips }, None, _) => {
                let package = package.unwrap_or(sold).clone();
                // Its price may have been mistyped when it was put on sale.
                let is_it = |it: &Package| it.name == package.name && it.gives == package.gives;
                require(
                    is_it(sold) || self.house.packages.iter().any(is_it),
                    CashierRefusal::UnknownPackage,
                )?;
                Deal::Sale { package, paid_by: paid_by.unwrap_or(was), in_chips }
            }
            _ => return Err(CorrectionRefusal::NoSuchPart.into()),
        };
        require(deal != Deal::HandOut { amount: Money::ZERO }, CashierRefusal::NoChips)?;
        require(amount.is_none_or(|it| it <= MOST_CASH), GuestRefusal::TooMuchCash)?;
        let new = old.corrected(player, deal);
        if new == *old { Ok(Vec::new()) } else { self.change_entry(number, new) }
    }

    pub(crate) fn change_entry(&self, number: usize, new: BookEntry) -> Decision {
        let old = &self.books.entries[number - 1];
        let guests = [old.player, new.player];
        self.mend(|mending| {
            for guest in guests {
                let (made, undone) = (new.dealings_for(guest), old.dealings_for(guest));
                let given = made.cash_given() + undone.handed_out;
                mending.cover(guest, given.short_of(made.handed_out + undone.cash_given()))?;
            }
            // A count of an envelope that nobody collected is at face value, until it turns up.
            let has_turned_up = matches!(new.deal, Deal::CountIn { .. }) && new.deal != old.deal;
            let is_served = !new.is_undone && (has_turned_up || new.player != old.player);
            if is_served && self.has_envelope_waiting(&self.players[new.player.index()]) {
                mending.emit(GuestEvent::Arrived { player: new.player })?;
            }
            match new {
                BookEntry { is_undone: true, .. } => {
                    mending.emit(CashierEvent::DealUndone { number })?
                }
                BookEntry { player, deal, .. } => {
                    mending.emit(CorrectionEvent::DealCorrected { number, player, deal })?
                }
            }
            guests.into_iter().try_for_each(|guest| settle_counts(mending, guest))
        })
    }

    pub(super) fn replace_deal(
        &mut self,
        number: usize,
        player: GuestId,
        deal: &Deal,
    ) -> Result<(), InvalidEvent> {
        let entry = self
            .books
            .entries
            .get_mut(number.wrapping_sub(1))
            .ok_or(InvalidEvent("there is no such deal"))?;
        let old = std::mem::replace(entry, entry.corrected(player, deal.clone()));
        [old.player, player]
            .into_iter()
            .for_each(|it| *self.books.corrections.entry(it).or_default() += 1);
        self.post(player, Dealings::of(deal), old.dealings_for(player))?;
        if old.player == player {
            Ok(())
        } else {
            self.post(old.player, Dealings::default(), old.dealings_for(old.player))
        }
    }
}

/// Makes each of a guest's counts settle what was really out at the time.
fn settle_counts(mending: &mut Mending, player: GuestId) -> Result<(), Refusal> {
    let books = mending.night.books.clone();
    let own = (1..).zip(&books.entries).filter(|(_, it)| it.player == player && !it.is_undone);
    // By the name that they went out under, since a count made before a merge knew only of one.
    let mut unsettled = BTreeMap::<GuestId, Money>::new();
    for (number, BookEntry { deal: was, made_for, .. }) in own {
        let mut settle = || {
            let holder = books.holder_at(number, *made_for);
            let own = unsettled.extract_if(.., |&it, _| books.holder_at(number, it) == holder);
            own.map(|(_, out)| out).sum()
        };
        let deal = match *was {
            Deal::HandOut { .. } | Deal::Sale { .. } => {
                *unsettled.entry(*made_for).or_default() += Dealings::of(was).handed_out;
                continue;
            }
            Deal::CountIn { amount, .. } => Deal::CountIn { amount, out: settle() },
            Deal::Lost { .. } => Deal::Lost { out: settle() },
            Deal::CashOut { .. } => continue,
        };
        if deal == (Deal::Lost { out: Money::ZERO }) {
            mending.emit(CashierEvent::DealUndone { number })?;
        } else if deal != *was {
            mending.emit(CorrectionEvent::DealCorrected { number, player, deal })?;
        }
    }
    let out: Money = unsettled.into_values().sum();
    let is_lost = mending.night.have_prizes_begun() && !out.is_zero();
    if is_lost {
        mending.emit(CashierEvent::Dealt { player, deal: Deal::Lost { out } })
    } else {
        Ok(())
    }
}
