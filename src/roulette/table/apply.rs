//! How events change a table. Chips only ever move from one place to another.

use std::mem;
use std::sync::Arc;

use super::state::{BeforeSpin, Phase, RECENT_RESULTS, Stage, Table};
use crate::engine::{GuestId, InvalidEvent, require};
use crate::roulette::{Ball, Seat, SeatNo, TableEvent, Transaction};
use crate::{Chips, Money};

const EMPTY_SEAT: InvalidEvent = InvalidEvent("the seat is empty");

impl Table {
    pub(crate) fn apply(&mut self, event: &TableEvent) -> Result<(), InvalidEvent> {
        match *event {
            TableEvent::DealingSet { dealing, wheel, .. } => {
                self.wheel = wheel.or(self.wheel);
                self.dealing = dealing;
                self.countdown_seconds = dealing.countdown_seconds().or(self.countdown_seconds);
            }
            TableEvent::Filled { chips, refill, .. } => {
                self.books.bank.fill(chips)?;
                self.refilled_after_spin |= refill && self.stage() == Stage::Settled;
            }
            TableEvent::BoughtIn { seat, amount, chips, .. } => {
                require(chips.value() == amount, InvalidEvent("the chips are not worth the cash"))?;
                require(self.stage() == Stage::Betting, InvalidEvent("betting is closed"))?;
                self.hand_over(seat, chips)?;
                self.books.bank.cash_box += amount;
            }
            TableEvent::Changed { seat, gives, gets, .. } => {
                require(gives.value() == gets.value(), InvalidEvent("the change is not even"))?;
                self.hand_over(seat, gets)?;
                self.take_from_stack(seat, gives)?;
                self.books.bank.tray += gives;
            }
            TableEvent::Staked { seat, stake, .. } => {
                self.betting_has_begun = true;
                let seat = self.take_from_stack(seat, stake.chips)?;
                seat.ledger.stakes.push(stake);
                seat.is_done = false;
            }
            TableEvent::Withdrawn { seat, .. } => {
                let seat = self.seat_mut(seat)?;
                seat.ledger.stack +=
                    seat.ledger.stakes.pop().ok_or(InvalidEvent("no bet is down"))?.chips;
                seat.is_done = false;
            }
            TableEvent::MarkedDone { seat, .. } => self.seat_mut(seat)?.is_done = true,
            TableEvent::MarkedLeaving { seat, .. } => self.seat_mut(seat)?.is_leaving = true,
            TableEvent::BetsClosed { .. } => self.phase = Phase::Closed,
            TableEvent::BetsReopened { .. } => {
                require(self.can_reopen_bets(), InvalidEvent("the bets were not just closed"))?;
                self.phase = Phase::Betting;
                // Or a table that deals itself would find everyone done, and close them again.
                self.seats.iter_mut().flatten().for_each(|seat| seat.is_done = false);
            }
            TableEvent::Spun { ball, .. } => self.collect_stakes(ball),
            TableEvent::Settled { seat, ref bet, .. } => self.pay(seat, bet)?,
            TableEvent::SpinUndone { .. } => self.restore()?,
            TableEvent::RoundEnded { ref idle, .. } => self.reopen(idle),
        }
        Ok(())
    }

    pub(crate) fn sit(
        &mut self,
        at: SeatNo,
        player: GuestId,
        stack: Chips,
    ) -> Result<(), InvalidEvent> {
        let is_late =
            self.stage() != Stage::Betting || self.betting_has_begun || self.has_lost_a_player;
        let free = self.seats.get_mut(at.index()).filter(|seat| seat.is_none());
        *free.ok_or(InvalidEvent("the seat is not free"))? =
            Some(Seat::new(player, stack, is_late));
        Ok(())
    }

    pub(crate) fn seat_mut(&mut self, number: SeatNo) -> Result<&mut Seat, InvalidEvent> {
        self.seats.get_mut(number.index()).and_then(Option::as_mut).ok_or(EMPTY_SEAT)
    }

