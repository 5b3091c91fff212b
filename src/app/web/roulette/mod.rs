//! The roulette floor in a browser: who may do what, and who sees what.

mod setup;
mod views;

use serde::Deserialize;
use serde_json::Value;
pub(super) use setup::{Form, propose};

use super::access::Viewer;
use super::face::{Backstage, Entrance, Face, Part};
use super::problem::{Problem, Reply};
use crate::chance::Luck;
use crate::night::{Cue, Source, require};
use crate::roulette::command::Command;
use crate::roulette::event::Event;
use crate::roulette::floor::Floor;
use crate::roulette::game::GameId;
use crate::roulette::player::{Place, PlayerId};
use crate::roulette::refusal::Refusal;
use crate::roulette::seat::SeatNo;

/// The one action that is not a command: a spin whose pocket the server is to draw.
#[derive(Deserialize)]
struct Draw {
    game: GameId,
    round: u64,
}

/// Whose business a command is, besides the host's.
enum Scope<'a> {
    Host,
    Table(&'a GameId),
    /// Its player's, and its dealer's.
    Seat(&'a GameId, SeatNo),
    Player(PlayerId),
}

fn scope(command: &Command) -> Scope<'_> {
    match command {
        Command::BuyIn { game, seat, .. }
        | Command::Bet { game, seat, .. }
        | Command::Tap { game, seat, .. }
        | Command::Repeat { game, seat, .. }
        | Command::UndoBet { game, seat, .. }
        | Command::Done { game, seat, .. }
        | Command::Leave { game, seat } => Scope::Seat(game, *seat),
        Command::Refill { game }
        | Command::Call { game, .. }
        | Command::SeatNext { game }
        | Command::CloseBets { game, .. }
        | Command::Spin { game, .. }
        | Command::UndoSpin { game, .. }
        | Command::EndRound { game, .. } => Scope::Table(game),
        Command::Rejoin { player } | Command::Sit { player, .. } => Scope::Player(*player),
        Command::Join { .. }
        | Command::CheckIn { .. }
        | Command::Arrive { .. }
        | Command::SetProfile { .. }
        | Command::SetCash { .. }
        | Command::TopUp { .. }
        | Command::Remove { .. }
        | Command::OpenGame { .. }
        | Command::SetDealing { .. }
        | Command::Close => Scope::Host,
    }
}

fn permit(floor: &Floor, viewer: Viewer, scope: &Scope<'_>) -> Reply<()> {
    let may = match (viewer, scope) {
        (Viewer::Host, _) => true,
        (Viewer::Dealer(table), Scope::Table(game) | Scope::Seat(game, _)) => {
            floor.table_index(game) == Some(table)
        }
        (Viewer::Guest(guest), Scope::Seat(game, seat)) => {
            floor.player_at(game, *seat).is_ok_and(|player| player.id.0 == guest)
        }
        (Viewer::Guest(guest), Scope::Player(player)) => player.0 == guest,
        _ => false,
    };
    require(may, Problem::forbidden())
}

/// A page says whom it showed in a seat, so that a late tap never falls on the next to sit there.
fn check_occupant(floor: &Floor, scope: &Scope<'_>, shown: PlayerId) -> Reply<()> {
    let &Scope::Seat(game, seat) = scope else {
        return Err(Problem::malformed("only an action for a seat has an occupant"));
    };
    let is_there = floor.player_at(game, seat).is_ok_and(|player| player.id == shown);
    require(is_there, Problem::refused("that player has left the seat"))
}

