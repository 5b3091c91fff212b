//! One player's stay at a table, counted in dollars. Sampling and the exact sum both step it.

use std::hint::cold_path;

use serde::Serialize;

use super::fast_wheel::FastWheel;
use super::strategy::System;
use crate::casino::limits::MOST_CASH;
use crate::chance::Bits;
use crate::engine::require;
use crate::money::Money;
use crate::roulette::notation::{Target, Wager};
use crate::roulette::setup::Limits;
use crate::roulette::{Model, Odds};

pub(crate) const MOST_SPINS: u64 = 1_000_000;
/// A power of two above any wheel's size, so that a spin needs no bounds check.
const TABLE_SIZE: usize = 64;

/// What to do when the strategy wants more than the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AtMax {
    Stay,
    Reset,
}

/// What to do when the stake is more than the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WhenShort {
    AllIn,
    Stop,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Terms {
    pub(crate) limits: Limits,
    pub(crate) bankroll: Money,
    /// Its amount is the strategy's unit.
    pub(crate) bet: Wager,
    pub(crate) spins: u64,
    pub(crate) goal: Option<Money>,
    pub(crate) at_max: AtMax,
    pub(crate) when_short: WhenShort,
}

/// Which of the terms cannot be played, and why.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("{0}")]
    Bet(String),
    #[error("a bankroll is from the table's minimum, {0}, to $1,000,000,000")]
    Bankroll(Money),
    #[error("the goal must be above the bankroll, {0}")]
    Goal(Money),
    #[error("a stay is from 1 to 1,000,000 spins")]
    Spins,
}

/// Terms, with their model and bet compiled into a flat table of pays.
#[derive(Clone, Debug)]
pub(crate) struct Stay {
    pub(crate) terms: Terms,
    /// What [`Odds::STAKE`] returns on each pocket.
    pays: [u64; TABLE_SIZE],
    wheel: FastWheel,
    /// These two are `u64::MAX` where they do not apply, which saves a test in every spin.
    goal: u64,
    restart_above: u64,
}

/// How a stay ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ending {
    pub(crate) bankroll: u64,
    pub(crate) spins: u64,
    pub(crate) wagered: u64,
}

impl Stay {
    pub(crate) fn new(model: &Model, terms: Terms) -> Result<Self, Unplayable> {
        let Terms { limits, bankroll, bet, .. } = terms;
        let Target::Spot(spot) = bet.on else {
            return Err(Unplayable::Bet("a simulated bet is on one spot, not a call".into()));
        };
        let lacking = || Unplayable::Bet(format!("{} has no bet {}", model.id(), spot.spoken()));
        let odds = model.odds(spot).ok_or_else(lacking)?;
        let pays = std::array::from_fn(|pocket| odds.pays().get(pocket).copied().unwrap_or(0));
        let outside = Unplayable::Bet(format!("{} is outside the limits, {limits}", bet.amount));
        require((limits.minimum()..=limits.maximum()).contains(&bet.amount), outside)?;
        let playable = (limits.minimum()..=MOST_CASH).contains(&bankroll);
        require(playable, Unplayable::Bankroll(limits.minimum()))?;
        require(terms.goal.is_none_or(|goal| goal > bankroll), Unplayable::Goal(bankroll))?;
        require((1..=MOST_SPINS).contains(&terms.spins), Unplayable::Spins)?;
        let goal = terms.goal.map_or(u64::MAX, Money::dollars);
        let restart_above = match terms.at_max {
            AtMax::Stay => u64::MAX,
            AtMax::Reset => limits.maximum().dollars(),
        };
        Ok(Self { terms, pays, wheel: FastWheel::new(model.wheel().size()), goal, restart_above })
    }

    pub(crate) fn pays(&self) -> &[u64] {
        &self.pays[..self.wheel.size() as usize]
    }

    pub(crate) fn opening(&self) -> u64 {
        self.terms.bankroll.dollars()
    }

    pub(crate) fn is_ruin(&self, bankroll: u64) -> bool {
        bankroll < self.terms.limits.minimum().dollars()
    }

    pub(crate) fn meets_goal(&self, bankroll: u64) -> bool {
        bankroll >= self.goal
    }

    // The arithmetic from here on is the simulator's inner loop, where overflow checks would cost
    // speed. None is needed: a million spins that each pay a million dollars at
    // 1000:1 stay under 2^51.

    /// The next stake, or `None` if the stay ends here.
    #[inline(always)]
    pub(crate) fn stake<S: System>(&self, system: &mut S, bankroll: u64) -> Option<u64> {
        let (unit, maximum) =
            (self.terms.bet.amount.dollars(), self.terms.limits.maximum().dollars());
        let wanted = |system: &S| system.units().wrapping_mul(unit);
        if self.meets_goal(bankroll) {
            cold_path();
            return None;
        }
        if wanted(system) > self.restart_above {
            cold_path();
            system.restart();
        }
        let stake = wanted(system).min(maximum);
        if stake > bankroll {
            // Kept a branch, so that a spin need not wait for the last spin's bankroll.
            cold_path();
            let goes_all_in = self.terms.when_short == WhenShort::AllIn;
            return (goes_all_in && !self.is_ruin(bankroll)).then_some(bankroll);
        }
        Some(stake)
    }

    /// The bankroll after `stake` meets a pocket with this entry in [`Self::pays`].
    #[inline(always)]
    pub(crate) fn settle(system: &mut impl System, bankroll: u64, stake: u64, pay: u64) -> u64 {
        system.advance(pay > Odds::STAKE);
        bankroll.wrapping_sub(stake).wrapping_add(stake.wrapping_mul(pay) / Odds::STAKE)
    }

    /// Plays a whole stay, telling `watch` the bankroll after each spin.
    #[inline(always)]
    pub(crate) fn play<S: System>(
        &self,
        bits: &mut impl Bits,
        mut watch: impl FnMut(u64),
    ) -> Ending {
        let (mut bankroll, mut spins_left, mut wagered) = (self.opening(), self.terms.spins, 0_u64);
        let (system, mut spin) = (&mut S::default(), self.wheel.spinner(bits));
        while spins_left > 0
            && let Some(stake) = self.stake(system, bankroll)
        {
            let pay = self.pays[spin() % TABLE_SIZE];
            bankroll = Self::settle(system, bankroll, stake, pay);
            spins_left -= 1;
            wagered = wagered.wrapping_add(stake);
            watch(bankroll);
        }
        Ending { bankroll, spins: self.terms.spins - spins_left, wagered }
    }
}
