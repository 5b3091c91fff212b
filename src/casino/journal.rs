//! A casino night's set-up, and the families of its commands, events and refusals.
//!
//! All but the refusals are a stored format, in which a table is a `game` and a guest is a
//! `player`. A refusal's name is its code, which is promised.

use serde::{Deserialize, Serialize};

use super::cashier::{CashierCommand, CashierEvent, CashierRefusal};
use super::corrections::{CorrectionCommand, CorrectionEvent, CorrectionRefusal};
use super::finish::{FinishCommand, FinishEvent, FinishRefusal};
use super::guests::{GuestCommand, GuestEvent, GuestRefusal, NewGuest};
use super::heats::{HeatsCommand, HeatsEvent, HeatsRefusal, Length};
use super::house::{House, HouseCommand, HouseEvent, HouseRefusal};
use super::seating::{SeatingCommand, SeatingEvent, SeatingRefusal};
use super::tables::{
    BetCommand, RoundCommand, SharedWheelCommand, SharedWheelEvent, TablesCommand, TablesEvent,
    TablesRefusal,
};
use super::takings::{BookEvent, TakingsCommand};
use crate::Money;
use crate::engine::{InvalidEvent, NameRefusal, Source, families};
use crate::roulette::{Model, TableEvent, TableId, TableRefusal, TableSetup};
use crate::takings::{Fundraiser, TakingsRefusal};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    pub(crate) models: Vec<Model>,
    pub(crate) games: Vec<TableSetup>,
    pub(crate) players: Vec<NewGuest>,
    pub(crate) wheel: Source,
    /// What a guest who checks in is given.
    pub(crate) guest_cash: Money,
    #[serde(default)]
    pub(crate) house: House,
    /// With them, the night is a party game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) heats: Option<Length>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fundraiser: Option<Fundraiser>,
    /// One person plays alone in the console.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) solo: bool,
}

impl Setup {
    pub(crate) const USUAL_GUEST_CASH: Money = Money::new(500);

    /// With the usual cash and house.
    pub(crate) fn new(
        models: Vec<Model>,
        games: Vec<TableSetup>,
        players: Vec<NewGuest>,
        wheel: Source,
    ) -> Self {
        let (guest_cash, house) = (Self::USUAL_GUEST_CASH, House::default());
        Self {
            models,
            games,
            players,
            wheel,
            guest_cash,
            house,
            heats: None,
            fundraiser: None,
            solo: false,
        }
    }

    /// Hired ones count, although Parlor does not run them.
    pub(super) fn has_tables(&self) -> bool {
        !self.games.is_empty() || self.house.real_chips
    }
}

families! {
    /// A command that names a `round` is refused in any other, so a late one is never carried over.
    #[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CasinoCommand"))]
    Command {
        Bet(BetCommand),
        Round(RoundCommand),
        SharedWheel(SharedWheelCommand),
        Guest(GuestCommand),
        Seating(SeatingCommand),
        Tables(TablesCommand),
        House(HouseCommand),
        Cashier(CashierCommand),
        Finish(FinishCommand),
        Correction(CorrectionCommand),
        Heats(HeatsCommand),
        Takings(TakingsCommand),
    }
}

families! {
    Event {
        Table(TableEvent),
        SharedWheel(SharedWheelEvent),
        Guest(GuestEvent),
        Seating(SeatingEvent),
        Tables(TablesEvent),
        House(HouseEvent),
        Cashier(CashierEvent),
        Finish(FinishEvent),
        Correction(CorrectionEvent),
        Heats(HeatsEvent),
        Takings(BookEvent),
    }
}

/// A command that is asked for without its outcome, which the program draws.
#[derive(Clone, Debug, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CasinoDraw"))]
#[serde(tag = "type")]
pub(crate) enum Draw {
    #[serde(rename = "draw")]
    #[strum(serialize = "draw")]
    Spin { game: TableId, round: u64 },
    #[serde(rename = "draw_room")]
    #[strum(serialize = "draw_room")]
    Room { round: u64 },
    #[serde(rename = "draw_prize")]
    #[strum(serialize = "draw_prize")]
    Prize { prize: usize, seen: usize },
}

impl Event {
    /// The table that the event happened at, if any.
    pub(crate) fn table(&self) -> Option<&TableId> {
        match self {
            Self::Table(event) => Some(event.table()),
            Self::Tables(
                TablesEvent::GameOpened { game, .. } | TablesEvent::TableNamed { game, .. },
            )
            | Self::Correction(
                CorrectionEvent::SpinCorrected { game, .. }
                | CorrectionEvent::Resettled { game, .. },
            )
            | Self::Seating(SeatingEvent::Seated { game, .. } | SeatingEvent::Left { game, .. }) => {
                Some(game)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("this night is closed")]
    Closed,
    #[error("tonight the program draws every spin")]
    OutcomeIsDrawn,
    #[error("the last spin is over, so there are no more bets tonight")]
    AfterLastSpin,
    #[error(transparent)]
    #[strum(transparent)]
    Name(#[from] NameRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Guest(#[from] GuestRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Seating(#[from] SeatingRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Tables(#[from] TablesRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Table(#[from] TableRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    House(#[from] HouseRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Cashier(#[from] CashierRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Takings(#[from] TakingsRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Finish(#[from] FinishRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Correction(#[from] CorrectionRefusal),
    #[error(transparent)]
    #[strum(transparent)]
    Heats(#[from] HeatsRefusal),
    #[error(transparent)]
    InvalidEvent(#[from] InvalidEvent),
}

impl crate::engine::Refusal for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }
}
