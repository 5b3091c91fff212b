//! How events change a table. Chips only ever move from one place to another.

use std::mem;
use std::sync::Arc;

use super::{BeforeSpin, Phase, RECENT_RESULTS, Stage, Table};
use crate::chips::Chips;
use crate::money::Money;
use crate::night::{Misfit, require};
use crate::roulette::Ball;
use crate::roulette::event::{Event, Farewell, Transaction};
use crate::roulette::player::PlayerId;
use crate::roulette::seat::{Seat, SeatNo};

const EMPTY_SEAT: Misfit = Misfit("the seat is empty");

impl Table {
    /// Takes the table's part of `event`. What it does to a player is the floor's part.
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), Misfit> {
        match *event {
            Event::DealingSet { dealing, .. } => self.dealing = dealing,
            Event::Filled { chips, refill, .. } => {
                self.books.bank.fill(chips)?;
                self.refilled_after_spin |= refill && self.stage() == Stage::Settled;
            }
            Event::BoughtIn { seat, amount, chips, .. } => {
                require(chips.value() == amount, Misfit("the chips are not worth the cash"))?;
                require(self.stage() == Stage::Betting, Misfit("betting is closed"))?;
                self.hand_over(seat, chips)?;
                self.books.bank.cash_box += amount;
            }
            Event::Changed { seat, gives, gets, .. } => {
                require(gives.value() == gets.value(), Misfit("the change is not even"))?;
                self.hand_over(seat, gets)?;
                self.take_from_stack(seat, gives)?;
                self.books.bank.tray += gives;
            }
            Event::Staked { seat, stake, .. } => {
                self.betting_has_begun = true;
                let seat = self.take_from_stack(seat, stake.chips)?;
                seat.hand.stakes.push(stake);
                seat.is_done = false;
            }
            Event::Withdrawn { seat, .. } => {
                let seat = self.seat_mut(seat)?;
                seat.hand.stack += seat.hand.stakes.pop().ok_or(Misfit("no bet is down"))?.chips;
                seat.is_done = false;
            }
            Event::MarkedDone { seat, .. } => self.seat_mut(seat)?.is_done = true,
            Event::MarkedLeaving { seat, .. } => self.seat_mut(seat)?.is_leaving = true,
            Event::BetsClosed { .. } => self.phase = Phase::Closed,
            Event::Spun { ball, .. } => self.collect_stakes(ball),
            Event::Settled { seat, ref bet, .. } => self.pay(seat, bet)?,
            Event::SpinUndone { .. } => self.restore()?,
            Event::RoundEnded { ref idle, .. } => self.reopen(idle),
            Event::Left { seat, ref farewell, .. } => self.free(seat, farewell)?,
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn sit(&mut self, at: SeatNo, player: PlayerId, stack: Chips) -> Result<(), Misfit> {
        let free = self.seats.get_mut(at.index()).filter(|seat| seat.is_none());
        *free.ok_or(Misfit("the seat is not free"))? = Some(Seat::new(player, stack));
        Ok(())
    }

    fn seat_mut(&mut self, number: SeatNo) -> Result<&mut Seat, Misfit> {
        self.seats.get_mut(number.index()).and_then(Option::as_mut).ok_or(EMPTY_SEAT)
    }

    fn hand_over(&mut self, seat: SeatNo, chips: Chips) -> Result<(), Misfit> {
        self.books.bank.hand_over(chips)?;
        self.seat_mut(seat)?.hand.stack += chips;
        Ok(())
    }

    fn take_from_stack(&mut self, seat: SeatNo, chips: Chips) -> Result<&mut Seat, Misfit> {
        let seat = self.seat_mut(seat)?;
        let left = seat.hand.stack.without(chips);
        seat.hand.stack = left.ok_or(Misfit("the stack lacks those chips"))?;
        Ok(seat)
    }

    fn collect_stakes(&mut self, ball: Ball) {
        let hands = self.seated().map(|(number, seat)| (number, seat.hand.clone())).collect();
        self.phase = Phase::Settled(Arc::new(BeforeSpin { books: self.books.clone(), hands }));
        self.books.rounds += 1;
        self.books.recent.insert(0, ball);
        self.books.recent.truncate(RECENT_RESULTS);
        for Seat { hand, .. } in self.seats.iter_mut().flatten() {
            if !hand.stakes.is_empty() {
                self.books.bank.tray += hand.staked();
                hand.last_bets = hand.bets();
                hand.last_round = self.books.rounds;
                hand.last_pays.clear();
                hand.stakes.clear();
            }
        }
    }

    fn pay(&mut self, seat: SeatNo, bet: &Transaction) -> Result<(), Misfit> {
        require(bet.pay_chips.value() == bet.pay, Misfit("the chips are not worth the pay"))?;
        self.hand_over(seat, bet.pay_chips)?;
        self.books.transactions += 1;
        let hand = &mut self.seat_mut(seat)?.hand;
        let due = hand.last_bets.get(hand.last_pays.len()).map(|due| (due.spot, due.amount()));
        require(due == Some((bet.spot, bet.amount)), Misfit("no such bet was down"))?;
        hand.last_pays.push(bet.pay);
        hand.transactions += 1;
        hand.wagered += bet.amount;
        hand.paid += bet.pay;
        require(hand.wagered.max(hand.paid) <= Money::CEILING, Misfit("the stay is too large"))
    }

    /// Anyone who sat down after the spin keeps their seat.
    fn restore(&mut self) -> Result<(), Misfit> {
        let Phase::Settled(before) = mem::replace(&mut self.phase, Phase::Closed) else {
            return Err(Misfit("no spin to take back"));
        };
        self.books = before.books.clone();
        for (number, hand) in &before.hands {
            self.seat_mut(*number)?.hand = hand.clone();
        }
        Ok(())
    }

    fn reopen(&mut self, idle: &[SeatNo]) {
        self.phase = Phase::Betting;
        self.refilled_after_spin = false;
        self.betting_has_begun = false;
        for (number, seat) in (1..).map(SeatNo).zip(&mut self.seats) {
            if let Some(seat) = seat {
                seat.is_done = false;
                seat.idle_rounds = if idle.contains(&number) { seat.idle_rounds + 1 } else { 0 };
            }
        }
    }

    fn free(&mut self, seat: SeatNo, farewell: &Farewell) -> Result<(), Misfit> {
        let Seat { hand, .. } =
            self.seats.get_mut(seat.index()).and_then(Option::take).ok_or(EMPTY_SEAT)?;
        let agrees = hand.stakes.is_empty() && hand.stack == farewell.chips;
        require(agrees, Misfit("the player leaves with the wrong chips"))?;
        self.rewards_paid += farewell.rewards.total();
        require(self.rewards_paid <= Money::CEILING, Misfit("the rewards are too large"))
    }
}
