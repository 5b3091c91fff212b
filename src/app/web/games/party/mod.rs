//! A Bunco party in a browser: who may do what, and who sees what.

mod pretend;
mod prize_views;
mod table_views;
mod usual;
mod views;

use std::collections::HashMap;

use views::PartyView;

use super::web_night::{Action, News, Phones, read_request};
use super::{NewNight, WebNight, takings_views};
use crate::app::web::access::Viewer;
use crate::app::web::door::Entrance;
use crate::app::web::live::{AtIndex, Suspense, ViewContext, ViewKey, Watcher};
use crate::app::web::problem::{Problem, Reply};
use crate::bunco::party::{Command, Draw, Event, HEAD, Party, Setup};
use crate::engine::{GuestId, Listing, Request, Roster, Source, Timer, require};
use crate::takings::Takings;
use crate::{Label, Name};

pub(crate) use usual::UsualParty;

/// A guest acts for themself, and for the table at which they sit.
fn guest_may(party: &Party, me: GuestId, request: &Request<Party>) -> bool {
    let is_here = party.roster.is_here(me);
    let sits_at = |table| is_here && party.place_of(me).is_some_and(|place| place.0 == table);
    let command = match request {
        Request::Command(command) => command,
        Request::Draw(Draw::Roll { table, .. }) => return sits_at(*table),
        Request::Draw(Draw::RollOff { guest, .. }) => return *guest == me,
        Request::Draw(Draw::DrawSeats {} | Draw::DrawLucky { .. }) => return false,
    };
    match *command {
        Command::Leave { guest } | Command::Return { guest, undo_refund: false, .. } => guest == me,
        Command::Tally { table, keeper, .. } => sits_at(table) && keeper.is_none_or(|it| it == me),
        Command::KeepScore { table, keeper, .. } => sits_at(table) && keeper == me,
        Command::Confirm { table, anyway, .. } => sits_at(table) && !anyway,
        // Once the round has ended, taking an entry back moves everyone, so that is the host's.
        Command::UndoEntry { table, .. } => sits_at(table) && party.current().is_some(),
        Command::RingBell { .. } | Command::UndoBell { .. } => sits_at(HEAD),
        _ => false,
    }
}

impl WebNight for Party {
    type View = PartyView;

    fn interpret(
        &self,
        viewer: Viewer,
        action: Action,
        _: &ViewContext<'_>,
    ) -> Reply<Request<Self>> {
        let request = read_request(action)?;
        let may = match viewer {
            Viewer::Guest(guest) => guest_may(self, guest, &request),
            _ => viewer == Viewer::Host,
        };
        require(may, Problem::forbidden()).and(Ok(request))
    }

    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey> {
        let tables = (0..self.seating().len()).map(ViewKey::Table);
        let mut keys = vec![ViewKey::Game];
        match watcher.viewer {
            Viewer::Host => keys.extend(tables.chain([
                ViewKey::Standings,
                ViewKey::Roster,
                ViewKey::Removed,
                ViewKey::History,
                ViewKey::Pot,
                ViewKey::Takings,
            ])),
            Viewer::Display | Viewer::Dealer(_) | Viewer::Cashier => {
                keys.extend(tables.chain([ViewKey::Standings, ViewKey::Appeal]))
            }
            Viewer::Guest(guest) => {
                keys.push(ViewKey::Guest(guest));
                keys.extend(self.place_of(guest).map(|(table, _)| ViewKey::Table(table - 1)));
            }
        }
        keys
    }

    fn view(&self, key: ViewKey, context: &ViewContext<'_>) -> Option<PartyView> {
        let guest = |guest| views::guest(self, guest, context);
        Some(match key {
            ViewKey::Game => PartyView::Game(Box::new(views::game(self))),
            ViewKey::Table(index) => {
                PartyView::Table(AtIndex(index, Box::new(table_views::table(self, index + 1)?)))
            }
            ViewKey::Guest(number) => PartyView::Me(guest(self.guest(number).ok()?)),
            ViewKey::Roster => PartyView::Roster(self.listed().map(guest).collect()),
            ViewKey::Removed => PartyView::Removed(views::removed(self)),
            ViewKey::Standings => PartyView::Standings(views::standings(self)),
            ViewKey::History => PartyView::History(table_views::history(self)),
            ViewKey::Pot => PartyView::Pot(Box::new(prize_views::pot(self))),
            ViewKey::Takings => PartyView::Takings(takings_views::takings(&self.book())),
            ViewKey::Appeal => PartyView::Appeal(takings_views::appeal(&self.book())),
            _ => return None,
        })
    }

