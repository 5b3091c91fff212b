//! What each guest has won on each spin of each heat, and the points that follow.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{HeatsEvent, Length};
use crate::Net;
use crate::casino::tables::SharedWheelEvent;
use crate::engine::{GuestId, InvalidEvent, require};

/// Of those who bet.
type Results = BTreeMap<GuestId, Net>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Heats {
    pub(crate) length: Length,
    begun: Vec<Heat>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Heat {
    by_spin: Vec<Results>,
    /// These two are as the last round that ended left them. The ladder has the best first.
    totals: Results,
    ladder: Vec<(GuestId, Net)>,
    /// Those who were removed while it was in play, and so have no place in it.
    removed: BTreeSet<GuestId>,
    pub(crate) is_over: bool,
}

impl Heat {
    pub(crate) fn spins(&self) -> usize {
        self.by_spin.len()
    }

    pub(crate) fn ladder(&self) -> &[(GuestId, Net)] {
        &self.ladder
    }

    pub(crate) fn result_of(&self, guest: GuestId) -> Option<Net> {
        self.totals.get(&guest).copied()
    }

    /// From 1. Equal results share the higher place.
    pub(crate) fn place_with(&self, result: Net) -> usize {
        self.ladder.partition_point(|it| it.1 > result) + 1
    }

    pub(crate) fn place_of(&self, guest: GuestId) -> Option<usize> {
        self.result_of(guest)
            .filter(|_| !self.removed.contains(&guest))
            .map(|it| self.place_with(it))
    }

    fn add_up(&mut self) {
        self.totals.clear();
        self.by_spin.iter().flatten().for_each(|(&guest, &won)| add(&mut self.totals, guest, won));
        self.rank();
    }

    fn rank(&mut self) {
        let placed = self.totals.iter().filter(|it| !self.removed.contains(it.0));
        self.ladder = placed.map(|(&guest, &won)| (guest, won)).collect();
        self.ladder.sort_by_key(|it| Reverse(it.1));
    }
}

fn add(results: &mut Results, guest: GuestId, won: Net) {
    let sum = results.entry(guest).or_default();
    *sum = *sum + won;
}

impl Heats {
    pub(crate) fn new(length: Length) -> Self {
        Self { length, begun: Vec::new() }
    }

    pub(crate) fn begun(&self) -> &[Heat] {
        &self.begun
    }

    pub(crate) fn in_play(&self) -> Option<&Heat> {
        self.begun.last().filter(|it| !it.is_over)
    }

    /// How many are over.
    pub(crate) fn scored(&self) -> usize {
        self.begun.len() - usize::from(self.in_play().is_some())
    }

    /// The heat that may begin now.
    pub(crate) fn next(&self) -> Option<usize> {
        Some(self.begun.len() + 1).filter(|&it| self.in_play().is_none() && it <= self.length.count)
    }

    pub(crate) fn are_over(&self) -> bool {
        self.scored() >= self.length.count
    }

    /// What a guest has scored in the heat with this number, once it is over.
    pub(crate) fn points_in(&self, number: usize, guest: GuestId) -> u64 {
        let heat = number.checked_sub(1).and_then(|at| self.begun.get(at)).filter(|it| it.is_over);
        let points = heat.and_then(|it| Some(it.ladder.len() + 1 - it.place_of(guest)?));
        points.unwrap_or(0) as u64 * if number == self.length.count { 2 } else { 1 }
    }

    /// In all the heats up to this one.
    pub(crate) fn points_after(&self, heat: usize, guest: GuestId) -> u64 {
        (1..=heat).map(|number| self.points_in(number, guest)).sum()
    }

    pub(crate) fn points_of(&self, guest: GuestId) -> u64 {
        self.points_after(self.begun.len(), guest)
    }

    /// What a guest won on each spin of the night, or `None` where they sat it out.
    pub(crate) fn spins_of(&self, guest: GuestId) -> impl Iterator<Item = Option<Net>> {
        self.begun.iter().flat_map(|it| &it.by_spin).map(move |it| it.get(&guest).copied())
    }

    /// Whether the last spin was in a heat before the one in play, and so moves no money now.
    pub(crate) fn has_started_afresh(&self) -> bool {
        self.in_play().is_some_and(|it| it.by_spin.is_empty())
    }

    pub(super) fn apply(&mut self, event: &HeatsEvent) -> Result<(), InvalidEvent> {
        const MISFIT: InvalidEvent = InvalidEvent("the heats are out of turn");
        match *event {
            HeatsEvent::HeatBegun { heat } => {
                require(self.next() == Some(heat), MISFIT)?;
                self.begun.push(Heat::default());
            }
            HeatsEvent::HeatEnded { heat } => {
                require(self.in_play().is_some() && heat == self.begun.len(), MISFIT)?;
                self.begun[heat - 1].is_over = true;
            }
            HeatsEvent::HeatsSet { count } => {
                require(count >= self.begun.len(), MISFIT)?;
                self.length = Length { count, ..self.length }.check().or(Err(MISFIT))?;
            }
        }
        Ok(())
    }

    pub(crate) fn note_wheel(&mut self, event: &SharedWheelEvent) {
        let Some(heat) = self.begun.last_mut() else { return };
        match event {
            SharedWheelEvent::RoomSpun { .. } => heat.by_spin.push(Results::new()),
            SharedWheelEvent::RoomSpinUndone => drop(heat.by_spin.pop()),
            SharedWheelEvent::RoomRoundEnded => heat.add_up(),
            _ => {}
        }
    }

    /// Adds to what a guest won on the last spin, in whichever heat that was.
    pub(crate) fn note_winnings(&mut self, guest: GuestId, won: Net) {
        if let Some(spin) = self.begun.iter_mut().rev().find_map(|it| it.by_spin.last_mut()) {
            add(spin, guest, won);
        }
    }

    pub(crate) fn note_correction(&mut self) {
        self.begun.iter_mut().rfind(|it| !it.by_spin.is_empty()).into_iter().for_each(Heat::add_up);
    }

    /// A heat that is over keeps them, since its points have been told.
    pub(crate) fn note_removal(&mut self, guest: GuestId) {
        if let Some(heat) = self.begun.last_mut().filter(|it| !it.is_over) {
            heat.removed.insert(guest);
            heat.rank();
        }
    }

    pub(crate) fn note_return(&mut self, guest: GuestId) {
        for heat in &mut self.begun {
            heat.removed.remove(&guest);
            heat.rank();
        }
    }

    pub(crate) fn pass_on(&mut self, guest: GuestId, listed: GuestId) {
        for heat in &mut self.begun {
            for spin in &mut heat.by_spin {
                spin.remove(&guest).into_iter().for_each(|won| add(spin, listed, won));
            }
            heat.add_up();
        }
    }
}
