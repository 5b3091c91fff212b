//! The cashier: real chips going out and coming back, and the sale of packages.

mod books;
mod welcome;

use serde::{Deserialize, Serialize};

use super::guests::{Guest, GuestEvent, GuestRefusal, Place};
use super::house::Package;
use super::limits::{MOST_CASH, MOST_DEALS};
use super::{CasinoNight, Decision, Event, Refusal};
use crate::Money;
use crate::engine::{GuestId, InvalidEvent, require};
use crate::roulette::TableRefusal;
use crate::takings::Payment;

pub(crate) use books::{BookEntry, Books, Deal, Dealings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CashierCommand {
    /// In each of these, `seen` is how many entries the sender knew the guest to have.
    HandOut {
        player: GuestId,
        amount: Money,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<usize>,
    },
    CountIn {
        player: GuestId,
        amount: Money,
        /// It is needed for a count of more than ten times what is out.
        #[serde(default)]
        sure: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<usize>,
    },
    CashOut {
        player: GuestId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<usize>,
    },
    Sell {
        player: GuestId,
        package: Package,
        paid_by: Payment,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<usize>,
    },
    UndoDeal {
        number: usize,
    },
    /// Checks a guest in. Where there are real chips, it hands out their cash as those, once.
    Welcome {
        player: GuestId,
    },
    /// Hands out their cash to everyone who has had no real chips, whether or not they have come.
    FillEnvelopes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CashierEvent {
    Dealt {
        player: GuestId,
        deal: Deal,
    },
    /// Deals are numbered from 1, in the order made.
    DealUndone {
        number: usize,
    },
    /// The chips that were just handed out wait for a guest who has not come.
    EnvelopeFilled {
        player: GuestId,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CashierRefusal {
    #[error("someone has just served that guest; check their entries, then try again if need be")]
    AlreadyServed,
    #[error("the limit is 100,000 entries at the desk")]
    TooManyDeals,
    #[error("that would be no chips at all")]
    NoChips,
    #[error("that guest has no real chips out; correct their last count to change it")]
    NothingOut,
    #[error("{amount} is more than ten times the {out} handed out; is that right?")]
    LargeCount { amount: Money, out: Money },
    #[error("that guest is seated; they must leave the table first")]
    StillSeated,
    #[error("that package is not on sale; choose one that is")]
    UnknownPackage,
    #[error("there is no such entry, or it is already undone")]
    UnknownDeal,
    #[error(
        "those chips have been counted in since; correct the entry, or take back the count first"
    )]
    CountedSince,
}

impl CasinoNight {
    pub(crate) fn decide_for_cashier(&self, command: &CashierCommand) -> Decision {
        use CashierCommand::*;
        match *command {
            HandOut { player, amount, seen } => self.hand_out(player, amount, seen),
            CountIn { player, amount, seen, .. } => self.count_in(player, amount, seen),
            CashOut { player, seen } => self.cash_out(player, seen),
            Sell { player, ref package, paid_by, seen } => {
                self.sell(player, package, paid_by, seen)
            }
            UndoDeal { number } => self.undo_deal(number),
            Welcome { player } => self.welcome(player),
            FillEnvelopes => self.fill_envelopes(),
        }
    }

    /// `seen` is how many deals the sender knew this guest to have, undone or not. It keeps two
    /// cashiers from each making the same one.
    fn deal(
        &self,
        id: GuestId,
        seen: Option<usize>,
        deal: impl FnOnce(&Guest) -> Result<Deal, Refusal>,
    ) -> Decision {
        let so_far = self.books.entries.iter().filter(|entry| entry.player == id);
        require(seen.is_none_or(|seen| seen == so_far.count()), CashierRefusal::AlreadyServed)?;
        require(self.books.entries.len() < MOST_DEALS, CashierRefusal::TooManyDeals)?;
        let player = self.player(id)?;
        let arrived =
            self.has_envelope_waiting(player).then_some(GuestEvent::Arrived { player: id }.into());
        Ok(arrived
            .into_iter()
            .chain([CashierEvent::Dealt { player: id, deal: deal(player)? }.into()])
            .collect())
    }

    fn hand_out(&self, id: GuestId, amount: Money, seen: Option<usize>) -> Decision {
        self.deal(id, seen, |player| {
            require(!amount.is_zero(), CashierRefusal::NoChips)?;
            require(amount <= player.cash, TableRefusal::ShortOfCash(player.cash))?;
            Ok(Deal::HandOut { amount })
        })
    }

    fn count_in(&self, id: GuestId, amount: Money, seen: Option<usize>) -> Decision {
        let mut events = self.deal(id, seen, |player| {
            let out = self.books.dealings_of(id).out();
            require(!out.is_zero(), CashierRefusal::NothingOut)?;
            require(player.cash + amount <= MOST_CASH, GuestRefusal::TooMuchCash)?;
            Ok(Deal::CountIn { amount, out })
        })?;
        events.extend(Self::repayment(self.player(id)?, amount));
        Ok(events)
    }

    fn cash_out(&self, id: GuestId, seen: Option<usize>) -> Decision {
        let mut events = self.deal(id, seen, |player| {
            require(!matches!(player.place, Place::Seated { .. }), CashierRefusal::StillSeated)?;
            require(!player.chips.is_empty(), CashierRefusal::NoChips)?;
            Ok(Deal::CashOut { chips: player.chips })
        })?;
        let player = self.player(id)?;
        events.extend(Self::repayment(player, player.chips.value()));
        Ok(events)
    }

    fn sell(
        &self,
        id: GuestId,
        package: &Package,
        paid_by: Payment,
        seen: Option<usize>,
    ) -> Decision {
        self.deal(id, seen, |player| {
            require(self.house.packages.contains(package), CashierRefusal::UnknownPackage)?;
            require(player.cash + package.gives <= MOST_CASH, GuestRefusal::TooMuchCash)?;
            Ok(Deal::Sale {
                package: package.clone(),
                paid_by,
                in_chips: self.plays_with_real_chips(player),
            })
        })
    }

    fn undo_deal(&self, number: usize) -> Decision {
        let entry = self.books.entries.get(number.wrapping_sub(1)).filter(|entry| !entry.is_undone);
        let entry = entry.ok_or(CashierRefusal::UnknownDeal)?;
        let BookEntry { player: id, ref deal, .. } = *entry;
        // Even one who has been removed, since a sale to them may have to be refunded.
        let (player, undone) = (&self.players[id.index()], Dealings::of(deal));
        let is_later_count = |entry: &BookEntry| {
            entry.player == id && !entry.is_undone && matches!(entry.deal, Deal::CountIn { .. })
        };
        let is_settled =
            !undone.handed_out.is_zero() && self.books.entries[number..].iter().any(is_later_count);
        require(!is_settled, CashierRefusal::CountedSince)?;
        let is_seated = matches!(player.place, Place::Seated { .. });
        require(undone.cashed_out.is_empty() || !is_seated, CashierRefusal::StillSeated)?;
        self.change_entry(number, BookEntry { is_undone: true, ..entry.clone() })
    }

    /// Real chips that are still out count as lost, unless they never left their envelope.
    pub(crate) fn write_off(&self) -> impl Iterator<Item = Event> {
        let still_out = self.books.by_guest.iter().filter(|(_, it)| !it.out().is_zero());
        still_out.map(|(&player, it)| {
            let (out, is_unopened) =
                (it.out(), self.has_envelope_waiting(&self.players[player.index()]));
            let deal =
                if is_unopened { Deal::CountIn { amount: out, out } } else { Deal::Lost { out } };
            CashierEvent::Dealt { player, deal }.into()
        })
    }

    pub(crate) fn apply_for_cashier(&mut self, event: &CashierEvent) -> Result<(), InvalidEvent> {
        let none = Dealings::default();
        let (player, made, undone) = match *event {
            CashierEvent::Dealt { player, ref deal } => {
                self.books.entries.push(BookEntry::new(player, deal.clone()));
                (player, Dealings::of(deal), none)
            }
            CashierEvent::EnvelopeFilled { player } => {
                self.books.envelopes.insert(player);
                (player, none, none)
            }
            CashierEvent::DealUndone { number } => {
                let entry =
                    self.books.entries.get_mut(number.wrapping_sub(1)).filter(|it| !it.is_undone);
                let entry = entry.ok_or(InvalidEvent("there is no such deal to undo"))?;
                entry.is_undone = true;
                *self.books.corrections.entry(entry.player).or_default() += 1;
                (entry.player, none, Dealings::of(&entry.deal))
            }
        };
        self.post(player, made, undone)
    }

    pub(crate) fn post(
        &mut self,
        id: GuestId,
        made: Dealings,
        undone: Dealings,
    ) -> Result<(), InvalidEvent> {
        self.try_post(id, made, undone).ok_or(InvalidEvent("the cashier could not have done that"))
    }

    fn try_post(&mut self, id: GuestId, made: Dealings, undone: Dealings) -> Option<()> {
        let player = self.players.get_mut(id.index())?;
        let cash = player.cash + made.cash_given() + undone.handed_out;
        player.cash = cash.checked_sub(made.handed_out + undone.cash_given())?;
        player.chips = (player.chips + undone.cashed_out).without(made.cashed_out)?;
        let own = self.books.dealings_of(id).plus(made).without(undone)?;
        self.books.by_guest.insert(id, own);
        self.books.total = self.books.total.plus(made).without(undone)?;
        let is_bounded =
            self.books.total.cash_given().max(self.books.total.handed_out) <= Money::CEILING;
        is_bounded.then_some(())
    }
}
