//! A round on the shared wheel, which is one round at each table that shares it.

use serde::{Deserialize, Serialize};

use super::TablesRefusal;
use super::rounds::Ending;
use super::shared_wheel::SharedWheelEvent;
use crate::NightKey;
use crate::casino::{CasinoNight, Command, Decision, Draw, Event, Refusal};
use crate::engine::{Source, require};
use crate::roulette::{Dealing, Draft, Model, Pocket, Stage, Table, TableEvent, TableRefusal};

/// The name of its stream of draws.
const STREAM: &str = "room";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SharedWheelCommand {
    SetRoomWheel { wheel: Source },
    CloseRoomBets { round: u64 },
    ReopenRoomBets { round: u64 },
    SpinRoom { round: u64, pocket: Pocket },
    UndoRoomSpin { round: u64 },
    EndRoomRound { round: u64 },
}

impl CasinoNight {
    pub(crate) fn decide_shared_round(&self, command: &SharedWheelCommand) -> Decision {
        use SharedWheelCommand::*;
        match *command {
            SetRoomWheel { wheel } => self.set_room_wheel(wheel),
            CloseRoomBets { round } => self.close_room_bets(round),
            ReopenRoomBets { round } => self.reopen_room_bets(round),
            SpinRoom { round, pocket } => self.spin_room(round, pocket),
            UndoRoomSpin { round } => self.undo_room_spin(round),
            EndRoomRound { round } => self.end_room_round(round),
        }
    }

    pub(crate) fn draw_behind_shared_round(&self, command: &SharedWheelCommand) -> Option<Draw> {
        let SharedWheelCommand::SpinRoom { round, .. } = *command else { return None };
        (self.shared_wheel.source == Source::Drawn).then_some(Draw::Room { round })
    }

    pub(crate) fn drawn_shared_pocket(&self, key: &NightKey) -> Result<Pocket, TablesRefusal> {
        Ok(self.shared_model()?.spin(&mut key.at(STREAM, self.shared_wheel.spins)))
    }

    pub(crate) fn shared_tables(&self) -> impl Iterator<Item = &Table> + Clone {
        self.tables.iter().filter(|table| table.dealing == Dealing::Room)
    }

    /// The model of the wheel's first table. They all have the same pockets and colours.
    pub(crate) fn shared_model(&self) -> Result<&Model, TablesRefusal> {
        self.shared_tables().next().map(|table| &*table.model).ok_or(TablesRefusal::NoRoomWheel)
    }

    pub(crate) fn shared_wheel_has_bets(&self) -> bool {
        self.shared_tables().any(Table::has_bets)
    }

    /// A heat has so many spins, whether or not anyone has bet or has anything left to.
    pub(crate) fn is_worth_a_spin(&self) -> bool {
        self.heats.is_some() || self.shared_wheel_has_bets()
    }

    fn set_room_wheel(&self, wheel: Source) -> Decision {
        require(self.shared_wheel.stage == Stage::Betting, TablesRefusal::WheelInPlay)?;
        Ok(vec![SharedWheelEvent::WheelSet { wheel }.into()])
    }

    fn in_shared_round(&self, round: u64) -> Result<(), TableRefusal> {
        require(round == self.shared_wheel.round(), TableRefusal::WrongRound)
    }

    fn at_each_table(
        &self,
        event: SharedWheelEvent,
        mut steps: impl FnMut(&mut Draft<Event>) -> Result<(), TableRefusal>,
    ) -> Decision {
        let mut events = vec![event.into()];
        for table in self.shared_tables() {
            let mut draft = Draft::of(table);
            steps(&mut draft)?;
            events.extend(draft.into_events());
        }
        Ok(events)
    }

    fn close_room_bets(&self, round: u64) -> Decision {
        self.in_shared_round(round)?;
        require(self.shared_wheel.stage == Stage::Betting, TableRefusal::BetsClosed)?;
        require(self.is_worth_a_spin(), TableRefusal::NoBets)?;
        self.at_each_table(SharedWheelEvent::RoomBetsClosed, stop_bets)
    }

    fn reopen_room_bets(&self, round: u64) -> Decision {
        self.in_shared_round(round)?;
        require(self.shared_wheel.can_reopen, TableRefusal::CannotReopen)?;
        self.at_each_table(SharedWheelEvent::RoomBetsReopened, Draft::reopen_bets)
    }

    pub(crate) fn draw_shared_spin(&self, round: u64, key: &NightKey) -> Result<Command, Refusal> {
        require(self.shared_wheel.source == Source::Drawn, TablesRefusal::RealWheel)?;
        self.in_shared_round(round)?;
        let pocket = self.drawn_shared_pocket(key)?;
        Ok(SharedWheelCommand::SpinRoom { round, pocket }.into())
    }

    /// A table with no bet down has no round of its own, so the report lists no empty ones.
    fn spin_room(&self, round: u64, pocket: Pocket) -> Decision {
        self.in_shared_round(round)?;
        require(self.shared_wheel.stage != Stage::Settled, TableRefusal::AlreadySpun)?;
        require(self.is_worth_a_spin(), TableRefusal::NoBets)?;
        let ball = self.shared_model()?.ball(pocket).ok_or(TableRefusal::NoSuchPocket(pocket))?;
        self.at_each_table(SharedWheelEvent::RoomSpun { ball }, |draft| {
            if draft.table.has_bets() { draft.spin(pocket) } else { stop_bets(draft) }
        })
    }

    fn undo_room_spin(&self, round: u64) -> Decision {
        require(self.shared_wheel.source == Source::Manual, TablesRefusal::DrawnSpin)?;
        self.in_shared_round(round)?;
        require(self.shared_wheel.stage == Stage::Settled, TableRefusal::NoSpinToUndo)?;
        self.at_each_table(SharedWheelEvent::RoomSpinUndone, |draft| {
            if draft.table.stage() == Stage::Settled { draft.undo_spin() } else { Ok(()) }
        })
    }

    fn end_room_round(&self, round: u64) -> Decision {
        self.in_shared_round(round)?;
        // One table at a time makes room, or each would free a seat for the same waiting guest.
        let mut may_unseat = self.heats.is_none();
        let mut events = self.at_each_table(SharedWheelEvent::RoomRoundEnded, |draft| {
            let seated = draft.table.seated().count();
            self.end_round(draft, Ending { leaving: &[], in_hundreds: false, may_unseat })?;
            may_unseat &= draft.table.seated().count() == seated;
            Ok(())
        })?;
        events.extend(self.end_of_heat_due());
        Ok(events)
    }
}

fn stop_bets(draft: &mut Draft<Event>) -> Result<(), TableRefusal> {
    match draft.table.stage() {
        Stage::Betting => draft.emit(|game| TableEvent::BetsClosed { game }),
        Stage::Closed | Stage::Settled => Ok(()),
    }
}
