//! Sign-up sheets, on which a guest has a row for their place and one for each thing that they bring.

use std::collections::HashSet;

use super::{Entry, Reason, Sheet, Standing};
use crate::app::import::guests::roles::Role;
use crate::app::import::guests::table::cell;
use crate::app::import::rows::Row;
use crate::name::likeness;

impl Sheet<'_, '_> {
    /// Whether the row's quantity counts something other than places. The host is asked about each
    /// slot when none of them is plainly a place.
    pub(super) fn is_extra(&mut self, row: &Row) -> bool {
        let slots =
            self.layout.slots.as_ref().filter(|it| it.are_mixed && self.has(Role::Quantity));
        let Some(slots) = slots.filter(|it| !cell(row, it.column).is_empty()) else { return false };
        let slot = cell(row, slots.column);
        if !slots.places.is_empty() {
            return !slots.places.contains(slot);
        }
        let question = format!("Is {} a place at the night?", self.value_under(slot, slots.column));
        let line = self.doubt(row, slots.column).line;
        self.reading.yes_or_no("slot", line, question) != Some(true)
    }

    /// Someone who signed up only to bring things has one place, and anyone else no more for them.
    pub(super) fn fold_in_slots(&self, entries: &mut [Entry]) {
        let Some(slots) = &self.layout.slots else { return };
        let guest = |it: &Entry| (likeness(&it.name), it.booking.address);
        let mut placed: HashSet<_> =
            entries.iter().filter(|it| it.is_coming() && !it.is_extra).map(guest).collect();
        for entry in entries.iter_mut().filter(|it| it.is_coming() && it.is_extra) {
            if !placed.insert(guest(entry)) {
                let text = "no further place".into();
                entry.standing = Standing::Void(Reason { text, column: Some(slots.column) });
            }
        }
    }
}
