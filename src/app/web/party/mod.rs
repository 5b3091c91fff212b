//! A Bunco party in a browser: who may do what, and who sees what.

mod prize_views;
mod table_views;
mod usual;
mod views;

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Map, Value};
pub(super) use usual::UsualParty;
use views::PartyView;

use super::access::Viewer;
use super::problem::{Problem, Reply};
use super::view::{AtIndex, ViewContext, ViewKey};
use super::web_night::{Entrance, WebNight, read_request};
use crate::bunco::party::Party;
use crate::bunco::party::journal::{Command, Draw, Event};
use crate::bunco::party::round::HEAD;
use crate::bunco::party::seating::GuestId;
use crate::engine::{Request, Timer, require};
use crate::name::{Name, likeness};

#[derive(Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(super) struct PartyAction(Request<Party>);

impl TryFrom<Map<String, Value>> for PartyAction {
    type Error = serde_json::Error;

    fn try_from(action: Map<String, Value>) -> serde_json::Result<Self> {
        read_request(action).map(Self)
    }
}

/// A guest acts for themself, and for the table at which they sit.
fn guest_may(party: &Party, me: GuestId, request: &Request<Party>) -> bool {
    let is_here = party.guest(me).is_ok_and(|guest| guest.is_here);
    let sits_at = |table| is_here && party.place_of(me).is_some_and(|place| place.0 == table);
    let command = match request {
        Request::Command(command) => command,
        Request::Draw(Draw::Roll { table, .. }) => return sits_at(*table),
        Request::Draw(Draw::RollOff { guest, .. }) => return *guest == me,
        Request::Draw(Draw::DrawSeats {} | Draw::DrawLucky { .. }) => return false,
    };
    match *command {
        Command::Leave { guest } | Command::Return { guest } => guest == me,
        Command::Tally { table, keeper, .. } => sits_at(table) && keeper.is_none_or(|it| it == me),
        Command::KeepScore { table, keeper, .. } => sits_at(table) && keeper == me,
        Command::Confirm { table, anyway, .. } => sits_at(table) && !anyway,
        // Once the round has ended, taking an entry back moves everyone, so that is the host's.
        Command::UndoEntry { table, .. } => sits_at(table) && party.current().is_some(),
        Command::RingBell { .. } | Command::UndoBell { .. } => sits_at(HEAD),
        Command::CheckIn { .. }
        | Command::Rename { .. }
        | Command::Remove { .. }
        | Command::DrawSeats { .. }
        | Command::Roll { .. }
        | Command::StartRound { .. }
        | Command::Correct { .. }
        | Command::NameTraveller { .. }
        | Command::AddSet { .. }
        | Command::AddSub { .. }
        | Command::SetSub { .. }
        | Command::SetPaid { .. }
        | Command::SetTerms { .. }
        | Command::ShowPrize { .. }
        | Command::RollOff { .. }
        | Command::NameWinner { .. }
        | Command::DrawLucky { .. }
        | Command::EndEarly
        | Command::PlayOn
        | Command::Close => false,
    }
}

impl WebNight for Party {
    type Action = PartyAction;
    type View = PartyView;

    fn interpret(
        &self,
        viewer: Viewer,
        PartyAction(request): PartyAction,
        _: &ViewContext<'_>,
    ) -> Reply<Request<Self>> {
        let may = match viewer {
            Viewer::Guest(guest) => guest_may(self, GuestId(guest), &request),
            _ => viewer == Viewer::Host,
        };
        require(may, Problem::forbidden()).and(Ok(request))
    }

    fn view_keys(&self, viewer: Viewer) -> Vec<ViewKey> {
        let tables = (0..self.seating().len()).map(ViewKey::Table);
        let mut keys = vec![ViewKey::Game];
        match viewer {
            Viewer::Host => keys.extend(tables.chain([
                ViewKey::Standings,
                ViewKey::Roster,
                ViewKey::History,
                ViewKey::Desk,
            ])),
            Viewer::Display | Viewer::Dealer(_) | Viewer::Cashier => {
                keys.extend(tables.chain([ViewKey::Standings]))
            }
            Viewer::Guest(guest) => {
                keys.push(ViewKey::Guest(guest));
                keys.extend(
                    self.place_of(GuestId(guest)).map(|(table, _)| ViewKey::Table(table - 1)),
                );
            }
        }
        keys
    }

