//! Which tables are open and who deals them, and the play at them.

mod betting;
mod rounds;
mod shared_rounds;
mod shared_wheel;
mod timers;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::limits::{MOST_PER_NUMBER, MOST_TABLES};
use super::{CasinoNight, Decision, Event, NO_SUCH_TABLE, Refusal};
use crate::Name;
use crate::engine::{InvalidEvent, Roster, Source, require};
use crate::roulette::{
    COUNTDOWN_SECONDS, Dealing, Draft, Model, Seat, SeatNo, Stage, Table, TableEvent, TableId,
    TableRefusal, TableSetup,
};
use crate::words::quoted;

pub(crate) use betting::BetCommand;
pub(crate) use rounds::RoundCommand;
pub(crate) use shared_rounds::SharedWheelCommand;
pub(crate) use shared_wheel::{SharedWheel, SharedWheelEvent};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TablesCommand {
    /// `model` is needed if the night does not have it yet.
    OpenGame {
        game: TableSetup,
        #[cfg_attr(test, ts(skip))]
        model: Option<Model>,
    },
    SetDealing {
        game: TableId,
        dealing: Dealing,
        /// Without it, the table's wheel stays real or drawn as it was.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wheel: Option<Source>,
    },
    /// What guests see in place of "Table 3", which comes back if there is no name.
    NameTable { game: TableId, name: Option<Name> },
    #[serde(rename = "refill")]
    #[strum(serialize = "refill")]
    FillTray { game: TableId },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TablesEvent {
    TableNamed { game: TableId, name: Option<Name> },
    ModelAdded { model: Box<Model> },
    GameOpened { game: TableId, setup: TableSetup },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TablesRefusal {
    #[error("there is no model {0}")]
    UnknownModel(String),
    #[error("this night already has another model {0}")]
    ModelClash(String),
    #[error("model {model} allows at most {most} games a night")]
    TooManyTables { model: String, most: usize },
    #[error("a night has from 1 to {MOST_TABLES} games")]
    TableCount,
    #[error("a table with a real wheel needs a dealer")]
    RealWheelNeedsDealer,
    #[error("a countdown is from 1 to 600 seconds")]
    Countdown,
    #[error("there is no such game")]
    UnknownTable,
    #[error("enter what the real wheel shows")]
    RealWheel,
    #[error("a spin that the program drew cannot be taken back")]
    DrawnSpin,
    #[error("this table shares the room's wheel, which plays its rounds")]
    OnRoomWheel,
    #[error("no table shares the room's wheel")]
    NoRoomWheel,
    #[error("the room's wheel has other pockets or colours; choose a model like its tables'")]
    WheelDiffers,
    #[error("that wheel is in mid-round; try again when the round ends")]
    WheelInPlay,
}

impl CasinoNight {
    pub(crate) fn models(&self) -> impl Iterator<Item = &Model> {
        self.models.iter().map(Arc::as_ref)
    }

    pub(crate) fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub(crate) fn table(&self, game: &TableId) -> Result<&Table, TablesRefusal> {
        Ok(&self.tables[self.table_index(game).ok_or(TablesRefusal::UnknownTable)?])
    }

    pub(crate) fn table_index(&self, game: &TableId) -> Option<usize> {
        self.tables.iter().position(|table| table.id == *game)
    }

    /// What guests call the table with this index.
    pub(crate) fn table_name(&self, index: usize) -> String {
        let given = self.tables.get(index).and_then(|table| table.name.as_ref());
        given.map_or_else(|| format!("Table {}", index + 1), ToString::to_string)
    }

    pub(crate) fn wheel_of(&self, table: &Table) -> Source {
        if table.dealing == Dealing::Room {
            self.shared_wheel.source
        } else {
            table.wheel.unwrap_or(self.wheel)
        }
    }

    pub(super) fn wheel_at(&self, game: &TableId) -> Source {
        self.table(game).map_or(self.wheel, |table| self.wheel_of(table))
    }

    pub(crate) fn at(
        &self,
        game: &TableId,
        steps: impl FnOnce(&mut Draft<Event>) -> Result<(), TableRefusal>,
    ) -> Decision {
        let mut draft = Draft::of(self.table(game)?);
        steps(&mut draft)?;
        Ok(draft.into_events())
    }

    pub(crate) fn decide_for_tables(&self, command: &TablesCommand) -> Decision {
        use TablesCommand::*;
        match *command {
            OpenGame { ref game, ref model } => self.open_table(game, model.as_ref()),
            SetDealing { ref game, dealing, wheel } => self.set_dealing(game, dealing, wheel),
            NameTable { ref game, ref name } => {
                let (game, name) = (self.table(game)?.id.clone(), name.clone());
                name.iter().try_for_each(Roster::check_visible)?;
                Ok(vec![TablesEvent::TableNamed { game, name }.into()])
            }
            FillTray { ref game } => self.at(game, |draft| draft.refill()),
        }
    }

    pub(crate) fn count_tables_of(&self, model: &str) -> usize {
        self.tables.iter().filter(|table| table.model.id() == model).count()
    }

    pub(crate) fn next_table_id(&self, model: &str) -> TableId {
        TableId::new(model, self.count_tables_of(model) + 1)
    }

    fn open_table(&self, setup: &TableSetup, offered: Option<&Model>) -> Decision {
        let has_id = |model: &&Model| model.id() == setup.model;
        let (known, offered) = (self.models().find(has_id), offered.filter(has_id));
        let model =
            known.or(offered).ok_or_else(|| TablesRefusal::UnknownModel(quoted(&setup.model)))?;
        let id = model.id().to_owned();
        require(
            offered.is_none_or(|offered| offered == model),
            TablesRefusal::ModelClash(id.clone()),
        )?;
        setup.check()?;
        setup.name.iter().try_for_each(Roster::check_visible)?;
        Self::check_dealing(setup.dealing, setup.wheel.unwrap_or(self.wheel))?;
        let is_late = setup.dealing == Dealing::Room && self.joins_shared_round_late(model)?;
        require(self.tables.len() < MOST_TABLES, TablesRefusal::TableCount)?;
        let (game, most) = (self.next_table_id(&id), model.games_per_night());
        require(
            self.count_tables_of(&id) < most,
            TablesRefusal::TooManyTables { model: id, most },
        )?;
        let added =
            known.is_none().then(|| TablesEvent::ModelAdded { model: Box::new(model.clone()) });
        let stopped = is_late.then(|| TableEvent::BetsClosed { game: game.clone() }.into());
        let opened =
            added.into_iter().chain([TablesEvent::GameOpened { game, setup: setup.clone() }]);
        Ok(opened.map(Into::into).chain(stopped).collect())
    }

    fn set_dealing(&self, game: &TableId, dealing: Dealing, wheel: Option<Source>) -> Decision {
        Self::check_dealing(dealing, wheel.unwrap_or(self.wheel_at(game)))?;
        let table = self.table(game)?;
        let (was_shared, now) = (table.dealing == Dealing::Room, self.wheel_of(table));
        let joins = dealing == Dealing::Room && !was_shared;
        // Change wheels only while betting is open, so that nobody can undo a drawn spin.
        let changes_wheel = joins || wheel.is_some_and(|it| it != now);
        require(!changes_wheel || table.stage() == Stage::Betting, TablesRefusal::WheelInPlay)?;
        let is_late = joins && self.joins_shared_round_late(&table.model)?;
        require(!(is_late && table.has_bets()), TablesRefusal::WheelInPlay)?;
        let wheel = wheel.or(was_shared.then_some(now));
        self.at(game, |draft| {
            draft.emit(|game| TableEvent::DealingSet { game, dealing, wheel })?;
            if is_late { draft.emit(|game| TableEvent::BetsClosed { game }) } else { Ok(()) }
        })
    }

    /// Whether a table of this model, if it can share the wheel, has missed the round in play.
    fn joins_shared_round_late(&self, model: &Model) -> Result<bool, Refusal> {
        let is_alike =
            |room: &Model| (room.wheel(), room.colours()) == (model.wheel(), model.colours());
        require(self.shared_model().ok().is_none_or(is_alike), TablesRefusal::WheelDiffers)?;
        Ok(self.shared_wheel.stage != Stage::Betting)
    }

    fn check_dealing(dealing: Dealing, wheel: Source) -> Result<(), TablesRefusal> {
        let Dealing::Itself { countdown_seconds } = dealing else { return Ok(()) };
        require(wheel == Source::Drawn, TablesRefusal::RealWheelNeedsDealer)?;
        require(COUNTDOWN_SECONDS.contains(&countdown_seconds), TablesRefusal::Countdown)
    }

    pub(crate) fn apply_to_tables(&mut self, event: &TablesEvent) -> Result<(), InvalidEvent> {
        match event {
            TablesEvent::TableNamed { game, name } => self.table_mut(game)?.name.clone_from(name),
            TablesEvent::ModelAdded { model } => self.models.push(Arc::from(model.clone())),
            TablesEvent::GameOpened { game, setup } => self.add_table(game, setup)?,
        }
        Ok(())
    }

    pub(crate) fn add_table(
        &mut self,
        game: &TableId,
        setup: &TableSetup,
    ) -> Result<(), InvalidEvent> {
        let model = self.models.iter().find(|model| model.id() == setup.model);
        let model = Arc::clone(model.ok_or(InvalidEvent("there is no such model"))?);
        let fits = *game == self.next_table_id(model.id())
            && self.tables.len() < MOST_TABLES
            && setup.check().is_ok();
        require(fits, InvalidEvent("no such game could open"))?;
        let mut table = Table::new(game.clone(), model, setup);
        table.most_per_number = self.heats.as_ref().and(Some(MOST_PER_NUMBER));
        self.tables.push(table);
        Ok(())
    }

    pub(crate) fn apply_at_table(&mut self, event: &TableEvent) -> Result<(), InvalidEvent> {
        // A table holds only chips, so the cash for a buy-in comes from the player.
        if let TableEvent::BoughtIn { ref game, seat, amount, .. } = *event {
            let player = self.player_mut(self.taken_seat(game, seat)?.player)?;
            player.cash = player.cash.checked_sub(amount).ok_or(InvalidEvent("too little cash"))?;
        }
        let index = self.table_index(event.table()).ok_or(NO_SUCH_TABLE)?;
        if let TableEvent::RoundEnded { .. } = event {
            self.finish.note_end_of_round(Some(index));
        }
        if let (Some(heats), TableEvent::Settled { seat, bet, .. }) = (&mut self.heats, event) {
            heats.note_winnings(
                self.tables[index].seat_mut(*seat)?.player,
                bet.pay.minus(bet.amount),
            );
        }
        self.note_for_corrections(index, event);
        self.tables[index].apply(event)
    }

    pub(crate) fn table_mut(&mut self, game: &TableId) -> Result<&mut Table, InvalidEvent> {
        self.tables.iter_mut().find(|table| table.id == *game).ok_or(NO_SUCH_TABLE)
    }

    pub(crate) fn taken_seat(&self, game: &TableId, seat: SeatNo) -> Result<&Seat, InvalidEvent> {
        let taken = self.table(game).ok().and_then(|table| table.seat(seat).ok());
        taken.ok_or(InvalidEvent("the seat is empty"))
    }
}
