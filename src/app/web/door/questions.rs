//! What waits for the host's yes or no. It is kept only in memory, since whoever is waiting asks
//! again every few seconds.
//!
//! A question is known by its asker's key and its words. So a yes holds only for what the host
//! read, and if that has changed by the time the asker hears, the host is asked afresh.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::removed::Claim;
use crate::Name;
use crate::app::web::access::Source;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::{GuestId, require};

const MOST_KEPT: usize = 500;
/// By then its phone has gone, or is locked and will ask afresh.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(300);

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HostsQuestion"))]
pub(crate) struct Question {
    id: u64,
    text: String,
    /// The asker's screen shows it too, which tells two askers for one name apart.
    number: u64,
    claim: Option<Claim>,
    /// The name that made the claim.
    #[serde(skip)]
    name: Option<Name>,
    #[serde(skip)]
    key: String,
    #[serde(skip)]
    source: Source,
    #[serde(skip)]
    answer: Option<bool>,
    #[serde(skip)]
    last_asked: Instant,
}

/// A phone that asks for a removed guest's place.
pub(crate) struct Comeback {
    pub(crate) guest: GuestId,
    pub(crate) key: String,
    pub(crate) source: Source,
}

#[derive(Default)]
pub(crate) struct Questions {
    all: Vec<Question>,
    last_id: u64,
}

impl Questions {
    pub(crate) fn has_asked(&self, key: &str, text: &str) -> bool {
        self.all.iter().any(|it| it.key == key && it.text == text)
    }

    pub(crate) fn count_of(&self, text: &str) -> usize {
        self.all.iter().filter(|it| it.text == text && it.answer.is_none()).count()
    }

    /// The claim that this key made under this name, with any answer that it has yet to hear.
    pub(super) fn claim_of(&self, key: &str, name: &Name) -> Option<(Claim, Option<bool>)> {
        let question =
            self.all.iter().find(|it| it.key == key && it.name.as_ref() == Some(name))?;
        Some((question.claim.clone()?, question.answer))
    }

    pub(super) fn text_of(&self, key: &str) -> Option<String> {
        self.all.iter().find(|it| it.key == key).map(|it| it.text.clone())
    }

    /// The removed guest's place that an unanswered question could be given, if any.
    pub(crate) fn open_comeback(
        &self,
        id: u64,
        is_back: impl Fn(GuestId) -> bool,
    ) -> Option<Comeback> {
        let it = self.all.iter().find(|it| it.id == id && it.answer.is_none())?;
        let guest = match it.claim.as_ref()? {
            &Claim::Comeback { guest } if !is_back(guest) => guest,
            Claim::Alike { guests } if guests.len() == 1 => guests[0],
            Claim::Comeback { .. } | Claim::Alike { .. } | Claim::PutBack { .. } => return None,
        };
        Some(Comeback { guest, key: it.key.clone(), source: it.source })
    }

    /// It succeeds once, after the host has said yes to this very question from this key.
    pub(crate) fn ask(
        &mut self,
        key: &str,
        source: Source,
        text: &str,
        claim: Option<(Claim, Name)>,
    ) -> Reply<()> {
        self.all.retain(|it| {
            // A yes waits for a phone that was locked meanwhile.
            (it.answer == Some(true) || it.last_asked.elapsed() < FORGOTTEN_AFTER)
                && (it.key != key || it.text == text)
        });
        let waiting = |number| {
            Problem::new(
                Fault::WaitingForHost,
                format!("the host has been asked, and your number is {number}"),
            )
        };
        let Some(at) = self.all.iter().position(|it| it.key == key) else {
            require(self.make_room_for(source), Problem::too_fast())?;
            self.last_id += 1;
            let (id, text, key) = (self.last_id, text.into(), key.into());
            let (number, (claim, name)) = (10 + id % 90, claim.unzip());
            self.all.push(Question {
                id,
                text,
                number,
                claim,
                name,
                key,
                source,
                answer: None,
                last_asked: Instant::now(),
            });
            return Err(waiting(number));
        };
        self.all[at].last_asked = Instant::now();
        let is_granted = self.all[at].answer.ok_or_else(|| waiting(self.all[at].number))?;
        self.all.remove(at);
        require(is_granted, turned_away())
    }

    /// When the list is full, the address that has asked most makes way for any other.
    fn make_room_for(&mut self, source: Source) -> bool {
        if self.all.len() < MOST_KEPT {
            return true;
        }
        let mut counts = HashMap::from([(source, 1)]);
        self.all.iter().for_each(|it| *counts.entry(it.source).or_default() += 1);
        let greediest = (0..self.all.len()).max_by_key(|&at| counts[&self.all[at].source]);
        let dropped = greediest.filter(|&at| counts[&self.all[at].source] > counts[&source]);
        dropped.map(|at| self.all.remove(at)).is_some()
    }

    /// A question that has gone, or has been answered from another tab, is no error.
    pub(crate) fn answer(&mut self, id: u64, is_granted: bool) {
        if let Some(question) = self.all.iter_mut().find(|it| it.id == id) {
            question.answer.get_or_insert(is_granted);
        }
    }

    /// For a phone that has got in without an answer, or has given up.
    pub(crate) fn withdraw(&mut self, key: &str) {
        self.all.retain(|it| it.key != key);
    }

    /// A yes to one comeback must not serve for the next, if the guest is removed again.
    pub(crate) fn end_comebacks(&mut self, is_back: impl Fn(GuestId) -> bool) {
        self.all.retain(|it| match (it.answer, &it.claim) {
            (Some(true), Some(Claim::Comeback { guest })) => !is_back(*guest),
            _ => true,
        });
    }

    /// Ids go on counting, so that a late answer cannot fit a new question.
    pub(crate) fn clear(&mut self) {
        self.all.clear();
    }

    pub(crate) fn unanswered(&self) -> Vec<Question> {
        self.all.iter().filter(|it| it.answer.is_none()).cloned().collect()
    }
}

pub(super) fn turned_away() -> Problem {
    Problem::new(Fault::TurnedAway, "the host said no; speak to them")
}
