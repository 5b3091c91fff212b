//! A night's timers, once they have been set.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::clock;
use crate::engine::{Night, Request, Timer, When};

/// How long a table waits to try again after its own action failed.
const RETRY_AFTER: Duration = Duration::from_secs(3);

fn wait_for(when: When) -> Duration {
    match when {
        When::After(wait) => wait,
        When::At(time) => clock::until(time),
    }
}

/// By table and then reason, each with when it is due.
pub(crate) struct Timers<N: Night> {
    running: BTreeMap<(usize, &'static str), (Instant, Timer<N>)>,
    held_until: Option<Instant>,
    /// The time that the owner last gave.
    pub(crate) now: Instant,
}

impl<N: Night> Timers<N> {
    pub(crate) fn at(now: Instant) -> Self {
        Self { running: BTreeMap::new(), held_until: None, now }
    }

    /// Sets just these. One that was already running keeps its time. Returns whether any countdown has changed.
    pub(crate) fn set(&mut self, wanted: Vec<Timer<N>>) -> bool {
        let before = self.countdowns();
        let start = |timer: Timer<N>| {
            let key = (timer.table, timer.reason);
            let is_moved =
                |old: &Timer<N>| matches!(old.when, When::At(_)) && old.when != timer.when;
            let running = self.running.get(&key).filter(|(_, old)| !is_moved(old));
            (key, (running.map_or_else(|| self.now + wait_for(timer.when), |it| it.0), timer))
        };
        self.running = wanted.into_iter().map(start).collect();
        self.countdowns() != before
    }

    fn countdowns(&self) -> Vec<Instant> {
        self.running.values().filter(|it| it.1.is_countdown).map(|it| it.0).collect()
    }

    pub(crate) fn next_due(&self) -> Option<Instant> {
        let soonest = self.running.values().map(|it| it.0).min()?;
        Some(self.held_until.map_or(soonest, |held| held.max(soonest)))
    }

    /// The first table goes first, so that guests fill one table before the next.
    pub(crate) fn take_due(&mut self) -> Option<Request<N>> {
        let is_held = self.held_until.is_some_and(|held| held > self.now);
        let (&key, _) = self.running.iter().find(|(_, (due, _))| *due <= self.now && !is_held)?;
        self.running.remove(&key).map(|(_, timer)| timer.request)
    }

    /// After a failure, so that a full disk is not tried again and again without a pause.
    pub(crate) fn hold(&mut self) {
        self.held_until = Some(self.now + RETRY_AFTER);
    }

    /// When a table's countdown ends, as pages are told it.
    pub(crate) fn countdown(&self, table: usize) -> Option<i64> {
        let mut own = self.running.range((table, "")..(table + 1, "")).map(|(_, running)| running);
        own.find(|(_, timer)| timer.is_countdown).map(|&(due, _)| clock::for_pages(due))
    }
}
