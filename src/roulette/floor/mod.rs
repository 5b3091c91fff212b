//! A night of roulette: its games, its players and the waiting list.

mod apply;
mod conservation;
mod people;
mod play;
mod seating;
mod self_dealing;
mod standings;

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use super::Model;
use super::command::{Command, Setup};
use super::event::Event;
use super::game::{COUNTDOWN_SECONDS, Dealing, GameId, GameSetup};
use super::notation::Wager;
use super::player::{Place, Player, PlayerId, VipId, check_opening_cash};
use super::refusal::Refusal;
use super::seat::{Seat, SeatNo};
use super::table::Table;
use crate::chance::Luck;
use crate::money::Money;
use crate::night::{Kind, Misfit, Night, Source, require};
use crate::words::quoted;

pub(crate) const MOST_TABLES: usize = 250;
/// At a table that deals itself, sitting out this many rounds while others wait costs the seat.
pub(crate) const MOST_IDLE_ROUNDS: u32 = 3;

type Decision = Result<Vec<Event>, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Floor {
    models: Vec<Arc<Model>>,
    tables: Vec<Table>,
    players: Vec<Player>,
    waiting: VecDeque<PlayerId>,
    /// The ids of those who are waiting or seated.
    vip_ids: HashSet<VipId>,
    wheel: Source,
    guest_cash: Money,
    /// Setting a player's cash withdraws the old amount and issues the new.
    cash_issued: Money,
    cash_withdrawn: Money,
    closed: bool,
}

impl Floor {
    pub(crate) fn models(&self) -> impl Iterator<Item = &Model> {
        self.models.iter().map(Arc::as_ref)
    }

    pub(crate) fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub(crate) fn table(&self, game: &GameId) -> Result<&Table, Refusal> {
        Ok(&self.tables[self.table_index(game).ok_or(Refusal::UnknownGame)?])
    }

    pub(crate) fn table_index(&self, game: &GameId) -> Option<usize> {
        self.tables.iter().position(|table| table.id == *game)
    }

    /// Everyone who has not been removed, in the order of joining.
    pub(crate) fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.place != Place::Removed)
    }

    #[cfg(test)]
    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    /// A player who has not been removed.
    pub(crate) fn player(&self, id: PlayerId) -> Result<&Player, Refusal> {
        let player = self.players.get(id.index()).filter(|player| player.place != Place::Removed);
        player.ok_or(Refusal::UnknownPlayer)
    }

    pub(crate) fn occupant(&self, seat: &Seat) -> &Player {
        &self.players[seat.player.index()]
    }

    pub(crate) fn player_at(&self, game: &GameId, seat: SeatNo) -> Result<&Player, Refusal> {
        Ok(self.occupant(self.table(game)?.seat(seat)?))
    }

    /// The list, from its front.
    pub(crate) fn waiting(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.waiting.iter().map(|id| &self.players[id.index()])
    }

    pub(crate) fn wheel(&self) -> Source {
        self.wheel
    }

    pub(crate) fn drawn_spin(table: &Table, luck: &Luck) -> Command {
        let pocket = table.model.spin(&mut luck.at(table.id.as_str(), table.books.rounds));
        Command::Spin { game: table.id.clone(), round: table.round(), pocket }
    }

    fn open_game(&self, setup: &GameSetup, offered: Option<&Model>) -> Decision {
        let has_id = |model: &&Model| model.id() == setup.model;
        let (known, offered) = (self.models().find(has_id), offered.filter(has_id));
        let model = known.or(offered).ok_or_else(|| Refusal::UnknownModel(quoted(&setup.model)))?;
        let id = model.id().to_owned();
        require(offered.is_none_or(|offered| offered == model), Refusal::ModelClash(id.clone()))?;
        setup.check()?;
        self.check_dealing(setup.dealing)?;
        require(self.tables.len() < MOST_TABLES, Refusal::GameCount)?;
        let position = self.tables.iter().filter(|table| table.model.id() == id).count() + 1;
        let (game, most) = (GameId::new(&id, position), model.games_per_night());
        require(position <= most, Refusal::TooManyGames { model: id, most })?;
        let added = known.is_none().then(|| Event::ModelAdded { model: Box::new(model.clone()) });
        Ok(added.into_iter().chain([Event::GameOpened { game, setup: setup.clone() }]).collect())
    }

    fn check_dealing(&self, dealing: Dealing) -> Result<(), Refusal> {
        let Dealing::Itself { countdown_seconds } = dealing else { return Ok(()) };
        require(self.wheel == Source::Drawn, Refusal::RealWheelNeedsDealer)?;
        require(COUNTDOWN_SECONDS.contains(&countdown_seconds), Refusal::Countdown)
    }
}

