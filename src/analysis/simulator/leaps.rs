//! Sampling from the state table, a whole pattern of spins at a time.
//!
//! A leap is what a pattern does from a state. Near ruin, a goal or the last spin, the same pattern
//! is stepped spin by spin. Leaps and steps only remember what the table gave, and no draw depends
//! on what is remembered, so a seed gives one result however the work is shared among threads.

use std::hint::cold_path;
use std::ops::ControlFlow::{Break, Continue};
use std::slice;

use super::Stay;
use super::answers::{Answers, MOST_BYTES, StateNo};
use super::patterns::{MOST_PATTERNS, Patterns};
use super::state_table::StateTable;
use super::stay::{Progress, Swings};
use super::system::System;
use crate::Bits;
use crate::analysis::fast_bits::FastBits;
use crate::analysis::places::first_place;
use crate::analysis::script::{Luck, Mistake, Script};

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
            table_bytes: MOST_BYTES / threads,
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

/// Its amounts are small, so that the rows in use stay in the processor's nearest cache. Larger
/// stakes are stepped.
#[derive(Clone, Copy)]
struct Leap {
    /// The least spare cash that meets every stake. It is widened with its sign, so that no
    /// bankroll meets -1.
    needs: i16,
    staked: u16,
    loss: i16,
    next_row: u16,
}

/// What a leap passes through, which few stays need to know.
#[derive(Clone, Copy, Default)]
struct Extremes {
    /// How far above and below its start it goes.
    rise: u16,
    dip: u16,
    deepest_fall: u16,
    largest_stake: u16,
}

/// A state's leaps. Only a state that comes up often is worth one.
struct Row {
    leaps: [Leap; MOST_PATTERNS],
    extremes: [Extremes; MOST_PATTERNS],
}

impl Row {
    fn unknown() -> Self {
        Self {
            leaps: [UNKNOWN_LEAP; MOST_PATTERNS],
            extremes: [Extremes::default(); MOST_PATTERNS],
        }
    }
}

// No bankroll can take these, so the test of the bankroll also finds what is not yet known.
const UNKNOWN_STEP: Step = Step { stake: u64::MAX, returned: 0, next: 0 };
const UNKNOWN_LEAP: Leap = Leap { needs: -1, staked: 0, loss: 0, next_row: NO_ROW };
/// It stands in for every state that has no row, and a leap that is not yet known leads to it.
const NO_ROW: u16 = 0;
const VISITS_FOR_A_ROW: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Visited {
    visits: u32,
    row: u16,
}

