//! What happens on a roulette floor. This is a stored format.

use serde::{Deserialize, Serialize};

use super::game::{Dealing, GameId, GameSetup};
use super::player::{Entrant, PlayerId, Profile, Rewards};
use super::seat::{SeatNo, Stake};
use super::{Ball, Model, Spot};
use crate::chips::Chips;
use crate::money::{Money, Net};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Event {
    Joined {
        player: PlayerId,
        entrant: Entrant,
    },
    Arrived {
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
        game: GameId,
        setup: GameSetup,
    },
    DealingSet {
        game: GameId,
        dealing: Dealing,
    },
    /// A `refill` is the operator's. Any other fill was needed by the event after it.
    Filled {
        game: GameId,
        fill: u64,
        chips: Chips,
        refill: bool,
    },

    Seated {
        game: GameId,
        seat: SeatNo,
        player: PlayerId,
    },
    BoughtIn {
        game: GameId,
        seat: SeatNo,
        amount: Money,
        chips: Chips,
    },
    Changed {
        game: GameId,
        seat: SeatNo,
        gives: Chips,
        gets: Chips,
    },
    Staked {
        game: GameId,
        seat: SeatNo,
        stake: Stake,
    },
    /// The seat's last stake goes back to its stack.
    Withdrawn {
        game: GameId,
        seat: SeatNo,
        spot: Spot,
        amount: Money,
    },
    MarkedDone {
        game: GameId,
        seat: SeatNo,
    },
    MarkedLeaving {
        game: GameId,
        seat: SeatNo,
    },

    BetsClosed {
        game: GameId,
    },
    /// Every stake goes into the tray. A `Settled` follows for each bet.
    Spun {
        game: GameId,
        round: u64,
        ball: Ball,
    },
    Settled {
        game: GameId,
        seat: SeatNo,
        bet: Transaction,
    },
    SpinUndone {
        game: GameId,
        round: u64,
        ball: Ball,
    },
    /// The `idle` seats sat the round out while others waited.
    RoundEnded {
        game: GameId,
        idle: Vec<SeatNo>,
    },
    Left {
        game: GameId,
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

/// A settled bet. Its pay includes the stake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Transaction {
    pub(crate) number: u64,
    pub(crate) spot: Spot,
    pub(crate) amount: Money,
    pub(crate) chips: Chips,
    pub(crate) pay: Money,
    pub(crate) pay_chips: Chips,
}

/// How a stay ended. `cash` is before the rewards, and `result` includes them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Farewell {
    pub(crate) reason: Departure,
    pub(crate) cash: Money,
    pub(crate) chips: Chips,
    pub(crate) rewards: Rewards,
    pub(crate) result: Net,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Departure {
    Chose,
    OutOfMoney,
    Idle,
    Removed,
    NightClosed,
}

impl Event {
    /// The game that the event happened at, if any.
    pub(crate) fn game(&self) -> Option<&GameId> {
        match self {
            Self::GameOpened { game, .. }
            | Self::DealingSet { game, .. }
            | Self::Filled { game, .. }
            | Self::Seated { game, .. }
            | Self::BoughtIn { game, .. }
            | Self::Changed { game, .. }
            | Self::Staked { game, .. }
            | Self::Withdrawn { game, .. }
            | Self::MarkedDone { game, .. }
            | Self::MarkedLeaving { game, .. }
            | Self::BetsClosed { game }
            | Self::Spun { game, .. }
            | Self::Settled { game, .. }
            | Self::SpinUndone { game, .. }
            | Self::RoundEnded { game, .. }
            | Self::Left { game, .. } => Some(game),
            Self::Joined { .. }
            | Self::Arrived { .. }
            | Self::Rejoined { .. }
            | Self::ProfileSet { .. }
            | Self::CashSet { .. }
            | Self::Removed { .. }
            | Self::SentToRear { .. }
            | Self::ModelAdded { .. }
            | Self::Closed => None,
        }
    }
}
