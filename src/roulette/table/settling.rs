//! Closing bets, paying them, correcting a spin, and seeing players off.

use super::{Draft, Stage};
use crate::chips::Chips;
use crate::night::{Misfit, require};
use crate::roulette::Pocket;
use crate::roulette::event::{Departure, Event, Farewell, Transaction};
use crate::roulette::player::Player;
use crate::roulette::refusal::Refusal;
use crate::roulette::seat::{SeatNo, Stake};

impl Draft {
    pub(crate) fn close_bets(&mut self) -> Result<(), Refusal> {
        require(self.table.stage() == Stage::Betting, Refusal::BetsClosed)?;
        require(self.table.has_bets(), Refusal::NoBets)?;
        self.emit(|game| Event::BetsClosed { game })
    }

    pub(crate) fn spin(&mut self, pocket: Pocket) -> Result<(), Refusal> {
        require(self.table.stage() != Stage::Settled, Refusal::AlreadySpun)?;
        require(self.table.has_bets(), Refusal::NoBets)?;
        let ball = self.table.model.ball(pocket).ok_or(Refusal::NoSuchPocket)?;
        let round = self.table.round();
        let bets: Vec<_> = self.table.seated().map(|(at, seat)| (at, seat.hand.bets())).collect();
        self.emit(|game| Event::Spun { game, round, ball })?;
        for (seat, bets) in bets {
            bets.iter().try_for_each(|bet| self.settle(seat, bet, pocket))?;
        }
        if self.table.refilled_after_spin { self.refill() } else { Ok(()) }
    }

    fn settle(&mut self, seat: SeatNo, stake: &Stake, pocket: Pocket) -> Result<(), Refusal> {
        let (spot, amount, chips) = (stake.spot, stake.amount(), stake.chips);
        let pay = self.table.model.pay(amount, spot, pocket).ok_or(Misfit("no such bet"))?;
        let pay_chips = Chips::largest_first(pay);
        self.provide(pay_chips)?;
        let number = self.table.books.transactions + 1;
        let bet = Transaction { number, spot, amount, chips, pay, pay_chips };
        self.emit(|game| Event::Settled { game, seat, bet })
    }

    pub(crate) fn undo_spin(&mut self) -> Result<(), Refusal> {
        let last = self.table.books.recent.first().filter(|_| self.table.stage() == Stage::Settled);
        let (round, ball) = (self.table.round(), *last.ok_or(Refusal::NoSpinToUndo)?);
        self.emit(|game| Event::SpinUndone { game, round, ball })
    }

    /// Returns any bets that are down, works out the rewards and frees the seat.
    pub(crate) fn see_off(
        &mut self,
        seat: SeatNo,
        player: &Player,
        reason: Departure,
    ) -> Result<(), Refusal> {
        while let Some(&stake) = self.table.seat(seat)?.hand.stakes.last() {
            self.withdraw(seat, &stake)?;
        }
        let hand = &self.table.seat(seat)?.hand;
        let rewards = player.profile.tier().rewards(hand.transactions, hand.wagered);
        let result = (hand.paid + rewards.total()).minus(hand.wagered);
        let farewell = Farewell { reason, cash: player.cash, chips: hand.stack, rewards, result };
        self.emit(|game| Event::Left { game, seat, player: player.id, farewell })
    }
}
