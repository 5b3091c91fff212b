//! Buying chips, making change, and placing and withdrawing bets.

use super::{Draft, Stage, covering_buy_in};
use crate::chips::{Chip, Chips};
use crate::money::Money;
use crate::night::{Misfit, require};
use crate::roulette::Spot;
use crate::roulette::bank::{BUY_IN_STEP, buy_in_chips};
use crate::roulette::event::Event;
use crate::roulette::notation::{Target, Wager};
use crate::roulette::refusal::Refusal;
use crate::roulette::seat::{Hand, SeatNo, Stake};

/// Bounds the stakes that one seat keeps for `undo`.
const MOST_STAKES: usize = 500;

/// A stake before any chips are chosen for it.
struct Intent {
    spot: Spot,
    amount: Money,
    raises: bool,
    continues_call: bool,
}

impl Draft {
    pub(crate) fn buy_in(
        &mut self,
        seat: SeatNo,
        amount: Money,
        cash: Money,
    ) -> Result<(), Refusal> {
        self.open_hand(seat)?;
        let in_hundreds = !amount.is_zero() && amount.rounded_down_to(BUY_IN_STEP) == amount;
        require(in_hundreds, Refusal::OddBuyIn)?;
        require(amount <= cash, Refusal::ShortOfCash(cash))?;
        let chips = buy_in_chips(amount);
        self.provide(chips)?;
        self.emit(|game| Event::BoughtIn { game, seat, amount, chips })
    }

    pub(crate) fn bet(&mut self, seat: SeatNo, bets: &[Wager], cash: Money) -> Result<(), Refusal> {
        let spread: Result<Vec<_>, _> = bets.iter().map(|&wager| self.spread(wager)).collect();
        self.place(seat, spread?.into_iter().flatten().collect(), cash)
    }

    pub(crate) fn tap(&mut self, seat: SeatNo, wager: Wager, cash: Money) -> Result<(), Refusal> {
        let hand = self.open_hand(seat)?;
        let is_down = |intent: &Intent| !hand.staked_on(intent.spot).is_zero();
        let minimum = self.table.limits.minimum();
        require(!wager.amount.is_zero(), Refusal::BelowMinimum(minimum))?;
        let mut intents = self.spread(wager)?;
        if !intents.iter().all(is_down) {
            intents = self.spread(Wager { amount: wager.amount.max(minimum), ..wager })?;
        }
        intents.iter_mut().for_each(|intent| intent.raises = is_down(intent));
        self.place(seat, intents, cash)
    }

    pub(crate) fn repeat(&mut self, seat: SeatNo, cash: Money) -> Result<(), Refusal> {
        let again = |bet: &Stake| Intent {
            spot: bet.spot,
            amount: bet.amount(),
            raises: false,
            continues_call: bet.continues_call,
        };
        let intents: Vec<Intent> = self.open_hand(seat)?.last_bets.iter().map(again).collect();
        require(!intents.is_empty(), Refusal::NothingToRepeat)?;
        self.place(seat, intents, cash)
    }

    pub(crate) fn undo_bet(&mut self, seat: SeatNo) -> Result<(), Refusal> {
        let stakes: Vec<Stake> = self.open_hand(seat)?.last_placed().copied().collect();
        require(!stakes.is_empty(), Refusal::NothingToUndo)?;
        stakes.iter().try_for_each(|stake| self.withdraw(seat, stake))
    }

    pub(crate) fn mark_done(&mut self, seat: SeatNo) -> Result<(), Refusal> {
        self.open_hand(seat)?;
        if self.table.seat(seat)?.is_done {
            return Ok(());
        }
        self.emit(|game| Event::MarkedDone { game, seat })
    }

    pub(super) fn withdraw(&mut self, seat: SeatNo, stake: &Stake) -> Result<(), Refusal> {
        self.emit(|game| Event::Withdrawn { game, seat, spot: stake.spot, amount: stake.amount() })
    }

    /// A seat's hand, if betting is open.
    fn open_hand(&self, seat: SeatNo) -> Result<&Hand, Refusal> {
        let hand = &self.table.seat(seat)?.hand;
        require(self.table.stage() == Stage::Betting, Refusal::BetsClosed)?;
        Ok(hand)
    }

    /// One intent for a spot, and several for a call.
    fn spread(&self, wager: Wager) -> Result<Vec<Intent>, Refusal> {
        let model = &self.table.model;
        let spots = match wager.on {
            Target::Spot(spot) => model.offers(spot).then(|| vec![(spot, 1)]),
            Target::Call(call) => model.call(call),
        };
        let intent = |(index, (spot, chips))| Intent {
            spot,
            amount: wager.amount * chips,
            raises: false,
            continues_call: index > 0,
        };
        let spots = spots.ok_or_else(|| Refusal::NotOffered(wager.on.spoken()))?;
        Ok(spots.into_iter().enumerate().map(intent).collect())
    }

    fn place(&mut self, seat: SeatNo, intents: Vec<Intent>, cash: Money) -> Result<(), Refusal> {
        self.check(self.open_hand(seat)?, &intents, cash)?;
        for Intent { spot, amount, raises, continues_call } in intents {
            let chips = self.take_exactly(seat, amount)?;
            let stake = Stake { spot, chips, raises, continues_call };
            self.emit(|game| Event::Staked { game, seat, stake })?;
        }
        Ok(())
    }

    fn check(&self, hand: &Hand, intents: &[Intent], cash: Money) -> Result<(), Refusal> {
        let (minimum, maximum) = (self.table.limits.minimum(), self.table.limits.maximum());
        let most_bets = self.table.model.bets_per_round();
        let new_bets = intents.iter().filter(|intent| !intent.raises).count();
        require(hand.bets().len() + new_bets <= most_bets, Refusal::TooManyBets(most_bets))?;
        require(hand.stakes.len() + intents.len() <= MOST_STAKES, Refusal::TooManyRaises)?;
        for &Intent { spot, amount, raises, .. } in intents {
            require(raises || amount >= minimum, Refusal::BelowMinimum(minimum))?;
            let same_spot = intents.iter().filter(|other| other.spot == spot);
            let total = hand.staked_on(spot) + same_spot.map(|other| other.amount).sum();
            if total > maximum {
                return Err(Refusal::AboveMaximum { spot: spot.spoken(), total, maximum });
            }
        }
        let short = hand.stack.value().short_of(intents.iter().map(|intent| intent.amount).sum());
        let buy_in = covering_buy_in(short, cash);
        require(short.is_zero(), Refusal::ShortOfChips { short, buy_in })
    }

    /// Chooses the chips for `amount`, making change until the stack can make it exactly.
    fn take_exactly(&mut self, seat: SeatNo, amount: Money) -> Result<Chips, Refusal> {
        loop {
            let stack = self.table.seat(seat)?.hand.stack;
            let taken = stack.toward(amount);
            if taken.value() == amount {
                return Ok(taken);
            }
            let is_unused = |&chip: &Chip| stack.count(chip) > taken.count(chip);
            let (chip, gets) = (Chip::LARGEST_FIRST.into_iter().rfind(is_unused))
                .and_then(|chip| Some((chip, chip.change()?)))
                .ok_or(Misfit("the stack is worth less than the bet"))?;
            self.provide(gets)?;
            self.emit(|game| Event::Changed { game, seat, gives: Chips::of(chip, 1), gets })?;
        }
    }
}
