//! A night being played: decide, commit, then show. Every front end goes through here.
//!
//! Requests are staged one by one and may share a commit. Nothing that they change may be shown
//! before that commit has succeeded.

use std::rc::Rc;

use anyhow::{Context, anyhow};
use serde_json::to_string as json;

use super::key::{Keys, Revealing};
use super::replay::{Reopening, replay};
use super::{KeyText, Opening, Replayed};
use crate::Name;
use crate::app::store::{Head, NewEntry, Store, StoreError, WriterLock, Writing};
use crate::engine::{Night, Refusal, Request};
use crate::legacy::{self, Legacy};

pub(crate) trait Summarised: Legacy {
    /// One line, for the list of nights. It is worked out at every commit, so it must be cheap.
    fn summary(&self) -> String;
}

pub(crate) struct Hosted<N: Night> {
    store: Rc<Store>,
    _lock: WriterLock,
    number: u32,
    head: Head,
    night: N,
    seed: Option<u64>,
    keys: Keys,
    /// The events that have moved an older night to today's rules, until the journal has them. That
    /// waits for the first action, as a new key does.
    catching_up: Option<Vec<N::Event>>,
    /// When play began, if it had when the night was opened.
    pub(crate) play_began: Option<String>,
    /// What the list of nights is known to say of this one.
    stored_summary: Option<String>,
    has_failed: bool,
    /// Why the staged requests were dropped, until [`Self::commit`] has reported it.
    dropped: Option<String>,
    /// Why `night` could not be brought back into line with the journal, which stops play.
    fault: Option<String>,
}

/// Who asks, and under which id if they might ask twice.
#[derive(Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub(crate) actor: &'a str,
    pub(crate) request: Option<&'a str>,
}

impl Origin<'static> {
    pub(crate) const CONSOLE: Self = Self { actor: "console", request: None };
    const PARLOR: Self = Self { actor: Reopening::ACTOR, request: None };
}

impl<'a> Origin<'a> {
    pub(crate) fn entry(self, command: &'a str, events: &'a str) -> NewEntry<'a> {
        NewEntry { actor: self.actor, request: self.request, command, events }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The rules said no, and nothing has changed. `reason` is the night's own refusal.
    #[error("{reason}")]
    Refused { code: &'static str, reason: anyhow::Error },
    /// The disk or the program failed, and nothing has changed.
    #[error(transparent)]
    Failed(anyhow::Error),
}

impl<N: Summarised> Hosted<N> {
    pub(crate) fn start(
        store: &Rc<Store>,
        origin: Origin<'_>,
        setup: &N::Setup,
        seed: Option<u64>,
        title: Option<Name>,
    ) -> Result<Self, Failure> {
        let rules_version = Some(legacy::RULES);
        let night = N::open(setup).map_err(refused)?;
        let mut keys = Keys::fresh(seed, Vec::new()).map_err(Failure::Failed)?;
        let first_key = keys.take_unpromised();
        let key_hash = first_key.as_ref().map(KeyText::hash);
        let command =
            json(&Opening::Open { setup, rules_version, key_hash, title }).map_err(unsaved)?;
        let added = store.write(|writing| {
            let (number, head, lock) = writing.add_night(N::KIND, seed)?;
            if let Some(key) = &first_key {
                writing.keep_secret(number, &key.holder(), &key.0)?;
            }
            writing.keep_summary(number, &night.summary())?;
            Ok((number, writing.append(number, &head, &origin.entry(&command, "[]"))?, lock))
        });
        let (number, head, lock) = added.map_err(unsaved)?;
        Ok(Self::new(store, lock, number, head, night, seed, keys))
    }

    pub(crate) fn resume(store: &Rc<Store>, number: u32) -> anyhow::Result<Self> {
        let lock = store.lock(number)?;
        let Replayed { mut night, row, head, history } = replay::<N>(store, number, &mut ())?;
        let keys = Keys::resumed(store, &row, &history.key_hashes)?;
        let catching_up = history
            .still_under
            .filter(|_| !row.closed)
            .map(|old| old.catch_up(&mut night))
            .transpose()?;
        let hosted = Self::new(store, lock, number, head, night, row.beginning.seed, keys);
        Ok(Self { catching_up, play_began: history.play_began, ..hosted })
    }

    fn new(
        store: &Rc<Store>,
        _lock: WriterLock,
        number: u32,
        head: Head,
        night: N,
        seed: Option<u64>,
        keys: Keys,
    ) -> Self {
        Self {
            store: Rc::clone(store),
            _lock,
            number,
            head,
            night,
            seed,
            keys,
            catching_up: None,
            play_began: None,
            stored_summary: None,
            has_failed: false,
            dropped: None,
            fault: None,
        }
    }

    /// The hash of the key that outcomes now follow from, unless the night has a seed.
    pub(crate) fn key_hash(&self) -> Option<String> {
        self.keys.to_reveal.last().map(KeyText::hash)
    }

    pub(crate) fn night(&self) -> &N {
        &self.night
    }

