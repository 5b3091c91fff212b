//! Who may ask for what on a floor.

use crate::app::web::access::Viewer;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::casino::command::{Command, Draw};
use crate::casino::floor::Floor;
use crate::engine::{Request, require};
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::{Dealing, TableId};

/// Whose business a command is, besides the host's.
pub(super) enum Scope<'a> {
    Host,
    Table(&'a TableId),
    /// The seat's player or the table's dealer may send it.
    Seat(&'a TableId, SeatNo),
    Player(PlayerId),
    /// The dealer of any table that shares it may send it.
    RoomWheel,
    Desk,
}

pub(super) fn scope(request: &Request<Floor>) -> Scope<'_> {
    let command = match request {
        Request::Command(command) => command,
        Request::Draw(Draw::Spin { game, .. }) => return Scope::Table(game),
        Request::Draw(Draw::Room { .. }) => return Scope::RoomWheel,
        Request::Draw(Draw::Prize { .. }) => return Scope::Host,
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
        Command::Rejoin { player }
        | Command::Sit { player, .. }
        | Command::AskForRefill { player } => Scope::Player(*player),
        Command::CloseRoomBets { .. }
        | Command::ReopenRoomBets { .. }
        | Command::SpinRoom { .. }
        | Command::UndoRoomSpin { .. }
        | Command::EndRoomRound { .. } => Scope::RoomWheel,
        Command::CheckIn { by_phone: false, .. }
        | Command::HandOut { .. }
        | Command::CountIn { .. }
        | Command::CashOut { .. }
        | Command::Sell { .. }
        | Command::UndoDeal { .. } => Scope::Desk,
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
        | Command::SetRoomWheel { .. }
        | Command::SetHouse { .. }
        | Command::Pause { .. }
        | Command::Announce { .. }
        | Command::AnswerRefill { .. }
        | Command::SetFinish { .. }
        | Command::Strike { .. }
        | Command::AwardPrize { .. }
        | Command::CallLastSpins
        | Command::BeginPrizes
        | Command::Close => Scope::Host,
    }
}

pub(super) fn permit(floor: &Floor, viewer: Viewer, scope: &Scope<'_>) -> Reply<()> {
    let may = match (viewer, scope) {
        (Viewer::Host, _) | (Viewer::Cashier, Scope::Desk) => true,
        (Viewer::Dealer(table), Scope::RoomWheel) => {
            floor.tables().get(table).is_some_and(|it| it.dealing == Dealing::Room)
        }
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
