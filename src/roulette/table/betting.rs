//! Buying chips, making change, and placing and withdrawing bets.

use crate::engine::{InvalidEvent, require};
use crate::roulette::bank::{BUY_IN_STEP, buy_in_chips, covering_buy_in};
use crate::roulette::{
    Draft, SeatLedger, SeatNo, Spot, Stage, Stake, TableEvent, TableRefusal, Target, Wager,
};
use crate::{Chip, Chips, Money};

/// Bounds the stakes that one seat keeps for `undo`.
const MOST_STAKES: usize = 500;

/// A stake before any chips are chosen for it.
struct Intent {
    spot: Spot,
    amount: Money,
    raises: bool,
    continues_call: bool,
    continues_press: bool,
}

impl Intent {
    /// A bet like one that is down, or was.
    fn like(bet: &Stake) -> Self {
        let &Stake { spot, continues_call, .. } = bet;
        Self { spot, amount: bet.amount(), raises: false, continues_call, continues_press: false }
    }

    /// Each of `bets` once more, to be taken back together.
    fn in_one_press(bets: &[Stake], raises: bool) -> Vec<Self> {
        let again = |(index, bet)| Self { raises, continues_press: index > 0, ..Self::like(bet) };
        bets.iter().enumerate().map(again).collect()
    }
}

impl<E: From<TableEvent>> Draft<E> {
    pub(crate) fn buy_in(
        &mut self,
        seat: SeatNo,
        amount: Money,
        cash: Money,
    ) -> Result<(), TableRefusal> {
        self.ledger_while_betting(seat)?;
        let in_hundreds = !amount.is_zero() && amount.rounded_down_to(BUY_IN_STEP) == amount;
        require(in_hundreds, TableRefusal::OddBuyIn)?;
        require(amount <= cash, TableRefusal::ShortOfCash(cash))?;
        self.exchange(seat, amount)
    }

    /// Turns any amount of cash into chips.
    pub(crate) fn exchange(&mut self, seat: SeatNo, amount: Money) -> Result<(), TableRefusal> {
        let chips = buy_in_chips(amount);
        self.provide(chips)?;
        self.emit(|game| TableEvent::BoughtIn { game, seat, amount, chips })
    }

    pub(crate) fn bet(
        &mut self,
        seat: SeatNo,
        bets: &[Wager],
        cash: Money,
    ) -> Result<(), TableRefusal> {
        let spread: Result<Vec<_>, _> = bets.iter().map(|&wager| self.spread(wager)).collect();
        self.place(seat, spread?.into_iter().flatten().collect(), cash)
    }

    pub(crate) fn tap(
        &mut self,
        seat: SeatNo,
        wager: Wager,
        cash: Money,
    ) -> Result<(), TableRefusal> {
        let ledger = self.ledger_while_betting(seat)?;
        let is_down = |intent: &Intent| !ledger.staked_on(intent.spot).is_zero();
        let minimum = self.table.limits.minimum();
        require(!wager.amount.is_zero(), TableRefusal::BelowMinimum(minimum))?;
        let mut intents = self.spread(wager)?;
        if !intents.iter().all(is_down) {
            intents = self.spread(Wager { amount: wager.amount.max(minimum), ..wager })?;
        }
        intents.iter_mut().for_each(|intent| intent.raises = is_down(intent));
        self.place(seat, self.cut_to_fit(ledger, intents), cash)
    }

    pub(crate) fn repeat(&mut self, seat: SeatNo, cash: Money) -> Result<(), TableRefusal> {
        let intents: Vec<_> =
            self.ledger_while_betting(seat)?.last_bets.iter().map(Intent::like).collect();
        require(!intents.is_empty(), TableRefusal::NothingToRepeat)?;
        self.place(seat, intents, cash)
    }

    /// As [`Self::repeat`], but only onto an empty layout, so that a second press adds nothing.
    pub(crate) fn rebet(&mut self, seat: SeatNo, cash: Money) -> Result<(), TableRefusal> {
        let ledger = self.ledger_while_betting(seat)?;
        require(!ledger.last_bets.is_empty(), TableRefusal::NothingToRepeat)?;
        require(ledger.stakes.is_empty(), TableRefusal::BetsAreDown)?;
        self.place(seat, Intent::in_one_press(&ledger.last_bets, false), cash)
    }

    pub(crate) fn double(&mut self, seat: SeatNo, cash: Money) -> Result<(), TableRefusal> {
        let bets = self.ledger_while_betting(seat)?.bets();
        require(!bets.is_empty(), TableRefusal::NoBets)?;
        let intents =
            self.cut_to_fit(self.ledger_while_betting(seat)?, Intent::in_one_press(&bets, true));
        self.place(seat, intents, cash)
    }

    /// Takes back as many of a seat's last stakes as `count` says.
    pub(crate) fn undo(
        &mut self,
        seat: SeatNo,
        count: fn(&SeatLedger) -> usize,
    ) -> Result<(), TableRefusal> {
        let ledger = self.ledger_while_betting(seat)?;
        let stakes: Vec<Stake> = ledger.stakes.iter().rev().take(count(ledger)).copied().collect();
        require(!stakes.is_empty(), TableRefusal::NothingToUndo)?;
        stakes.iter().try_for_each(|stake| self.withdraw(seat, stake))
    }