    /// Whether the night would take `command` now. It changes nothing.
    pub(crate) fn check(&self, command: &N::Command) -> Result<(), Failure> {
        self.night.answer(command).map(drop).map_err(refused)
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// Returns the request's events once they are on disk.
    pub(crate) fn submit(
        &mut self,
        origin: Origin<'_>,
        request: &Request<N>,
    ) -> Result<Vec<N::Event>, Failure> {
        let staged = self.stage(origin, request);
        self.commit().and(staged)
    }

    /// Plays a request into the next commit. A repeated request gets its first answer.
    pub(crate) fn stage(
        &mut self,
        origin: Origin<'_>,
        request: &Request<N>,
    ) -> Result<Vec<N::Event>, Failure> {
        self.check_sound()?;
        if let Some(first) = self.first_answer(origin).map_err(Failure::Failed)? {
            return Ok(first);
        }
        let command = request.resolve(&self.night, &self.keys.current).map_err(refused)?;
        let events = self.night.answer(&command).map_err(refused)?;
        // A request that changes nothing is still recorded, or its retry might act later.
        if events.is_empty() && origin.request.is_none() {
            return Ok(events);
        }
        let is_last = events.last() == Some(&N::CLOSED);
        let staged = self.store.stage(|writing| {
            let mut append = |origin: Origin<'_>, command: String, events: &[N::Event]| {
                let events = json(&events)?;
                self.head =
                    writing.append(self.number, &self.head, &origin.entry(&command, &events))?;
                anyhow::Ok(())
            };
            if let Some(events) = self.catching_up.take() {
                append(
                    Origin::PARLOR,
                    json(&Reopening::NewRules { rules_version: legacy::RULES })?,
                    &events,
                )?;
            }
            if let Some(key) = self.keys.take_unpromised() {
                writing.keep_secret(self.number, &key.holder(), &key.0)?;
                append(Origin::PARLOR, json(&Reopening::NewKey { key_hash: key.hash() })?, &[])?;
            }
            let command = match is_last {
                true => json(&Revealing::new(command, &self.keys.to_reveal))?,
                false => json(&command)?,
            };
            append(origin, command, &events)?;
            if is_last {
                writing.mark_closed(self.number)?;
            }
            events.iter().try_for_each(|event| self.night.apply(event)).context("a fault in Parlor")
        });
        self.keep_or_rebuild(staged).and(Ok(events))
    }

    /// Puts something that is kept beside the journal, such as a secret, into the next commit.
    pub(crate) fn stage_beside(
        &mut self,
        change: impl FnOnce(&Writing<'_>, u32) -> Result<(), StoreError>,
    ) -> Result<(), Failure> {
        self.check_sound()?;
        let staged = self.store.stage(|writing| Ok(change(writing, self.number)?));
        self.keep_or_rebuild(staged)
    }

    /// Returns once all that was staged is on disk. After an error none of it has happened, in
    /// memory either.
    pub(crate) fn commit(&mut self) -> Result<(), Failure> {
        if self.store.has_staged() {
            let summary = self.night.summary();
            let is_stored = self.stored_summary.as_ref() == Some(&summary);
            let written = self.store.write(|writing| match is_stored {
                true => Ok(()),
                false => Ok(writing.keep_summary(self.number, &summary)?),
            });
            self.stored_summary = written.is_ok().then_some(summary);
            if self.keep_or_rebuild(written).is_ok() && self.night.is_closed() {
                self.store.fold_in_log();
            }
        }
        self.dropped.take().map_or(Ok(()), |why| Err(unsaved(anyhow!(why))))
    }

    /// After an error the store has dropped all that was staged, so only the journal is right.
    fn keep_or_rebuild(&mut self, outcome: anyhow::Result<()>) -> Result<(), Failure> {
        let Err(error) = outcome else { return Ok(()) };
        (self.dropped, self.has_failed) = (Some(format!("{error:#}")), true);
        match replay::<N>(&self.store, self.number, &mut ()) {
            Ok(Replayed { mut night, row, head, history }) => {
                self.keys.agree_with(&history.key_hashes);
                self.catching_up = history
                    .still_under
                    .filter(|_| !row.closed)
                    .and_then(|old| old.catch_up(&mut night).ok());
                (self.night, self.head) = (night, head);
            }
            Err(unreadable) => self.fault = Some(unreadable.to_string()),
        }
        Err(unsaved(error))
    }

    /// Why the night cannot go on until Parlor is started again, if that is so.
    pub(crate) fn fault(&self) -> Option<String> {
        let (number, fault) = (self.number, self.fault.as_ref()?);
        Some(format!("night {number} has stopped, because it cannot be read back: {fault}"))
    }

    fn check_sound(&self) -> Result<(), Failure> {
        // Found only at the commit, a lost folder would cost a replay for every action. So after
        // one commit has failed, it is looked for first.
        if self.has_failed && !self.store.has_staged() {
            self.store.check_in_place().map_err(unsaved)?;
        }
        self.fault().or(self.dropped.clone()).map_or(Ok(()), |why| Err(unsaved(anyhow!(why))))
    }

    pub(crate) fn first_answer(&self, origin: Origin<'_>) -> anyhow::Result<Option<Vec<N::Event>>> {
        let Some(request) = origin.request else { return Ok(None) };
        let stored = self.store.answer_to(self.number, origin.actor, request)?;
        let events = stored
            .map(|events| serde_json::from_str(&legacy::without_options(&events)))
            .transpose();
        events.with_context(|| StoreError::Damaged("an entry cannot be read".into()))
    }
}

fn refused(refusal: impl Refusal) -> Failure {
    Failure::Refused { code: refusal.code(), reason: refusal.into() }
}

fn unsaved(cause: impl Into<anyhow::Error>) -> Failure {
    Failure::Failed(cause.into().context("that could not be saved, so it has not happened"))
}
