//! Deciding and applying what crosses the cashier's desk.

use super::desk::{Deal, Dealings, DeskEntry, DeskEvent, Payment};
use super::event::Event;
use super::floor::{Decision, Floor};
use super::house::Package;
use super::limits::{MOST_CASH, MOST_DEALS, SURPRISING_COUNT};
use super::player::{Place, Player};
use super::refusal::Refusal;
use crate::engine::{InvalidEvent, require};
use crate::money::Money;
use crate::roulette::refusal::TableRefusal;
use crate::roulette::seat::PlayerId;

impl Floor {
    /// `seen` is how many deals the sender knew this guest to have, undone or not. It keeps two
    /// cashiers from each making the same one.
    fn deal(
        &self,
        id: PlayerId,
        seen: Option<usize>,
        deal: impl FnOnce(&Player) -> Result<Deal, Refusal>,
    ) -> Decision {
        let so_far = self.desk.entries.iter().filter(|entry| entry.player == id);
        require(seen.is_none_or(|seen| seen == so_far.count()), Refusal::AlreadyServed)?;
        require(self.desk.entries.len() < MOST_DEALS, Refusal::TooManyDeals)?;
        Ok(vec![DeskEvent::Dealt { player: id, deal: deal(self.player(id)?)? }.into()])
    }

    pub(super) fn hand_out(&self, id: PlayerId, amount: Money, seen: Option<usize>) -> Decision {
        self.deal(id, seen, |player| {
            require(!amount.is_zero(), Refusal::NoChips)?;
            require(amount <= player.cash, TableRefusal::ShortOfCash(player.cash))?;
            Ok(Deal::HandOut { amount })
        })
    }

    pub(super) fn count_in(
        &self,
        id: PlayerId,
        amount: Money,
        is_sure: bool,
        seen: Option<usize>,
    ) -> Decision {
        self.deal(id, seen, |player| {
            let out = self.desk.dealings_of(id).out();
            require(!out.is_zero(), Refusal::NothingOut)?;
            require(player.cash + amount <= MOST_CASH, Refusal::TooMuchCash)?;
            require(
                is_sure || amount <= out * SURPRISING_COUNT,
                Refusal::LargeCount { amount, out },
            )?;
            Ok(Deal::CountIn { amount, out })
        })
    }

    pub(super) fn cash_out(&self, id: PlayerId, seen: Option<usize>) -> Decision {
        self.deal(id, seen, |player| {
            require(!matches!(player.place, Place::Seated { .. }), Refusal::StillSeated)?;
            require(!player.chips.is_empty(), Refusal::NoChips)?;
            Ok(Deal::CashOut { chips: player.chips })
        })
    }

    pub(super) fn sell(
        &self,
        id: PlayerId,
        package: &Package,
        paid_by: Payment,
        seen: Option<usize>,
    ) -> Decision {
        self.deal(id, seen, |player| {
            require(self.house.packages.contains(package), Refusal::UnknownPackage)?;
            require(player.cash + package.gives <= MOST_CASH, Refusal::TooMuchCash)?;
            Ok(Deal::Sale { package: package.clone(), paid_by })
        })
    }

    pub(super) fn undo_deal(&self, number: usize) -> Decision {
        let entry = self.desk.entries.get(number.wrapping_sub(1)).filter(|entry| !entry.is_undone);
        let DeskEntry { player: id, ref deal, .. } = *entry.ok_or(Refusal::UnknownDeal)?;
        // Even one who has been removed, since a sale to them may have to be refunded.
        let (player, undone) = (&self.players[id.index()], Dealings::of(deal));
        let is_later_count = |entry: &DeskEntry| {
            entry.player == id && !entry.is_undone && matches!(entry.deal, Deal::CountIn { .. })
        };
        let is_settled =
            !undone.handed_out.is_zero() && self.desk.entries[number..].iter().any(is_later_count);
        require(!is_settled, Refusal::CountedSince)?;
        let is_seated = matches!(player.place, Place::Seated { .. });
        require(undone.cashed_out.is_empty() || !is_seated, Refusal::StillSeated)?;
        let needed = undone.cash_given();
        require(needed <= player.cash, Refusal::AlreadySpent { needed, cash: player.cash })?;
        Ok(vec![DeskEvent::DealUndone { number }.into()])
    }

    /// Real chips that are still out count as lost.
    pub(super) fn write_off(&self) -> impl Iterator<Item = Event> {
        let still_out = self.desk.by_guest.iter().filter(|(_, it)| !it.out().is_zero());
        still_out.map(|(&player, it)| {
            DeskEvent::Dealt { player, deal: Deal::Lost { out: it.out() } }.into()
        })
    }

    pub(super) fn apply_at_desk(&mut self, event: &DeskEvent) -> Result<(), InvalidEvent> {
        let none = Dealings::default();
        let (player, made, undone) = match *event {
            DeskEvent::Dealt { player, ref deal } => {
                self.desk.entries.push(DeskEntry { player, deal: deal.clone(), is_undone: false });
                (player, Dealings::of(deal), none)
            }
            DeskEvent::DealUndone { number } => {
                let entry =
                    self.desk.entries.get_mut(number.wrapping_sub(1)).filter(|it| !it.is_undone);
                let entry = entry.ok_or(InvalidEvent("there is no such deal to undo"))?;
                entry.is_undone = true;
                (entry.player, none, Dealings::of(&entry.deal))
            }
        };
        self.post(player, made, undone).ok_or(InvalidEvent("the desk could not have done that"))
    }

    fn post(&mut self, id: PlayerId, made: Dealings, undone: Dealings) -> Option<()> {
        let player = self.players.get_mut(id.index())?;
        let cash = player.cash + made.cash_given() + undone.handed_out;
        player.cash = cash.checked_sub(made.handed_out + undone.cash_given())?;
        player.chips = (player.chips + undone.cashed_out).without(made.cashed_out)?;
        let own = self.desk.dealings_of(id).plus(made).without(undone)?;
        self.desk.by_guest.insert(id, own);
        self.desk.total = self.desk.total.plus(made).without(undone)?;
        let is_bounded =
            self.desk.total.cash_given().max(self.desk.total.handed_out) <= Money::CEILING;
        (own.settled <= own.handed_out && is_bounded).then_some(())
    }
}
