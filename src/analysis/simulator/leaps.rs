//! Sampling from the state table, a whole pattern of spins at a time.
//!
//! A leap is what a pattern does from a state. Near ruin, a goal or the last spin, the same pattern
//! is stepped spin by spin. Leaps and steps only remember what the table gave, and no draw depends
//! on what is remembered, so a seed gives one result however the work is shared among threads.

use std::ops::ControlFlow::{Break, Continue};

use super::Stay;
use super::batches::FastBits;
use super::patterns::{MOST_PATTERNS, Patterns};
use super::state_table::{StateNo, StateTable};
use super::stay::Progress;
use super::system::System;
use crate::Bits;
use crate::analysis::places::first_place;
use crate::analysis::script::{Mistake, Script};

/// How much one thread may remember.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) table_bytes: usize,
    pub(crate) steps: usize,
    pub(crate) rows: usize,
}

impl Budget {
    pub(crate) fn shared_among(threads: usize) -> Self {
        Self {
            table_bytes: StateTable::MOST_BYTES / threads,
            steps: (16 << 20) / size_of::<Step>() / threads,
            rows: (32 << 20) / size_of::<Row>() / threads,
        }
    }
}

/// One spin of one class, with the whole stake down.
#[derive(Clone, Copy)]
struct Step {
    stake: u64,
    returned: u64,
    next: StateNo,
}

#[derive(Clone, Copy)]
struct Leap {
    /// The least bankroll that meets every stake and stays clear of ruin and the stop-loss.
    needs: u32,
    staked: u32,
    returned: u32,
    next_row: u32,
}

/// A state's leaps. Only a state that comes up often is worth one.
type Row = [Leap; MOST_PATTERNS];

// No bankroll can take these, so the test of the bankroll also finds what is not yet known.
const UNKNOWN_STEP: Step = Step { stake: u64::MAX, returned: 0, next: 0 };
const UNKNOWN_LEAP: Leap = Leap { needs: u32::MAX, staked: 0, returned: 0, next_row: 0 };
/// It stays unknown throughout, and stands in for every state that has no row.
const NO_ROW: u32 = 0;
const VISITS_FOR_A_ROW: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Visited {
    visits: u32,
    row: u32,
}

pub(crate) struct Leaper<'a> {
    stay: &'a Stay,
    patterns: &'a Patterns,
    budget: Budget,
    table: StateTable<'a>,
    /// By state and then class.
    steps: Vec<Step>,
    visited: Vec<Visited>,
    rows: Vec<Row>,
    row_states: Vec<StateNo>,
    pub(crate) times_outgrown: u64,
}

impl<'a> Leaper<'a> {
    pub(crate) fn new(
        stay: &'a Stay,
        script: &'a Script,
        patterns: &'a Patterns,
        budget: Budget,
    ) -> Result<Self, Mistake> {
        Ok(Self {
            stay,
            patterns,
            budget,
            table: StateTable::new(stay, script, budget.table_bytes)?,
            steps: Vec::new(),
            visited: Vec::new(),
            rows: vec![[UNKNOWN_LEAP; MOST_PATTERNS]],
            row_states: vec![0],
            times_outgrown: 0,
        })
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, bits: &mut FastBits) -> Result<Progress, Mistake> {
        let (mut progress, mut state) = (self.stay.begin(), 0);
        while let Some(pattern) = self.leap_on(&mut progress, &mut state, bits) {
            self.step_through(pattern, &mut progress, &mut state, bits)?;
            if progress.leaving.is_some() || progress.spins_left == 0 {
                break;
            }
        }
        Ok(progress)
    }

    /// The inner loop. It leaps to the last spin, or else gives the pattern that it cannot leap.
    #[inline(always)]
    fn leap_on(
        &self,
        progress: &mut Progress,
        state: &mut StateNo,
        bits: &mut FastBits,
    ) -> Option<u8> {
        let (patterns, rows) = (self.patterns, &self.rows[..]);
        let (spins, ceiling) = (patterns.spins as u64, self.stay.goal.min(u32::MAX.into()));
        // Copies, which can live in registers.
        let (mut now, mut stream, mut row) = (*progress, bits.clone(), self.row_of(*state));
        let stopped_at = loop {
            let pattern = patterns.draw(&mut stream);
            let leap = &rows[row as usize][usize::from(pattern)];
            if now.bankroll < leap.needs.into()
                || now.bankroll.wrapping_add(leap.returned.into()) >= ceiling
                || now.spins_left < spins
            {
                break Some(pattern);
            }
            now.count(spins, leap.staked.into(), leap.returned.into());
            row = leap.next_row;
            if now.spins_left == 0 {
                break None;
            }
        };
        (*progress, *bits) = (now, stream);
        if row != NO_ROW {
            *state = self.row_states[row as usize];
        }
        stopped_at
    }

