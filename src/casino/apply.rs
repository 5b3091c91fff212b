//! How events change the players, the list and the set of tables.

use std::mem;
use std::sync::Arc;

use super::account::Account;
use super::event::FloorEvent;
use super::farewell::Farewell;
use super::floor::Floor;
use super::limits::MOST_TABLES;
use super::player::{Entrant, Place, Player};
use crate::chips::Chips;
use crate::engine::{InvalidEvent, require};
use crate::money::Money;
use crate::roulette::event::TableEvent;
use crate::roulette::seat::{PlayerId, Seat, SeatNo};
use crate::roulette::setup::{TableId, TableSetup};
use crate::roulette::table::Table;

const NO_SUCH_TABLE: InvalidEvent = InvalidEvent("there is no such game");

impl Floor {
    pub(super) fn apply_at_table(&mut self, event: &TableEvent) -> Result<(), InvalidEvent> {
        // A table holds only chips, so the cash for a buy-in comes from the player.
        if let TableEvent::BoughtIn { ref game, seat, amount, .. } = *event {
            let player = self.player_mut(self.taken_seat(game, seat)?.player)?;
            player.cash = player.cash.checked_sub(amount).ok_or(InvalidEvent("too little cash"))?;
        }
        if let TableEvent::RoundEnded { game, .. } = event {
            let index = self.table_index(game).ok_or(NO_SUCH_TABLE)?;
            self.finish.note_end_of_round(Some(index));
        }
        self.table_mut(event.table())?.apply(event)
    }

    pub(super) fn apply_to_floor(&mut self, event: &FloorEvent) -> Result<(), InvalidEvent> {
        match *event {
            FloorEvent::Joined { player, ref entrant } => self.add_player(player, entrant, true)?,
            FloorEvent::Invited { player, ref entrant } => {
                self.add_player(player, entrant, false)?
            }
            FloorEvent::TableNamed { ref game, ref name } => {
                self.table_mut(game)?.name.clone_from(name)
            }
            FloorEvent::Arrived { player } => {
                self.player_mut(player)?.has_arrived = true;
                self.waiting.mark_here(player);
            }
            FloorEvent::PhoneLinked { player } => self.player_mut(player)?.has_phone = true,
            FloorEvent::Rejoined { player } => {
                require(self.player_mut(player)?.place == Place::Away, InvalidEvent("not away"))?;
                self.move_to(player, Place::Waiting)?;
            }
            FloorEvent::ProfileSet { player, ref profile } => {
                self.rename(player, |floor| {
                    floor.update(player, |it| it.profile = profile.clone())
                })?;
            }
            FloorEvent::CashSet { player, from, to } => {
                require(
                    self.player_mut(player)?.cash == from,
                    InvalidEvent("the cash was not that"),
                )?;
                let player = self.player_mut(player)?;
                (player.cash, player.account.top_ups) =
                    (to, player.account.top_ups + to.minus(from));
                self.reissue(from, to)?;
            }
            FloorEvent::Removed { player } => {
                let place = self.player_mut(player)?.place;
                require(
                    !matches!(place, Place::Seated { .. }),
                    InvalidEvent("the player is seated"),
                )?;
                self.rename(player, |floor| floor.move_to(player, Place::Removed))?;
            }
            FloorEvent::SentToRear { player, .. } => {
                self.require_waiting(player)?;
                self.move_to(player, Place::Waiting)?;
            }
            FloorEvent::ModelAdded { ref model } => self.models.push(Arc::from(model.clone())),
            FloorEvent::GameOpened { ref game, ref setup } => self.add_table(game, setup)?,
            FloorEvent::Seated { ref game, seat, player } => self.take_seat(game, seat, player)?,
            FloorEvent::Left { ref game, seat, player, ref farewell } => {
                self.stand_up(game, seat, player, farewell)?;
            }
            FloorEvent::Closed => self.closed = true,
        }
        Ok(())
    }

    fn table_mut(&mut self, game: &TableId) -> Result<&mut Table, InvalidEvent> {
        self.tables.iter_mut().find(|table| table.id == *game).ok_or(NO_SUCH_TABLE)
    }

    pub(super) fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, InvalidEvent> {
        self.players.get_mut(id.index()).ok_or(InvalidEvent("there is no such player"))
    }

    fn taken_seat(&self, game: &TableId, seat: SeatNo) -> Result<&Seat, InvalidEvent> {
        let taken = self.table(game).ok().and_then(|table| table.seat(seat).ok());
        taken.ok_or(InvalidEvent("the seat is empty"))
    }

