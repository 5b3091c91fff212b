//! From a journal back to a night.

use std::borrow::Cow;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Name;
use crate::app::store::{Entry, Head, NightRow, Result, Store, StoreError};
use crate::engine::{Night, require};
use crate::legacy::{self, Legacy, OldRules};

/// The command of a journal's first entry.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Opening<Setup> {
    Open {
        setup: Setup,
        rules_version: Option<u32>,
        /// The hash of the night's key, unless it has a seed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key_hash: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        title: Option<Name>,
    },
}

/// The command of an entry that Parlor itself makes when a night is played on.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Reopening {
    NewKey { key_hash: String },
    NewRules { rules_version: u32 },
}

impl Reopening {
    pub(crate) const ACTOR: &str = "parlor";
}

/// Watches a night being replayed.
pub(crate) trait Observer<N: Night> {
    /// Sees the night as it opened.
    fn opened(&mut self, _night: &N) {}

    /// Sees the hash of the key that outcomes follow from now on.
    fn key_promised(&mut self, _hash: &str) {}

    /// Sees an entry before it is applied. Its events are given if today's rules decided them.
    fn entry(&mut self, _night: &N, _command: &str, _decided: Option<&[N::Event]>) -> Verdict {
        Ok(())
    }

    /// Sees an event that today's rules did not decide, before it is applied.
    fn old_event(&mut self, _night: &N, _event: &N::Event, _before: Option<&N::Event>) -> Verdict {
        Ok(())
    }

    /// Sees an event just after it is applied.
    fn event(&mut self, _night: &N, _event: &N::Event) {}

    /// As [`Self::event`], for an observer that may object.
    fn check(&mut self, _night: &N, _event: &N::Event) -> Verdict {
        Ok(())
    }
}

pub(crate) type Verdict = Result<(), String>;

impl<N: Night> Observer<N> for () {}

/// What a journal says besides its set-up and its play.
#[derive(Default)]
pub(crate) struct History {
    /// The rules that it began under, if they are not today's.
    pub(crate) began_under: Option<OldRules>,
    /// The same, until an entry moves it to today's.
    pub(crate) still_under: Option<OldRules>,
    /// How many entries were made under those.
    pub(crate) old_entries: u32,
    /// The hash of each key that it promises, in order.
    pub(crate) key_hashes: Vec<String>,
    /// Whether the first of those is in the first entry.
    pub(crate) opens_with_key: bool,
    pub(crate) play_began: Option<String>,
}

pub(crate) struct Replayed<N> {
    pub(crate) night: N,
    pub(crate) row: NightRow,
    pub(crate) head: Head,
    pub(crate) history: History,
}

/// Folds over the stored events, checking each on the way in.
pub(crate) fn replay<N: Legacy>(
    store: &Store,
    number: u32,
    observer: &mut impl Observer<N>,
) -> Result<Replayed<N>> {
    let bad = |entry, cause| StoreError::BadEntry { night: number, entry, cause };
    let (mut state, mut history) = (None::<N>, History::default());
    let (row, head) = store.read_journal(number, |entry| {
        match &mut state {
            None => history.open(entry).map(|night| {
                observer.opened(state.insert(night));
                history.key_hashes.iter().for_each(|hash| observer.key_promised(hash));
            }),
            Some(night) => history.advance(night, entry, observer),
        }
        .map_err(|cause| bad(entry.sequence, cause))
    })?;
    let night = state.filter(|night| night.is_closed() == row.closed && row.kind() == N::KIND);
    let mut night = night.ok_or_else(|| bad(head.entries, "the night's row disagrees".into()))?;
    history.still_under.inspect(|_| night.leave_old_rules());
    Ok(Replayed { night, row, head, history })
}

impl History {
    fn open<N: Legacy>(&mut self, entry: &Entry<'_>) -> Result<N, String> {
        require(entry.content.events == "[]", "the first entry can have no events")?;
        let text = entry.content.command;
        let Opening::Open { setup, rules_version, key_hash, .. } =
            parse(&legacy::without_options(text))?;
        let old = OldRules::of(known_rules(rules_version.unwrap_or(1))?, text);
        (self.began_under, self.still_under, self.old_entries) = (old, old, old.is_some().into());
        (self.opens_with_key, self.key_hashes) = (key_hash.is_some(), Vec::from_iter(key_hash));
        let mut night = N::build(&setup).map_err(cause)?;
        old.inspect(|&old| night.enter_old_rules(old));
        Ok(night)
    }

    fn advance<N: Legacy>(
        &mut self,
        night: &mut N,
        entry: &Entry<'_>,
        observer: &mut impl Observer<N>,
    ) -> Verdict {
        let is_old = self.still_under.is_some();
        let text =
            |stored| if is_old { legacy::without_options(stored) } else { Cow::from(stored) };
        let events: Vec<N::Event> = parse(&text(entry.content.events))?;
        if entry.content.actor != Reopening::ACTOR {
            observer.entry(night, &text(entry.content.command), (!is_old).then_some(&events))?;
            self.old_entries += u32::from(is_old);
            if self.play_began.is_none() && events.iter().any(N::shows_play) {
                self.play_began = Some(entry.time.to_owned());
            }
        } else {
            match parse(entry.content.command)? {
                Reopening::NewKey { key_hash } => {
                    require(events.is_empty(), "a new key can have no events")?;
                    observer.key_promised(&key_hash);
                    self.key_hashes.push(key_hash);
                }
                Reopening::NewRules { rules_version } => {
                    known_rules(rules_version)?;
                    let old = self.still_under.take().ok_or("it was under those rules already")?;
                    night.leave_old_rules();
                    let is_due = rules_version < legacy::RULES || events == night.catching_up(old);
                    require(is_due, "its events are not those that the new rules bring")?;
                }
            }
        }
        self.still_under.iter_mut().for_each(|old| old.follow(entry.content.events));
        for (at, event) in events.iter().enumerate() {
            if is_old {
                observer.old_event(night, event, events[..at].last())?;
            }
            night.apply(event).map_err(cause)?;
            observer.event(night, event);
            observer.check(night, event)?;
        }
        Ok(())
    }
}

fn known_rules(version: u32) -> Result<u32, &'static str> {
    require(version <= legacy::RULES, "its rules are from a newer Parlor").and(Ok(version))
}

pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| format!("it cannot be read ({error})"))
}

fn cause(error: impl Display) -> String {
    error.to_string()
}
