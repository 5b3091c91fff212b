//! The end of a stay at a table.

use super::SeatingEvent;
use crate::Money;
use crate::casino::guests::{Departure, Farewell, Place};
use crate::casino::{CasinoNight, Event};
use crate::engine::{GuestId, InvalidEvent, require};
use crate::roulette::{Draft, Seat, SeatNo, Stage, Table, TableEvent, TableId, TableRefusal};

impl CasinoNight {
    pub(super) fn leave(&self, draft: &mut Draft<Event>, seat: SeatNo) -> Result<(), TableRefusal> {
        draft.table.seat(seat)?;
        match draft.table.stage() {
            Stage::Betting => self.see_off(draft, seat, Departure::Chose),
            _ => draft.emit(|game| TableEvent::MarkedLeaving { game, seat }),
        }
    }

    /// Everyone who has a reason leaves, in seat order.
    pub(crate) fn see_off_each(
        &self,
        draft: &mut Draft<Event>,
        reason: impl Fn(&Table, SeatNo, &Seat) -> Option<Departure>,
    ) -> Result<(), TableRefusal> {
        let table = &draft.table;
        let leavers: Vec<_> = (table.seated())
            .filter_map(|(at, seat)| Some((at, reason(table, at, seat)?)))
            .collect();
        leavers.into_iter().try_for_each(|(seat, why)| self.see_off(draft, seat, why))
    }

    /// Returns any bets that are down, works out the rewards and frees the seat.
    pub(crate) fn see_off(
        &self,
        draft: &mut Draft<Event>,
        seat: SeatNo,
        reason: Departure,
    ) -> Result<(), TableRefusal> {
        draft.withdraw_all(seat)?;
        let taken = draft.table.seat(seat)?;
        let (player, ledger) = (self.occupant(taken), &taken.ledger);
        let rewards = player.tier.rewards(ledger.transactions, ledger.wagered);
        let result = (ledger.paid + rewards.total()).minus(ledger.wagered);
        let farewell = Farewell { reason, cash: player.cash, chips: ledger.stack, rewards, result };
        draft.table.free(seat, farewell.chips, rewards.total())?;
        let game = draft.table.id.clone();
        draft.record(SeatingEvent::Left { game, seat, player: player.id, farewell });
        Ok(())
    }

    pub(super) fn stand_up(
        &mut self,
        game: &TableId,
        seat: SeatNo,
        id: GuestId,
        farewell: &Farewell,
    ) -> Result<(), InvalidEvent> {
        let taken = self.taken_seat(game, seat)?;
        require(taken.player == id, InvalidEvent("someone else has the seat"))?;
        let (wagered, paid) = (taken.ledger.wagered, taken.ledger.paid);
        self.table_mut(game)?.free(seat, farewell.chips, farewell.rewards.total())?;
        self.stop_deserted_wheels();
        let player = self.player_mut(id)?;
        player.chips += farewell.chips;
        player.cash += farewell.rewards.total();
        player.account.rewards += farewell.rewards.total();
        player.wagered += wagered;
        player.paid += paid;
        player.last_farewell = Some(*farewell);
        require(
            player.wagered.max(player.paid) <= Money::CEILING,
            InvalidEvent("too much was staked"),
        )?;
        self.move_to(id, Place::Away)
    }
}
