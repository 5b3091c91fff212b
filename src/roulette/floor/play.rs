//! Deciding what needs both a table and its players' cash: ends of rounds, stays and the night.

use super::{Decision, Floor, MOST_IDLE_ROUNDS};
use crate::money::Money;
use crate::night::require;
use crate::roulette::event::{Departure, Event};
use crate::roulette::game::{Dealing, GameId};
use crate::roulette::refusal::Refusal;
use crate::roulette::seat::{Seat, SeatNo};
use crate::roulette::table::{Draft, Stage, Table};

impl Floor {
    pub(super) fn at(
        &self,
        game: &GameId,
        steps: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Decision {
        let mut draft = Draft::of(self.table(game)?);
        steps(&mut draft)?;
        Ok(draft.into_events())
    }

    /// As [`Self::at`], for steps that need to know a seat's cash.
    pub(super) fn at_seat(
        &self,
        game: &GameId,
        seat: SeatNo,
        steps: impl FnOnce(&mut Draft, Money) -> Result<(), Refusal>,
    ) -> Decision {
        let cash = self.player_at(game, seat)?.cash;
        self.at(game, |draft| steps(draft, cash))
    }

    pub(super) fn leave(&self, draft: &mut Draft, seat: SeatNo) -> Result<(), Refusal> {
        let player = self.occupant(draft.table.seat(seat)?);
        match draft.table.stage() {
            Stage::Betting => draft.see_off(seat, player, Departure::Chose),
            _ => draft.emit(|game| Event::MarkedLeaving { game, seat }),
        }
    }

    pub(super) fn end_round(&self, draft: &mut Draft, leaving: &[SeatNo]) -> Result<(), Refusal> {
        let table = &draft.table;
        require(!table.has_bets(), Refusal::NotSpun)?;
        leaving.iter().try_for_each(|&seat| table.seat(seat).map(drop))?;
        if table.stage() != Stage::Betting || table.dealing != Dealing::Dealer {
            let idle = self.idle_seats(table);
            draft.emit(|game| Event::RoundEnded { game, idle })?;
        }
        self.see_off_each(draft, |table, number, seat| {
            if leaving.contains(&number) || seat.is_leaving {
                Some(Departure::Chose)
            } else if table.is_out_of_money(seat, self.occupant(seat).cash) {
                Some(Departure::OutOfMoney)
            } else {
                (seat.idle_rounds >= MOST_IDLE_ROUNDS).then_some(Departure::Idle)
            }
        })
    }

    fn idle_seats(&self, table: &Table) -> Vec<SeatNo> {
        if table.dealing == Dealing::Dealer || self.next_for(table).is_none() {
            return Vec::new();
        }
        let sat_out = table.seated().filter(|(_, seat)| seat.hand.last_round != table.round());
        sat_out.map(|(number, _)| number).collect()
    }

    pub(super) fn close(&self) -> Decision {
        let mut events = Vec::new();
        for table in &self.tables {
            events.extend(self.at(&table.id, |draft| {
                if table.stage() != Stage::Betting {
                    draft.emit(|game| Event::RoundEnded { game, idle: Vec::new() })?;
                }
                self.see_off_each(draft, |_, _, _| Some(Departure::NightClosed))
            })?);
        }
        events.push(Event::Closed);
        Ok(events)
    }

    /// Everyone who has a reason leaves, in seat order.
    fn see_off_each(
        &self,
        draft: &mut Draft,
        reason: impl Fn(&Table, SeatNo, &Seat) -> Option<Departure>,
    ) -> Result<(), Refusal> {
        let table = &draft.table;
        let leavers: Vec<_> = (table.seated())
            .filter_map(|(at, seat)| Some((at, self.occupant(seat), reason(table, at, seat)?)))
            .collect();
        leavers.into_iter().try_for_each(|(seat, player, why)| draft.see_off(seat, player, why))
    }
}
