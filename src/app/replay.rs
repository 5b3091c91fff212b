//! From a journal back to a night.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::store::{Entry, Head, NightRow, Result, Store, StoreError};
use crate::engine::{Night, RulesVersion};

/// The command of a journal's first entry.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Opening<Setup> {
    Open {
        setup: Setup,
        #[serde(default)]
        rules_version: RulesVersion,
    },
}

/// Watches a night being replayed.
pub(crate) trait Observer<N: Night> {
    /// Sees an entry before its events are applied, and may object to it.
    fn entry(&mut self, _night: &N, _command: &str, _events: &[N::Event]) -> Result<(), String> {
        Ok(())
    }

    /// Sees an event just after it is applied.
    fn event(&mut self, _night: &N, _event: &N::Event) {}
}

impl<N: Night> Observer<N> for () {}

pub(crate) struct Replayed<N> {
    pub(crate) night: N,
    pub(crate) row: NightRow,
    pub(crate) head: Head,
}

/// Folds over the stored events, checking each on the way in.
pub(crate) fn replay<N: Night>(
    store: &Store,
    number: u32,
    observer: &mut impl Observer<N>,
) -> Result<Replayed<N>> {
    let bad = |entry, cause| StoreError::BadEntry { night: number, entry, cause };
    let mut state: Option<N> = None;
    let (row, head) = store.read_journal(number, |entry| {
        match &mut state {
            None => open(entry).map(|night| state = Some(night)),
            Some(night) => advance(night, entry, observer),
        }
        .map_err(|cause| bad(entry.sequence, cause))
    })?;
    let night = state.filter(|night| night.is_closed() == row.closed && row.kind == N::KIND);
    let night = night.ok_or_else(|| bad(head.entries, "the night's row disagrees".into()))?;
    Ok(Replayed { night, row, head })
}

fn open<N: Night>(entry: &Entry<'_>) -> Result<N, String> {
    let Opening::Open { setup, rules_version } = parse(entry.content.command)?;
    N::open(&setup, rules_version).map_err(cause)
}

fn advance<N: Night>(
    night: &mut N,
    entry: &Entry<'_>,
    observer: &mut impl Observer<N>,
) -> Result<(), String> {
    let events: Vec<N::Event> = parse(entry.content.events)?;
    observer.entry(night, entry.content.command, &events)?;
    for event in &events {
        night.apply(event).map_err(cause)?;
        observer.event(night, event);
    }
    Ok(())
}

pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| format!("it cannot be read ({error})"))
}

fn cause(error: impl Display) -> String {
    error.to_string()
}
