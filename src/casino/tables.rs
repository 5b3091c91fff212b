//! Deciding which tables open, and who deals them.

use super::event::FloorEvent;
use super::floor::{Decision, Floor};
use super::limits::MOST_TABLES;
use super::refusal::Refusal;
use crate::engine::{Source, require};
use crate::roulette::Model;
use crate::roulette::setup::{COUNTDOWN_SECONDS, Dealing, TableId, TableSetup};
use crate::words::quoted;

impl Floor {
    pub(super) fn open_table(&self, setup: &TableSetup, offered: Option<&Model>) -> Decision {
        let has_id = |model: &&Model| model.id() == setup.model;
        let (known, offered) = (self.models().find(has_id), offered.filter(has_id));
        let model = known.or(offered).ok_or_else(|| Refusal::UnknownModel(quoted(&setup.model)))?;
        let id = model.id().to_owned();
        require(offered.is_none_or(|offered| offered == model), Refusal::ModelClash(id.clone()))?;
        setup.check()?;
        self.check_dealing(setup.dealing)?;
        require(self.tables.len() < MOST_TABLES, Refusal::TableCount)?;
        let position = self.tables.iter().filter(|table| table.model.id() == id).count() + 1;
        let (game, most) = (TableId::new(&id, position), model.games_per_night());
        require(position <= most, Refusal::TooManyTables { model: id, most })?;
        let added =
            known.is_none().then(|| FloorEvent::ModelAdded { model: Box::new(model.clone()) });
        Ok(added
            .into_iter()
            .chain([FloorEvent::GameOpened { game, setup: setup.clone() }])
            .map(Into::into)
            .collect())
    }

    pub(super) fn check_dealing(&self, dealing: Dealing) -> Result<(), Refusal> {
        let Dealing::Itself { countdown_seconds } = dealing else { return Ok(()) };
        require(self.wheel == Source::Drawn, Refusal::RealWheelNeedsDealer)?;
        require(COUNTDOWN_SECONDS.contains(&countdown_seconds), Refusal::Countdown)
    }
}
