//! Helpers that the unit tests share.

pub(crate) mod fundraising;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;
use serde_json::{Value, from_str, json, to_string};

use crate::engine::{InvalidEvent, Night, Refusal, Request};
use crate::{Bits, NightKey};

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A night with a journal in text, which must bring the night back when the test ends.
pub(crate) struct Journaled<N: Testable> {
    pub(crate) live: N,
    setup: String,
    /// Each command with its events.
    entries: Vec<(String, String)>,
}

pub(crate) trait Testable: Night<Refusal: From<InvalidEvent>> + PartialEq + Debug {}
impl<N: Night<Refusal: From<InvalidEvent>> + PartialEq + Debug> Testable for N {}

impl<N: Testable> Journaled<N> {
    pub(crate) fn open(setup: &N::Setup) -> Self {
        Self {
            live: N::open(setup).unwrap(),
            setup: to_string(setup).unwrap(),
            entries: Vec::new(),
        }
    }

    pub(crate) fn perform(&mut self, command: &N::Command) -> Result<Vec<N::Event>, N::Refusal> {
        let outcome = self.live.perform(command);
        match &outcome {
            Ok(events) => {
                self.entries.push((to_string(command).unwrap(), to_string(events).unwrap()))
            }
            Err(refusal) => assert_ne!(refusal.code(), "invalid_event", "{command:?}: {refusal}"),
        }
        outcome
    }

    pub(crate) fn request(
        &mut self,
        request: &Request<N>,
        key: &NightKey,
    ) -> Result<Vec<N::Event>, N::Refusal> {
        self.perform(&request.resolve(&self.live, key)?)
    }

    /// The `type` of every command that was accepted.
    pub(crate) fn command_types(&self) -> BTreeSet<String> {
        self.entries.iter().map(|(command, _)| type_of(&from_str(command).unwrap())).collect()
    }

    /// Plays the journal again before an observer, which must not object.
    #[cfg(feature = "app")]
    pub(crate) fn show_to(&self, observer: &mut impl crate::app::Observer<N>) {
        let mut night = N::build(&from_str(&self.setup).unwrap()).unwrap();
        observer.opened(&night);
        for event in self.entries.iter().flat_map(|it| from_str::<Vec<N::Event>>(&it.1).unwrap()) {
            night.apply(&event).unwrap();
            observer.check(&night, &event).unwrap();
        }
    }

    /// The night from its text alone, with each command decided again as an audit would.
    fn replayed(&self) -> N {
        let mut night = N::build(&from_str(&self.setup).unwrap()).unwrap();
        for (command, events) in &self.entries {
            let events: Vec<N::Event> = from_str(events).unwrap();
            assert_eq!(night.decide(&from_str(command).unwrap()).unwrap(), events, "{command}");
            events.iter().for_each(|event| night.apply(event).unwrap());
        }
        night
    }
}

impl<N: Testable> Drop for Journaled<N> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.replayed(), self.live);
        }
    }
}

/// An object as the server reads it from a page.
pub(crate) fn read<T: DeserializeOwned>(object: Value) -> T {
    crate::engine::from_fields(object.as_object().cloned().unwrap()).unwrap()
}

pub(crate) fn type_of(json: &Value) -> String {
    json["type"].as_str().unwrap().to_owned()
}

/// The names of an enum's variants, as its own error message lists them.
pub(crate) fn variants<T: DeserializeOwned>() -> BTreeSet<String> {
    let message = serde_json::from_value::<T>(json!({"type": ""})).err().unwrap().to_string();
    message.split('`').skip(3).step_by(2).map(String::from).collect()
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

thread_local! {
    /// Makes the rules pay a dollar too many and score a point too few, to see the audit notice.
    pub(crate) static HAS_PLANTED_FAULT: Cell<bool> = const { Cell::new(false) };
}
