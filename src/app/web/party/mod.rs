//! A Bunco party in a browser: who may do what, and who sees what.

mod views;

use serde::Deserialize;
use serde_json::Value;

use super::access::Viewer;
use super::face::{Backstage, Entrance, Face, Part};
use super::problem::{Problem, Reply};
use crate::bunco::party::Party;
use crate::bunco::party::journal::{Command, Event};
use crate::bunco::party::round::HEAD;
use crate::bunco::party::seating::{Chair, GuestId};
use crate::chance::Luck;
use crate::night::{Cue, require};

/// The commands that hold luck, as a page asks for them: without it.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Draw {
    Roll { round: usize, table: usize, seat: Chair, roll: u32 },
    DrawSeats {},
}

/// A guest acts for themself, and for the table at which they sit.
fn guest_may(party: &Party, me: GuestId, command: &Command) -> bool {
    let is_here = party.guest(me).is_ok_and(|guest| guest.is_here);
    let sits_at = |table| is_here && party.place_of(me).is_some_and(|place| place.0 == table);
    match *command {
        Command::Leave { guest } | Command::Return { guest } => guest == me,
        Command::Roll { table, .. }
        | Command::Tally { table, .. }
        | Command::Confirm { table, .. } => sits_at(table),
        // Once the round has ended, taking an entry back moves everyone, so that is the host's.
        Command::UndoEntry { table, .. } => sits_at(table) && party.current().is_some(),
        Command::RingBell { .. } | Command::UndoBell { .. } => sits_at(HEAD),
        Command::CheckIn { .. }
        | Command::Rename { .. }
        | Command::DrawSeats { .. }
        | Command::StartRound { .. }
        | Command::Correct { .. }
        | Command::NameTraveller { .. }
        | Command::AddSet { .. }
        | Command::EndEarly
        | Command::PlayOn
        | Command::Close => false,
    }
}

impl Face for Party {
    fn interpret(&self, viewer: Viewer, action: Value, stage: &Backstage<'_>) -> Reply<Command> {
        let command = match action["type"].as_str() {
            Some("roll" | "draw_seats") => match serde_json::from_value(action)? {
                Draw::DrawSeats {} => self.drawn_seats(stage.luck),
                Draw::Roll { round, table, seat, roll } => {
                    Self::drawn_roll(stage.luck, round, table, seat, roll)
                }
            },
            _ => serde_json::from_value(action)?,
        };
        let may = match viewer {
            Viewer::Guest(guest) => guest_may(self, GuestId(guest), &command),
            _ => viewer == Viewer::Host,
        };
        require(may, Problem::forbidden()).and(Ok(command))
    }

    fn parts(&self, viewer: Viewer) -> Vec<Part> {
        let tables = (0..self.seating().len()).map(Part::Table);
        let mut parts = vec![Part::Game];
        match viewer {
            Viewer::Host => {
                parts.extend(tables.chain([Part::Standings, Part::Roster, Part::Overview]))
            }
            Viewer::Display | Viewer::Dealer(_) => parts.extend(tables.chain([Part::Standings])),
            Viewer::Guest(guest) => {
                parts.push(Part::Guest(guest));
                parts
                    .extend(self.place_of(GuestId(guest)).map(|(table, _)| Part::Table(table - 1)));
            }
        }
        parts
    }

    fn view(&self, part: Part, stage: &Backstage<'_>) -> Value {
        match part {
            Part::Game => views::game(self),
            Part::Table(index) => views::table(self, index + 1),
            Part::Guest(guest) => {
                self.guest(GuestId(guest)).map_or(Value::Null, |it| views::guest(self, it, stage))
            }
            Part::Roster => {
                self.guests().iter().map(|guest| views::guest(self, guest, stage)).collect()
            }
            Part::Standings => views::standings(self),
            Part::Overview => views::history(self),
            Part::Night | Part::Lobby => Value::Null,
        }
    }

    fn touched(&self, event: &Event) -> Vec<Part> {
        match *event {
            Event::Rolled { table, .. }
            | Event::Tallied { table, .. }
            | Event::Confirmed { table, .. } => vec![Part::Table(table - 1)],
            _ => vec![Part::EVERYTHING],
        }
    }

    fn cues(&self, luck: &Luck) -> Vec<Cue<Command>> {
        self.deserted_rolls(luck)
    }

    fn admits(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Guest(guest) => self.guest(GuestId(guest)).is_ok(),
            _ => matches!(viewer, Viewer::Host | Viewer::Display),
        }
    }

    fn listed(&self) -> Vec<(usize, String)> {
        self.guests().iter().map(|guest| (guest.id.0, guest.name.to_string())).collect()
    }

    fn entrance(entrance: Entrance) -> Option<Command> {
        Some(match entrance {
            Entrance::Named(name) => Command::CheckIn { name },
            Entrance::Listed(guest) => Command::Return { guest: GuestId(guest) },
        })
    }

    fn newcomer(event: &Event) -> Option<usize> {
        if let Event::Joined { guest, .. } = event { Some(guest.0) } else { None }
    }
}