    fn hand_over(&mut self, seat: SeatNo, chips: Chips) -> Result<(), InvalidEvent> {
        self.books.bank.hand_over(chips)?;
        self.seat_mut(seat)?.ledger.stack += chips;
        Ok(())
    }

    fn take_from_stack(&mut self, seat: SeatNo, chips: Chips) -> Result<&mut Seat, InvalidEvent> {
        let seat = self.seat_mut(seat)?;
        let left = seat.ledger.stack.without(chips);
        seat.ledger.stack = left.ok_or(InvalidEvent("the stack lacks those chips"))?;
        Ok(seat)
    }

    fn collect_stakes(&mut self, ball: Ball) {
        let ledgers = self.seated().map(|(number, seat)| (number, seat.ledger.clone())).collect();
        self.phase = Phase::Settled(Arc::new(BeforeSpin { books: self.books.clone(), ledgers }));
        self.books.rounds += 1;
        self.books.recent.insert(0, ball);
        self.books.recent.truncate(RECENT_RESULTS);
        for Seat { ledger, .. } in self.seats.iter_mut().flatten() {
            if !ledger.stakes.is_empty() {
                self.books.bank.tray += ledger.staked();
                ledger.last_bets = ledger.bets();
                ledger.last_round = self.books.rounds;
                ledger.last_pays.clear();
                ledger.stakes.clear();
            }
        }
    }

    fn pay(&mut self, seat: SeatNo, bet: &Transaction) -> Result<(), InvalidEvent> {
        require(bet.pay_chips.value() == bet.pay, InvalidEvent("the chips are not worth the pay"))?;
        self.hand_over(seat, bet.pay_chips)?;
        self.books.transactions += 1;
        let ledger = &mut self.seat_mut(seat)?.ledger;
        let due = ledger.last_bets.get(ledger.last_pays.len()).map(|due| (due.spot, due.amount()));
        require(due == Some((bet.spot, bet.amount)), InvalidEvent("no such bet was down"))?;
        ledger.last_pays.push(bet.pay);
        ledger.transactions += 1;
        ledger.wagered += bet.amount;
        ledger.paid += bet.pay;
        require(
            ledger.wagered.max(ledger.paid) <= Money::CEILING,
            InvalidEvent("the stay is too large"),
        )
    }

    /// Anyone who sat down after the spin keeps their seat.
    fn restore(&mut self) -> Result<(), InvalidEvent> {
        let Phase::Settled(before) = mem::replace(&mut self.phase, Phase::Correcting) else {
            return Err(InvalidEvent("no spin to take back"));
        };
        self.books = before.books.clone();
        for (number, ledger) in &before.ledgers {
            self.seat_mut(*number)?.ledger = ledger.clone();
        }
        Ok(())
    }

    fn reopen(&mut self, idle: &[SeatNo]) {
        self.phase = Phase::Betting;
        self.refilled_after_spin = false;
        self.betting_has_begun = false;
        self.has_lost_a_player = false;
        for (number, seat) in (1..).map(SeatNo).zip(&mut self.seats) {
            if let Some(seat) = seat {
                seat.is_done = false;
                seat.joined_late = false;
                seat.idle_rounds = if idle.contains(&number) { seat.idle_rounds + 1 } else { 0 };
            }
        }
    }

    /// Frees the seat of a player who leaves with `chips`, and is paid `rewards`.
    pub(crate) fn free(
        &mut self,
        seat: SeatNo,
        chips: Chips,
        rewards: Money,
    ) -> Result<(), InvalidEvent> {
        let Seat { ledger, .. } =
            self.seats.get_mut(seat.index()).and_then(Option::take).ok_or(EMPTY_SEAT)?;
        let agrees = ledger.stakes.is_empty() && ledger.stack == chips;
        require(agrees, InvalidEvent("the player leaves with the wrong chips"))?;
        self.has_lost_a_player = true;
        self.rewards_paid += rewards;
        require(self.rewards_paid <= Money::CEILING, InvalidEvent("the rewards are too large"))
    }
}