    fn touched(&self, event: &Event) -> Vec<ViewKey> {
        match *event {
            Event::Rolled { table, .. }
            | Event::Tallied { table, .. }
            | Event::KeeperSet { table, .. }
            | Event::Confirmed { table, .. } => vec![ViewKey::Table(table - 1)],
            _ => vec![ViewKey::EVERYTHING],
        }
    }

    fn news(&self, event: &Event) -> Option<News> {
        match *event {
            Event::RoundEnded { .. } if self.dice == Source::Manual => None,
            Event::Rolled { .. } | Event::RoundEnded { .. } | Event::RolledOff { .. } => {
                Some(News::Result(Suspense::Roll))
            }
            Event::PrizesShown { .. } => Some(News::Result(Suspense::Prize)),
            Event::Merged { guest, listed } => Some(News::Merged { guest, listed }),
            _ => None,
        }
    }

    fn timers(&self) -> Vec<Timer<Self>> {
        self.deserted_rolls()
    }

    fn pretend(&self, is_pretend: &dyn Fn(GuestId) -> bool) -> Vec<Timer<Self>> {
        pretend::timers(self, is_pretend)
    }

    fn staff_title(&self, _: Viewer) -> Option<String> {
        None
    }

    fn phones(&self) -> Option<&dyn Phones<Command>> {
        Some(self)
    }

    fn again(&self, opened: &Self) -> NewNight {
        let is_club = self.club.is_some();
        let comes_again = |it: &&Listing| {
            // To be removed for one night is not to leave the club, unless a namesake has come since.
            let was_member = is_club
                && it.name.iter().all(|name| self.roster.called(name).next_back() == Some(it));
            let is_tonights =
                (is_club && it.awaits_name()) || self.guest(it.id).is_ok_and(|it| it.is_sub);
            (!it.is_removed || was_member) && !is_tonights
        };
        let guests = || self.roster.people().filter(comes_again);
        let brought = guests().filter(|it| it.awaits_name());
        let plus_ones =
            brought.filter_map(|it| it.name.clone().zip(it.plus_one_of.clone())).collect();
        let plain = Setup::plain(
            guests().filter_map(|it| it.name.clone()).collect(),
            opened.sets(),
            self.dice,
            self.rules,
        );
        NewNight::Party(Setup {
            club: self.club.clone(),
            terms: self.terms.clone(),
            plus_ones,
            scoring: self.scoring,
            check_in: self.checks_in,
            fundraiser: self.takings.fundraiser,
            ..plain
        })
    }
}

impl Phones<Command> for Party {
    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn has_played(&self, guest: GuestId) -> bool {
        let is_playing = self.current().is_some() && self.place_of(guest).is_some();
        is_playing || self.guest(guest).is_ok_and(|it| !it.card.lines.is_empty())
    }

    fn ticket(&self, _: GuestId) -> Option<&Label> {
        None
    }

    fn takings(&self) -> &Takings {
        &self.takings
    }

    fn comeback_warning(&self) -> Option<&'static str> {
        views::comeback_warning(self)
    }

    fn entrance(&self, entrance: Entrance) -> Command {
        match entrance {
            Entrance::Named(name) => Command::CheckIn { name, plus_one_of: None },
            Entrance::Listed(guest) => Command::Return { guest, absent: false, undo_refund: false },
        }
    }

    fn comeback(&self, guest: GuestId, undo_refund: bool) -> Command {
        Command::Return { guest, absent: false, undo_refund }
    }

    fn renaming(&self, guest: GuestId, name: Name) -> Option<Command> {
        Some(Command::Rename { guest, name })
    }

    fn connected(&self, _: GuestId) -> Option<Command> {
        None
    }

    fn ranks(&self) -> HashMap<GuestId, usize> {
        self.standings().iter().map(|standing| (standing.guest.id, standing.rank)).collect()
    }
}
