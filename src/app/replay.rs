//! From a journal back to a night.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::night_key::KeyChange;
use super::store::{Entry, Head, NightRow, Result, Store, StoreError};
use crate::engine::{Night, RulesVersion, require};
use crate::name::Name;

/// The command of a journal's first entry.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Opening<Setup> {
    Open {
        setup: Setup,
        #[serde(default)]
        rules_version: RulesVersion,
        /// The hash of the night's key, unless it has a seed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key_hash: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        title: Option<Name>,
    },
}

/// Watches a night being replayed.
pub(crate) trait Observer<N: Night> {
    /// Sees the night as it opened.
    fn opened(&mut self, _night: &N) {}

    /// Sees the hash of the key that outcomes follow from now on.
    fn key_promised(&mut self, _hash: &str) {}

    /// Sees an entry before its events are applied, and may object to it.
    fn entry(&mut self, _night: &N, _command: &str, _events: &[N::Event]) -> Result<(), String> {
        Ok(())
    }

    /// Sees an event just after it is applied.
    fn event(&mut self, _night: &N, _event: &N::Event) {}

    /// As [`Self::event`], for an observer that may object.
    fn check(&mut self, _night: &N, _event: &N::Event) -> Result<(), String> {
        Ok(())
    }
}

impl<N: Night> Observer<N> for () {}

/// What a journal says besides its set-up and its play.
#[derive(Default)]
pub(crate) struct Terms {
    pub(crate) rules_version: RulesVersion,
    /// The hash of each key that it promises, in order.
    pub(crate) key_hashes: Vec<String>,
    /// Whether the first of those is in the first entry.
    pub(crate) opens_with_key: bool,
}

pub(crate) struct Replayed<N> {
    pub(crate) night: N,
    pub(crate) row: NightRow,
    pub(crate) head: Head,
    pub(crate) terms: Terms,
}

/// Folds over the stored events, checking each on the way in.
pub(crate) fn replay<N: Night>(
    store: &Store,
    number: u32,
    observer: &mut impl Observer<N>,
) -> Result<Replayed<N>> {
    let bad = |entry, cause| StoreError::BadEntry { night: number, entry, cause };
    let (mut state, mut terms) = (None::<N>, Terms::default());
    let (row, head) = store.read_journal(number, |entry| {
        match &mut state {
            None => open(entry, &mut terms).map(|night| {
                observer.opened(state.insert(night));
                terms.key_hashes.iter().for_each(|hash| observer.key_promised(hash));
            }),
            Some(_) if let Some(KeyChange::NewKey { key_hash }) = key_change(entry) => {
                observer.key_promised(&key_hash);
                terms.key_hashes.push(key_hash);
                Ok(())
            }
            Some(night) => advance(night, entry, observer),
        }
        .map_err(|cause| bad(entry.sequence, cause))
    })?;
    let night = state.filter(|night| night.is_closed() == row.closed && row.kind() == N::KIND);
    let night = night.ok_or_else(|| bad(head.entries, "the night's row disagrees".into()))?;
    Ok(Replayed { night, row, head, terms })
}

fn open<N: Night>(entry: &Entry<'_>, terms: &mut Terms) -> Result<N, String> {
    require(entry.content.events == "[]", "the first entry can have no events")?;
    let Opening::Open { setup, rules_version, key_hash, .. } = parse(entry.content.command)?;
    let opens_with_key = key_hash.is_some();
    *terms = Terms { rules_version, key_hashes: key_hash.into_iter().collect(), opens_with_key };
    N::open(&setup, rules_version).map_err(cause)
}

fn key_change(entry: &Entry<'_>) -> Option<KeyChange> {
    (entry.content.events == "[]").then(|| parse(entry.content.command).ok())?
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
        observer.check(night, event)?;
    }
    Ok(())
}

pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| format!("it cannot be read ({error})"))
}

fn cause(error: impl Display) -> String {
    error.to_string()
}
