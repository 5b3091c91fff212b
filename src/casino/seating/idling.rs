//! Who gives up a seat at a table that deals itself, by sitting out while others wait.

use std::cmp::Reverse;

use crate::casino::CasinoNight;
use crate::casino::limits::MOST_IDLE_ROUNDS;
use crate::roulette::{Dealing, Seat, SeatNo, Table};

impl CasinoNight {
    /// Those whose sitting out of the round in play counts against them.
    pub(crate) fn idle_seats(&self, table: &Table) -> Vec<SeatNo> {
        if table.dealing == Dealing::Dealer || self.next_for(table).is_none() {
            return Vec::new();
        }
        let sat_out = |seat: &Seat| seat.ledger.last_round != table.round();
        let idle = table.seated().filter(|(_, seat)| sat_out(seat) && !seat.joined_late);
        idle.map(|(number, _)| number).collect()
    }

    /// Which of the players who would otherwise stay must make room, once a round has ended.
    pub(crate) fn to_unseat(
        &self,
        table: &Table,
        mut staying: Vec<(SeatNo, &Seat)>,
    ) -> Vec<SeatNo> {
        let free_here = table.model.seats() - staying.len();
        staying.retain(|(_, seat)| seat.idle_rounds >= MOST_IDLE_ROUNDS);
        if !staying.is_empty() {
            // Among those idle equally long while others waited, the oldest last bet goes first.
            staying.sort_by_key(|(_, seat)| (Reverse(seat.idle_rounds), seat.ledger.last_round));
            let waiting = self.in_line_for(table.limits.minimum()).count();
            staying.truncate(waiting.saturating_sub(free_here + self.free_elsewhere(table)));
        }
        staying.into_iter().map(|(number, _)| number).collect()
    }

    /// Free seats that other tables will soon give to anyone who could afford `table`.
    fn free_elsewhere(&self, table: &Table) -> usize {
        let would_take_them = |other: &&Table| {
            other.id != table.id
                && other.dealing != Dealing::Dealer
                && other.limits.minimum() <= table.limits.minimum()
        };
        self.tables.iter().filter(would_take_them).flat_map(Table::free_seats).count()
    }

    /// How many more rounds an idle player can sit out before their seat may be given away.
    pub(crate) fn rounds_to_spare(&self, table: &Table, seat: &Seat) -> Option<u32> {
        let is_at_risk = seat.idle_rounds > 0 && self.next_for(table).is_some();
        is_at_risk.then(|| MOST_IDLE_ROUNDS.saturating_sub(seat.idle_rounds).max(1))
    }
}