pub(crate) struct Leaper<'a> {
    stay: &'a Stay,
    patterns: &'a Patterns,
    budget: Budget,
    table: StateTable<'a>,
    /// By class and then state. Each step waits for the last one's state, which is so needed last.
    steps: Vec<Vec<Step>>,
    visited: Vec<Visited>,
    rows: Vec<Row>,
    row_states: Vec<StateNo>,
    times_outgrown: u64,
    /// Of the latest stay, if it was watched.
    pub(super) swings: Swings,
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
            table: StateTable::new(Answers::new(stay, script, budget.table_bytes)?),
            steps: vec![Vec::new(); patterns.classes.len()],
            visited: Vec::new(),
            rows: vec![Row::unknown()],
            row_states: vec![0],
            times_outgrown: 0,
            swings: Swings::default(),
        })
    }

    #[inline(always)]
    pub(crate) fn play<const WATCHED: bool>(
        &mut self,
        bits: &mut FastBits,
    ) -> Result<Progress, Mistake> {
        let (mut progress, mut state) = (self.stay.begin(), 0);
        self.swings = Swings::default();
        while let Some(pattern) = self.leap_on::<WATCHED>(&mut progress, &mut state, bits) {
            self.step_through::<WATCHED>(pattern, &mut progress, &mut state, bits)?;
            if progress.leaving.is_some() || progress.spins_left == 0 {
                break;
            }
        }
        Ok(progress)
    }

    /// The inner loop. It leaps to the last spin, or else gives the pattern that it cannot leap.
    /// It is compiled apart from the statistics, so that it has every register to itself.
    #[inline(never)]
    fn leap_on<const WATCHED: bool>(
        &mut self,
        progress: &mut Progress,
        state: &mut StateNo,
        bits: &mut FastBits,
    ) -> Option<u8> {
        let (patterns, rows) = (self.patterns, &self.rows[..]);
        let (spins, floor) = (patterns.spins as u64, self.stay.least - 1);
        let ceiling = self.stay.goal - floor;
        let near_ceiling = ceiling.saturating_sub(u16::MAX.into());
        // Copies, which can live in registers.
        let (mut now, mut stream) = (*progress, bits.clone());
        let mut row = usize::from(self.row_of(*state));
        // A stake that is met from this also stays clear of ruin and the stop-loss.
        let spare = now.bankroll.checked_sub(floor).filter(|_| now.spins_left >= spins);
        let Some(mut spare) = spare else {
            return Some(patterns.draw(bits));
        };
        let stopped_at = loop {
            let pattern = patterns.draw(&mut stream);
            let Row { leaps, extremes } = &rows[row];
            let (leap, extremes) = (&leaps[usize::from(pattern)], &extremes[usize::from(pattern)]);
            if spare < i64::from(leap.needs).cast_unsigned() {
                break Some(pattern);
            }
            // Most stays have no goal, and so are spared the second test.
            if spare >= near_ceiling {
                cold_path();
                if spare.wrapping_add(extremes.rise.into()) >= ceiling {
                    break Some(pattern);
                }
            }
            let loss = i64::from(leap.loss).cast_unsigned();
            if WATCHED {
                let Swings { fall, deepest_fall, largest_stake } = &mut self.swings;
                let deepest =
                    fall.wrapping_add(extremes.dip.into()).max(extremes.deepest_fall.into());
                *deepest_fall = deepest.max(*deepest_fall);
                *largest_stake = u64::from(extremes.largest_stake).max(*largest_stake);
                *fall = u64::from(extremes.rise).max(*fall).wrapping_add(loss);
            }
            now.wagered = now.wagered.wrapping_add(leap.staked.into());
            now.spins_left = now.spins_left.wrapping_sub(spins);
            (spare, row) = (spare.wrapping_sub(loss), leap.next_row.into());
            if now.spins_left < spins {
                break (now.spins_left > 0).then(|| patterns.draw(&mut stream));
            }
        };
        (*progress, *bits) = (Progress { bankroll: spare.wrapping_add(floor), ..now }, stream);
        if row != usize::from(NO_ROW) {
            *state = self.row_states[row];
        }
        stopped_at
    }

    fn row_of(&self, state: StateNo) -> u16 {
        self.visited.get(state as usize).map_or(NO_ROW, |it| it.row)
    }

    #[inline(always)]
    fn step(&self, state: StateNo, class: u8) -> Option<&Step> {
        self.steps[usize::from(class)].get(state as usize)
    }

    #[inline(never)]
    fn step_through<const WATCHED: bool>(
        &mut self,
        pattern: u8,
        progress: &mut Progress,
        state: &mut StateNo,
        bits: &mut FastBits,
    ) -> Result<(), Mistake> {
        let (from, times_outgrown) = (*state, self.times_outgrown);
        let run = self.patterns.run(pattern);
        let mut classes = run[..run.len().min(progress.spins_left as usize)].iter();
        while let Some(class) = self.step_on::<WATCHED>(&mut classes, progress, state) {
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

    /// Takes the steps that are known and can be paid for, and gives the first class that is not.
    #[inline(always)]
    fn step_on<const WATCHED: bool>(
        &mut self,
        classes: &mut slice::Iter<'_, u8>,
        progress: &mut Progress,
        state: &mut StateNo,
    ) -> Option<u8> {
        let (mut now, mut at) = (*progress, *state);
        let stopped_at = loop {
            let Some(&class) = classes.next() else { break None };
            let Some(&step) = self.step(at, class) else { break Some(class) };
            if step.stake > now.bankroll || !self.stay.goes_on_with(now.bankroll) {
                break Some(class);
            }
            now.count(1, step.stake, step.returned);
            if WATCHED {
                self.swings.add_spin(step.stake, step.returned);
            }
            at = step.next;
        };
        (*progress, *state) = (now, at);
        stopped_at
    }

    #[inline(always)]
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
        let luck = &mut Luck::default();
        let stake = match self.stay.stake(&mut self.table, state, progress.bankroll, luck)? {
            Continue(stake) => stake,
            Break(leaving) => {
                progress.leaving = Some(leaving);
                return Ok(());
            }
        };
        let pockets = self.patterns.classes[usize::from(class)];
        // Going all in is common, and the step mostly knows where it leads.
        if let Some(&step) =
            self.step(*state, class).filter(|step| step.stake != UNKNOWN_STEP.stake)
            && let Some(returned) = self.table.returns_as_usual(*state, stake, first_place(pockets))
        {
            progress.count(1, stake, returned);
            self.swings.add_spin(stake, returned);
            *state = step.next;
            return Ok(());
        }
        self.learn_step(class, stake, progress, state, bits)
    }

    #[inline(never)]
    fn learn_step(
        &mut self,
        class: u8,
        stake: u64,
        progress: &mut Progress,
        state: &mut StateNo,
        bits: &mut FastBits,
    ) -> Result<(), Mistake> {
        let (from, luck) = (*state as usize, &mut Luck::default());
        let mut pockets = self.patterns.classes[usize::from(class)];
        // The classes come from a survey, and a state beyond it may tell their pockets apart.
        let is_one_outcome = self.table.outcomes(state, stake).any(|alike| pockets & !alike == 0);
        if !is_one_outcome {
            (0..bits.below(pockets.count_ones().into())).for_each(|_| pockets &= pockets - 1);
        }
        let is_whole_stake = stake == self.table.ask(state, luck)?.total;
        let returned = self.table.settle(state, stake, first_place(pockets), luck)?;
        progress.count(1, stake, returned);
        self.swings.add_spin(stake, returned);
        if is_one_outcome && is_whole_stake && from < self.budget.steps / self.steps.len() {
            let steps = &mut self.steps[usize::from(class)];
            steps.resize(steps.len().max(from + 1), UNKNOWN_STEP);
            steps[from] = Step { stake, returned, next: *state };
        }
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, state: &mut StateNo) {
        self.table.make_room(state);
        self.steps.iter_mut().for_each(Vec::clear);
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
        let (row, at) = (usize::from(row), usize::from(pattern));
        if self.rows[row].leaps[at].next_row == NO_ROW
            && let Some(learnt) = self.leap_of(from, pattern)
        {
            let Row { leaps, extremes } = &mut self.rows[row];
            (leaps[at], extremes[at]) = learnt;
        }
    }

    fn visit(&mut self, state: StateNo) {
        self.visited.resize(self.visited.len().max(state as usize + 1), Visited::default());
        let visited = &mut self.visited[state as usize];
        visited.visits = visited.visits.saturating_add(1);
        if visited.visits == VISITS_FOR_A_ROW && self.rows.len() < self.budget.rows {
            visited.row = self.rows.len() as u16;
            self.rows.push(Row::unknown());
            self.row_states.push(state);
        }
    }

    /// It is `None` unless every step is known, the sums are small, and it ends on a row.
    fn leap_of(&self, mut state: StateNo, pattern: u8) -> Option<(Leap, Extremes)> {
        let small = |amount: u64| u16::try_from(amount).ok();
        let start = u64::from(u16::MAX);
        let mut way = Progress { bankroll: start, ..self.stay.begin() };
        let (mut needs, mut lowest, mut swings) = (0, start, Swings::default());
        for &class in self.patterns.run(pattern) {
            let step = self.step(state, class)?;
            let stake = small(step.stake).map(u64::from).filter(|&it| it <= way.bankroll)?;
            needs = (stake.max(1) + start).saturating_sub(way.bankroll).max(needs);
            way.count(1, stake, step.returned);
            swings.add_spin(stake, step.returned);
            (lowest, state) = (lowest.min(way.bankroll), step.next);
        }
        let leap = Leap {
            needs: needs.try_into().ok()?,
            staked: small(way.wagered)?,
            loss: (start.cast_signed() - way.bankroll.cast_signed()).try_into().ok()?,
            next_row: Some(self.row_of(state)).filter(|&it| it != NO_ROW)?,
        };
        let extremes = Extremes {
            rise: small(way.bankroll + swings.fall - start)?,
            dip: small(start - lowest)?,
            deepest_fall: small(swings.deepest_fall)?,
            largest_stake: small(swings.largest_stake)?,
        };
        Some((leap, extremes))
    }
}