    pub(crate) fn mark_done(&mut self, seat: SeatNo) -> Result<(), TableRefusal> {
        self.ledger_while_betting(seat)?;
        if self.table.seat(seat)?.is_done {
            return Ok(());
        }
        self.emit(|game| TableEvent::MarkedDone { game, seat })
    }

    /// Takes back every bet that a seat has down.
    pub(crate) fn withdraw_all(&mut self, seat: SeatNo) -> Result<(), TableRefusal> {
        while let Some(&stake) = self.table.seat(seat)?.ledger.stakes.last() {
            self.withdraw(seat, &stake)?;
        }
        Ok(())
    }

    fn withdraw(&mut self, seat: SeatNo, stake: &Stake) -> Result<(), TableRefusal> {
        self.emit(|game| TableEvent::Withdrawn {
            game,
            seat,
            spot: stake.spot,
            amount: stake.amount(),
        })
    }

    /// A seat's ledger, if betting is open.
    fn ledger_while_betting(&self, seat: SeatNo) -> Result<&SeatLedger, TableRefusal> {
        let ledger = &self.table.seat(seat)?.ledger;
        require(self.table.stage() == Stage::Betting, TableRefusal::BetsClosed)?;
        Ok(ledger)
    }

    /// Where spots have limits of their own, a press stakes as much as each still takes. If they are
    /// all full it is left as it is, to be refused.
    fn cut_to_fit(&self, ledger: &SeatLedger, mut intents: Vec<Intent>) -> Vec<Intent> {
        let room = |it: &Intent| ledger.staked_on(it.spot).short_of(self.table.most_on(it.spot));
        if self.table.most_per_number.is_some() && intents.iter().any(|it| !room(it).is_zero()) {
            intents.iter_mut().for_each(|it| it.amount = it.amount.min(room(it)));
            intents.retain(|it| !it.amount.is_zero());
            (intents[0].continues_call, intents[0].continues_press) = (false, false);
        }
        intents
    }

    /// One intent for a spot, and several for a call.
    fn spread(&self, wager: Wager) -> Result<Vec<Intent>, TableRefusal> {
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
            continues_press: false,
        };
        let spots = spots.ok_or_else(|| TableRefusal::NotOffered(wager.on.spoken()))?;
        Ok(spots.into_iter().enumerate().map(intent).collect())
    }

    fn place(
        &mut self,
        seat: SeatNo,
        intents: Vec<Intent>,
        cash: Money,
    ) -> Result<(), TableRefusal> {
        self.check(self.ledger_while_betting(seat)?, &intents, cash)?;
        for Intent { spot, amount, raises, continues_call, continues_press } in intents {
            let chips = self.take_exactly(seat, amount)?;
            let stake = Stake { spot, chips, raises, continues_call, continues_press };
            self.emit(|game| TableEvent::Staked { game, seat, stake })?;
        }
        Ok(())
    }

    fn check(
        &self,
        ledger: &SeatLedger,
        intents: &[Intent],
        cash: Money,
    ) -> Result<(), TableRefusal> {
        let minimum = self.table.limits.minimum();
        let most_bets = self.table.model.bets_per_round();
        let new_bets = intents.iter().filter(|intent| !intent.raises).count();
        require(ledger.bets().len() + new_bets <= most_bets, TableRefusal::TooManyBets(most_bets))?;
        require(ledger.stakes.len() + intents.len() <= MOST_STAKES, TableRefusal::TooManyRaises)?;
        for &Intent { spot, amount, raises, .. } in intents {
            require(raises || amount >= minimum, TableRefusal::BelowMinimum(minimum))?;
            let same_spot = intents.iter().filter(|other| other.spot == spot);
            let total = ledger.staked_on(spot) + same_spot.map(|other| other.amount).sum();
            let maximum = self.table.most_on(spot);
            if total > maximum {
                return Err(TableRefusal::AboveMaximum { spot: spot.spoken(), total, maximum });
            }
        }
        let short = ledger.stack.value().short_of(intents.iter().map(|intent| intent.amount).sum());
        let buy_in = covering_buy_in(short, cash);
        require(short.is_zero(), TableRefusal::ShortOfChips { short, buy_in })
    }

    /// Chooses the chips for `amount`, making change until the stack can make it exactly.
    fn take_exactly(&mut self, seat: SeatNo, amount: Money) -> Result<Chips, TableRefusal> {
        loop {
            let stack = self.table.seat(seat)?.ledger.stack;
            let taken = stack.toward(amount);
            if taken.value() == amount {
                return Ok(taken);
            }
            let is_unused = |&chip: &Chip| stack.count(chip) > taken.count(chip);
            let (chip, gets) = (Chip::LARGEST_FIRST.into_iter().rfind(is_unused))
                .and_then(|chip| Some((chip, chip.change()?)))
                .ok_or(InvalidEvent("the stack is worth less than the bet"))?;
            self.provide(gets)?;
            self.emit(|game| TableEvent::Changed { game, seat, gives: Chips::of(chip, 1), gets })?;
        }
    }
}
