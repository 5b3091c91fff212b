//! An open page, which notes when each change reaches it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use anyhow::Result;

use crate::client::Feed;

/// What actions change, such as a table and a seat at it.
pub type Subject = (usize, usize);

/// How far a subject has got, such as a round and the stake in it. It only ever rises, so a
/// page that skipped a state has still caught up with the action behind it.
pub type Mark = (u64, u64);

/// What one event shows.
pub type Marks = Vec<(Subject, Mark)>;

type Sightings = HashMap<Subject, Vec<(Mark, Instant)>>;

#[derive(Clone, Default)]
pub struct Screen(Arc<Mutex<Sightings>>);

impl Screen {
    /// Follows `feed` until it ends. If that is early, the later actions count as never shown.
    pub fn watch(mut feed: Feed, read: impl Fn(&str) -> Result<Marks> + Send + 'static) -> Self {
        let screen = Self::default();
        let watcher = screen.clone();
        thread::spawn(move || -> Result<()> {
            while let Some(event) = feed.event()? {
                let arrived = Instant::now();
                watcher.note(read(&event)?, arrived);
            }
            Ok(())
        });
        screen
    }

    fn sightings(&self) -> MutexGuard<'_, Sightings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, marks: Marks, arrived: Instant) {
        let mut sightings = self.sightings();
        for (subject, mark) in marks {
            let seen = sightings.entry(subject).or_default();
            if seen.last().is_none_or(|&(last, _)| last < mark) {
                seen.push((mark, arrived));
            }
        }
    }

    pub fn latest(&self, subject: Subject) -> Option<Mark> {
        Some(self.sightings().get(&subject)?.last()?.0)
    }

    pub fn first_showed(&self, subject: Subject, mark: Mark) -> Option<Instant> {
        Some(self.sightings().get(&subject)?.iter().find(|&&(seen, _)| seen >= mark)?.1)
    }
}
