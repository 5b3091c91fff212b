//! A Bunco party: teams at several tables, with the bell, rotation, ghosts and prizes.

mod apply;
pub(crate) mod cards;
mod decide;
pub(crate) mod house_rules;
pub(crate) mod journal;
pub(crate) mod prizes;
pub(crate) mod refusal;
pub(crate) mod round;
pub(crate) mod seating;
pub(crate) mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use cards::Card;
use house_rules::HouseRules;
use journal::{Command, Event, Setup};
use refusal::Refusal;
use round::RoundPlay;
use seating::{Chair, GuestId, Seats};
use serde::Serialize;

use super::{DiceCup, Round};
use crate::chance::{Bits, Luck};
use crate::name::Name;
use crate::night::{Cue, Kind, Misfit, Night, Source, require};

pub(crate) const FEWEST_GUESTS: usize = 2;
pub(crate) const MOST_GUESTS: usize = 400;
pub(crate) const MOST_SETS: usize = 4;
const DESERTED_TABLE_PACE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guest {
    pub(crate) id: GuestId,
    pub(crate) name: Name,
    /// False for a no-show or a leaver, who keeps their card.
    pub(crate) is_here: bool,
    pub(crate) card: Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    sets: usize,
    guests: Vec<Guest>,
    /// For the round in play, or else the next. It is empty with fewer than two guests.
    seating: Vec<Seats>,
    /// What the host's last draw of seats came from, and so any that arrivals force.
    shuffle: Option<u32>,
    seatings: u64,
    /// At most 24, kept because any of them can be corrected.
    played: Vec<RoundPlay>,
    current: Option<RoundPlay>,
    ended_early: bool,
    closed: bool,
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

    pub(crate) fn drawn_seats(&self, luck: &Luck) -> Command {
        Command::DrawSeats { shuffle: luck.at("seats", self.seatings).next() as u32 }
    }

    /// The dice for a table's roll with this number in this round.
    pub(crate) fn drawn_dice(luck: &Luck, round: usize, table: usize, roll: u32) -> DiceCup {
        DiceCup::thrown(
            &mut luck.at(&format!("table {table}"), (round as u64) << 32 | u64::from(roll)),
        )
    }

    pub(crate) fn drawn_roll(
        luck: &Luck,
        round: usize,
        table: usize,
        seat: Chair,
        roll: u32,
    ) -> Command {
        Command::Roll { round, table, seat, roll, dice: Self::drawn_dice(luck, round, table, roll) }
    }

    /// A table that everyone has left rolls for itself, so that it holds nobody up.
    pub(crate) fn deserted_rolls(&self, luck: &Luck) -> Vec<Cue<Command>> {
        let tables =
            self.current.iter().filter(|_| self.dice == Source::Drawn).flat_map(|it| &it.tables);
        let has_left = |id: GuestId| self.guest(id).is_ok_and(|guest| !guest.is_here);
        let round = self.round_number();
        let deserted = (1..)
            .zip(tables)
            .filter(|(_, play)| !play.is_finished && play.seats.guests().all(has_left));
        let cue = |(table, play): (usize, &table::TablePlay)| {
            let command = Self::drawn_roll(luck, round, table, play.turn(), play.rolls);
            Cue::new(table, "deserted", DESERTED_TABLE_PACE, command)
        };
        deserted.map(cue).collect()
    }
}

/// A round of the night, counted from 1, as its set and its place in that set.
pub(crate) fn set_and_round(number: usize) -> (usize, Round) {
    (number.div_ceil(Round::COUNT), Round::after(number - 1))
}

impl Night for Party {
    const KIND: Kind = Kind::Party;
    const CLOSED: Event = Event::Closed;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn open(setup: &Setup) -> Result<Self, Refusal> {
        require((1..=MOST_SETS).contains(&setup.sets), Refusal::Sets)?;
        let mut party = Self {
            rules: setup.rules,
            dice: setup.dice,
            sets: setup.sets,
            guests: Vec::new(),
            seating: Vec::new(),
            shuffle: None,
            seatings: 0,
            played: Vec::new(),
            current: None,
            ended_early: false,
            closed: false,
        };
        for name in &setup.guests {
            party.perform(&Command::CheckIn { name: name.clone() })?;
        }
        Ok(party)
    }

    fn decide(&self, command: &Command) -> Result<Vec<Event>, Refusal> {
        require(!self.closed, Refusal::Closed)?;
        self.decide_while_open(command)
    }

    fn apply(&mut self, event: &Event) -> Result<(), Misfit> {
        self.apply_event(event)
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
