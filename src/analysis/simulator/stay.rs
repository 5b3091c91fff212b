//! One player's stay at a table, counted in dollars. Sampling and the exact sum both step it.

use std::collections::HashMap;
use std::hint::cold_path;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use serde::Serialize;

use super::system::System;
use crate::Money;
use crate::analysis::script::{Halt, Luck, Mistake, Setting};
use crate::casino::limits::MOST_CASH;
use crate::engine::require;
use crate::roulette::{Ball, Limits, Model, Odds, Spot, Target, Wager};

pub(crate) const MOST_SPINS: u64 = 1_000_000;

/// What to do when the strategy wants more than the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub(crate) enum AtMax {
    Stay,
    Reset,
}

/// What to do when the stake is more than the bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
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
    pub(crate) stop_loss: Option<Money>,
    pub(crate) at_max: AtMax,
    pub(crate) when_short: WhenShort,
}

/// Which of the terms cannot be played, and why.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("{0}")]
    Bet(String),
    #[error("{0} is outside the limits, {1}")]
    Unit(Money, Limits),
    #[error("a bankroll is from the table's minimum, {0}, to $1,000,000,000")]
    Bankroll(Money),
    #[error("the goal must be above the bankroll, {0}")]
    Goal(Money),
    #[error("a stop-loss is at least $1")]
    StopLoss,
    #[error("a stay is from 1 to 1,000,000 spins")]
    Spins,
}

/// What [`Odds::STAKE`] on one spot returns on each pocket. The length is a power of two above any
/// wheel's size, so that a spin needs no bounds check.
#[derive(Clone, Debug)]
pub(super) struct Pays([u32; 64]);

// The arithmetic of a spin wraps, as overflow checks would cost speed. None is needed: a million
// spins that each pay a million dollars on every spot at 1000:1 stay under 2^58.
impl Pays {
    const NOTHING: Self = Self([0; 64]);

    fn of(odds: &Odds) -> Self {
        Self(std::array::from_fn(|place| odds.pays().get(place).map_or(0, |&pay| pay as u32)))
    }

    #[inline(always)]
    pub(super) fn on(&self, stake: u64, place: usize) -> u64 {
        stake.wrapping_mul(self.0[place % self.0.len()].into()) / Odds::STAKE
    }

    #[inline(always)]
    pub(super) fn wins(&self, place: usize) -> bool {
        u64::from(self.0[place % self.0.len()]) > Odds::STAKE
    }
}

/// Terms that can be played, with their model's pays worked out.
#[derive(Clone, Debug)]
pub(crate) struct Stay {
    pub(crate) terms: Terms,
    pub(crate) model: Model,
    /// The spot of the terms' bet.
    pub(super) spot: Spot,
    pub(super) setting: Arc<Setting>,
    pays: HashMap<Spot, Pays>,
    /// A stay goes on from `least` up to just below `goal`.
    pub(super) least: u64,
    pub(super) goal: u64,
}

/// Why a stay ends before its last spin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Leaving {
    ByChoice,
    Short,
}

/// How far a stay has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(super) bankroll: u64,
    pub(super) spins_left: u64,
    pub(super) wagered: u64,
    pub(super) leaving: Option<Leaving>,
}

/// The ups and downs of a stay.
#[derive(Clone, Copy, Default)]
pub(crate) struct Swings {
    /// How far the bankroll is below its peak, and the most that it has been.
    pub(super) fall: u64,
    pub(super) deepest_fall: u64,
    pub(super) largest_stake: u64,
}

impl Swings {
    #[inline(always)]
    pub(super) fn add_spin(&mut self, staked: u64, returned: u64) {
        self.fall = self.fall.wrapping_add(staked).saturating_sub(returned);
        self.deepest_fall = self.deepest_fall.max(self.fall);
        self.largest_stake = self.largest_stake.max(staked);
    }
}

impl Progress {
    #[inline(always)]
    pub(super) fn count(&mut self, spins: u64, staked: u64, returned: u64) {
        self.bankroll = self.bankroll.wrapping_sub(staked).wrapping_add(returned);
        self.spins_left = self.spins_left.wrapping_sub(spins);
        self.wagered = self.wagered.wrapping_add(staked);
    }
}

