//! Who sits where: the draw, rotation, and arrivals.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{FEWEST_GUESTS, HouseRules};
use crate::chance::shuffle;
use crate::engine::GuestId;
use crate::{Bits, Chance, NightKey};

const CHAIRS: usize = 4;

/// One of a table's four seats, stored as 1 to 4. Play passes upwards, and 1 partners 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "usize", into = "usize")]
pub(crate) struct Chair(usize);

impl Chair {
    pub(crate) const ALL: [Self; CHAIRS] = [Self(0), Self(1), Self(2), Self(3)];

    /// Who rolls first after `played` rounds.
    pub(crate) fn opener(played: usize) -> Self {
        Self(0).after(played)
    }

    pub(crate) fn after(self, passes: usize) -> Self {
        Self((self.0 + passes) % CHAIRS)
    }

    pub(crate) fn partner(self) -> Self {
        self.after(2)
    }

    pub(crate) fn team(self) -> usize {
        self.0 % 2
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Chair {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::ALL.get(number.wrapping_sub(1)).copied().ok_or("a seat is from 1 to 4")
    }
}

impl From<Chair> for usize {
    fn from(chair: Chair) -> Self {
        chair.0 + 1
    }
}

/// One table's occupants. An empty seat is a ghost's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seats(pub(crate) [Option<GuestId>; CHAIRS]);

pub(crate) type Pair = [Option<GuestId>; 2];

impl Seats {
    pub(crate) fn at(self, chair: Chair) -> Option<GuestId> {
        self.0[chair.0]
    }

    /// Who rolls for a chair and is credited for it: its guest, or a ghost's partner.
    pub(crate) fn roller(self, chair: Chair) -> Option<GuestId> {
        self.at(chair).or(self.at(chair.partner()))
    }

    pub(crate) fn chair_of(self, guest: GuestId) -> Option<Chair> {
        Chair::ALL.into_iter().find(|&chair| self.at(chair) == Some(guest))
    }

    pub(crate) fn guests(self) -> impl Iterator<Item = GuestId> {
        self.0.into_iter().flatten()
    }

    pub(crate) fn team(self, team: usize) -> Pair {
        [self.0[team], self.0[team + 2]]
    }

