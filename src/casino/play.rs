//! Deciding what needs both a table and its players' cash: ends of rounds, stays and the night.

use super::command::Command;
use super::event::{Event, FloorEvent};
use super::farewell::{Departure, Farewell};
use super::floor::{Decision, Floor};
use super::refusal::Refusal;
use super::room_wheel::RoomEvent;
use crate::chance::NightKey;
use crate::engine::{Source, require};
use crate::money::Money;
use crate::roulette::event::TableEvent;
use crate::roulette::refusal::TableRefusal;
use crate::roulette::seat::{Seat, SeatNo};
use crate::roulette::setup::{Dealing, TableId};
use crate::roulette::table::{self, Stage, Table};

type Draft = table::Draft<Event>;

impl Floor {
    pub(super) fn at(
        &self,
        game: &TableId,
        steps: impl FnOnce(&mut Draft) -> Result<(), TableRefusal>,
    ) -> Decision {
        let mut draft = Draft::of(self.table(game)?);
        steps(&mut draft)?;
        Ok(draft.into_events())
    }

    /// As [`Self::at`], for a step of a round at a table that has a wheel to itself.
    pub(super) fn at_own_wheel(
        &self,
        game: &TableId,
        round: u64,
        steps: impl FnOnce(&mut Draft) -> Result<(), TableRefusal>,
    ) -> Decision {
        require(self.table(game)?.dealing != Dealing::Room, Refusal::OnRoomWheel)?;
        self.at(game, |draft| steps(draft.in_round(round)?))
    }

    pub(super) fn draw_spin(
        &self,
        game: &TableId,
        round: u64,
        key: &NightKey,
    ) -> Result<Command, Refusal> {
        let table = self.table(game)?;
        require(self.wheel_of(table) == Source::Drawn, Refusal::RealWheel)?;
        require(table.round() == round, TableRefusal::WrongRound)?;
        let pocket = table.model.spin(&mut key.at(game.as_str(), table.books.rounds));
        Ok(Command::Spin { game: game.clone(), round, pocket })
    }

    /// As [`Self::at`], for steps that spend a seat's money and so need to know its cash.
    pub(super) fn at_seat(
        &self,
        game: &TableId,
        seat: SeatNo,
        steps: impl Fn(&mut Draft, Money) -> Result<(), TableRefusal>,
    ) -> Decision {
        self.table_in_play(game)?;
        let cash = self.player_at(game, seat)?.cash;
        match self.at(game, |draft| steps(draft, cash)) {
            Err(Refusal::Table(TableRefusal::ShortOfChips { buy_in: Some(amount), .. }))
                if self.house.buy_as_needed =>
            {
                self.at(game, |draft| {
                    draft.buy_in(seat, amount, cash)?;
                    steps(draft, amount.short_of(cash))
                })
            }
            decision => decision,
        }
    }

    pub(super) fn leave(&self, draft: &mut Draft, seat: SeatNo) -> Result<(), TableRefusal> {
        draft.table.seat(seat)?;
        match draft.table.stage() {
            Stage::Betting => self.see_off(draft, seat, Departure::Chose),
            _ => draft.emit(|game| TableEvent::MarkedLeaving { game, seat }),
        }
    }

    pub(super) fn end_round(
        &self,
        draft: &mut Draft,
        leaving: &[SeatNo],
        may_unseat: bool,
    ) -> Result<(), TableRefusal> {
        let table = &draft.table;
        require(!table.has_bets(), TableRefusal::NotSpun)?;
        leaving.iter().try_for_each(|&seat| table.seat(seat).map(drop))?;
        let is_last = self.rounds_left(table).is_some_and(|left| left > 0);
        if table.stage() != Stage::Betting || table.dealing != Dealing::Dealer || is_last {
            let idle = self.idle_seats(table);
            draft.emit(|game| TableEvent::RoundEnded { game, idle })?;
        }
        let own_reason = |table: &Table, number: SeatNo, seat: &Seat| {
            if leaving.contains(&number) || seat.is_leaving {
                return Some(Departure::Chose);
            }
            table.is_out_of_money(seat, self.occupant(seat).cash).then_some(Departure::OutOfMoney)
        };
        let table = &draft.table;
        let staying = table.seated().filter(|&(at, seat)| own_reason(table, at, seat).is_none());
        let unseated = self.to_unseat(table, staying.filter(|_| may_unseat).collect());
        self.see_off_each(draft, |table, number, seat| {
            own_reason(table, number, seat)
                .or(unseated.contains(&number).then_some(Departure::Idle))
        })
    }

    pub(super) fn close(&self) -> Decision {
        let mut events = self.clear_the_floor()?;
        events.push(FloorEvent::Closed.into());
        Ok(events)
    }

    /// Ends every round and every stay, and settles with those who still have real chips.
    pub(super) fn clear_the_floor(&self) -> Decision {
        let mut events = Vec::new();
        for table in &self.tables {
            events.extend(self.at(&table.id, |draft| {
                if table.stage() != Stage::Betting {
                    draft.emit(|game| TableEvent::RoundEnded { game, idle: Vec::new() })?;
                }
                self.see_off_each(draft, |_, _, _| Some(Departure::NightClosed))
            })?);
        }
        events.extend(
            (self.room.stage != Stage::Betting).then_some(RoomEvent::RoomRoundEnded.into()),
        );
        events.extend(self.write_off());
        Ok(events)
    }

    /// Everyone who has a reason leaves, in seat order.
    fn see_off_each(
        &self,
        draft: &mut Draft,
        reason: impl Fn(&Table, SeatNo, &Seat) -> Option<Departure>,
    ) -> Result<(), TableRefusal> {
        let table = &draft.table;
        let leavers: Vec<_> = (table.seated())
            .filter_map(|(at, seat)| Some((at, reason(table, at, seat)?)))
            .collect();
        leavers.into_iter().try_for_each(|(seat, why)| self.see_off(draft, seat, why))
    }

    /// Returns any bets that are down, works out the rewards and frees the seat.
    pub(super) fn see_off(
        &self,
        draft: &mut Draft,
        seat: SeatNo,
        reason: Departure,
    ) -> Result<(), TableRefusal> {
        draft.withdraw_all(seat)?;
        let taken = draft.table.seat(seat)?;
        let (player, ledger) = (self.occupant(taken), &taken.ledger);
        let rewards = player.profile.tier().rewards(ledger.transactions, ledger.wagered);
        let result = (ledger.paid + rewards.total()).minus(ledger.wagered);
        let farewell = Farewell { reason, cash: player.cash, chips: ledger.stack, rewards, result };
        draft.table.free(seat, farewell.chips, rewards.total())?;
        let game = draft.table.id.clone();
        draft.record(FloorEvent::Left { game, seat, player: player.id, farewell });
        Ok(())
    }
}
