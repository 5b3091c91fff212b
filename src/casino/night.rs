//! The state of a casino night, and which of its parts each command and event goes to.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::cashier::Books;
use super::corrections::PastSpins;
use super::finish::{Finish, FinishEvent};
use super::guests::{Guest, VipId, check_opening_cash};
use super::heats::{self, Heats};
use super::house::House;
use super::seating::Queue;
use super::tables::{SharedWheel, SharedWheelEvent, TablesCommand, TablesRefusal};
use super::takings::BookEvent;
use super::{Command, Decision, Draw, Event, Refusal, Setup};
use crate::engine::{GuestId, InvalidEvent, Kind, Night, Roster, Source, require};
use crate::roulette::{Model, Table};
use crate::takings::Takings;
use crate::{Money, NightKey};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CasinoNight {
    pub(super) models: Vec<Arc<Model>>,
    pub(super) tables: Vec<Table>,
    pub(crate) roster: Roster,
    /// In the order of the roster.
    pub(super) players: Vec<Guest>,
    pub(super) waiting: Queue,
    /// Those who have ever had a seat.
    pub(super) have_sat: BTreeSet<GuestId>,
    /// The ids of those who are waiting or seated.
    pub(super) vip_ids: HashSet<VipId>,
    /// The kind that a table has unless it is given another.
    pub(crate) wheel: Source,
    pub(crate) guest_cash: Money,
    /// Setting a player's cash withdraws the old amount and issues the new.
    pub(super) cash_issued: Money,
    pub(super) cash_withdrawn: Money,
    pub(super) closed: bool,
    pub(crate) house: House,
    pub(crate) shared_wheel: SharedWheel,
    pub(crate) books: Books,
    pub(crate) takings: Takings,
    pub(super) past_spins: PastSpins,
    /// Those who were advanced cash while a round that is still in play held their chips.
    pub(super) advanced_in_play: BTreeSet<GuestId>,
    pub(crate) finish: Finish,
    /// Whether it is one person's game at the console.
    pub(crate) is_solo: bool,
    /// Only a party game has them.
    pub(crate) heats: Option<Heats>,
    pub(crate) is_paused: bool,
    /// The host's, for every screen.
    pub(crate) message: Option<String>,
}

impl CasinoNight {
    fn empty(setup: &Setup) -> Self {
        let &Setup { wheel, guest_cash, ref house, .. } = setup;
        let shared_wheel = SharedWheel::new(wheel);
        let (heats, takings) = (setup.heats.map(Heats::new), Takings::new(setup.fundraiser));
        Self {
            wheel,
            guest_cash,
            house: house.clone(),
            shared_wheel,
            heats,
            takings,
            is_solo: setup.solo,
            ..Self::default()
        }
    }
}

impl Night for CasinoNight {
    const KIND: Kind = Kind::Roulette;
    const CLOSED: Event = Event::Finish(FinishEvent::Closed);
    const OUTCOME_IS_DRAWN: Refusal = Refusal::OutcomeIsDrawn;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Draw = Draw;
    type Refusal = Refusal;

    fn open(setup: &Setup) -> Result<Self, Refusal> {
        check_opening_cash(setup.guest_cash)?;
        setup.house.check()?;
        heats::check_setup(setup)?;
        require(setup.has_tables(), TablesRefusal::TableCount)?;
        let mut casino = Self::empty(setup);
        for game in &setup.games {
            let model = setup.models.iter().find(|model| model.id() == game.model).cloned();
            casino.perform(&TablesCommand::OpenGame { game: game.clone(), model }.into())?;
        }
        for entrant in &setup.players {
            casino.add_player(casino.admit(entrant)?, entrant, false)?;
        }
        Ok(casino)
    }

    fn build(setup: &Setup) -> Result<Self, InvalidEvent> {
        let mut casino = Self::empty(setup);
        casino.set_terms(&setup.house)?;
        require(setup.heats.is_none_or(|it| it.check().is_ok()), InvalidEvent("no such heats"))?;
        for game in &setup.games {
            let has_id = |model: &&Model| model.id() == game.model;
            if casino.models().find(has_id).is_none() {
                casino.models.extend(setup.models.iter().find(has_id).cloned().map(Arc::new));
            }
            casino.add_table(&casino.next_table_id(&game.model), game)?;
        }
        for entrant in &setup.players {
            casino.add_player(casino.roster.next_id(), entrant, false)?;
        }
        require(setup.has_tables(), InvalidEvent("there is no table")).and(Ok(casino))
    }

    fn draw(&self, draw: &Draw, key: &NightKey) -> Result<Command, Refusal> {
        match *draw {
            Draw::Spin { ref game, round } => self.draw_spin(game, round, key),
            Draw::Room { round } => self.draw_shared_spin(round, key),
            Draw::Prize { prize, seen } => self.draw_prize(prize, seen, key),
        }
    }

    fn draw_behind(&self, command: &Command) -> Option<Draw> {
        match command {
            Command::Round(command) => self.draw_behind_round(command),
            Command::SharedWheel(command) => self.draw_behind_shared_round(command),
            Command::Finish(command) => command.draw_behind(),
            Command::Bet(_)
            | Command::Guest(_)
            | Command::Seating(_)
            | Command::Tables(_)
            | Command::House(_)
            | Command::Cashier(_)
            | Command::Correction(_)
            | Command::Takings(_)
            | Command::Heats(_) => None,
        }
    }

    fn decide(&self, command: &Command) -> Decision {
        require(!self.closed, Refusal::Closed)?;
        self.check_in_time(command)?;
        self.check_in_heats(command)?;
        let events = match command {
            Command::Bet(command) => self.decide_bet(command),
            Command::Round(command) => self.decide_round(command),
            Command::SharedWheel(command) => self.decide_shared_round(command),
            Command::Guest(command) => self.decide_for_guest(command),
            Command::Seating(command) => self.decide_seating(command),
            Command::Tables(command) => self.decide_for_tables(command),
            Command::House(command) => self.decide_for_house(command),
            Command::Cashier(command) => self.decide_for_cashier(command),
            Command::Finish(command) => self.decide_finish(command),
            Command::Correction(command) => self.decide_correction(command),
            Command::Heats(command) => self.decide_for_heats(command),
            Command::Takings(command) => self.decide_takings(command),
        }?;
        self.then_collect_advances(events)
    }

    fn doubt(&self, command: &Command, events: &[Event]) -> Result<(), Refusal> {
        self.ask_about(command, events)
    }

    fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        match event {
            Event::Table(event) => self.apply_at_table(event),
            Event::SharedWheel(event) => {
                if *event == SharedWheelEvent::RoomRoundEnded {
                    self.finish.note_end_of_round(None);
                }
                self.heats.iter_mut().for_each(|it| it.note_wheel(event));
                self.shared_wheel.apply(event)
            }
            Event::Guest(event) => self.apply_to_guest(event),
            Event::Seating(event) => self.apply_to_seating(event),
            Event::Tables(event) => self.apply_to_tables(event),
            Event::House(event) => self.apply_to_house(event),
            Event::Cashier(event) => self.apply_for_cashier(event),
            Event::Finish(event) => self.apply_to_finish(event),
            Event::Correction(event) => self.apply_correction(event),
            Event::Heats(event) => self.apply_to_heats(event),
            Event::Takings(BookEvent::Booked(event)) => self.takings.apply(event, &self.roster),
        }?;
        self.note_ended_rounds();
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
