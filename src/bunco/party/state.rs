//! The state of a party.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::payout::Paid;
use super::seating::Shuffle;
use super::{
    Chair, Guest, HouseRules, PrizeId, Refusal, RollOff, RoundPlay, Scoring, Seats, Terms,
};
use crate::Name;
use crate::engine::{GuestId, Roster, Source};
use crate::prizes::Draws;
use crate::takings::Takings;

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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Party {
    pub(crate) rules: HouseRules,
    pub(crate) dice: Source,
    /// Only while an older night is folded.
    pub(crate) leavers_keep_scoring: bool,
    pub(super) sets: usize,
    pub(crate) roster: Roster,
    /// In the order of the roster.
    pub(super) guests: Vec<Guest>,
    /// For the round in play, or else the next. It is empty with fewer than two guests.
    pub(super) seating: Vec<Seats>,
    /// The seating as it was last drawn or rotated, before anyone came or went.
    pub(super) earned: Vec<Seats>,
    /// Those whose place has changed since then.
    pub(super) moved: BTreeSet<GuestId>,
    /// The seed of the host's last draw of seats.
    pub(crate) shuffle: Option<Shuffle>,
    pub(crate) seatings: u64,
    /// At most 36, kept because any of them can be corrected.
    pub(super) played: Vec<RoundPlay>,
    pub(super) current: Option<RoundPlay>,
    pub(super) ended_early: bool,
    pub(super) closed: bool,
    pub(crate) club: Option<Name>,
    pub(crate) terms: Terms,
    pub(crate) giving: Giving,
    pub(crate) takings: Takings,
    pub(crate) scoring: Scoring,
    /// Those on the list are not here until they are checked in.
    pub(crate) checks_in: bool,
}

/// What the cards cannot say about the prizes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Giving {
    pub(super) shown: usize,
    pub(super) roll_offs: BTreeMap<PrizeId, RollOff>,
    pub(crate) roll_off_rolls: u64,
    pub(crate) draws: Draws<PrizeId>,
    pub(super) paid: Option<Paid>,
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
        (self.sets * self.rules.rounds_a_set()).saturating_sub(self.played.len())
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

    /// Everyone but those whom the host has removed.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| self.roster.is_listed(guest.id))
    }

    pub(crate) fn here(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| self.roster.is_here(guest.id))
    }

    pub(crate) fn has_come(&self, guest: &Guest) -> bool {
        self.roster.is_here(guest.id) || !guest.card.lines.is_empty()
    }

    /// The name in a seat. The spare seat of a guest who was listed twice was a ghost's.
    pub(crate) fn name_of(&self, occupant: Option<GuestId>) -> &str {
        const GHOST: &str = "Ghost";
        let mut names = self.roster.all().iter().filter_map(|guest| guest.name.as_ref());
        match occupant
            .filter(|&id| self.roster.person(id) == id)
            .and_then(|id| self.roster.name(id))
        {
            Some(name) => name.as_str(),
            None if names.any(|it| it.as_str().eq_ignore_ascii_case(GHOST)) => "(empty seat)",
            None => GHOST,
        }
    }

    /// Who should take a seat's turn: its guest, or else the partner, or else the next one here.
    pub(crate) fn stand_in(&self, seats: Seats, chair: Chair) -> Option<GuestId> {
        let in_order = [0, 2, 1, 3].into_iter().filter_map(|passes| seats.at(chair.after(passes)));
        let mut here = in_order.filter(|&id| self.roster.is_here(id));
        here.next().or(seats.roller(chair))
    }

    /// Whether an arrival or a leaver has changed this guest's place for the next round.
    pub(crate) fn has_moved(&self, id: GuestId) -> bool {
        self.current.is_none() && self.moved.contains(&id)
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

    /// Whether no table has given only who won.
    pub(crate) fn knows_all_points(&self) -> bool {
        self.played
            .iter()
            .flat_map(|round| &round.tables)
            .all(|table| table.scores.winner.is_none())
    }

    pub(crate) fn played(&self) -> &[RoundPlay] {
        &self.played
    }
}
