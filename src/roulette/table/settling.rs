//! Closing bets, paying them, and correcting a spin.

use crate::Chips;
use crate::engine::{InvalidEvent, require};
use crate::roulette::{Draft, Pocket, SeatNo, Stage, Stake, TableEvent, TableRefusal, Transaction};

impl<E: From<TableEvent>> Draft<E> {
    pub(crate) fn close_bets(&mut self) -> Result<(), TableRefusal> {
        require(self.table.stage() == Stage::Betting, TableRefusal::BetsClosed)?;
        require(self.table.has_bets(), TableRefusal::NoBets)?;
        self.emit(|game| TableEvent::BetsClosed { game })
    }

    /// Never after a corrected spin, since by then everyone has seen where the ball fell.
    pub(crate) fn reopen_bets(&mut self) -> Result<(), TableRefusal> {
        require(self.table.can_reopen_bets(), TableRefusal::CannotReopen)?;
        self.emit(|game| TableEvent::BetsReopened { game })
    }

    pub(crate) fn spin(&mut self, pocket: Pocket) -> Result<(), TableRefusal> {
        require(self.table.stage() != Stage::Settled, TableRefusal::AlreadySpun)?;
        require(self.table.has_bets(), TableRefusal::NoBets)?;
        let ball = self.table.model.ball(pocket).ok_or(TableRefusal::NoSuchPocket(pocket))?;
        let round = self.table.round();
        let bets: Vec<_> = self.table.seated().map(|(at, seat)| (at, seat.ledger.bets())).collect();
        self.emit(|game| TableEvent::Spun { game, round, ball })?;
        for (seat, bets) in bets {
            bets.iter().try_for_each(|bet| self.settle(seat, bet, pocket))?;
        }
        if self.table.refilled_after_spin { self.refill() } else { Ok(()) }
    }

    fn settle(&mut self, seat: SeatNo, stake: &Stake, pocket: Pocket) -> Result<(), TableRefusal> {
        let (spot, amount, chips) = (stake.spot, stake.amount(), stake.chips);
        let pay = self.table.model.pay(amount, spot, pocket).ok_or(InvalidEvent("no such bet"))?;
        let pay_chips = Chips::largest_first(pay);
        self.provide(pay_chips)?;
        let number = self.table.books.transactions + 1;
        let bet = Transaction { number, spot, amount, chips, pay, pay_chips };
        self.emit(|game| TableEvent::Settled { game, seat, bet })
    }

    pub(crate) fn undo_spin(&mut self) -> Result<(), TableRefusal> {
        let last = self.table.books.recent.first().filter(|_| self.table.stage() == Stage::Settled);
        let (round, ball) = (self.table.round(), *last.ok_or(TableRefusal::NoSpinToUndo)?);
        self.emit(|game| TableEvent::SpinUndone { game, round, ball })
    }
}
