//! What a night does by itself. The rules only say how long to wait, and the server keeps the time.

use std::time::Duration;

use super::{Night, Request};

/// A request that is made when `after` has passed, unless the night stops listing it first.
pub(crate) struct Timer<N: Night> {
    pub(crate) table: usize,
    /// Tells one table's timers apart.
    pub(crate) reason: &'static str,
    pub(crate) after: Duration,
    /// Whether players are shown the time that is left.
    pub(crate) is_countdown: bool,
    pub(crate) request: Request<N>,
}

impl<N: Night> Timer<N> {
    pub(crate) fn new(
        table: usize,
        reason: &'static str,
        after: Duration,
        request: Request<N>,
    ) -> Self {
        Self { table, reason, after, is_countdown: false, request }
    }
}
