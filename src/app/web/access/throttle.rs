//! Token buckets.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Instant;

const MOST_TRACKED: usize = 10_000;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: f64,
    pub(crate) per_second: f64,
}

/// For each key, the tokens it had left and when.
pub(crate) struct Throttle<Key>(HashMap<Key, (f64, Instant)>);

impl<Key> Default for Throttle<Key> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Key: Hash + Eq> Throttle<Key> {
    fn tokens(&self, key: &Key, rate: Rate) -> f64 {
        let refilled =
            |&(left, then): &(f64, Instant)| left + then.elapsed().as_secs_f64() * rate.per_second;
        self.0.get(key).map_or(rate.burst, refilled).min(rate.burst)
    }

    pub(crate) fn is_spent(&self, key: &Key, rate: Rate) -> bool {
        self.tokens(key, rate) < 1.0
    }

    /// Takes a token, if there is one.
    pub(crate) fn take(&mut self, key: Key, rate: Rate) -> bool {
        let tokens = self.tokens(&key, rate);
        if self.0.len() >= MOST_TRACKED {
            self.0.clear();
        }
        if tokens >= 1.0 {
            self.0.insert(key, (tokens - 1.0, Instant::now()));
        }
        tokens >= 1.0
    }
}
