//! The check that no dollar and no chip has appeared or vanished.

use super::CasinoNight;
use super::guests::Guest;
use crate::engine::{InvalidEvent, require};
use crate::roulette::Table;
use crate::{Chips, Money, Net};

/// The whole night's books.
#[derive(Debug, PartialEq)]
pub(crate) struct Totals {
    pub(crate) rounds: u64,
    pub(crate) transactions: u64,
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
    pub(crate) fills: Money,
    pub(crate) rewards: Money,
    /// The cash and the chips that exist, wherever they are.
    pub(crate) cash: Money,
    pub(crate) chips: Chips,
}

impl Totals {
    /// What the tables won on bets.
    pub(crate) fn house_result(&self) -> Net {
        self.wagered.minus(self.paid)
    }
}

impl CasinoNight {
    /// Counts everything, and compares it with what was brought in.
    pub(crate) fn totals(&self) -> Result<Totals, InvalidEvent> {
        let tables = || self.tables.iter();
        let banks = || tables().map(|table| &table.books.bank);
        let ledgers = || tables().flat_map(Table::seated).map(|(_, seat)| &seat.ledger);
        let (players, books) = (|| self.players.iter(), self.books.total);

        let totals = Totals {
            rounds: tables().map(|table| table.books.rounds).sum(),
            transactions: tables().map(|table| table.books.transactions).sum(),
            wagered: ledgers().map(|h| h.wagered).chain(players().map(|p| p.wagered)).sum(),
            paid: ledgers().map(|h| h.paid).chain(players().map(|p| p.paid)).sum(),
            fills: banks().map(|bank| bank.filled.value()).sum(),
            rewards: tables().map(|table| table.rewards_paid).sum(),
            cash: players().map(|p| p.cash).chain(banks().map(|bank| bank.cash_box)).sum(),
            chips: (banks().map(|bank| bank.tray))
                .chain(ledgers().map(|ledger| ledger.stack + ledger.staked()))
                .chain(players().map(|player| player.chips))
                .chain([books.cashed_out, self.books.redeemed])
                .sum(),
        };

        let cash_in = self.cash_issued + totals.rewards + books.cash_given();
        require(
            totals.cash + self.cash_withdrawn + books.handed_out == cash_in,
            InvalidEvent("cash is unaccounted for"),
        )?;
        let chips_in: Chips = banks().map(|bank| bank.opening + bank.filled).sum();
        require(totals.chips == chips_in, InvalidEvent("chips are unaccounted for"))?;
        let results: i64 = banks().map(|bank| bank.result().dollars()).sum();
        let agree = results == totals.house_result().dollars();
        require(agree, InvalidEvent("the games' results differ from the bets"))?;
        require(players().all(|it| self.adds_up(it)), InvalidEvent("a guest's account is out"))?;
        Ok(totals)
    }

    fn adds_up(&self, player: &Guest) -> bool {
        let (account, packages) = (&player.account, self.books.dealings_of(player.id).packages);
        let given = account.opening + account.refilled + packages + account.rewards;
        self.worth_of(player).minus(given) == account.top_ups + self.result_of(player)
    }
}
