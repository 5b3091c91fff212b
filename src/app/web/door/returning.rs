//! Letting guests back in when the night has moved to another address.
//!
//! A browser keeps its key only for the address at which it got it. So after a move every phone is
//! a new one, and the host would be asked about each.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::engine::GuestId;

/// For this long, anyone with the code could take the place of a guest who is not yet back.
const OPEN_MINUTES: u64 = 15;

#[derive(Default)]
pub(crate) struct Returning {
    /// The night was last served at another address.
    has_moved: bool,
    /// The guests whose phones have got through since the night was opened here.
    back: HashSet<GuestId>,
    open_until: Option<Instant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReturningView {
    has_moved: bool,
    /// How many guests had a phone that has not got through.
    missing: usize,
    is_open: bool,
    minutes: u64,
}

impl Returning {
    /// No phone that got through to the old address can reach the new one.
    pub(crate) fn after_move() -> Self {
        Self { has_moved: true, ..Self::default() }
    }

    pub(crate) fn note_back(&mut self, guest: GuestId) {
        self.back.insert(guest);
    }

    pub(crate) fn open(&mut self) {
        self.open_until = Some(Instant::now() + Duration::from_secs(60 * OPEN_MINUTES));
    }

    /// Returns whether the time has just run out.
    pub(crate) fn close_if_due(&mut self, now: Instant) -> bool {
        self.open_until.take_if(|until| *until <= now).is_some()
    }

    /// Whether the next phone that claims this guest's place gets it unasked.
    pub(crate) fn expects(&self, guest: GuestId) -> bool {
        self.open_until.is_some() && !self.back.contains(&guest)
    }

    pub(crate) fn view(&self, with_phones: impl Iterator<Item = GuestId>) -> ReturningView {
        ReturningView {
            has_moved: self.has_moved,
            missing: with_phones.filter(|guest| !self.back.contains(guest)).count(),
            is_open: self.open_until.is_some(),
            minutes: OPEN_MINUTES,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_open_until_its_guest_is_back_or_the_time_is_up() {
        let mut returning = Returning::after_move();
        assert!(!returning.expects(GuestId(1)));
        returning.open();
        returning.note_back(GuestId(1));
        let after = |minutes: u64| Instant::now() + Duration::from_secs(60 * minutes);
        assert!(!returning.close_if_due(after(OPEN_MINUTES - 1)));
        assert_eq!([1, 2].map(GuestId).map(|guest| returning.expects(guest)), [false, true]);
        assert!(returning.close_if_due(after(OPEN_MINUTES)));
        assert!(!returning.expects(GuestId(2)));
    }
}
