//! Deciding a round on the room's wheel, which is one round at each table that shares it.

use super::command::Command;
use super::event::Event;
use super::floor::{Decision, Floor};
use super::refusal::Refusal;
use super::room_wheel::RoomEvent;
use crate::chance::NightKey;
use crate::engine::{Source, require};
use crate::roulette::event::TableEvent;
use crate::roulette::refusal::TableRefusal;
use crate::roulette::setup::Dealing;
use crate::roulette::table::{Draft, Stage, Table};
use crate::roulette::{Model, Pocket};

/// The name of its stream of draws.
const STREAM: &str = "room";

impl Floor {
    pub(crate) fn room_tables(&self) -> impl Iterator<Item = &Table> + Clone {
        self.tables.iter().filter(|table| table.dealing == Dealing::Room)
    }

    /// That of its first table. They all have the same pockets and colours.
    pub(crate) fn room_model(&self) -> Result<&Model, Refusal> {
        self.room_tables().next().map(|table| &*table.model).ok_or(Refusal::NoRoomWheel)
    }

    pub(crate) fn room_has_bets(&self) -> bool {
        self.room_tables().any(Table::has_bets)
    }

    pub(super) fn set_room_wheel(&self, wheel: Source) -> Decision {
        require(self.room.stage == Stage::Betting, Refusal::WheelInPlay)?;
        Ok(vec![RoomEvent::WheelSet { wheel }.into()])
    }

    fn in_room_round(&self, round: u64) -> Result<(), TableRefusal> {
        require(round == self.room.round(), TableRefusal::WrongRound)
    }

    fn at_each_table(
        &self,
        event: RoomEvent,
        mut steps: impl FnMut(&mut Draft<Event>) -> Result<(), TableRefusal>,
    ) -> Decision {
        let mut events = vec![event.into()];
        for table in self.room_tables() {
            let mut draft = Draft::of(table);
            steps(&mut draft)?;
            events.extend(draft.into_events());
        }
        Ok(events)
    }

    pub(super) fn close_room_bets(&self, round: u64) -> Decision {
        self.in_room_round(round)?;
        require(self.room.stage == Stage::Betting, TableRefusal::BetsClosed)?;
        require(self.room_has_bets(), TableRefusal::NoBets)?;
        self.at_each_table(RoomEvent::RoomBetsClosed, stop_bets)
    }

    pub(super) fn reopen_room_bets(&self, round: u64) -> Decision {
        self.in_room_round(round)?;
        require(self.room.can_reopen, TableRefusal::CannotReopen)?;
        self.at_each_table(RoomEvent::RoomBetsReopened, Draft::reopen_bets)
    }

    pub(super) fn draw_room_spin(&self, round: u64, key: &NightKey) -> Result<Command, Refusal> {
        require(self.room.source == Source::Drawn, Refusal::RealWheel)?;
        self.in_room_round(round)?;
        let pocket = self.room_model()?.spin(&mut key.at(STREAM, self.room.spins));
        Ok(Command::SpinRoom { round, pocket })
    }

    /// A table with no bet down has no round of its own, so the report lists no empty ones.
    pub(super) fn spin_room(&self, round: u64, pocket: Pocket) -> Decision {
        self.in_room_round(round)?;
        require(self.room.stage != Stage::Settled, TableRefusal::AlreadySpun)?;
        require(self.room_has_bets(), TableRefusal::NoBets)?;
        let ball = self.room_model()?.ball(pocket).ok_or(TableRefusal::NoSuchPocket(pocket))?;
        self.at_each_table(RoomEvent::RoomSpun { ball }, |draft| {
            if draft.table.has_bets() { draft.spin(pocket) } else { stop_bets(draft) }
        })
    }

    pub(super) fn undo_room_spin(&self, round: u64) -> Decision {
        require(self.room.source == Source::Manual, Refusal::DrawnSpin)?;
        self.in_room_round(round)?;
        require(self.room.stage == Stage::Settled, TableRefusal::NoSpinToUndo)?;
        self.at_each_table(RoomEvent::RoomSpinUndone, |draft| {
            if draft.table.stage() == Stage::Settled { draft.undo_spin() } else { Ok(()) }
        })
    }

    pub(super) fn end_room_round(&self, round: u64) -> Decision {
        self.in_room_round(round)?;
        // One table at a time makes room, or each would free a seat for the same waiting guest.
        let mut may_unseat = true;
        self.at_each_table(RoomEvent::RoomRoundEnded, |draft| {
            let seated = draft.table.seated().count();
            self.end_round(draft, &[], may_unseat)?;
            may_unseat &= draft.table.seated().count() == seated;
            Ok(())
        })
    }
}

fn stop_bets(draft: &mut Draft<Event>) -> Result<(), TableRefusal> {
    match draft.table.stage() {
        Stage::Betting => draft.emit(|game| TableEvent::BetsClosed { game }),
        Stage::Closed | Stage::Settled => Ok(()),
    }
}
