//! A casino night in a browser: what pages may send, and who sees what.

mod desk_views;
mod evening_views;
mod guest_views;
mod permissions;
mod setup;
mod table_views;
mod views;

use std::collections::HashMap;

use permissions::{Scope, check_occupant, permit, scope};
use serde::Deserialize;
use serde_json::{Map, Value};
#[cfg(test)]
pub(super) use setup::{Expected, Plan};
pub(super) use setup::{FloorForm, UsualFloor, propose};
use views::FloorView;

use super::access::Viewer;
use super::problem::Reply;
use super::view::{AtIndex, ViewContext, ViewKey};
use super::web_night::{Entrance, WebNight, read_request};
use crate::casino::command::Command;
use crate::casino::event::{Event, FloorEvent};
use crate::casino::floor::Floor;
use crate::casino::last_spins::FinishStage;
use crate::casino::player::Place;
use crate::engine::{Night, Request, Timer};
use crate::name::Name;
use crate::roulette::seat::PlayerId;

/// A command or a draw. One for a seat may say whom the page showed there.
#[derive(Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(super) struct FloorAction {
    request: Request<Floor>,
    occupant: Option<Value>,
}

impl TryFrom<Map<String, Value>> for FloorAction {
    type Error = serde_json::Error;

    fn try_from(mut action: Map<String, Value>) -> serde_json::Result<Self> {
        let occupant = action.remove("occupant");
        Ok(Self { request: read_request(action)?, occupant })
    }
}

impl WebNight for Floor {
    type Action = FloorAction;
    type View = FloorView;

    fn interpret(
        &self,
        viewer: Viewer,
        action: FloorAction,
        context: &ViewContext<'_>,
    ) -> Reply<Request<Self>> {
        let FloorAction { mut request, occupant } = action;
        let scope = scope(&request);
        // By now nobody has a seat, and the rules give a late bet a better reason than that.
        if matches!(scope, Scope::Seat(..)) && self.finish_stage() == FinishStage::Prizes {
            return Ok(request);
        }
        permit(self, viewer, &scope)?;
        if let (Request::Command(_), Some(occupant)) = (&request, occupant) {
            check_occupant(self, &scope, serde_json::from_value(occupant)?)?;
        }
        // A page names a model, and only the server has the ones that the night lacks.
        if let Request::Command(Command::OpenGame { game, model: model @ None }) = &mut request
            && !self.models().any(|known| known.id() == game.model)
        {
            *model = context.catalog.find(&game.model).ok().cloned();
        }
        Ok(request)
    }

    fn view_keys(&self, viewer: Viewer) -> Vec<ViewKey> {
        let tables = (0..self.tables().len()).map(ViewKey::Table);
        let mut keys = vec![ViewKey::Game, ViewKey::Evening];
        match viewer {
            Viewer::Host => keys.extend(tables.chain([
                ViewKey::Overview,
                ViewKey::Standings,
                ViewKey::Roster,
                ViewKey::Unseated,
                ViewKey::RoomWheel,
                ViewKey::Desk,
            ])),
            Viewer::Cashier => keys.extend([ViewKey::Roster, ViewKey::Desk]),
            Viewer::Display => keys.extend(tables.chain([
                ViewKey::Overview,
                ViewKey::Standings,
                ViewKey::RoomWheel,
            ])),
            Viewer::Dealer(table) => keys.extend([
                ViewKey::Table(table),
                ViewKey::Overview,
                ViewKey::Unseated,
                ViewKey::RoomWheel,
            ]),
            Viewer::Guest(guest) => {
                keys.push(ViewKey::Guest(guest));
                match self.player(PlayerId(guest)).map(|player| player.place) {
                    Ok(Place::Seated { table, .. }) => {
                        keys.push(ViewKey::Table(table));
                        keys.extend(self.is_finishing().then_some(ViewKey::Standings));
                    }
                    _ => keys.extend([ViewKey::Overview, ViewKey::Standings, ViewKey::RoomWheel]),
                }
            }
        }
        keys
    }