    fn require_waiting(&mut self, id: PlayerId) -> Result<(), InvalidEvent> {
        require(
            self.player_mut(id)?.place == Place::Waiting,
            InvalidEvent("the player is not waiting"),
        )
    }

    /// Changes a player, keeping the set of ids in use true.
    fn update(
        &mut self,
        id: PlayerId,
        change: impl FnOnce(&mut Player),
    ) -> Result<(), InvalidEvent> {
        let id_in_use = |player: &Player| player.profile.vip_id().filter(|_| player.is_active());
        let player = self.player_mut(id)?;
        let before = id_in_use(player);
        change(player);
        let after = id_in_use(player);
        if let Some(before) = before {
            self.vip_ids.remove(&before);
        }
        self.vip_ids.extend(after);
        Ok(())
    }

    /// Makes a change that may alter or free a player's name, keeping the counts of names true.
    fn rename(
        &mut self,
        id: PlayerId,
        change: impl FnOnce(&mut Self) -> Result<(), InvalidEvent>,
    ) -> Result<(), InvalidEvent> {
        let key = |floor: &Self| floor.names.key_of(floor.players.get(id.index())?);
        let before = key(self);
        change(self)?;
        self.names.replace(before, key(self));
        Ok(())
    }

    /// Moving to `Waiting` means the rear of the list.
    fn move_to(&mut self, id: PlayerId, place: Place) -> Result<(), InvalidEvent> {
        let has_arrived = self.player_mut(id)?.has_arrived;
        self.waiting.remove(id);
        if place == Place::Waiting {
            self.waiting.join_at_rear(id, has_arrived);
        }
        self.update(id, |player| player.place = place)
    }

    pub(super) fn reissue(&mut self, from: Money, to: Money) -> Result<(), InvalidEvent> {
        self.cash_issued += to;
        self.cash_withdrawn += from;
        require(self.cash_issued <= Money::CEILING, InvalidEvent("too much cash is issued"))
    }

    pub(super) fn add_player(
        &mut self,
        id: PlayerId,
        entrant: &Entrant,
        has_arrived: bool,
    ) -> Result<(), InvalidEvent> {
        require(
            id.index() == self.players.len(),
            InvalidEvent("the player's number is out of order"),
        )?;
        self.players.push(Player {
            id,
            profile: entrant.profile.clone(),
            cash: entrant.cash,
            chips: Chips::NONE,
            place: Place::Away,
            has_arrived,
            has_phone: false,
            wagered: Money::ZERO,
            paid: Money::ZERO,
            last_farewell: None,
            account: Account {
                ticket: entrant.ticket.clone(),
                opening: entrant.cash,
                ..Account::default()
            },
        });
        self.names.replace(None, self.players.last().and_then(|it| self.names.key_of(it)));
        self.reissue(Money::ZERO, entrant.cash)?;
        self.move_to(id, Place::Waiting)
    }

    fn add_table(&mut self, game: &TableId, setup: &TableSetup) -> Result<(), InvalidEvent> {
        let model = self.models.iter().find(|model| model.id() == setup.model);
        let model = Arc::clone(model.ok_or(InvalidEvent("there is no such model"))?);
        let position = self.tables.iter().filter(|table| table.model.id() == model.id()).count();
        let fits = *game == TableId::new(model.id(), position + 1)
            && self.tables.len() < MOST_TABLES
            && setup.check().is_ok();
        require(fits, InvalidEvent("no such game could open"))?;
        self.tables.push(Table::new(game.clone(), model, setup));
        Ok(())
    }

    fn take_seat(
        &mut self,
        game: &TableId,
        seat: SeatNo,
        id: PlayerId,
    ) -> Result<(), InvalidEvent> {
        self.require_waiting(id)?;
        let table = self.table_index(game).ok_or(NO_SUCH_TABLE)?;
        let player = self.player_mut(id)?;
        player.has_arrived = true;
        let stack = mem::take(&mut player.chips);
        self.tables[table].sit(seat, id, stack)?;
        self.have_sat.insert(id);
        self.move_to(id, Place::Seated { table, seat })
    }

    fn stand_up(
        &mut self,
        game: &TableId,
        seat: SeatNo,
        id: PlayerId,
        farewell: &Farewell,
    ) -> Result<(), InvalidEvent> {
        let taken = self.taken_seat(game, seat)?;
        require(taken.player == id, InvalidEvent("someone else has the seat"))?;
        let (wagered, paid) = (taken.ledger.wagered, taken.ledger.paid);
        self.table_mut(game)?.free(seat, farewell.chips, farewell.rewards.total())?;
        self.stop_deserted_wheels();
        let player = self.player_mut(id)?;
        player.chips = farewell.chips;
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
