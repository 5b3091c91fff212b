//! The state of a party.

use serde::Serialize;

use super::guest::Guest;
use super::house_rules::HouseRules;
use super::refusal::Refusal;
use super::round::RoundPlay;
use super::seating::{Chair, GuestId, Seats};
use crate::bunco::Round;
use crate::engine::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PartyStage"))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// Seats have not been drawn.
    Gathering,
    Between,
    Playing,
    Prizes,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Party {
    pub(crate) rules: HouseRules,
    pub(crate) dice: Source,
    pub(super) sets: usize,
    pub(super) guests: Vec<Guest>,
    /// For the round in play, or else the next. It is empty with fewer than two guests.
    pub(super) seating: Vec<Seats>,
    /// The seed of the host's last draw of seats. A draw that arrivals force uses it again.
    pub(super) shuffle: Option<u32>,
    pub(super) seatings: u64,
    /// At most 24, kept because any of them can be corrected.
    pub(super) played: Vec<RoundPlay>,
    pub(super) current: Option<RoundPlay>,
    pub(super) ended_early: bool,
    pub(super) closed: bool,
}

impl Party {
    pub(crate) fn stage(&self) -> Stage {
        match self.current {
            Some(_) => Stage::Playing,
            None if self.closed || self.ended_early || self.rounds_left() == 0 => Stage::Prizes,
            None if self.shuffle.is_none() => Stage::Gathering,
            None => Stage::Between,
        }
    }

    pub(crate) fn sets(&self) -> usize {
        self.sets
    }

    /// Counting any in play.
    pub(crate) fn rounds_left(&self) -> usize {
        (self.sets * Round::COUNT).saturating_sub(self.played.len())
    }

    /// The round in play, or else the next, counted through the whole night from 1.
    pub(crate) fn round_number(&self) -> usize {
        self.played.len() + 1
    }

    pub(crate) fn guests(&self) -> &[Guest] {
        &self.guests
    }

    pub(crate) fn guest(&self, id: GuestId) -> Result<&Guest, Refusal> {
        self.guests.get(id.index()).ok_or(Refusal::UnknownGuest)
    }

    pub(crate) fn here(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.is_here)
    }

    /// The name in a seat.
    pub(crate) fn name_of(&self, occupant: Option<GuestId>) -> &str {
        occupant.and_then(|id| self.guest(id).ok()).map_or("Ghost", |guest| guest.name.as_str())
    }

    pub(crate) fn seating(&self) -> &[Seats] {
        &self.seating
    }

    /// A guest's table, from 1, and chair.
    pub(crate) fn place_of(&self, id: GuestId) -> Option<(usize, Chair)> {
        (1..).zip(&self.seating).find_map(|(table, seats)| Some((table, seats.chair_of(id)?)))
    }

    pub(crate) fn current(&self) -> Option<&RoundPlay> {
        self.current.as_ref()
    }

    pub(crate) fn played(&self) -> &[RoundPlay] {
        &self.played
    }
}

/// A round of the night, counted from 1, as its set and its place in that set.
pub(crate) fn set_and_round(number: usize) -> (usize, Round) {
    (number.div_ceil(Round::COUNT), Round::after(number - 1))
}
