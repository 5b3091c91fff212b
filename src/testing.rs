//! Helpers that the unit tests share.

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};

use crate::chance::Bits;
use crate::night::{Misfit, Night};

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A night beside a copy that sees only its events, after a trip through JSON.
pub(crate) struct Mirrored<N> {
    pub(crate) live: N,
    replayed: N,
}

impl<N: Night<Refusal: From<Misfit>> + Clone + PartialEq + Debug> Mirrored<N> {
    pub(crate) fn open(setup: &N::Setup) -> Self {
        let stored = serde_json::from_str(&serde_json::to_string(setup).unwrap()).unwrap();
        Self { live: N::open(setup).unwrap(), replayed: N::open(&stored).unwrap() }
    }

    /// Performs `command`, checking that a refusal changes nothing and that replay keeps up.
    pub(crate) fn perform(&mut self, command: &N::Command) -> Result<Vec<N::Event>, N::Refusal> {
        let stored = serde_json::from_str(&serde_json::to_string(command).unwrap()).unwrap();
        let outcome = self.live.perform(&stored);
        match &outcome {
            Ok(events) => {
                let stored: Vec<N::Event> =
                    serde_json::from_str(&serde_json::to_string(events).unwrap()).unwrap();
                assert_eq!(&stored, events);
                stored.iter().for_each(|event| self.replayed.apply(event).unwrap());
            }
            Err(refusal) => assert!(!refusal.to_string().contains("does not fit"), "{command:?}"),
        }
        assert_eq!(self.live, self.replayed, "after {command:?}");
        outcome
    }
}

/// Gives just the words that it is told to.
pub(crate) struct Scripted<'a>(std::slice::Iter<'a, u64>);

impl<'a> Scripted<'a> {
    pub(crate) fn of(words: &'a [u64]) -> Self {
        Self(words.iter())
    }
}

impl Bits for Scripted<'_> {
    fn next(&mut self) -> u64 {
        *self.0.next().unwrap()
    }
}
