//! A casino night as the engine sees it: what each command would bring about.

use std::collections::{BTreeSet, HashSet};

use super::command::{Command, Draw, Setup};
use super::event::{Event, FloorEvent};
use super::floor::{Decision, Floor};
use super::names::NameCounts;
use super::player::check_opening_cash;
use super::queue::Queue;
use super::refusal::Refusal;
use crate::chance::NightKey;
use crate::engine::{InvalidEvent, Kind, Night, RulesVersion, Source, require};
use crate::money::Money;
use crate::roulette::event::TableEvent;
use crate::roulette::notation::Wager;
use crate::roulette::refusal::TableRefusal;
use crate::roulette::seat::SeatLedger;

impl Night for Floor {
    const KIND: Kind = Kind::Roulette;
    const CLOSED: Event = Event::Floor(FloorEvent::Closed);
    const OUTCOME_IS_DRAWN: Refusal = Refusal::OutcomeIsDrawn;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Draw = Draw;
    type Refusal = Refusal;

    fn open(setup: &Setup, version: RulesVersion) -> Result<Self, Refusal> {
        let mut floor = Self {
            models: Vec::new(),
            tables: Vec::new(),
            players: Vec::with_capacity(setup.players.len()),
            waiting: Queue::default(),
            have_sat: BTreeSet::new(),
            vip_ids: HashSet::new(),
            names: NameCounts::new(version, setup.players.len()),
            version,
            seat_by_hand: setup.seat_by_hand,
            wheel: setup.wheel,
            guest_cash: check_opening_cash(setup.guest_cash)?,
            cash_issued: Money::ZERO,
            cash_withdrawn: Money::ZERO,
            closed: false,
        };
        require(!setup.games.is_empty(), Refusal::TableCount)?;
        for game in &setup.games {
            let model = setup.models.iter().find(|model| model.id() == game.model).cloned();
            floor.perform(&Command::OpenGame { game: game.clone(), model })?;
        }
        for entrant in &setup.players {
            floor.add_player(floor.admit(entrant)?, entrant, false)?;
        }
        Ok(floor)
    }

    fn draw(&self, draw: &Draw, key: &NightKey) -> Result<Command, Refusal> {
        let Draw::Spin { ref game, round } = *draw;
        let table = self.table(game)?;
        require(self.wheel == Source::Drawn, Refusal::RealWheel)?;
        require(table.round() == round, TableRefusal::WrongRound)?;
        let pocket = table.model.spin(&mut key.at(game.as_str(), table.books.rounds));
        Ok(Command::Spin { game: game.clone(), round, pocket })
    }

    fn draw_behind(&self, command: &Command) -> Option<Draw> {
        match *command {
            Command::Spin { ref game, round, .. } => {
                (self.wheel == Source::Drawn).then(|| Draw::Spin { game: game.clone(), round })
            }
            Command::Join { .. }
            | Command::CheckIn { .. }
            | Command::Arrive { .. }
            | Command::Rejoin { .. }
            | Command::SetProfile { .. }
            | Command::SetCash { .. }
            | Command::TopUp { .. }
            | Command::Remove { .. }
            | Command::Invite { .. }
            | Command::NameTable { .. }
            | Command::OpenGame { .. }
            | Command::SetDealing { .. }
            | Command::Refill { .. }
            | Command::Call { .. }
            | Command::SeatNext { .. }
            | Command::Sit { .. }
            | Command::BuyIn { .. }
            | Command::Bet { .. }
            | Command::Tap { .. }
            | Command::Repeat { .. }
            | Command::UndoBet { .. }
            | Command::Place { .. }
            | Command::Rebet { .. }
            | Command::Double { .. }
            | Command::ClearBets { .. }
            | Command::UndoPress { .. }
            | Command::ReopenBets { .. }
            | Command::Done { .. }
            | Command::Leave { .. }
            | Command::CloseBets { .. }
            | Command::UndoSpin { .. }
            | Command::EndRound { .. }
            | Command::Close => None,
        }
    }

    fn decide(&self, command: &Command) -> Decision {
        require(!self.closed, Refusal::Closed)?;
        match *command {
            Command::Join { ref entrant } => self.join(entrant.clone()),
            Command::Invite { ref entrant } => self.invite(entrant),
            Command::CheckIn { ref name, by_phone } => self.check_in(name, by_phone),
            Command::Arrive { player, by_phone } => self.arrive(player, by_phone),
            Command::Rejoin { player } => self.rejoin(player),
            Command::SetProfile { player, ref profile } => self.set_profile(player, profile),
            Command::SetCash { player, cash } => self.set_cash(player, cash),
            Command::TopUp { player, amount } => {
                self.set_cash(player, self.player(player)?.cash + amount)
            }
            Command::Remove { player } => self.remove(player),

            Command::OpenGame { ref game, ref model } => self.open_table(game, model.as_ref()),
            Command::SetDealing { ref game, dealing } => {
                self.check_dealing(dealing)?;
                self.at(game, |draft| draft.emit(|game| TableEvent::DealingSet { game, dealing }))
            }
            Command::NameTable { ref game, ref name } => {
                let (game, name) = (self.table(game)?.id.clone(), name.clone());
                name.iter().try_for_each(|name| self.check_visible(name))?;
                Ok(vec![FloorEvent::TableNamed { game, name }.into()])
            }
            Command::Refill { ref game } => self.at(game, |draft| draft.refill()),

            Command::Call { ref game, player, present } => self.call(game, player, present),
            Command::SeatNext { ref game } => self.seat_next(game),
            Command::Sit { ref game, seat, player } => self.sit(game, seat, player),
            Command::Place { ref game, player } => self.place(game, player),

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
            Command::UndoBet { ref game, seat, round } => self.at(game, |draft| {
                draft.in_round(round)?.undo(seat, SeatLedger::stakes_in_last_bet)
            }),
            Command::Rebet { ref game, seat, round } => {
                self.at_seat(game, seat, |draft, cash| draft.in_round(round)?.rebet(seat, cash))
            }
            Command::Double { ref game, seat, round } => {
                self.at_seat(game, seat, |draft, cash| draft.in_round(round)?.double(seat, cash))
            }
            Command::ClearBets { ref game, seat, round } => {
                self.at(game, |draft| draft.in_round(round)?.undo(seat, |it| it.stakes.len()))
            }
            Command::UndoPress { ref game, seat, round } => self.at(game, |draft| {
                draft.in_round(round)?.undo(seat, SeatLedger::stakes_in_last_press)
            }),
            Command::Done { ref game, seat, round } => {
                self.at(game, |draft| draft.in_round(round)?.mark_done(seat))
            }
            Command::Leave { ref game, seat } => self.at(game, |draft| self.leave(draft, seat)),

            Command::CloseBets { ref game, round } => {
                self.at(game, |draft| draft.in_round(round)?.close_bets())
            }
            Command::ReopenBets { ref game, round } => {
                self.at(game, |draft| draft.in_round(round)?.reopen_bets())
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

    fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        match event {
            Event::Table(event) => self.apply_at_table(event),
            Event::Floor(event) => self.apply_to_floor(event),
        }
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
