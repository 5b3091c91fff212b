//! A casino night as the engine sees it: what each command would bring about.

use std::collections::{BTreeSet, HashSet};

use super::command::{Command, Draw, Setup};
use super::desk::Desk;
use super::event::{Event, FloorEvent};
use super::finish::Finish;
use super::floor::{Decision, Floor};
use super::house::HouseEvent;
use super::names::NameCounts;
use super::player::check_opening_cash;
use super::queue::Queue;
use super::refusal::Refusal;
use super::room_wheel::{RoomEvent, RoomWheel};
use crate::chance::NightKey;
use crate::engine::{InvalidEvent, Kind, Night, RulesVersion, Source, require};
use crate::money::Money;
use crate::roulette::notation::Wager;
use crate::roulette::seat::SeatLedger;
use crate::roulette::table::Draft;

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
            house: setup.house.clone(),
            room: RoomWheel::new(setup.wheel),
            desk: Desk::default(),
            finish: Finish::default(),
            is_paused: false,
            message: None,
        };
        setup.house.check()?;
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
        match *draw {
            Draw::Spin { ref game, round } => self.draw_spin(game, round, key),
            Draw::Room { round } => self.draw_room_spin(round, key),
            Draw::Prize { prize, seen } => self.draw_prize(prize, seen, key),
        }
    }

    fn draw_behind(&self, command: &Command) -> Option<Draw> {
        match *command {
            Command::Spin { ref game, round, .. } => {
                let wheel = self.wheel_at(game);
                (wheel == Source::Drawn).then(|| Draw::Spin { game: game.clone(), round })
            }
            Command::SpinRoom { round, .. } => {
                (self.room.source == Source::Drawn).then_some(Draw::Room { round })
            }
            Command::AwardPrize { prize, seen, .. } => Some(Draw::Prize { prize, seen }),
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
            | Command::SetRoomWheel { .. }
            | Command::CloseRoomBets { .. }
            | Command::ReopenRoomBets { .. }
            | Command::UndoRoomSpin { .. }
            | Command::EndRoomRound { .. }
            | Command::SetHouse { .. }
            | Command::Pause { .. }
            | Command::Announce { .. }
            | Command::AskForRefill { .. }
            | Command::AnswerRefill { .. }
            | Command::HandOut { .. }
            | Command::CountIn { .. }
            | Command::CashOut { .. }
            | Command::Sell { .. }
            | Command::UndoDeal { .. }
            | Command::SetFinish { .. }
            | Command::Strike { .. }
            | Command::CallLastSpins
            | Command::BeginPrizes
            | Command::Close => None,
        }
    }

    fn decide(&self, command: &Command) -> Decision {
        require(!self.closed, Refusal::Closed)?;
        self.check_in_time(command)?;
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
            Command::SetDealing { ref game, dealing, wheel } => {
                self.set_dealing(game, dealing, wheel)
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
                self.at_own_wheel(game, round, Draft::close_bets)
            }
            Command::ReopenBets { ref game, round } => {
                self.at_own_wheel(game, round, Draft::reopen_bets)
            }
            Command::Spin { ref game, round, pocket } => {
                self.at_own_wheel(game, round, |draft| draft.spin(pocket))
            }
            Command::UndoSpin { ref game, round } => {
                let wheel = self.wheel_at(game);
                require(wheel == Source::Manual, Refusal::DrawnSpin)?;
                self.at_own_wheel(game, round, Draft::undo_spin)
            }
            Command::EndRound { ref game, round, ref leaving } => {
                self.at_own_wheel(game, round, |draft| self.end_round(draft, leaving, true))
            }

            Command::SetRoomWheel { wheel } => self.set_room_wheel(wheel),
            Command::CloseRoomBets { round } => self.close_room_bets(round),
            Command::ReopenRoomBets { round } => self.reopen_room_bets(round),
            Command::SpinRoom { round, pocket } => self.spin_room(round, pocket),
            Command::UndoRoomSpin { round } => self.undo_room_spin(round),
            Command::EndRoomRound { round } => self.end_room_round(round),

            Command::SetHouse { ref house } => self.set_house(house),
            Command::Pause { paused } => Ok(vec![HouseEvent::ClocksSet { paused }.into()]),
            Command::Announce { ref message } => Self::announce(message.as_deref()),
            Command::AskForRefill { player } => self.ask_for_refill(player),
            Command::AnswerRefill { player, yes } => self.answer_refill(player, yes),

            Command::HandOut { player, amount, seen } => self.hand_out(player, amount, seen),
            Command::CountIn { player, amount, sure, seen } => {
                self.count_in(player, amount, sure, seen)
            }
            Command::CashOut { player, seen } => self.cash_out(player, seen),
            Command::Sell { player, ref package, paid_by, seen } => {
                self.sell(player, package, paid_by, seen)
            }
            Command::UndoDeal { number } => self.undo_deal(number),

            Command::SetFinish { at } => Self::set_finish(at),
            Command::CallLastSpins => self.call_last_spins(),
            Command::BeginPrizes => self.begin_prizes(),
            Command::Strike { player, struck } => self.strike(player, struck),
            Command::AwardPrize { prize, seen, player } => self.award_prize(prize, seen, player),

            Command::Close => self.close(),
        }
    }

    fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        match event {
            Event::Table(event) => self.apply_at_table(event),
            Event::Floor(event) => self.apply_to_floor(event),
            Event::House(event) => self.apply_to_house(event),
            Event::Room(event) => {
                if *event == RoomEvent::RoomRoundEnded {
                    self.finish.note_end_of_round(None);
                }
                self.room.apply(event)
            }
            Event::Desk(event) => self.apply_at_desk(event),
            Event::Finish(event) => self.apply_to_finish(event),
        }
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
