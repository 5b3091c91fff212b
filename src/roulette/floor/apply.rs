//! How events change the players, the list and the set of games.

use std::mem;
use std::sync::Arc;

use super::{Floor, MOST_TABLES};
use crate::chips::Chips;
use crate::money::Money;
use crate::night::{Misfit, require};
use crate::roulette::event::{Event, Farewell};
use crate::roulette::game::{GameId, GameSetup};
use crate::roulette::player::{Entrant, Place, Player, PlayerId};
use crate::roulette::seat::{Seat, SeatNo};
use crate::roulette::table::Table;

const NO_SUCH_GAME: Misfit = Misfit("there is no such game");

impl Floor {
    /// Takes the floor's part of `event`, before its table takes the rest.
    pub(super) fn apply_to_floor(&mut self, event: &Event) -> Result<(), Misfit> {
        match *event {
            Event::Joined { player, ref entrant } => self.add_player(player, entrant)?,
            Event::Arrived { player } => self.player_mut(player)?.has_arrived = true,
            Event::Rejoined { player } => {
                require(self.player_mut(player)?.place == Place::Away, Misfit("not away"))?;
                self.move_to(player, Place::Waiting)?;
            }
            Event::ProfileSet { player, ref profile } => {
                self.update(player, |player| player.profile = profile.clone())?;
            }
            Event::CashSet { player, from, to } => {
                require(self.player_mut(player)?.cash == from, Misfit("the cash was not that"))?;
                self.player_mut(player)?.cash = to;
                self.reissue(from, to)?;
            }
            Event::Removed { player } => {
                let place = self.player_mut(player)?.place;
                require(!matches!(place, Place::Seated { .. }), Misfit("the player is seated"))?;
                self.move_to(player, Place::Removed)?;
            }
            Event::SentToRear { player, .. } => {
                self.require_waiting(player)?;
                self.move_to(player, Place::Waiting)?;
            }
            Event::ModelAdded { ref model } => self.models.push(Arc::from(model.clone())),
            Event::GameOpened { ref game, ref setup } => self.add_table(game, setup)?,
            Event::Seated { ref game, seat, player } => self.take_seat(game, seat, player)?,
            Event::BoughtIn { ref game, seat, amount, .. } => {
                let player = self.player_mut(self.taken_seat(game, seat)?.player)?;
                player.cash = player.cash.checked_sub(amount).ok_or(Misfit("too little cash"))?;
            }
            Event::Left { ref game, seat, player, ref farewell } => {
                self.stand_up(game, seat, player, farewell)?;
            }
            Event::Closed => self.closed = true,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn table_mut(&mut self, game: &GameId) -> Result<&mut Table, Misfit> {
        self.tables.iter_mut().find(|table| table.id == *game).ok_or(NO_SUCH_GAME)
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, Misfit> {
        self.players.get_mut(id.index()).ok_or(Misfit("there is no such player"))
    }

    fn taken_seat(&self, game: &GameId, seat: SeatNo) -> Result<&Seat, Misfit> {
        self.table(game).and_then(|table| table.seat(seat)).or(Err(Misfit("the seat is empty")))
    }

    fn require_waiting(&mut self, id: PlayerId) -> Result<(), Misfit> {
        require(self.player_mut(id)?.place == Place::Waiting, Misfit("the player is not waiting"))
    }

    /// Changes a player, keeping the set of ids in use true.
    fn update(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) -> Result<(), Misfit> {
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

    /// Moving to `Waiting` means the rear of the list.
    fn move_to(&mut self, id: PlayerId, place: Place) -> Result<(), Misfit> {
        if self.player_mut(id)?.place == Place::Waiting
            && let Some(position) = self.waiting.iter().position(|&other| other == id)
        {
            self.waiting.remove(position);
        }
        if place == Place::Waiting {
            self.waiting.push_back(id);
        }
        self.update(id, |player| player.place = place)
    }

    fn reissue(&mut self, from: Money, to: Money) -> Result<(), Misfit> {
        self.cash_issued += to;
        self.cash_withdrawn += from;
        require(self.cash_issued <= Money::CEILING, Misfit("too much cash is issued"))
    }

    fn add_player(&mut self, id: PlayerId, entrant: &Entrant) -> Result<(), Misfit> {
        require(id.index() == self.players.len(), Misfit("the player's number is out of order"))?;
        self.players.push(Player {
            id,
            profile: entrant.profile.clone(),
            cash: entrant.cash,
            chips: Chips::NONE,
            place: Place::Away,
            has_arrived: true,
            wagered: Money::ZERO,
            paid: Money::ZERO,
            last_farewell: None,
        });
        self.reissue(Money::ZERO, entrant.cash)?;
        self.move_to(id, Place::Waiting)
    }

    fn add_table(&mut self, game: &GameId, setup: &GameSetup) -> Result<(), Misfit> {
        let model = self.models.iter().find(|model| model.id() == setup.model);
        let model = Arc::clone(model.ok_or(Misfit("there is no such model"))?);
        let position = self.tables.iter().filter(|table| table.model.id() == model.id()).count();
        let fits = *game == GameId::new(model.id(), position + 1)
            && self.tables.len() < MOST_TABLES
            && setup.check().is_ok();
        require(fits, Misfit("no such game could open"))?;
        self.tables.push(Table::new(game.clone(), model, setup));
        Ok(())
    }

    fn take_seat(&mut self, game: &GameId, seat: SeatNo, id: PlayerId) -> Result<(), Misfit> {
        self.require_waiting(id)?;
        let table = self.table_index(game).ok_or(NO_SUCH_GAME)?;
        let player = self.player_mut(id)?;
        player.has_arrived = true;
        let stack = mem::take(&mut player.chips);
        self.tables[table].sit(seat, id, stack)?;
        self.move_to(id, Place::Seated { table, seat })
    }

    fn stand_up(
        &mut self,
        game: &GameId,
        seat: SeatNo,
        id: PlayerId,
        farewell: &Farewell,
    ) -> Result<(), Misfit> {
        let seat = self.taken_seat(game, seat)?;
        require(seat.player == id, Misfit("someone else has the seat"))?;
        let (wagered, paid) = (seat.hand.wagered, seat.hand.paid);
        let player = self.player_mut(id)?;
        player.chips = farewell.chips;
        player.cash += farewell.rewards.total();
        player.wagered += wagered;
        player.paid += paid;
        player.last_farewell = Some(*farewell);
        require(player.wagered.max(player.paid) <= Money::CEILING, Misfit("too much was staked"))?;
        self.move_to(id, Place::Away)
    }
}
