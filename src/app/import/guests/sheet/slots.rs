//! Sign-up sheets, on which a guest has a row for their place and one for each thing that they bring.

use std::collections::HashSet;

use super::{Entry, Reason, Sheet, Standing};
use crate::app::import::guests::roles::Slot;
use crate::app::import::guests::table::cell;
use crate::app::import::rows::Row;
use crate::name::likeness;

impl Sheet<'_, '_> {
    /// How many guests come in for each of the row's quantity. The host is asked about a slot whose
    /// words do not say.
    pub(super) fn guests_per_slot(&mut self, row: &Row) -> i64 {
        let Some(column) = self.layout.slots.filter(|&at| !cell(row, at).is_empty()) else {
            return 1;
        };
        match Slot::of(cell(row, column)) {
            Slot::Place => 1,
            Slot::Thing => 0,
            Slot::Unknown => {
                let question = |it| {
                    format!("How many guests come in for each {it}? Say 0 for a thing to bring.")
                };
                self.how_many_for(row, column, question, None).unwrap_or(0)
            }
        }
    }

    /// Someone who signed up only to bring things has one place, and anyone else no more for them.
    pub(super) fn fold_in_slots(&self, entries: &mut [Entry]) {
        let guest = |it: &Entry| (likeness(&it.name), it.booking.address);
        let mut placed: HashSet<_> =
            entries.iter().filter(|it| it.is_coming() && !it.is_extra).map(guest).collect();
        for entry in entries.iter_mut().filter(|it| it.is_coming() && it.is_extra) {
            if !placed.insert(guest(entry)) {
                let text = "no further place".into();
                entry.standing = Standing::Void(Reason { text, column: self.layout.slots });
            }
        }
    }
}
