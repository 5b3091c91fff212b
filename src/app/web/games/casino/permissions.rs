//! Who may ask for what at a casino night.

use crate::app::web::access::Viewer;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::casino::cashier::CashierCommand;
use crate::casino::corrections::CorrectionCommand;
use crate::casino::guests::GuestCommand;
use crate::casino::house::HouseCommand;
use crate::casino::seating::SeatingCommand;
use crate::casino::tables::{SharedWheelCommand, TablesCommand};
use crate::casino::takings::TakingsCommand;
use crate::casino::{CasinoNight, Command, Draw};
use crate::engine::{GuestId, Request, require};
use crate::roulette::{Dealing, SeatNo, TableId};
use crate::takings::{Entry, MoneyKind};

/// Whose business a command is, besides the host's.
pub(super) enum Scope<'a> {
    Host,
    Table(&'a TableId),
    /// The seat's player or the table's dealer may send it.
    Seat(&'a TableId, SeatNo),
    Guest(GuestId),
    /// The dealer of any table that shares it may send it.
    SharedWheel,
    Cashier,
    /// Any dealer or the cashier may send it.
    Staff,
    /// It would undo a removal, or get round one, which was the host's choice.
    Comeback,
}

pub(super) fn scope<'a>(casino: &CasinoNight, request: &'a Request<CasinoNight>) -> Scope<'a> {
    use CorrectionCommand::*;
    use SeatingCommand::*;
    let command = match request {
        Request::Command(command) => command,
        Request::Draw(Draw::Spin { game, .. }) => return Scope::Table(game),
        Request::Draw(Draw::Room { .. }) => return Scope::SharedWheel,
        Request::Draw(Draw::Prize { .. }) => return Scope::Host,
    };
    match command {
        Command::Bet(command) => {
            let (game, seat) = command.seat();
            Scope::Seat(game, seat)
        }
        Command::Seating(Leave { game, seat }) => Scope::Seat(game, *seat),
        Command::Round(command) => Scope::Table(command.round().0),
        Command::Tables(TablesCommand::FillTray { game })
        | Command::Seating(Call { game, .. } | SeatNext { game } | Place { game, .. }) => {
            Scope::Table(game)
        }
        Command::Seating(Rejoin { player } | LeaveLine { player } | Sit { player, .. })
        | Command::House(HouseCommand::AskForRefill { player }) => Scope::Guest(*player),
        Command::SharedWheel(SharedWheelCommand::SetRoomWheel { .. }) => Scope::Host,
        Command::SharedWheel(_) => Scope::SharedWheel,
        Command::Cashier(CashierCommand::FillEnvelopes) => Scope::Host,
        Command::Cashier(_) | Command::Correction(CorrectDeal { .. } | UndoArrival { .. }) => {
            Scope::Cashier
        }
        Command::Takings(command) if is_for_raffle(casino, command) => Scope::Cashier,
        Command::Guest(GuestCommand::CheckIn { name, .. })
            if !casino.roster.removed_like()(name).is_empty() =>
        {
            Scope::Comeback
        }
        Command::Guest(GuestCommand::CheckIn { by_phone: false, .. }) => Scope::Staff,
        Command::Correction(CorrectSpin { game, .. }) => Scope::Table(game),
        Command::Correction(CorrectRoomSpin { .. }) => Scope::SharedWheel,
        Command::Guest(_)
        | Command::Tables(_)
        | Command::House(_)
        | Command::Finish(_)
        | Command::Heats(_)
        | Command::Takings(_)
        | Command::Correction(Merge { .. }) => Scope::Host,
    }
}

fn is_for_raffle(casino: &CasinoNight, command: &TakingsCommand) -> bool {
    let is_raffle = |entry: &Entry| entry.kind == MoneyKind::RaffleTickets;
    match command {
        TakingsCommand::NoteMoney(note) => note.kind == MoneyKind::RaffleTickets,
        TakingsCommand::CorrectMoney(it) => {
            casino.takings.entry(it.number).is_some_and(is_raffle) && it.entry.iter().all(is_raffle)
        }
        TakingsCommand::SetGoal { .. } => false,
    }
}

pub(super) fn permit(casino: &CasinoNight, viewer: Viewer, scope: &Scope<'_>) -> Reply<()> {
    let may = match (viewer, scope) {
        (Viewer::Host, _) | (Viewer::Cashier | Viewer::Dealer(_), Scope::Staff) => true,
        (Viewer::Cashier, Scope::Cashier) => true,
        (Viewer::Dealer(table), Scope::SharedWheel) => {
            casino.tables().get(table).is_some_and(|it| it.dealing == Dealing::Room)
        }
        (Viewer::Dealer(table), Scope::Table(game) | Scope::Seat(game, _)) => {
            casino.table_index(game) == Some(table)
        }
        (Viewer::Guest(guest), Scope::Seat(game, seat)) => {
            casino.player_at(game, *seat).is_ok_and(|player| player.id == guest)
        }
        (Viewer::Guest(guest), Scope::Guest(player)) => *player == guest,
        (Viewer::Cashier | Viewer::Dealer(_), Scope::Comeback) => {
            let why = "the host removed a guest of that name or one like it; ask the host to put them back, or add an initial if this is someone else";
            return Err(Problem::new(Fault::Forbidden, why));
        }
        _ => false,
    };
    require(may, Problem::forbidden())
}

/// A page says whom it showed in a seat, so that a late tap never falls on the next to sit there.
pub(super) fn check_occupant(casino: &CasinoNight, scope: &Scope<'_>, shown: GuestId) -> Reply<()> {
    let &Scope::Seat(game, seat) = scope else {
        return Err(Problem::malformed("only an action for a seat has an occupant"));
    };
    let is_there = casino.player_at(game, seat).is_ok_and(|player| player.id == shown);
    require(is_there, Problem::new(Fault::SeatChanged, "that guest has left the seat"))
}
