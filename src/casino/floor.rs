//! The state of a casino night: its tables, its players and the waiting list.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::desk::{Dealings, Desk};
use super::event::Event;
use super::finish::Finish;
use super::house::House;
use super::names::NameCounts;
use super::player::{Place, Player};
use super::queue::Queue;
use super::refusal::Refusal;
use super::room_wheel::RoomWheel;
use super::vip_id::VipId;
use crate::engine::{RulesVersion, Source};
use crate::money::Money;
use crate::roulette::Model;
use crate::roulette::seat::{PlayerId, Seat, SeatNo};
use crate::roulette::setup::{Dealing, TableId};
use crate::roulette::table::Table;

pub(super) type Decision = Result<Vec<Event>, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Floor {
    pub(super) models: Vec<Arc<Model>>,
    pub(super) tables: Vec<Table>,
    pub(super) players: Vec<Player>,
    pub(super) waiting: Queue,
    /// Those who have ever had a seat.
    pub(super) have_sat: BTreeSet<PlayerId>,
    /// The ids of those who are waiting or seated.
    pub(super) vip_ids: HashSet<VipId>,
    pub(super) names: NameCounts,
    pub(super) version: RulesVersion,
    /// A guest with no phone is seated only by the host or a dealer.
    pub(crate) seat_by_hand: bool,
    pub(super) wheel: Source,
    pub(crate) guest_cash: Money,
    /// Setting a player's cash withdraws the old amount and issues the new.
    pub(super) cash_issued: Money,
    pub(super) cash_withdrawn: Money,
    pub(super) closed: bool,
    pub(crate) house: House,
    pub(crate) room: RoomWheel,
    pub(crate) desk: Desk,
    pub(crate) finish: Finish,
    pub(crate) is_paused: bool,
    /// The host's, for every screen.
    pub(crate) message: Option<String>,
}

impl Floor {
    pub(crate) fn models(&self) -> impl Iterator<Item = &Model> {
        self.models.iter().map(Arc::as_ref)
    }

    pub(crate) fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub(crate) fn table(&self, game: &TableId) -> Result<&Table, Refusal> {
        Ok(&self.tables[self.table_index(game).ok_or(Refusal::UnknownTable)?])
    }

    pub(crate) fn table_index(&self, game: &TableId) -> Option<usize> {
        self.tables.iter().position(|table| table.id == *game)
    }

    /// Everyone who has not been removed, in the order of joining.
    pub(crate) fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.place != Place::Removed)
    }

    /// Even those who have been removed.
    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    /// A player who has not been removed.
    pub(crate) fn player(&self, id: PlayerId) -> Result<&Player, Refusal> {
        let player = self.players.get(id.index()).filter(|player| player.place != Place::Removed);
        player.ok_or(Refusal::UnknownPlayer)
    }

    pub(crate) fn occupant(&self, seat: &Seat) -> &Player {
        &self.players[seat.player.index()]
    }

    pub(crate) fn player_at(&self, game: &TableId, seat: SeatNo) -> Result<&Player, Refusal> {
        Ok(self.occupant(self.table(game)?.seat(seat)?))
    }

    /// The list, from its front.
    pub(crate) fn waiting(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.waiting.all().map(|id| &self.players[id.index()])
    }

    /// Those on the list who have arrived, from its front.
    pub(crate) fn waiting_here(&self) -> impl Iterator<Item = &Player> {
        self.waiting.here().map(|id| &self.players[id.index()])
    }

    /// The player's name, with their number if anyone else is shown under the same one.
    pub(crate) fn label(&self, player: &Player) -> String {
        let name = player.shown_name();
        let is_shared = self.names.sharing(&name, &self.players) > 1;
        if is_shared { format!("{name} (no. {})", player.id.0) } else { name }
    }

    pub(crate) fn label_of(&self, id: PlayerId) -> String {
        self.players.get(id.index()).map(|player| self.label(player)).unwrap_or_default()
    }

    /// What guests call the table with this index.
    pub(crate) fn table_name(&self, index: usize) -> String {
        let given = self.tables.get(index).and_then(|table| table.name.as_ref());
        given.map_or_else(|| format!("Table {}", index + 1), ToString::to_string)
    }

    /// Even one who has been removed.
    pub(crate) fn name_of(&self, id: PlayerId) -> String {
        self.players.get(id.index()).map(Player::shown_name).unwrap_or_default()
    }

    pub(crate) fn has_sat(&self, player: PlayerId) -> bool {
        self.have_sat.contains(&player)
    }

    pub(crate) fn removed(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.place == Place::Removed)
    }

    /// The kind that a table has unless it is given another.
    pub(crate) fn wheel(&self) -> Source {
        self.wheel
    }

    pub(crate) fn wheel_of(&self, table: &Table) -> Source {
        if table.dealing == Dealing::Room {
            self.room.source
        } else {
            table.wheel.unwrap_or(self.wheel)
        }
    }

    pub(super) fn wheel_at(&self, game: &TableId) -> Source {
        self.table(game).map_or(self.wheel, |table| self.wheel_of(table))
    }

    /// They joined by phone, or the host, a dealer or the cashier served them.
    pub(crate) fn has_come(&self, player: &Player) -> bool {
        let was_topped_up = player.account.top_ups.dollars() > 0;
        player.has_arrived
            || was_topped_up
            || self.desk.dealings_of(player.id) != Dealings::default()
    }
}
