//! What happens on a roulette floor. This is a stored format, in which a table is a `game`.

use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantNames;

use super::desk::DeskEvent;
use super::farewell::Farewell;
use super::finish::FinishEvent;
use super::house::HouseEvent;
use super::player::{Entrant, Profile};
use super::room_wheel::RoomEvent;
use crate::engine::Families;
use crate::money::Money;
use crate::name::Name;
use crate::roulette::Model;
use crate::roulette::event::TableEvent;
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::{TableId, TableSetup};

/// Each kind is stored as it stands, so no two may share a `type`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Event {
    Table(TableEvent),
    Floor(FloorEvent),
    House(HouseEvent),
    Room(RoomEvent),
    Desk(DeskEvent),
    Finish(FinishEvent),
}

impl Families for Event {
    fn read<'de, D: Deserializer<'de>>(kind: &str, whole: D) -> Result<Self, D::Error> {
        let is_among = |kinds: &[&str]| kinds.contains(&kind);
        match () {
            () if is_among(TableEvent::VARIANTS) => TableEvent::deserialize(whole).map(Self::Table),
            () if is_among(HouseEvent::VARIANTS) => HouseEvent::deserialize(whole).map(Self::House),
            () if is_among(RoomEvent::VARIANTS) => RoomEvent::deserialize(whole).map(Self::Room),
            () if is_among(DeskEvent::VARIANTS) => DeskEvent::deserialize(whole).map(Self::Desk),
            () if is_among(FinishEvent::VARIANTS) => {
                FinishEvent::deserialize(whole).map(Self::Finish)
            }
            () => FloorEvent::deserialize(whole).map(Self::Floor),
        }
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read_any(deserializer)
    }
}

/// What happens to the guests and to the set of tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum FloorEvent {
    Joined {
        player: PlayerId,
        entrant: Entrant,
    },
    Invited {
        player: PlayerId,
        entrant: Entrant,
    },
    TableNamed {
        game: TableId,
        name: Option<Name>,
    },
    Arrived {
        player: PlayerId,
    },
    PhoneLinked {
        player: PlayerId,
    },
    Rejoined {
        player: PlayerId,
    },
    ProfileSet {
        player: PlayerId,
        profile: Profile,
    },
    /// The house gave or took back the difference.
    CashSet {
        player: PlayerId,
        from: Money,
        to: Money,
    },
    Removed {
        player: PlayerId,
    },
    SentToRear {
        player: PlayerId,
        reason: PassedOver,
    },

    ModelAdded {
        model: Box<Model>,
    },
    GameOpened {
        game: TableId,
        setup: TableSetup,
    },
    Seated {
        game: TableId,
        seat: SeatNo,
        player: PlayerId,
    },
    Left {
        game: TableId,
        seat: SeatNo,
        player: PlayerId,
        farewell: Farewell,
    },

    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PassedOver {
    Absent,
    CannotAfford,
}

impl Event {
    /// The table that the event happened at, if any.
    pub(crate) fn table(&self) -> Option<&TableId> {
        use FloorEvent::*;
        match self {
            Self::Table(event) => Some(event.table()),
            Self::Floor(
                GameOpened { game, .. }
                | TableNamed { game, .. }
                | Seated { game, .. }
                | Left { game, .. },
            ) => Some(game),
            Self::Floor(
                Joined { .. }
                | Invited { .. }
                | Arrived { .. }
                | Rejoined { .. }
                | PhoneLinked { .. }
                | ProfileSet { .. }
                | CashSet { .. }
                | Removed { .. }
                | SentToRear { .. }
                | ModelAdded { .. }
                | Closed,
            )
            | Self::House(_)
            | Self::Room(_)
            | Self::Desk(_)
            | Self::Finish(_) => None,
        }
    }
}

macro_rules! from_family {
    ($($variant:ident($family:ty)),*) => {$(
        impl From<$family> for Event {
            fn from(event: $family) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}
from_family!(Table(TableEvent), Floor(FloorEvent), House(HouseEvent));
from_family!(Room(RoomEvent), Desk(DeskEvent), Finish(FinishEvent));
