//! Three shipped systems again in Rust, for stays in which their states would outgrow the table.

use std::cmp::Ordering;
use std::hint::{cold_path, select_unpredictable};
use std::marker::PhantomData;

use super::stay::Pays;
use super::system::{Asked, System};
use super::{AtMax, Stay};
use crate::analysis::places::places_where;
use crate::analysis::script::{Luck, Mistake};
use crate::roulette::{LARGEST_MAXIMUM, Odds, Spot};

/// Any want past this is past every table's maximum, so counting stops here and never overflows.
const TOO_MANY: u64 = LARGEST_MAXIMUM.dollars() + 1;

/// A memory that says how many units it wants on one spot. The default is its start.
///
/// Wins come at random, so `advance` selects rather than branches: a mispredicted branch costs
/// more than the rest of a spin.
pub(super) trait Progression: Clone + Default + Ord {
    const MOST_STATES: usize = 400_000;

    fn units(&self) -> u64;
    fn advance(&mut self, won: bool);

    fn restart(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone)]
pub(super) struct Native<P> {
    spot: Spot,
    pays: Pays,
    outcomes: Vec<u64>,
    unit: u64,
    maximum: u64,
    /// It is `u64::MAX` where it does not apply, which saves a test in every spin.
    restart_above: u64,
    progression: PhantomData<P>,
}

impl<P> Native<P> {
    pub(super) fn new(stay: &Stay) -> Self {
        let (pays, size) = (stay.pays(stay.spot), stay.pockets());
        let mut distinct: Vec<u64> = (0..size).map(|place| pays.on(Odds::STAKE, place)).collect();
        distinct.sort_unstable();
        distinct.dedup();
        let paying = |pay| places_where(size, |place| pays.on(Odds::STAKE, place) == pay);
        let maximum = stay.terms.limits.maximum().dollars();
        Self {
            spot: stay.spot,
            pays: pays.clone(),
            outcomes: distinct.into_iter().map(paying).collect(),
            unit: stay.terms.bet.amount.dollars(),
            maximum,
            restart_above: if stay.terms.at_max == AtMax::Reset { maximum } else { u64::MAX },
            progression: PhantomData,
        }
    }
}

impl<P: Progression> System for Native<P> {
    type State = P;

    const MOST_STATES: usize = P::MOST_STATES;

    #[inline(always)]
    fn ask(&mut self, state: &mut P, _: &mut Luck) -> Result<Asked, Mistake> {
        let wanted = |state: &P| state.units().wrapping_mul(self.unit);
        if wanted(state) > self.restart_above {
            cold_path();
            state.restart();
        }
        Ok(Asked { total: wanted(state).min(self.maximum), is_one_spot: true })
    }

    fn bets(&self, _state: &P, stake: u64) -> Vec<(Spot, u64)> {
        vec![(self.spot, stake)]
    }

    #[inline(always)]
    fn settle(
        &mut self,
        state: &mut P,
        stake: u64,
        place: usize,
        _: &mut Luck,
    ) -> Result<u64, Mistake> {
        state.advance(self.pays.wins(place));
        Ok(self.pays.on(stake, place))
    }

    fn outcomes(&self, _state: &P, _stake: u64) -> impl Iterator<Item = u64> {
        self.outcomes.iter().copied()
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Dalembert {
    extra_units: u64,
}

impl Progression for Dalembert {
    fn units(&self) -> u64 {
        self.extra_units + 1
    }

    fn advance(&mut self, won: bool) {
        let extra = self.extra_units;
        self.extra_units = select_unpredictable(won, extra.saturating_sub(1), extra + 1);
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fibonacci {
    step: usize,
}

impl Fibonacci {
    /// Its last is past [`TOO_MANY`].
    const SEQUENCE: [u64; 32] = {
        let (mut sequence, mut at) = ([1; 32], 2);
        while at < sequence.len() {
            sequence[at] = sequence[at - 1] + sequence[at - 2];
            at += 1;
        }
        sequence
    };
}

impl Progression for Fibonacci {
    fn units(&self) -> u64 {
        Self::SEQUENCE[self.step.min(Self::SEQUENCE.len() - 1)]
    }

    fn advance(&mut self, won: bool) {
        self.step = select_unpredictable(won, self.step.saturating_sub(2), self.step + 1);
    }
}

/// Its list is `tape[first..end]`, and creeps along the tape.
pub(super) struct Labouchere {
    tape: Vec<u32>,
    first: usize,
    end: usize,
}

impl Labouchere {
    const OPENING: [u32; 4] = [1, 2, 3, 4];
    /// Room for a usual stay.
    const SPARE: usize = 200;

    fn of(list: &[u32], spare: usize) -> Self {
        let mut tape = Vec::with_capacity(list.len() + spare);
        tape.extend(list);
        tape.resize(list.len() + spare, 0);
        Self { tape, first: 0, end: list.len() }
    }

    fn list(&self) -> &[u32] {
        &self.tape[self.first..self.end]
    }
}

impl Default for Labouchere {
    fn default() -> Self {
        Self::of(&Self::OPENING, Self::SPARE)
    }
}

/// Only an exact sum makes copies, and each plays one spin.
impl Clone for Labouchere {
    fn clone(&self) -> Self {
        Self::of(self.list(), 1 + Self::OPENING.len())
    }
}

impl Ord for Labouchere {
    fn cmp(&self, other: &Self) -> Ordering {
        self.list().cmp(other.list())
    }
}

impl PartialOrd for Labouchere {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Labouchere {
    fn eq(&self, other: &Self) -> bool {
        self.list() == other.list()
    }
}

impl Eq for Labouchere {}

impl Progression for Labouchere {
    // Each state is a whole list, and they double with every spin.
    const MOST_STATES: usize = 60_000;

    #[inline(always)]
    fn units(&self) -> u64 {
        let last = self.end.wrapping_sub(1);
        let other = select_unpredictable(last == self.first, 0, self.tape[last]);
        self.tape[self.first].wrapping_add(other).into()
    }

    /// It writes both the loss and a fresh list past the end, and then only has to pick its ends.
    #[inline(always)]
    fn advance(&mut self, won: bool) {
        let loss = self.units().min(TOO_MANY) as u32;
        if self.end.wrapping_add(5) > self.tape.len() {
            cold_path();
            *self = Self::of(self.list(), Self::SPARE.max(self.list().len()));
        }
        let (first, end, [a, b, c, d]) = (self.first, self.end, Self::OPENING);
        self.tape[end..][..5].copy_from_slice(&[loss, a, b, c, d]);
        let is_cleared = end.wrapping_sub(first) <= 2;
        let first_if_won = select_unpredictable(is_cleared, end, first).wrapping_add(1);
        let end_if_won = select_unpredictable(is_cleared, end.wrapping_add(5), end.wrapping_sub(1));
        self.first = select_unpredictable(won, first_if_won, first);
        self.end = select_unpredictable(won, end_if_won, end.wrapping_add(1));
    }
}