impl Night for Floor {
    const KIND: Kind = Kind::Roulette;
    const CLOSED: Event = Event::Closed;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn open(setup: &Setup) -> Result<Self, Refusal> {
        let mut floor = Self {
            models: Vec::new(),
            tables: Vec::new(),
            players: Vec::with_capacity(setup.players.len()),
            waiting: VecDeque::new(),
            vip_ids: HashSet::new(),
            wheel: setup.wheel,
            guest_cash: check_opening_cash(setup.guest_cash)?,
            cash_issued: Money::ZERO,
            cash_withdrawn: Money::ZERO,
            closed: false,
        };
        require(!setup.games.is_empty(), Refusal::GameCount)?;
        for game in &setup.games {
            let model = setup.models.iter().find(|model| model.id() == game.model).cloned();
            floor.perform(&Command::OpenGame { game: game.clone(), model })?;
        }
        for entrant in &setup.players {
            floor.perform(&Command::Join { entrant: entrant.clone() })?;
        }
        floor.players.iter_mut().for_each(|player| player.has_arrived = false);
        Ok(floor)
    }

    fn decide(&self, command: &Command) -> Decision {
        require(!self.closed, Refusal::Closed)?;
        match *command {
            Command::Join { ref entrant } => self.join(entrant.clone()),
            Command::CheckIn { ref name } => self.check_in(name),
            Command::Arrive { player } => self.arrive(player),
            Command::Rejoin { player } => self.rejoin(player),
            Command::SetProfile { player, ref profile } => self.set_profile(player, profile),
            Command::SetCash { player, cash } => self.set_cash(player, cash),
            Command::TopUp { player, amount } => {
                self.set_cash(player, self.player(player)?.cash + amount)
            }
            Command::Remove { player } => self.remove(player),

            Command::OpenGame { ref game, ref model } => self.open_game(game, model.as_ref()),
            Command::SetDealing { ref game, dealing } => {
                self.check_dealing(dealing)?;
                self.at(game, |draft| draft.emit(|game| Event::DealingSet { game, dealing }))
            }
            Command::Refill { ref game } => self.at(game, |draft| draft.refill()),

            Command::Call { ref game, player, present } => self.call(game, player, present),
            Command::SeatNext { ref game } => self.seat_next(game),
            Command::Sit { ref game, seat, player } => self.sit(game, seat, player),

            Command::BuyIn { ref game, seat, amount } => {
                self.at_seat(game, seat, |draft, cash| draft.buy_in(seat, amount, cash))
            }
            Command::Bet { ref game, seat, round, ref bets } => {
                self.at_seat(game, seat, |draft, cash| draft.in_round(round)?.bet(seat, bets, cash))
            }
            Command::Tap { ref game, seat, round, on, chip } => {
                let tap = Wager { amount: chip, on };
                self.at_seat(game, seat, |draft, cash| draft.in_round(round)?.tap(seat, tap, cash))
            }
            Command::Repeat { ref game, seat, round } => {
                self.at_seat(game, seat, |draft, cash| draft.in_round(round)?.repeat(seat, cash))
            }
            Command::UndoBet { ref game, seat, round } => {
                self.at(game, |draft| draft.in_round(round)?.undo_bet(seat))
            }
            Command::Done { ref game, seat, round } => {
                self.at(game, |draft| draft.in_round(round)?.mark_done(seat))
            }
            Command::Leave { ref game, seat } => self.at(game, |draft| self.leave(draft, seat)),

            Command::CloseBets { ref game, round } => {
                self.at(game, |draft| draft.in_round(round)?.close_bets())
            }
            Command::Spin { ref game, round, pocket } => {
                self.at(game, |draft| draft.in_round(round)?.spin(pocket))
            }
            Command::UndoSpin { ref game, round } => {
                require(self.wheel == Source::Manual, Refusal::DrawnSpin)?;
                self.at(game, |draft| draft.in_round(round)?.undo_spin())
            }
            Command::EndRound { ref game, round, ref leaving } => {
                self.at(game, |draft| self.end_round(draft.in_round(round)?, leaving))
            }

            Command::Close => self.close(),
        }
    }

    fn apply(&mut self, event: &Event) -> Result<(), Misfit> {
        self.apply_to_floor(event)?;
        event.game().map_or(Ok(()), |game| self.table_mut(game)?.apply(event))
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