impl Stay {
    pub(crate) fn new(model: &Model, terms: Terms) -> Result<Self, Unplayable> {
        let Terms { limits, bankroll, bet, .. } = terms;
        let Target::Spot(spot) = bet.on else {
            let remedy = "name one spot here; only a script can place a call bet";
            return Err(Unplayable::Bet(remedy.into()));
        };
        let lacking = Unplayable::Bet(format!("{} has no bet {}", model.id(), spot.spoken()));
        require(model.offers(spot), lacking)?;
        let outside = Unplayable::Unit(bet.amount, limits);
        require((limits.minimum()..=limits.maximum()).contains(&bet.amount), outside)?;
        let playable = (limits.minimum()..=MOST_CASH).contains(&bankroll);
        require(playable, Unplayable::Bankroll(limits.minimum()))?;
        require(terms.goal.is_none_or(|goal| goal > bankroll), Unplayable::Goal(bankroll))?;
        require(terms.stop_loss != Some(Money::ZERO), Unplayable::StopLoss)?;
        require((1..=MOST_SPINS).contains(&terms.spins), Unplayable::Spins)?;
        let stop_loss = terms.stop_loss.map_or(u64::MAX, Money::dollars);
        let pays = |spot| Some((spot, Pays::of(&model.odds(spot)?)));
        Ok(Self {
            terms,
            model: model.clone(),
            spot,
            setting: Arc::new(Setting::new(
                model,
                limits,
                bankroll.dollars(),
                (bet.amount.dollars(), spot),
            )),
            pays: model.spots().filter_map(pays).collect(),
            least: (bankroll.dollars() + 1)
                .saturating_sub(stop_loss)
                .max(limits.minimum().dollars()),
            goal: terms.goal.map_or(u64::MAX, Money::dollars),
        })
    }

    /// The ball at each place.
    pub(super) fn balls(&self) -> &[Ball] {
        &self.setting.balls
    }

    pub(super) fn pockets(&self) -> usize {
        self.balls().len()
    }

    /// Once it is called, all work on this stay soon fails.
    pub(crate) fn halt(&self) -> Halt {
        self.setting.halt.clone()
    }

    pub(super) fn pays(&self, spot: Spot) -> &Pays {
        self.pays.get(&spot).unwrap_or(&Pays::NOTHING)
    }

    pub(crate) fn opening(&self) -> u64 {
        self.terms.bankroll.dollars()
    }

    pub(super) fn begin(&self) -> Progress {
        Progress {
            bankroll: self.opening(),
            spins_left: self.terms.spins,
            wagered: 0,
            leaving: None,
        }
    }

    pub(super) fn is_ruin(&self, bankroll: u64) -> bool {
        bankroll < self.terms.limits.minimum().dollars()
    }

    pub(super) fn meets_goal(&self, bankroll: u64) -> bool {
        bankroll >= self.goal
    }

    /// Whether a bankroll is clear of ruin, the stop-loss and the goal.
    #[inline(always)]
    pub(super) fn goes_on_with(&self, bankroll: u64) -> bool {
        bankroll.wrapping_sub(self.least) < self.goal.wrapping_sub(self.least)
    }

    /// The next stake, or why the stay ends here. Ruin is told by the bankroll alone.
    #[inline(always)]
    pub(super) fn stake<S: System>(
        &self,
        system: &mut S,
        state: &mut S::State,
        bankroll: u64,
        luck: &mut Luck,
    ) -> Result<ControlFlow<Leaving, u64>, Mistake> {
        if !self.goes_on_with(bankroll) {
            cold_path();
            return Ok(Break(Leaving::ByChoice));
        }
        let asked = system.ask(state, luck)?;
        if asked.total <= bankroll {
            return Ok(Continue(asked.total));
        }
        // Kept a branch, so that a spin need not wait for the last spin's bankroll.
        cold_path();
        Ok(match self.terms.when_short {
            _ if asked.is_to_leave() => Break(Leaving::ByChoice),
            WhenShort::AllIn if asked.is_one_spot => Continue(bankroll),
            _ => Break(Leaving::Short),
        })
    }

    /// Plays a whole stay a spin at a time. `spin` sees each stake and gives the pocket's place,
    /// and `watch` is told that stake, what came back, and the bankroll after it.
    #[inline(always)]
    pub(super) fn play<S: System>(
        &self,
        system: &mut S,
        luck: &mut Luck,
        mut spin: impl FnMut(&S, &S::State, u64) -> usize,
        mut watch: impl FnMut(u64, u64, u64),
    ) -> Result<Progress, Mistake> {
        let (mut progress, mut state) = (self.begin(), S::State::default());
        while progress.spins_left > 0 {
            if system.is_full() {
                system.make_room(&mut state);
            }
            let stake = match self.stake(system, &mut state, progress.bankroll, luck)? {
                Continue(stake) => stake,
                Break(leaving) => return Ok(Progress { leaving: Some(leaving), ..progress }),
            };
            let place = spin(system, &state, stake);
            let returned = system.settle(&mut state, stake, place, luck)?;
            progress.count(1, stake, returned);
            watch(stake, returned, progress.bankroll);
        }
        Ok(progress)
    }
}
