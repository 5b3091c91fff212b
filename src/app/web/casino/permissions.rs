//! Who may ask for what on a floor.

use crate::app::web::access::Viewer;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::casino::command::{Command, Draw};
use crate::casino::floor::Floor;
use crate::engine::{Request, require};
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::TableId;

/// Whose business a command is, besides the host's.
pub(super) enum Scope<'a> {
    Host,
    Table(&'a TableId),
    /// The seat's player or the table's dealer may send it.
    Seat(&'a TableId, SeatNo),
    Player(PlayerId),
}

pub(super) fn scope(request: &Request<Floor>) -> Scope<'_> {
    let command = match request {
        Request::Command(command) => command,
        Request::Draw(Draw::Spin { game, .. }) => return Scope::Table(game),
    };
    match command {
        Command::BuyIn { game, seat, .. }
        | Command::Bet { game, seat, .. }
        | Command::Tap { game, seat, .. }
        | Command::Repeat { game, seat, .. }
        | Command::UndoBet { game, seat, .. }
        | Command::Rebet { game, seat, .. }
        | Command::Double { game, seat, .. }
        | Command::ClearBets { game, seat, .. }
        | Command::UndoPress { game, seat, .. }
        | Command::Done { game, seat, .. }
        | Command::Leave { game, seat } => Scope::Seat(game, *seat),
        Command::Refill { game }
        | Command::Call { game, .. }
        | Command::SeatNext { game }
        | Command::CloseBets { game, .. }
        | Command::Place { game, .. }
        | Command::ReopenBets { game, .. }
        | Command::Spin { game, .. }
        | Command::UndoSpin { game, .. }
        | Command::EndRound { game, .. } => Scope::Table(game),
        Command::Rejoin { player } | Command::Sit { player, .. } => Scope::Player(*player),
        Command::Join { .. }
        | Command::Invite { .. }
        | Command::NameTable { .. }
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

pub(super) fn permit(floor: &Floor, viewer: Viewer, scope: &Scope<'_>) -> Reply<()> {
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
pub(super) fn check_occupant(floor: &Floor, scope: &Scope<'_>, shown: PlayerId) -> Reply<()> {
    let &Scope::Seat(game, seat) = scope else {
        return Err(Problem::malformed("only an action for a seat has an occupant"));
    };
    let is_there = floor.player_at(game, seat).is_ok_and(|player| player.id == shown);
    require(is_there, Problem::new(Fault::SeatChanged, "that guest has left the seat"))
}
