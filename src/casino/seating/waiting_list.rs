//! The waiting list. Those who are here are also kept apart, so that finding the next to
//! seat never means passing a hundred thousand names from a file.

use std::collections::BTreeMap;

use crate::Money;
use crate::casino::CasinoNight;
use crate::casino::guests::Guest;
use crate::engine::GuestId;
use crate::roulette::Table;

/// Each player has a ticket, and tickets only go up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Queue {
    all: BTreeMap<usize, GuestId>,
    here: BTreeMap<usize, GuestId>,
    /// By a player's index, their latest ticket.
    tickets: Vec<usize>,
    issued: usize,
}

impl Queue {
    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = GuestId> {
        self.all.values().copied()
    }

    pub(crate) fn here(&self) -> impl Iterator<Item = GuestId> {
        self.here.values().copied()
    }

    pub(crate) fn join_at_rear(&mut self, id: GuestId, has_arrived: bool) {
        self.issued += 1;
        self.tickets.resize(self.tickets.len().max(id.0), 0);
        self.tickets[id.index()] = self.issued;
        self.all.insert(self.issued, id);
        if has_arrived {
            self.mark_here(id);
        }
    }

    /// It does nothing for someone who is not on the list.
    pub(crate) fn mark_here(&mut self, id: GuestId) {
        if let Some(&ticket) = self.tickets.get(id.index()).filter(|it| self.all.contains_key(it)) {
            self.here.insert(ticket, id);
        }
    }

    /// They keep their place on the list.
    pub(crate) fn mark_away(&mut self, id: GuestId) {
        if let Some(ticket) = self.tickets.get(id.index()) {
            self.here.remove(ticket);
        }
    }

    pub(crate) fn remove(&mut self, id: GuestId) {
        if let Some(ticket) = self.tickets.get(id.index()) {
            self.all.remove(ticket);
            self.here.remove(ticket);
        }
    }
}

impl CasinoNight {
    /// The list, from its front.
    pub(crate) fn waiting(&self) -> impl ExactSizeIterator<Item = &Guest> {
        self.waiting.all().map(|id| &self.players[id.index()])
    }

    /// Those on the list who have arrived, from its front.
    pub(crate) fn waiting_here(&self) -> impl Iterator<Item = &Guest> {
        self.waiting.here().map(|id| &self.players[id.index()])
    }

    /// The first in line who can afford `table`.
    pub(crate) fn next_for(&self, table: &Table) -> Option<&Guest> {
        self.in_line_for(table.limits.minimum()).next().filter(|_| !self.has_stopped(table))
    }

    /// Those on the list whom some table would seat.
    pub(crate) fn in_line(&self) -> impl Iterator<Item = &Guest> {
        self.in_line_for(self.lowest_minimum())
    }

    pub(crate) fn in_line_for(&self, minimum: Money) -> impl Iterator<Item = &Guest> {
        self.waiting_here().filter(move |it| it.has_phone && it.can_afford(minimum))
    }

    pub(crate) fn lowest_minimum(&self) -> Money {
        self.tables.iter().map(|table| table.limits.minimum()).min().unwrap_or_default()
    }
}
