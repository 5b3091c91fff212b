//! Deciding which tables open, and who deals them.

use super::event::FloorEvent;
use super::floor::{Decision, Floor};
use super::limits::MOST_TABLES;
use super::refusal::Refusal;
use crate::engine::{Source, require};
use crate::roulette::Model;
use crate::roulette::event::TableEvent;
use crate::roulette::setup::{COUNTDOWN_SECONDS, Dealing, TableId, TableSetup};
use crate::roulette::table::Stage;
use crate::words::quoted;

impl Floor {
    pub(super) fn open_table(&self, setup: &TableSetup, offered: Option<&Model>) -> Decision {
        let has_id = |model: &&Model| model.id() == setup.model;
        let (known, offered) = (self.models().find(has_id), offered.filter(has_id));
        let model = known.or(offered).ok_or_else(|| Refusal::UnknownModel(quoted(&setup.model)))?;
        let id = model.id().to_owned();
        require(offered.is_none_or(|offered| offered == model), Refusal::ModelClash(id.clone()))?;
        setup.check()?;
        Self::check_dealing(setup.dealing, setup.wheel.unwrap_or(self.wheel))?;
        let is_late = setup.dealing == Dealing::Room && self.joins_room_late(model)?;
        require(self.tables.len() < MOST_TABLES, Refusal::TableCount)?;
        let position = self.tables.iter().filter(|table| table.model.id() == id).count() + 1;
        let (game, most) = (TableId::new(&id, position), model.games_per_night());
        require(position <= most, Refusal::TooManyTables { model: id, most })?;
        let added =
            known.is_none().then(|| FloorEvent::ModelAdded { model: Box::new(model.clone()) });
        let stopped = is_late.then(|| TableEvent::BetsClosed { game: game.clone() }.into());
        let opened =
            added.into_iter().chain([FloorEvent::GameOpened { game, setup: setup.clone() }]);
        Ok(opened.map(Into::into).chain(stopped).collect())
    }

    pub(super) fn set_dealing(
        &self,
        game: &TableId,
        dealing: Dealing,
        wheel: Option<Source>,
    ) -> Decision {
        Self::check_dealing(dealing, wheel.unwrap_or(self.wheel_at(game)))?;
        let table = self.table(game)?;
        let (was_shared, now) = (table.dealing == Dealing::Room, self.wheel_of(table));
        let joins = dealing == Dealing::Room && !was_shared;
        // Or a drawn spin could be taken back, or a bet be placed on a ball that has landed.
        let changes_wheel = joins || wheel.is_some_and(|it| it != now);
        require(!changes_wheel || table.stage() == Stage::Betting, Refusal::WheelInPlay)?;
        let is_late = joins && self.joins_room_late(&table.model)?;
        require(!(is_late && table.has_bets()), Refusal::WheelInPlay)?;
        let wheel = wheel.or(was_shared.then_some(now));
        self.at(game, |draft| {
            draft.emit(|game| TableEvent::DealingSet { game, dealing, wheel })?;
            if is_late { draft.emit(|game| TableEvent::BetsClosed { game }) } else { Ok(()) }
        })
    }

    /// Whether a table of this model, if it can share the room's wheel, has missed the round in play.
    fn joins_room_late(&self, model: &Model) -> Result<bool, Refusal> {
        let is_alike =
            |room: &Model| (room.wheel(), room.colours()) == (model.wheel(), model.colours());
        require(self.room_model().ok().is_none_or(is_alike), Refusal::WheelDiffers)?;
        Ok(self.room.stage != Stage::Betting)
    }

    fn check_dealing(dealing: Dealing, wheel: Source) -> Result<(), Refusal> {
        let Dealing::Itself { countdown_seconds } = dealing else { return Ok(()) };
        require(wheel == Source::Drawn, Refusal::RealWheelNeedsDealer)?;
        require(COUNTDOWN_SECONDS.contains(&countdown_seconds), Refusal::Countdown)
    }
}