    fn view(&self, key: ViewKey, context: &ViewContext<'_>) -> Option<FloorView> {
        Some(match key {
            ViewKey::Game => FloorView::Game(views::game(self)),
            ViewKey::Table(index) => {
                FloorView::Table(AtIndex(index, table_views::table(self, index, context)?))
            }
            ViewKey::Guest(guest) => {
                FloorView::Me(guest_views::me(self, PlayerId(guest), context)?)
            }
            ViewKey::Roster => FloorView::Roster(guest_views::roster(self, context)),
            ViewKey::Standings => FloorView::Standings(guest_views::standings(self)),
            ViewKey::Overview => FloorView::Overview(views::overview(self)),
            ViewKey::Unseated => FloorView::Unseated(guest_views::unseated(self)),
            ViewKey::Evening => FloorView::Evening(evening_views::evening(self, context)),
            ViewKey::RoomWheel => FloorView::Room(evening_views::room(self, context)),
            ViewKey::Desk => FloorView::Desk(desk_views::desk(self)),
            ViewKey::Night
            | ViewKey::Lobby
            | ViewKey::Laptop
            | ViewKey::Door
            | ViewKey::Answered(_)
            | ViewKey::History => {
                return None;
            }
        })
    }

    fn touched(&self, event: &Event) -> Vec<ViewKey> {
        use FloorEvent::*;
        let table = event.table().and_then(|id| self.table_index(id)).map(ViewKey::Table);
        let event = match event {
            Event::Floor(event) => event,
            Event::Table(_) => return table.into_iter().collect(),
            Event::Desk(_) => return vec![ViewKey::Desk, ViewKey::Roster],
            // Each changes most of what there is to see, and none comes often.
            Event::House(_) | Event::Room(_) | Event::Finish(_) => {
                return vec![ViewKey::EVERYTHING];
            }
        };
        let others = match *event {
            Seated { player, .. } | Rejoined { player } | Arrived { player } => {
                vec![ViewKey::Guest(player.0)]
            }
            Left { player, .. } => {
                vec![ViewKey::Guest(player.0), ViewKey::Overview, ViewKey::Unseated]
            }
            GameOpened { .. } | TableNamed { .. } => vec![ViewKey::Game, ViewKey::Overview],
            Joined { .. }
            | Invited { .. }
            | PhoneLinked { .. }
            | ProfileSet { .. }
            | CashSet { .. }
            | Removed { .. }
            | SentToRear { .. }
            | ModelAdded { .. }
            | Closed => Vec::new(),
        };
        table.into_iter().chain(others).collect()
    }

    fn timers(&self) -> Vec<Timer<Self>> {
        self.dealing_timers()
    }

    fn admits(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Dealer(table) => table < self.tables().len(),
            Viewer::Guest(guest) => self.player(PlayerId(guest)).is_ok(),
            Viewer::Host | Viewer::Cashier | Viewer::Display => true,
        }
    }

    fn listed(&self) -> impl Iterator<Item = usize> {
        self.present().map(|player| player.id.0)
    }

    fn removed(&self) -> impl Iterator<Item = usize> {
        Self::removed(self).map(|player| player.id.0)
    }

    fn has_played(&self, guest: usize) -> bool {
        // One who is here without a phone has money to lose even before they sit down.
        self.has_sat(PlayerId(guest))
            || self.player(PlayerId(guest)).is_ok_and(|it| self.has_come(it))
    }

    fn renaming(&self, guest: usize, name: Name) -> Option<Command> {
        let player = self.player(PlayerId(guest)).ok()?;
        Some(Command::SetProfile { player: player.id, profile: player.profile.renamed(name) })
    }

    fn name_of_guest(&self, guest: usize) -> String {
        self.name_of(PlayerId(guest))
    }

    fn label_of_guest(&self, guest: usize) -> String {
        self.label_of(PlayerId(guest))
    }

    fn entrance(&self, entrance: Entrance) -> Option<Command> {
        let by_phone = self.seat_by_hand;
        Some(match entrance {
            Entrance::Named(name) => Command::CheckIn { name, by_phone },
            Entrance::Listed(guest) => Command::Arrive { player: PlayerId(guest), by_phone },
        })
    }

    fn phone_connected(&self, guest: usize) -> Option<Command> {
        let is_new = self.player(PlayerId(guest)).is_ok_and(|player| !player.has_phone);
        let is_wanted = is_new && self.seat_by_hand && !self.is_closed();
        is_wanted.then_some(Command::Arrive { player: PlayerId(guest), by_phone: true })
    }

    fn ranks(&self) -> HashMap<usize, usize> {
        let standings = if self.are_standings_secret() { Vec::new() } else { self.standings() };
        standings.iter().map(|standing| (standing.player.id.0, standing.rank)).collect()
    }

    fn terms(&self) -> Value {
        serde_json::to_value(&self.house).unwrap_or_default()
    }

    fn newcomer(event: &Event) -> Option<usize> {
        let Event::Floor(FloorEvent::Joined { player, .. }) = event else { return None };
        Some(player.0)
    }
}
