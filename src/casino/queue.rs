//! The waiting list's order. Those who are here are also kept apart, so that finding the next to
//! seat never means passing a hundred thousand names from a file.

use std::collections::BTreeMap;

use crate::roulette::seat::PlayerId;

/// Each player has a ticket, and tickets only go up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Queue {
    all: BTreeMap<usize, PlayerId>,
    here: BTreeMap<usize, PlayerId>,
    /// By a player's index, their latest ticket.
    tickets: Vec<usize>,
    issued: usize,
}

impl Queue {
    pub(super) fn all(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.all.values().copied()
    }

    pub(super) fn here(&self) -> impl Iterator<Item = PlayerId> {
        self.here.values().copied()
    }

    pub(super) fn join_at_rear(&mut self, id: PlayerId, has_arrived: bool) {
        self.issued += 1;
        self.tickets.resize(self.tickets.len().max(id.0), 0);
        self.tickets[id.index()] = self.issued;
        self.all.insert(self.issued, id);
        if has_arrived {
            self.mark_here(id);
        }
    }

    /// It does nothing for someone who is not on the list.
    pub(super) fn mark_here(&mut self, id: PlayerId) {
        if let Some(&ticket) = self.tickets.get(id.index()).filter(|it| self.all.contains_key(it)) {
            self.here.insert(ticket, id);
        }
    }

    pub(super) fn remove(&mut self, id: PlayerId) {
        if let Some(ticket) = self.tickets.get(id.index()) {
            self.all.remove(ticket);
            self.here.remove(ticket);
        }
    }
}
