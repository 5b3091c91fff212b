//! An open page, which notes when each change reaches it.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::changes;
use crate::client::Feed;

/// What actions change, such as a table and a seat at it.
pub type Subject = (usize, usize);

/// How far a subject has got, such as a round and the stake in it. It only ever rises, so a
/// page that skipped a state has still caught up with the action behind it.
pub type Mark = (u64, u64);

/// What one view shows.
pub type Marks = Vec<(Subject, Mark)>;

/// The most that a WebSocket adds to each 4 KiB of a message.
const FRAME_HEAD_BYTES: usize = 4;

type Sightings = HashMap<Subject, Vec<(Mark, Instant)>>;

#[derive(Clone, Default)]
pub struct Screen {
    sightings: Arc<Mutex<Sightings>>,
    bytes: Arc<AtomicUsize>,
}

impl Screen {
    /// Follows `feed` until it ends. If that is early, the later actions count as never shown.
    /// Only views whose names begin as `wanted` are built, to leave the processor to the server.
    pub fn watch(
        mut feed: Feed,
        wanted: &'static [&str],
        read: impl Fn(&str, &Value) -> Result<Marks> + Send + 'static,
    ) -> Self {
        let screen = Self::default();
        let watcher = screen.clone();
        thread::spawn(move || -> Result<()> {
            let mut views = HashMap::<String, Value>::new();
            while let Some(event) = feed.event()? {
                let arrived = Instant::now();
                let heads = FRAME_HEAD_BYTES * event.len().div_ceil(4096);
                watcher.bytes.fetch_add(event.len() + heads, Ordering::Relaxed);
                let patches: BTreeMap<&str, &RawValue> = serde_json::from_str(&event)?;
                for (name, patch) in patches {
                    if name == "gone" {
                        let names: Vec<String> = serde_json::from_str(patch.get())?;
                        views.retain(|name, _| !names.contains(name));
                    } else if wanted.iter().any(|it| name.starts_with(it)) {
                        let view = views.entry(name.into()).or_default();
                        changes::apply(view, serde_json::from_str(patch.get())?);
                        watcher.note(read(name, view)?, arrived);
                    }
                }
            }
            Ok(())
        });
        screen
    }

    /// How much it has been sent.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    fn sightings(&self) -> MutexGuard<'_, Sightings> {
        self.sightings.lock().unwrap_or_else(PoisonError::into_inner)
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