    fn view(&self, key: ViewKey, context: &ViewContext<'_>) -> Option<PartyView> {
        let guest = |guest| views::guest(self, guest, context);
        Some(match key {
            ViewKey::Game => PartyView::Game(views::game(self)),
            ViewKey::Table(index) => {
                PartyView::Table(AtIndex(index, Box::new(table_views::table(self, index + 1)?)))
            }
            ViewKey::Guest(number) => PartyView::Me(guest(self.guest(GuestId(number)).ok()?)),
            ViewKey::Roster => PartyView::Roster(Self::listed(self).map(guest).collect()),
            ViewKey::Standings => PartyView::Standings(views::standings(self)),
            ViewKey::History => PartyView::History(table_views::history(self)),
            ViewKey::Desk => PartyView::Pot(prize_views::pot(self)),
            ViewKey::Night
            | ViewKey::Lobby
            | ViewKey::Laptop
            | ViewKey::Door
            | ViewKey::Overview
            | ViewKey::Unseated
            | ViewKey::Evening
            | ViewKey::RoomWheel
            | ViewKey::Answered(_) => return None,
        })
    }

    fn touched(&self, event: &Event) -> Vec<ViewKey> {
        match *event {
            Event::Rolled { table, .. }
            | Event::Tallied { table, .. }
            | Event::KeeperSet { table, .. }
            | Event::Confirmed { table, .. } => vec![ViewKey::Table(table - 1)],
            Event::Joined { .. }
            | Event::Renamed { .. }
            | Event::Left { .. }
            | Event::Returned { .. }
            | Event::Removed { .. }
            | Event::Shuffled { .. }
            | Event::Seated { .. }
            | Event::RoundStarted { .. }
            | Event::EntryUndone { .. }
            | Event::BellRang
            | Event::BellUndone
            | Event::RoundEnded { .. }
            | Event::RoundReopened { .. }
            | Event::Corrected { .. }
            | Event::TravellerNamed { .. }
            | Event::SetAdded { .. }
            | Event::TermsSet { .. }
            | Event::PaidSet { .. }
            | Event::SubSet { .. }
            | Event::PrizesShown { .. }
            | Event::RolledOff { .. }
            | Event::WinnerNamed { .. }
            | Event::LuckyDrawn { .. }
            | Event::EndedEarly
            | Event::PlayedOn
            | Event::Closed => vec![ViewKey::EVERYTHING],
        }
    }

    fn timers(&self) -> Vec<Timer<Self>> {
        self.deserted_rolls()
    }

    fn admits(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Guest(guest) => self.guest(GuestId(guest)).is_ok_and(|it| !it.is_removed),
            _ => matches!(viewer, Viewer::Host | Viewer::Display),
        }
    }

    fn listed(&self) -> impl Iterator<Item = usize> {
        Self::listed(self).map(|guest| guest.id.0)
    }

    fn removed(&self) -> impl Iterator<Item = usize> {
        self.guests().iter().filter(|guest| guest.is_removed).map(|guest| guest.id.0)
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        Self::listed(self).filter(|guest| !guest.is_sub).map(|guest| guest.id.0)
    }

    fn terms(&self) -> Value {
        serde_json::to_value(&self.terms).unwrap_or_default()
    }

    fn has_played(&self, guest: usize) -> bool {
        let is_playing = self.current().is_some() && self.place_of(GuestId(guest)).is_some();
        is_playing || self.guest(GuestId(guest)).is_ok_and(|it| !it.card.lines.is_empty())
    }

    fn renaming(&self, guest: usize, name: Name) -> Option<Command> {
        Some(Command::Rename { guest: GuestId(guest), name })
    }

    fn name_of_guest(&self, guest: usize) -> String {
        self.name_of(Some(GuestId(guest))).to_owned()
    }

    fn entrance(&self, entrance: Entrance) -> Option<Command> {
        Some(match entrance {
            Entrance::Named(name) => {
                // A removed guest who is let back in gets their own card again.
                let is_them =
                    |&it: &usize| likeness(&self.name_of_guest(it)) == likeness(name.as_str());
                let removed = self.removed().find(is_them).map(GuestId);
                removed.map_or(Command::CheckIn { name }, |guest| Command::Return { guest })
            }
            Entrance::Listed(guest) => Command::Return { guest: GuestId(guest) },
        })
    }

    fn ranks(&self) -> HashMap<usize, usize> {
        self.standings().iter().map(|standing| (standing.guest.id.0, standing.rank)).collect()
    }

    fn newcomer(event: &Event) -> Option<usize> {
        let (Event::Joined { guest, .. } | Event::Returned { guest }) = event else { return None };
        Some(guest.0)
    }
}
