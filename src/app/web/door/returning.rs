//! Letting guests and staff back in when the night has moved to another address.
//!
//! A browser keeps its key only for the address at which it got it. So after a move every phone is
//! a new one, and the host would be asked about each.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::app::web::access::Viewer;
use crate::engine::GuestId;

/// For this long, anyone with the code could take the place of a guest who is not yet back.
const OPEN_MINUTES: u64 = 15;

#[derive(Default)]
pub(crate) struct Returning {
    /// The night was last served at another address.
    has_moved: bool,
    /// Those whose phones have got through since the night was opened here.
    back: HashSet<Viewer>,
    open_until: Option<Instant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReturningView {
    has_moved: bool,
    /// How many guests had a phone that has not got through.
    missing: usize,
    /// The dealers and the cashier who have not, as a holder and a title. Anyone with the code
    /// could claim to be one, so they come back by their links alone.
    missing_staff: Vec<(String, String)>,
    is_open: bool,
    minutes: u64,
}

impl Returning {
    /// No phone that got through to the old address can reach the new one.
    pub(crate) fn after_move() -> Self {
        Self { has_moved: true, ..Self::default() }
    }

    pub(crate) fn note_back(&mut self, holder: Viewer) {
        self.back.insert(holder);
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
        self.open_until.is_some() && !self.back.contains(&Viewer::Guest(guest))
    }

    pub(crate) fn view(
        &self,
        with_keys: impl Iterator<Item = Viewer>,
        title: impl Fn(Viewer) -> Option<String>,
    ) -> ReturningView {
        let missing = with_keys.filter(|holder| !self.back.contains(holder));
        let (guests, mut staff): (Vec<_>, Vec<_>) =
            missing.partition(|holder| matches!(holder, Viewer::Guest(_)));
        staff.sort_unstable();
        ReturningView {
            has_moved: self.has_moved,
            missing: guests.len(),
            missing_staff: staff
                .iter()
                .filter_map(|&it| Some((it.to_string(), title(it)?)))
                .collect(),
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
        returning.note_back(Viewer::Guest(GuestId(1)));
        let after = |minutes: u64| Instant::now() + Duration::from_secs(60 * minutes);
        assert!(!returning.close_if_due(after(OPEN_MINUTES - 1)));
        assert_eq!([1, 2].map(GuestId).map(|guest| returning.expects(guest)), [false, true]);
        assert!(returning.close_if_due(after(OPEN_MINUTES)));
        assert!(!returning.expects(GuestId(2)));
    }
}