    /// Seats two old pairs so that each is split, and no two ghosts are partners.
    fn splitting([a, b]: Pair, [c, d]: Pair) -> Self {
        let pairs_ghosts = a.or(c).is_none() || b.or(d).is_none();
        Self(if pairs_ghosts { [a, b, d, c] } else { [a, b, c, d] })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reseating {
    Drawn,
    Rotated,

    /// The earned places were fitted to those who are here, moving as few as could be.
    #[serde(alias = "swapped", alias = "repaired")]
    Refitted,
}

/// What the order of a draw of seats follows from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shuffle {
    pub(super) narrow: u32,
    pub(super) wide: Option<[u32; 8]>,
}

impl Shuffle {
    /// The source for the seating that follows `seatings` others.
    pub(super) fn at(self, seatings: u64) -> Chance {
        let from_words = |words: [u32; 8]| {
            NightKey::from_key(std::array::from_fn(|at| words[at / 4].to_le_bytes()[at % 4]))
        };
        self.wide.map_or(NightKey::seeded(self.narrow.into()), from_words).at("seats", seatings)
    }
}

pub(crate) fn tables_for(guests: usize) -> usize {
    if guests < FEWEST_GUESTS { 0 } else { guests.div_ceil(CHAIRS) }
}

pub(super) fn draw(guests: &BTreeSet<GuestId>, bits: &mut impl Bits) -> Vec<Seats> {
    let tables = tables_for(guests.len());
    let mut ghosts = vec![0; tables];
    for table in (0..tables).rev().cycle().take((tables * CHAIRS).saturating_sub(guests.len())) {
        ghosts[table] += 1;
    }
    let mut order: Vec<GuestId> = guests.iter().copied().collect();
    shuffle(&mut order, bits);
    // Ghosts take the last chairs, and the last two are on different teams.
    let table = |ghosts| {
        Seats(std::array::from_fn(|chair| if chair < CHAIRS - ghosts { order.pop() } else { None }))
    };
    ghosts.into_iter().map(table).collect()
}

/// The next seating, from each table's winners and losers.
pub(super) fn rotate(results: &[(Pair, Pair)], rules: HouseRules) -> Vec<Seats> {
    let HouseRules { head_losers_drop, head_winners_stay_together, .. } = rules;
    let (winners, losers) = (|table: usize| results[table].0, |table: usize| results[table].1);
    let next = |table: usize| {
        let from_above = match table {
            0 => winners(0),
            _ if head_losers_drop => losers(table),
            _ => losers(table - 1),
        };
        let from_below = match table + 1 == results.len() {
            false => winners(table + 1),
            true if head_losers_drop => losers(0),
            true => losers(table),
        };
        match (from_above, from_below) {
            ([a, b], [c, d]) if table == 0 && head_winners_stay_together => Seats([a, c, b, d]),
            _ => Seats::splitting(from_above, from_below),
        }
    };
    (0..results.len()).map(next).collect()
}

/// For each of so many tables, the tables that its winners and its losers go to, from 1.
pub(crate) fn destinations(tables: usize, rules: HouseRules) -> Vec<[usize; 2]> {
    // One stand-in for each pair is put through the rotation itself, so the two cannot differ.
    let stand_in = |table: usize, team: usize| GuestId(2 * table + team);
    let pairs = (0..tables)
        .map(|table| ([Some(stand_in(table, 0)), None], [Some(stand_in(table, 1)), None]));
    let next = places(&rotate(&pairs.collect::<Vec<_>>(), rules));
    (0..tables).map(|table| [0, 1].map(|team| next[&stand_in(table, team)].0 + 1)).collect()
}

/// The seating closest to `earned` for the guests who are here. Tables come and go at the bottom.
///
/// It depends on nothing else, so a change that is taken back leaves the seating as it was.
pub(super) fn refit(earned: &[Seats], here: &BTreeSet<GuestId>) -> Vec<Seats> {
    let mut tables = without_leavers(earned, here);
    tables.resize(tables_for(here.len()), Seats::default());
    let (had_a_place, has_a_place) = (places(earned), places(&tables));
    let mut unplaced: Vec<_> = here.iter().filter(|id| !has_a_place.contains_key(id)).collect();
    // Seats are given from the bottom up, so newcomers go first and leave the higher ones.
    unplaced.sort_by_key(|id| had_a_place.contains_key(id));
    for &guest in unplaced {
        let lowest = |are_guests| find(&tables, are_guests).last();
        if let Some((table, chair)) = lowest([false, false]).or_else(|| lowest([false, true])) {
            tables[table].0[chair.0] = Some(guest);
        }
    }
    while part_ghosts(&mut tables).is_some() {}
    tables
}

/// Moves one guest, from as near as can be, to part two ghosts. It is `None` if none are partners.
fn part_ghosts(tables: &mut [Seats]) -> Option<()> {
    let (table, chair) = find(tables, [false, false]).next()?;
    let (from, its_chair) =
        find(tables, [true, true]).min_by_key(|(other, _)| other.abs_diff(table))?;
    tables[table].0[chair.0] = tables[from].0[its_chair.0].take();
    Some(())
}

/// Makes `id` the other of the two, if it is either.
pub(super) fn exchange(id: &mut GuestId, one: GuestId, other: GuestId) {
    *id = if *id == one {
        other
    } else if *id == other {
        one
    } else {
        *id
    };
}

fn without_leavers(seating: &[Seats], here: &BTreeSet<GuestId>) -> Vec<Seats> {
    let staying = |seats: &Seats| Seats(seats.0.map(|it| it.filter(|id| here.contains(id))));
    seating.iter().map(staying).collect()
}

/// Each seated guest's table, counted from 0, and chair.
pub(super) fn places(tables: &[Seats]) -> BTreeMap<GuestId, (usize, Chair)> {
    let chairs = (0..tables.len()).flat_map(|table| Chair::ALL.map(|chair| (table, chair)));
    chairs.filter_map(|(table, chair)| Some((tables[table].at(chair)?, (table, chair)))).collect()
}

/// The chairs that match `are_guests`: whether the chair, and its partner's, holds a guest.
fn find(tables: &[Seats], are_guests: [bool; 2]) -> impl Iterator<Item = (usize, Chair)> {
    let chairs = (0..tables.len()).flat_map(|table| Chair::ALL.map(|chair| (table, chair)));
    chairs.filter(move |&(table, chair)| {
        [chair, chair.partner()].map(|it| tables[table].at(it).is_some()) == are_guests
    })
}
