//! A night being played: decide, commit, then apply. Every front end goes through here.

use std::rc::Rc;

use anyhow::{Context, anyhow};
use serde_json::to_string as json;

use super::replay::{Opening, Replayed, replay};
use super::store::{Head, NewEntry, Store, StoreError, WriterLock};
use super::system::random_bytes;
use crate::chance::NightKey;
use crate::engine::{Night, Refusal, Request, RulesVersion};

pub(crate) struct Hosted<N> {
    store: Rc<Store>,
    _lock: WriterLock,
    number: u32,
    head: Head,
    night: N,
    seed: Option<u64>,
    key: NightKey,
    /// Set if `night` could not be brought into line with the journal, which stops play.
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
}

impl<'a> Origin<'a> {
    pub(crate) fn entry(self, command: &'a str, events: &'a str) -> NewEntry<'a> {
        NewEntry { actor: self.actor, request: self.request, command, events }
    }
}

#[derive(Debug)]
pub(crate) enum Failure {
    /// The rules said no, and nothing has changed. `reason` is the night's own refusal.
    Refused { code: &'static str, reason: anyhow::Error },
    /// The disk or the program failed. The error says whether the request was saved.
    Failed(anyhow::Error),
}

impl<N: Night> Hosted<N> {
    pub(crate) fn start(
        store: &Rc<Store>,
        origin: Origin<'_>,
        setup: &N::Setup,
        seed: Option<u64>,
    ) -> Result<Self, Failure> {
        let rules_version = RulesVersion::CURRENT;
        let night = N::open(setup, rules_version).map_err(refused)?;
        let key = night_key(seed).map_err(Failure::Failed)?;
        let command = json(&Opening::Open { setup, rules_version }).map_err(unsaved)?;
        let (number, head, lock) = store
            .write(|writing| {
                let (number, head, lock) = writing.add_night(N::KIND, seed)?;
                Ok((number, writing.append(number, &head, &origin.entry(&command, "[]"))?, lock))
            })
            .map_err(unsaved)?;
        Ok(Self {
            store: Rc::clone(store),
            _lock: lock,
            number,
            head,
            night,
            seed,
            key,
            fault: None,
        })
    }

    pub(crate) fn resume(store: &Rc<Store>, number: u32) -> anyhow::Result<Self> {
        let lock = store.lock(number)?;
        let Replayed { night, row, head } = replay::<N>(store, number, &mut ())?;
        let (seed, key) = (row.seed, night_key(row.seed)?);
        Ok(Self {
            store: Rc::clone(store),
            _lock: lock,
            number,
            head,
            night,
            seed,
            key,
            fault: None,
        })
    }

    pub(crate) fn night(&self) -> &N {
        &self.night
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
    ///
    /// A repeated request gets its first answer.
    pub(crate) fn submit(
        &mut self,
        origin: Origin<'_>,
        request: &Request<N>,
    ) -> Result<Vec<N::Event>, Failure> {
        self.submit_with_secret(origin, request, |_| None)
    }

    /// As [`Self::submit`], keeping a holder's secret in the same commit.
    pub(crate) fn submit_with_secret<'a>(
        &mut self,
        origin: Origin<'_>,
        request: &Request<N>,
        secret: impl FnOnce(&[N::Event]) -> Option<(String, &'a str)>,
    ) -> Result<Vec<N::Event>, Failure> {
        if let Some(first) = self.first_answer(origin).map_err(Failure::Failed)? {
            return Ok(first);
        }
        self.check_sound()?;
        let command = request.resolve(&self.night, &self.key).map_err(refused)?;
        let events = self.night.decide(&command).map_err(refused)?;
        let secret = secret(&events);
        // A request that changes nothing is still recorded, or its retry might act later.
        let needs_entry = !events.is_empty() || origin.request.is_some();
        if !needs_entry && secret.is_none() {
            return Ok(events);
        }
        let (command, stored) = (json(&command).map_err(unsaved)?, json(&events).map_err(unsaved)?);
        let commit = self.store.write(|writing| {
            if let Some((holder, secret)) = &secret {
                writing.keep_secret(self.number, holder, secret)?;
            }
            if !needs_entry {
                return Ok(self.head.clone());
            }
            if events.last() == Some(&N::CLOSED) {
                writing.mark_closed(self.number)?;
            }
            Ok(writing.append(self.number, &self.head, &origin.entry(&command, &stored))?)
        });
        self.head = commit.map_err(unsaved)?;
        if events.iter().try_for_each(|event| self.night.apply(event)).is_err() {
            self.rebuild()?;
        }
        if self.night.is_closed() {
            self.store.fold_in_log();
        }
        Ok(events)
    }

    /// A failed `apply` leaves the night half changed, so only the journal can be trusted.
    fn rebuild(&mut self) -> Result<(), Failure> {
        match replay::<N>(&self.store, self.number, &mut ()) {
            Ok(replayed) => self.night = replayed.night,
            Err(error) => self.fault = Some(error.to_string()),
        }
        self.check_sound()
    }

    fn check_sound(&self) -> Result<(), Failure> {
        let Some(fault) = &self.fault else { return Ok(()) };
        let number = self.number;
        Err(Failure::Failed(anyhow!(
            "night {number} has stopped after a fault in Parlor. Its last action was saved, but \
             could not be played: {fault}"
        )))
    }

    pub(crate) fn first_answer(&self, origin: Origin<'_>) -> anyhow::Result<Option<Vec<N::Event>>> {
        let Some(request) = origin.request else { return Ok(None) };
        let stored = self.store.answer_to(self.number, origin.actor, request)?;
        let events = stored.map(|events| serde_json::from_str(&events)).transpose();
        events.with_context(|| StoreError::Damaged("an entry cannot be read".into()))
    }
}

/// Without a seed the key lives in memory alone, so nothing stored predicts an outcome.
fn night_key(seed: Option<u64>) -> anyhow::Result<NightKey> {
    seed.map_or_else(|| random_bytes().map(NightKey::from_key), |seed| Ok(NightKey::seeded(seed)))
}

fn refused(refusal: impl Refusal) -> Failure {
    Failure::Refused { code: refusal.code(), reason: refusal.into() }
}

fn unsaved(cause: impl Into<anyhow::Error>) -> Failure {
    Failure::Failed(cause.into().context("that could not be saved, so it has not happened"))
}
