//! Deciding what needs both a table and its players' cash: ends of rounds, stays and the night.

use super::event::{Event, FloorEvent};
use super::farewell::{Departure, Farewell};
use super::floor::{Decision, Floor};
use crate::engine::require;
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

    /// As [`Self::at`], for steps that need to know a seat's cash.
    pub(super) fn at_seat(
        &self,
        game: &TableId,
        seat: SeatNo,
        steps: impl FnOnce(&mut Draft, Money) -> Result<(), TableRefusal>,
    ) -> Decision {
        let cash = self.player_at(game, seat)?.cash;
        self.at(game, |draft| steps(draft, cash))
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
    ) -> Result<(), TableRefusal> {
        let table = &draft.table;
        require(!table.has_bets(), TableRefusal::NotSpun)?;
        leaving.iter().try_for_each(|&seat| table.seat(seat).map(drop))?;
        if table.stage() != Stage::Betting || table.dealing != Dealing::Dealer {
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
        let unseated = self.to_unseat(table, staying.collect());
        self.see_off_each(draft, |table, number, seat| {
            own_reason(table, number, seat)
                .or(unseated.contains(&number).then_some(Departure::Idle))
        })
    }

    pub(super) fn close(&self) -> Decision {
        let mut events = Vec::new();
        for table in &self.tables {
            events.extend(self.at(&table.id, |draft| {
                if table.stage() != Stage::Betting {
                    draft.emit(|game| TableEvent::RoundEnded { game, idle: Vec::new() })?;
                }
                self.see_off_each(draft, |_, _, _| Some(Departure::NightClosed))
            })?);
        }
        events.push(FloorEvent::Closed.into());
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