    fn row_of(&self, state: StateNo) -> u32 {
        self.visited.get(state as usize).map_or(NO_ROW, |it| it.row)
    }

    #[inline(always)]
    fn step_at(&self, state: StateNo, class: u8) -> usize {
        (state as usize).wrapping_mul(self.patterns.classes.len()).wrapping_add(class.into())
    }

    #[inline(never)]
    fn step_through(
        &mut self,
        pattern: u8,
        progress: &mut Progress,
        state: &mut StateNo,
        bits: &mut FastBits,
    ) -> Result<(), Mistake> {
        let (from, times_outgrown) = (*state, self.times_outgrown);
        for &class in self.patterns.run(pattern).iter().take(progress.spins_left as usize) {
            let step = self.steps.get(self.step_at(*state, class)).unwrap_or(&UNKNOWN_STEP);
            if step.stake <= progress.bankroll && self.stay.goes_on_with(progress.bankroll) {
                progress.count(1, step.stake, step.returned);
                *state = step.next;
                continue;
            }
            self.step_by_the_table(class, progress, state, bits)?;
            if progress.leaving.is_some() {
                return Ok(());
            }
        }
        if self.times_outgrown == times_outgrown {
            self.learn_leap(from, pattern);
        }
        Ok(())
    }

    fn step_by_the_table(
        &mut self,
        class: u8,
        progress: &mut Progress,
        state: &mut StateNo,
        bits: &mut FastBits,
    ) -> Result<(), Mistake> {
        if self.table.is_full() {
            self.make_room(state);
        }
        let stake = match self.stay.stake(&mut self.table, state, progress.bankroll)? {
            Continue(stake) => stake,
            Break(leaving) => {
                progress.leaving = Some(leaving);
                return Ok(());
            }
        };
        let (at, mut pockets) =
            (self.step_at(*state, class), self.patterns.classes[usize::from(class)]);
        // Going all in is common, and the step already knows where it leads.
        if let Some(step) = self.steps.get(at).filter(|step| step.stake != UNKNOWN_STEP.stake)
            && let Some(pays) = self.table.pays(*state)
        {
            progress.count(1, stake, pays.on(stake, first_place(pockets)));
            *state = step.next;
            return Ok(());
        }
        // The classes come from a survey, and a state beyond it may tell their pockets apart.
        let is_one_outcome = self.table.outcomes(state).any(|alike| pockets & !alike == 0);
        if !is_one_outcome {
            (0..bits.below(pockets.count_ones().into())).for_each(|_| pockets &= pockets - 1);
        }
        let is_whole_stake = stake == self.table.ask(state)?.total;
        let returned = self.table.settle(state, stake, first_place(pockets));
        progress.count(1, stake, returned);
        if is_one_outcome && is_whole_stake && at < self.budget.steps {
            self.steps.resize(self.steps.len().max(at + 1), UNKNOWN_STEP);
            self.steps[at] = Step { stake, returned, next: *state };
        }
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, state: &mut StateNo) {
        self.table.make_room(state);
        self.steps.clear();
        self.visited.clear();
        self.rows.truncate(1);
        self.row_states.truncate(1);
        self.times_outgrown += 1;
    }

    fn learn_leap(&mut self, from: StateNo, pattern: u8) {
        let row = self.row_of(from);
        if row == NO_ROW {
            return self.visit(from);
        }
        if self.rows[row as usize][usize::from(pattern)].next_row == NO_ROW
            && let Some(leap) = self.leap_of(from, pattern)
        {
            self.rows[row as usize][usize::from(pattern)] = leap;
        }
    }

    fn visit(&mut self, state: StateNo) {
        self.visited.resize(self.visited.len().max(state as usize + 1), Visited::default());
        let visited = &mut self.visited[state as usize];
        visited.visits = visited.visits.saturating_add(1);
        if visited.visits == VISITS_FOR_A_ROW && self.rows.len() < self.budget.rows {
            visited.row = self.rows.len() as u32;
            self.rows.push([UNKNOWN_LEAP; MOST_PATTERNS]);
            self.row_states.push(state);
        }
    }

    /// It is `None` unless every step is known, the sums are small, and it ends on a row.
    fn leap_of(&self, mut state: StateNo, pattern: u8) -> Option<Leap> {
        let (mut needs, mut staked, mut returned) = (0, 0_u32, 0_u32);
        for &class in self.patterns.run(pattern) {
            let step = self.steps.get(self.step_at(state, class))?;
            let needed_here = step.stake.max(self.stay.least).checked_add(staked.into())?;
            needs = needed_here.saturating_sub(returned.into()).max(needs);
            staked = staked.checked_add(step.stake.try_into().ok()?)?;
            returned = returned.checked_add(step.returned.try_into().ok()?)?;
            state = step.next;
        }
        let leap =
            Leap { needs: needs.try_into().ok()?, staked, returned, next_row: self.row_of(state) };
        (leap.next_row != NO_ROW).then_some(leap)
    }
}
