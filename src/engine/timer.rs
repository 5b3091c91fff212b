//! What a night does by itself. The rules only say when, and the server keeps the time.

use std::time::Duration;

use super::{Night, Request};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum When {
    After(Duration),
    /// In milliseconds since 1970, so that it holds across a restart.
    At(u64),
}

impl From<Duration> for When {
    fn from(wait: Duration) -> Self {
        Self::After(wait)
    }
}

/// A request that is made when its time comes, unless the night stops listing it first.
pub(crate) struct Timer<N: Night> {
    pub(crate) table: usize,
    /// Tells one table's timers apart.
    pub(crate) reason: &'static str,
    pub(crate) when: When,
    /// Whether players are shown the time that is left.
    pub(crate) is_countdown: bool,
    pub(crate) request: Request<N>,
}

impl<N: Night> Timer<N> {
    pub(crate) fn new(
        table: usize,
        reason: &'static str,
        when: impl Into<When>,
        request: Request<N>,
    ) -> Self {
        Self { table, reason, when: when.into(), is_countdown: false, request }
    }

    pub(crate) fn shown(self) -> Self {
        Self { is_countdown: true, ..self }
    }
}
