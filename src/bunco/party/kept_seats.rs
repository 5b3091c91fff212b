//! Guests who cannot move about keep their seats, and the others are seated round them.

use super::seating::places;
use super::{Chair, Party, Seats};
use crate::engine::GuestId;

type Place = (usize, Chair);

impl Party {
    /// `usual`, changed as little as can be for those who keep the seats that they had `before`.
    pub(super) fn round_those_who_stay(&self, usual: Vec<Seats>, before: &[Seats]) -> Vec<Seats> {
        let staying: Vec<_> = self.here().filter(|it| it.keeps_seat).map(|it| it.id).collect();
        if staying.is_empty() {
            return usual;
        }
        let (homes, mut tables, mut settled) = (places(before), usual.clone(), Vec::new());
        for &guest in &staying {
            let Some(&home) = homes.get(&guest).filter(|it| it.0 < tables.len()) else { continue };
            // Best is to change places with someone who would only just have come to the table.
            let cost = |other: Option<GuestId>| match other {
                Some(other) if staying.contains(&other) => 3,
                None => 2,
                Some(other) => u8::from(homes.get(&other).is_some_and(|it| it.0 == home.0)),
            };
            if bring_home(&mut tables, guest, home, &settled, cost).is_some() {
                settled.push(guest);
            }
        }
        part_ghosts(&mut tables, &settled).map_or(usual, |()| tables)
    }
}

/// It is `None` if the guest has no seat.
fn bring_home(
    tables: &mut [Seats],
    guest: GuestId,
    (table, chair): Place,
    settled: &[GuestId],
    cost: impl Fn(Option<GuestId>) -> u8,
) -> Option<()> {
    let is_settled = |other: Option<GuestId>| other.is_some_and(|it| settled.contains(&it));
    let now = *places(tables).get(&guest)?;
    if now.0 != table {
        let seats = tables[table];
        let free = Chair::ALL.into_iter().filter(|&it| !is_settled(seats.at(it)));
        swap(tables, now, (table, free.min_by_key(|&it| cost(seats.at(it)))?));
    }
    let (seats, at) = (tables[table], tables[table].chair_of(guest)?);
    if seats.0.into_iter().any(is_settled) {
        swap(tables, (table, at), (table, chair));
    } else {
        // Everyone moves alike, so partners stay partners.
        let shift = at.index() ^ chair.index();
        tables[table] = Seats(std::array::from_fn(|index| seats.0[index ^ shift]));
    }
    Some(())
}

/// Gives each ghost whose partner is a ghost the nearest guest who can be spared, if there is one.
fn part_ghosts(tables: &mut [Seats], settled: &[GuestId]) -> Option<()> {
    let all: Vec<Place> =
        (0..tables.len()).flat_map(|table| Chair::ALL.map(|chair| (table, chair))).collect();
    for &(table, chair) in &all {
        if tables[table].roller(chair).is_none() {
            let can_be_spared = |&&(table, chair): &&Place| {
                tables[table].at(chair).is_some_and(|it| !settled.contains(&it))
                    && tables[table].at(chair.partner()).is_some()
            };
            let spare = *all.iter().filter(can_be_spared).min_by_key(|it| it.0.abs_diff(table))?;
            swap(tables, (table, chair), spare);
        }
    }
    Some(())
}

fn swap(tables: &mut [Seats], one: Place, other: Place) {
    let occupants = [one, other].map(|(table, chair)| tables[table].at(chair));
    tables[one.0].0[one.1.index()] = occupants[1];
    tables[other.0].0[other.1.index()] = occupants[0];
}
