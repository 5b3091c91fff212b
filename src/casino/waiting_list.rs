//! Deciding who gets a seat.

use super::event::{FloorEvent, PassedOver};
use super::floor::{Decision, Floor};
use super::player::{Place, Player};
use super::refusal::Refusal;
use crate::engine::require;
use crate::money::Money;
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::TableId;
use crate::roulette::table::Table;

impl Floor {
    /// The first in line who can afford `table`.
    pub(crate) fn next_for(&self, table: &Table) -> Option<&Player> {
        self.in_line_for(table.limits.minimum()).next().filter(|_| !self.has_stopped(table))
    }

    /// Those on the list whom some table would seat.
    pub(crate) fn in_line(&self) -> impl Iterator<Item = &Player> {
        self.in_line_for(self.lowest_minimum())
    }

    pub(super) fn in_line_for(&self, minimum: Money) -> impl Iterator<Item = &Player> {
        let seats_themself = |player: &Player| player.has_phone || !self.seat_by_hand;
        self.waiting_here().filter(move |it| seats_themself(it) && it.can_afford(minimum))
    }

    pub(crate) fn lowest_minimum(&self) -> Money {
        self.tables.iter().map(|table| table.limits.minimum()).min().unwrap_or_default()
    }

    pub(super) fn call(&self, game: &TableId, id: PlayerId, present: bool) -> Decision {
        let table = self.table_in_play(game)?;
        let seat = table.free_seats().next().ok_or(Refusal::TableFull)?;
        let player = self.waiting().next().filter(|next| next.id == id).ok_or(Refusal::NotNext)?;
        let to_rear = |reason| FloorEvent::SentToRear { player: id, reason };
        let event = match (present, player.can_afford(table.limits.minimum())) {
            (false, _) => to_rear(PassedOver::Absent),
            (true, false) => to_rear(PassedOver::CannotAfford),
            (true, true) => FloorEvent::Seated { game: game.clone(), seat, player: id },
        };
        Ok(vec![event.into()])
    }

    pub(super) fn seat_next(&self, game: &TableId) -> Decision {
        let table = self.table_in_play(game)?;
        let seat = table.free_seats().next().ok_or(Refusal::TableFull)?;
        let player = self.next_for(table).ok_or(Refusal::NobodyWaiting)?.id;
        Ok(vec![FloorEvent::Seated { game: game.clone(), seat, player }.into()])
    }

    pub(super) fn sit(&self, game: &TableId, seat: SeatNo, id: PlayerId) -> Decision {
        let (table, player) = (self.table_in_play(game)?, self.player(id)?);
        require(table.free_seats().any(|free| free == seat), Refusal::SeatNotFree(seat))?;
        self.check_may_sit(table, player)?;
        self.seat(game, seat, player)
    }

    /// Whether the player may pick any free seat of the table's.
    pub(crate) fn check_may_sit(&self, table: &Table, player: &Player) -> Result<(), Refusal> {
        let minimum = table.limits.minimum();
        require(!self.has_stopped(table), Refusal::AfterLastSpin)?;
        require(player.can_afford(minimum), Refusal::CannotAfford(minimum))?;
        require(self.next_for(table).is_none_or(|next| next.id == player.id), Refusal::OthersAhead)
    }

    pub(super) fn place(&self, game: &TableId, id: PlayerId) -> Decision {
        let (table, player) = (self.table_in_play(game)?, self.player(id)?);
        let seat = table.free_seats().next().ok_or(Refusal::TableFull)?;
        let minimum = table.limits.minimum();
        require(player.can_afford(minimum), Refusal::CannotAfford(minimum))?;
        self.seat(game, seat, player)
    }

    fn seat(&self, game: &TableId, seat: SeatNo, player: &Player) -> Decision {
        let id = player.id;
        let mut events = if player.place == Place::Waiting { Vec::new() } else { self.rejoin(id)? };
        events.push(FloorEvent::Seated { game: game.clone(), seat, player: id }.into());
        Ok(events)
    }
}
