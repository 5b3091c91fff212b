//! Who gets a seat, and who gives one up.

mod idling;
mod leaving;
mod timers;
mod waiting_list;

use std::mem;

use serde::{Deserialize, Serialize};

use super::guests::{Farewell, Guest, Place};
use super::{CasinoNight, Decision, NO_SUCH_TABLE, Refusal};
use crate::Money;
use crate::engine::{GuestId, InvalidEvent, require};
use crate::roulette::bank::spendable;
use crate::roulette::{SeatNo, Table, TableId};

pub(crate) use waiting_list::Queue;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SeatingCommand {
    Rejoin {
        player: GuestId,
    },
    LeaveLine {
        player: GuestId,
    },
    /// Calls the player at the front of the list, who must be `player`.
    Call {
        game: TableId,
        player: GuestId,
        present: bool,
        /// Cash counts only in whole hundreds, as the console's buy-ins are.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(skip))]
        in_hundreds: bool,
    },
    /// Seats the first on the list who has arrived and can afford the game.
    SeatNext {
        game: TableId,
    },
    /// A player picks a seat, when nobody is ahead of them.
    Sit {
        game: TableId,
        seat: SeatNo,
        player: GuestId,
    },
    /// The host or a dealer seats any guest, wherever they are on the list.
    Place {
        game: TableId,
        player: GuestId,
    },
    /// At once while betting is open, and otherwise when the round ends.
    Leave {
        game: TableId,
        seat: SeatNo,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SeatingEvent {
    Rejoined { player: GuestId },
    LeftLine { player: GuestId },
    SentToRear { player: GuestId, reason: PassedOver },
    Seated { game: TableId, seat: SeatNo, player: GuestId },
    Left { game: TableId, seat: SeatNo, player: GuestId, farewell: Farewell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PassedOver {
    Absent,
    CannotAfford,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SeatingRefusal {
    #[error("that guest is already waiting or seated")]
    AlreadyIn,
    #[error("that guest is not in line")]
    NotInLine,
    #[error("that guest is not at the front of the list")]
    NotNext,
    #[error("nobody who can afford this table is waiting")]
    NobodyWaiting,
    #[error("others are waiting, so join the list")]
    OthersAhead,
    #[error("that takes at least {0}; ask the host for a top-up")]
    CannotAfford(Money),
    #[error("every seat is taken")]
    TableFull,
    #[error("seat {0} is not free")]
    SeatNotFree(SeatNo),
}

impl CasinoNight {
    pub(crate) fn decide_seating(&self, command: &SeatingCommand) -> Decision {
        use SeatingCommand::*;
        match *command {
            Rejoin { player } => self.rejoin(player),
            LeaveLine { player } => {
                let is_waiting = self.player(player)?.place == super::guests::Place::Waiting;
                require(is_waiting, SeatingRefusal::NotInLine)?;
                Ok(vec![SeatingEvent::LeftLine { player }.into()])
            }
            Call { ref game, player, present, in_hundreds } => {
                self.call(game, player, present, in_hundreds)
            }
            SeatNext { ref game } => self.seat_next(game),
            Sit { ref game, seat, player } => self.sit(game, seat, player),
            Place { ref game, player } => self.place(game, player),
            Leave { ref game, seat } => self.at(game, |draft| self.leave(draft, seat)),
        }
    }

    pub(crate) fn rejoin(&self, id: GuestId) -> Decision {
        let player = self.player(id)?;
        require(player.place == Place::Away, SeatingRefusal::AlreadyIn)?;
        player.vip_id.map(|id| self.check_id_is_free(id)).transpose()?;
        let lowest = self.lowest_minimum();
        require(player.can_afford(lowest), SeatingRefusal::CannotAfford(lowest))?;
        Ok(vec![SeatingEvent::Rejoined { player: id }.into()])
    }

    fn call(&self, game: &TableId, id: GuestId, present: bool, in_hundreds: bool) -> Decision {
        let table = self.table_in_play(game)?;
        let seat = table.free_seats().next().ok_or(SeatingRefusal::TableFull)?;
        let player =
            self.waiting().next().filter(|next| next.id == id).ok_or(SeatingRefusal::NotNext)?;
        let to_rear = |reason| SeatingEvent::SentToRear { player: id, reason };
        let means = spendable(player.cash, in_hundreds) + player.chips.value();
        let event = match (present, means >= table.limits.minimum()) {
            (false, _) => to_rear(PassedOver::Absent),
            (true, false) => to_rear(PassedOver::CannotAfford),
            (true, true) => SeatingEvent::Seated { game: game.clone(), seat, player: id },
        };
        Ok(vec![event.into()])
    }

    fn seat_next(&self, game: &TableId) -> Decision {
        let table = self.table_in_play(game)?;
        let seat = table.free_seats().next().ok_or(SeatingRefusal::TableFull)?;
        let player = self.next_for(table).ok_or(SeatingRefusal::NobodyWaiting)?.id;
        Ok(vec![SeatingEvent::Seated { game: game.clone(), seat, player }.into()])
    }

    fn sit(&self, game: &TableId, seat: SeatNo, id: GuestId) -> Decision {
        let (table, player) = (self.table_in_play(game)?, self.player(id)?);
        require(table.free_seats().any(|free| free == seat), SeatingRefusal::SeatNotFree(seat))?;
        self.check_may_sit(table, player)?;
        self.seat(game, seat, player)
    }

    /// Whether the player may pick any free seat of the table's.
    pub(crate) fn check_may_sit(&self, table: &Table, player: &Guest) -> Result<(), Refusal> {
        let minimum = table.limits.minimum();
        require(!self.has_stopped(table), Refusal::AfterLastSpin)?;
        require(player.can_afford(minimum), SeatingRefusal::CannotAfford(minimum))?;
        let is_first = self.next_for(table).is_none_or(|next| next.id == player.id);
        Ok(require(is_first, SeatingRefusal::OthersAhead)?)
    }

    fn place(&self, game: &TableId, id: GuestId) -> Decision {
        let (table, player) = (self.table_in_play(game)?, self.player(id)?);
        let seat = table.free_seats().next().ok_or(SeatingRefusal::TableFull)?;
        let minimum = table.limits.minimum();
        require(player.can_afford(minimum), SeatingRefusal::CannotAfford(minimum))?;
        self.seat(game, seat, player)
    }

    pub(crate) fn seat(&self, game: &TableId, seat: SeatNo, player: &Guest) -> Decision {
        let id = player.id;
        let mut events = if player.place == Place::Waiting { Vec::new() } else { self.rejoin(id)? };
        events.push(SeatingEvent::Seated { game: game.clone(), seat, player: id }.into());
        Ok(events)
    }

    pub(crate) fn has_sat(&self, player: GuestId) -> bool {
        self.have_sat.contains(&player)
    }

    pub(crate) fn apply_to_seating(&mut self, event: &SeatingEvent) -> Result<(), InvalidEvent> {
        use SeatingEvent::*;
        match *event {
            Rejoined { player } => {
                self.require_at(player, Place::Away)?;
                self.move_to(player, Place::Waiting)
            }
            LeftLine { player } => {
                self.require_at(player, Place::Waiting)?;
                self.player_mut(player)?.last_farewell = None;
                self.move_to(player, Place::Away)
            }
            SentToRear { player, .. } => {
                self.require_at(player, Place::Waiting)?;
                self.move_to(player, Place::Waiting)
            }
            Seated { ref game, seat, player } => self.take_seat(game, seat, player),
            Left { ref game, seat, player, ref farewell } => {
                self.stand_up(game, seat, player, farewell)
            }
        }
    }

    fn require_at(&self, id: GuestId, place: Place) -> Result<(), InvalidEvent> {
        let is_there = self.player(id).is_ok_and(|player| player.place == place);
        require(is_there, InvalidEvent("the player was somewhere else"))
    }

    /// Moving to `Waiting` means the rear of the list.
    pub(crate) fn move_to(&mut self, id: GuestId, place: Place) -> Result<(), InvalidEvent> {
        self.player_mut(id)?;
        self.waiting.remove(id);
        if place == Place::Waiting {
            self.waiting.join_at_rear(id, self.roster.is_here(id));
        }
        self.update(id, |player| player.place = place)
    }

    fn take_seat(&mut self, game: &TableId, seat: SeatNo, id: GuestId) -> Result<(), InvalidEvent> {
        self.require_at(id, Place::Waiting)?;
        let table = self.table_index(game).ok_or(NO_SUCH_TABLE)?;
        self.roster.set_here(id, true)?;
        let stack = mem::take(&mut self.player_mut(id)?.chips);
        self.tables[table].sit(seat, id, stack)?;
        self.have_sat.insert(id);
        self.move_to(id, Place::Seated { table, seat })
    }
}
