//! Scorecards, which follow from the rounds' results.

use serde::Serialize;

use super::{Chair, Guest, Line, Party, RoundPlay, RoundResult};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Totals {
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    pub(crate) buncos: u32,
    pub(crate) minis: u32,
}

pub(crate) struct Standing<'a> {
    /// By wins, then Buncos. Equals share a rank.
    pub(crate) rank: usize,
    pub(crate) guest: &'a Guest,
    pub(crate) totals: Totals,
}

impl Party {
    /// A card's totals. A Bunco or mini counts as soon as it is rolled.
    pub(crate) fn totals(&self, guest: &Guest) -> Totals {
        let live = self.current().zip(self.current().and_then(|_| self.place_of(guest.id)));
        let live = live.and_then(|(round, (table, chair))| {
            Some(Line::of(0, table, round.table(table)?, chair))
        });
        let lines = || guest.card.lines.iter();
        let count = |result| lines().filter(|line| line.result == result).count() as u32;
        Totals {
            wins: count(RoundResult::Win),
            losses: count(RoundResult::Loss),
            buncos: lines().chain(&live).map(|line| line.buncos).sum(),
            minis: lines().chain(&live).map(|line| line.minis).sum(),
        }
    }

    /// Everyone who has finished a round, best first.
    pub(crate) fn standings(&self) -> Vec<Standing<'_>> {
        let players = self.listed().filter(|guest| !guest.card.lines.is_empty());
        let mut standings: Vec<_> =
            players.map(|guest| Standing { rank: 0, guest, totals: self.totals(guest) }).collect();
        crate::ranking::rank(
            &mut standings,
            |it| (it.totals.wins, it.totals.buncos),
            |it| &mut it.rank,
        );
        standings
    }

    pub(super) fn rewrite_cards(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.card.lines.clear());
        for (number, round) in (1..).zip(&self.played) {
            write_round(&mut self.guests, number, round);
        }
    }
}

pub(super) fn write_round(guests: &mut [Guest], number: usize, round: &RoundPlay) {
    for (table, play) in (1..).zip(&round.tables) {
        for chair in Chair::ALL {
            if let Some(guest) = play.seats.at(chair).and_then(|id| guests.get_mut(id.index())) {
                guest.card.lines.push(Line::of(number, table, play, chair));
            }
        }
    }
}
