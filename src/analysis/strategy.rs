//! Betting systems. Each only says how many units it wants next.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use serde::Serialize;

use crate::roulette::setup::LARGEST_MAXIMUM;

/// Any want past this is past every table's maximum, so counting stops here and never overflows.
const TOO_MANY: u64 = LARGEST_MAXIMUM.dollars() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strategy {
    Flat,
    Martingale,
    Paroli,
    Dalembert,
    Fibonacci,
    Labouchere,
}

impl Strategy {
    pub(crate) const ALL: [Self; 6] = [
        Self::Flat,
        Self::Martingale,
        Self::Paroli,
        Self::Dalembert,
        Self::Fibonacci,
        Self::Labouchere,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["flat", "martingale", "paroli", "dalembert", "fibonacci", "labouchere"][self as usize]
    }
}

/// Evaluates `$body` with `$system` standing for the strategy's type, so each gets its own loop.
macro_rules! for_strategy {
    ($strategy:expr, $system:ident => $body:expr) => {
        for_strategy!($strategy, $system => $body;
            Flat Martingale Paroli Dalembert Fibonacci Labouchere)
    };
    ($strategy:expr, $system:ident => $body:expr; $($name:ident)*) => {
        match $strategy {$(
            $crate::analysis::strategy::Strategy::$name => {
                type $system = $crate::analysis::strategy::$name;
                $body
            }
        )*}
    };
}
pub(crate) use for_strategy;

/// A strategy's memory. The default is its start.
///
/// Wins come at random, so `advance` selects rather than branches: a mispredicted branch costs
/// more than the rest of a spin.
pub(crate) trait System: Clone + Default + Ord {
    /// How many states an exact sum may hold at once.
    const MOST_STATES: usize = 400_000;

    fn units(&self) -> u64;
    fn advance(&mut self, won: bool);

    fn restart(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flat;

impl System for Flat {
    fn units(&self) -> u64 {
        1
    }

    fn advance(&mut self, _won: bool) {}
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Martingale {
    units: u64,
}

impl Default for Martingale {
    fn default() -> Self {
        Self { units: 1 }
    }
}

impl System for Martingale {
    fn units(&self) -> u64 {
        self.units
    }

    fn advance(&mut self, won: bool) {
        self.units = select_unpredictable(won, 1, (self.units << 1).min(TOO_MANY));
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Paroli {
    wins_running: u32,
}

impl System for Paroli {
    fn units(&self) -> u64 {
        1 << self.wins_running
    }

    fn advance(&mut self, won: bool) {
        const WINS_TO_BANK: u32 = 3;
        self.wins_running = select_unpredictable(won, (self.wins_running + 1) % WINS_TO_BANK, 0);
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Dalembert {
    extra_units: u64,
}

impl System for Dalembert {
    fn units(&self) -> u64 {
        self.extra_units + 1
    }

    fn advance(&mut self, won: bool) {
        let extra = self.extra_units;
        self.extra_units = select_unpredictable(won, extra.saturating_sub(1), extra + 1);
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fibonacci {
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

impl System for Fibonacci {
    fn units(&self) -> u64 {
        Self::SEQUENCE[self.step.min(Self::SEQUENCE.len() - 1)]
    }

    fn advance(&mut self, won: bool) {
        self.step = select_unpredictable(won, self.step.saturating_sub(2), self.step + 1);
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Labouchere {
    list: VecDeque<u32>,
}

impl Labouchere {
    const OPENING: [u32; 4] = [1, 2, 3, 4];
}

impl Default for Labouchere {
    fn default() -> Self {
        Self { list: Self::OPENING.into() }
    }
}

impl System for Labouchere {
    // Each state is a whole list, and they double with every spin.
    const MOST_STATES: usize = 60_000;

    fn units(&self) -> u64 {
        let mut entries = self.list.iter().copied().map(u64::from);
        entries.next().unwrap_or(0) + entries.next_back().unwrap_or(0)
    }

    fn advance(&mut self, won: bool) {
        if !won {
            return self.list.push_back(self.units().min(TOO_MANY) as u32);
        }
        self.list.pop_front();
        self.list.pop_back();
        if self.list.is_empty() {
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.list.clear();
        self.list.extend(Self::OPENING);
    }
}