impl Face for Floor {
    fn interpret(
        &self,
        viewer: Viewer,
        mut action: Value,
        stage: &Backstage<'_>,
    ) -> Reply<Command> {
        if action["type"] == "draw" {
            let Draw { game, round } = serde_json::from_value(action)?;
            permit(self, viewer, &Scope::Table(&game))?;
            let table = self.table(&game).map_err(Problem::refused)?;
            require(
                self.wheel() == Source::Drawn,
                Problem::refused("enter what the real wheel shows"),
            )?;
            require(table.round() == round, Problem::refused(Refusal::WrongRound))?;
            return Ok(Self::drawn_spin(table, stage.luck));
        }
        let occupant = action.as_object_mut().and_then(|fields| fields.remove("occupant"));
        let command = serde_json::from_value(action)?;
        let scope = scope(&command);
        permit(self, viewer, &scope)?;
        if let Some(occupant) = occupant {
            check_occupant(self, &scope, serde_json::from_value(occupant)?)?;
        }
        match command {
            Command::Spin { .. } if self.wheel() == Source::Drawn => {
                Err(Problem::refused("tonight the program draws every spin"))
            }
            Command::OpenGame { game, model: None } => {
                let is_new = !self.models().any(|model| model.id() == game.model);
                let model = stage.catalog.find(&game.model).ok().filter(|_| is_new).cloned();
                Ok(Command::OpenGame { game, model })
            }
            command => Ok(command),
        }
    }

    fn parts(&self, viewer: Viewer) -> Vec<Part> {
        let tables = (0..self.tables().len()).map(Part::Table);
        let mut parts = vec![Part::Game];
        match viewer {
            Viewer::Host => {
                parts.extend(tables.chain([Part::Overview, Part::Standings, Part::Roster]))
            }
            Viewer::Display => parts.extend(tables.chain([Part::Overview, Part::Standings])),
            Viewer::Dealer(table) => parts.extend([Part::Table(table), Part::Overview]),
            Viewer::Guest(guest) => {
                parts.push(Part::Guest(guest));
                match self.player(PlayerId(guest)).map(|player| player.place) {
                    Ok(Place::Seated { table, .. }) => parts.push(Part::Table(table)),
                    _ => parts.extend([Part::Overview, Part::Standings]),
                }
            }
        }
        parts
    }

    fn view(&self, part: Part, stage: &Backstage<'_>) -> Value {
        match part {
            Part::Game => views::game(self),
            Part::Table(index) => views::table(self, index, stage),
            Part::Guest(guest) => views::guest(self, PlayerId(guest)),
            Part::Roster => views::roster(self, stage),
            Part::Standings => views::standings(self),
            Part::Overview => views::overview(self),
            Part::Night | Part::Lobby => Value::Null,
        }
    }

    fn touched(&self, event: &Event) -> Vec<Part> {
        let table = event.game().and_then(|game| self.table_index(game)).map(Part::Table);
        let others = match *event {
            Event::Seated { player, .. }
            | Event::Rejoined { player }
            | Event::Arrived { player } => {
                vec![Part::Guest(player.0)]
            }
            Event::Left { player, .. } => vec![Part::Guest(player.0), Part::Overview],
            Event::GameOpened { .. } => vec![Part::Game, Part::Overview],
            _ => Vec::new(),
        };
        table.into_iter().chain(others).collect()
    }

    fn cues(&self, luck: &Luck) -> Vec<Cue<Command>> {
        self.dealing_cues(luck)
    }

    fn admits(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Dealer(table) => table < self.tables().len(),
            Viewer::Guest(guest) => self.player(PlayerId(guest)).is_ok(),
            Viewer::Host | Viewer::Display => true,
        }
    }

    fn listed(&self) -> Vec<(usize, String)> {
        self.present().map(|player| (player.id.0, player.shown_name())).collect()
    }

    fn entrance(entrance: Entrance) -> Option<Command> {
        Some(match entrance {
            Entrance::Named(name) => Command::CheckIn { name },
            Entrance::Listed(guest) => Command::Arrive { player: PlayerId(guest) },
        })
    }

    fn newcomer(event: &Event) -> Option<usize> {
        if let Event::Joined { player, .. } = event { Some(player.0) } else { None }
    }
}
