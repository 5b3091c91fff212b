//! Results that screens are still leading up to. A page that connects just then has no earlier
//! state to animate from, so it is told how long ago each came, and waits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::{ViewKey, clock};

/// Longer than any page's animation.
const LONGEST_SUSPENSE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Suspense {
    Spin,
    Roll,
    Prize,
}

/// When each view last had each kind of result.
#[derive(Default)]
pub(crate) struct Results(HashMap<(ViewKey, Suspense), Instant>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ResultsView {
    /// Each with its time, on the clock of the feed's `now`.
    results: Vec<(Suspense, i64)>,
}

impl Results {
    pub(crate) fn note(&mut self, kind: Suspense, views: Vec<ViewKey>) {
        self.0.extend(views.into_iter().map(|view| ((view, kind), Instant::now())));
    }

    /// Those that a page with these views could give away.
    pub(crate) fn fresh_in(&self, views: &[ViewKey]) -> Option<ResultsView> {
        let is_shown = |view| view == ViewKey::EVERYTHING || views.contains(&view);
        let fresh = self
            .0
            .iter()
            .filter(|((view, _), time)| time.elapsed() < LONGEST_SUSPENSE && is_shown(*view));
        let results: Vec<_> =
            fresh.map(|(&(_, kind), &time)| (kind, clock::for_pages(time))).collect();
        (!results.is_empty()).then_some(ResultsView { results })
    }
}
