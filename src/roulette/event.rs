//! What happens in a round at a table. This is a stored format, in which a table is a `game`.

use serde::{Deserialize, Serialize};

use super::{Ball, Dealing, SeatNo, Spot, Stake, TableId};
use crate::engine::Source;
use crate::{Chips, Money};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TableEvent {
    DealingSet {
        game: TableId,
        dealing: Dealing,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wheel: Option<Source>,
    },
    /// A `refill` is the operator's. Any other fill was needed by the event after it.
    Filled {
        game: TableId,
        fill: u64,
        chips: Chips,
        refill: bool,
    },

    BoughtIn {
        game: TableId,
        seat: SeatNo,
        amount: Money,
        chips: Chips,
    },
    Changed {
        game: TableId,
        seat: SeatNo,
        gives: Chips,
        gets: Chips,
    },
    Staked {
        game: TableId,
        seat: SeatNo,
        stake: Stake,
    },
    /// The seat's last stake goes back to its stack.
    Withdrawn {
        game: TableId,
        seat: SeatNo,
        spot: Spot,
        amount: Money,
    },
    MarkedDone {
        game: TableId,
        seat: SeatNo,
    },
    MarkedLeaving {
        game: TableId,
        seat: SeatNo,
    },

    BetsClosed {
        game: TableId,
    },
    BetsReopened {
        game: TableId,
    },
    /// Every stake goes into the tray. A `Settled` follows for each bet.
    Spun {
        game: TableId,
        round: u64,
        ball: Ball,
    },
    Settled {
        game: TableId,
        seat: SeatNo,
        bet: Transaction,
    },
    SpinUndone {
        game: TableId,
        round: u64,
        ball: Ball,
    },
    /// The `idle` seats sat the round out while others waited.
    RoundEnded {
        game: TableId,
        idle: Vec<SeatNo>,
    },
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

impl TableEvent {
    /// The seat whose player did this, if it is part of betting.
    pub(crate) fn bettor(&self) -> Option<SeatNo> {
        match *self {
            Self::BoughtIn { seat, .. }
            | Self::Changed { seat, .. }
            | Self::Staked { seat, .. }
            | Self::Withdrawn { seat, .. }
            | Self::MarkedDone { seat, .. }
            | Self::MarkedLeaving { seat, .. } => Some(seat),
            _ => None,
        }
    }

    pub(crate) fn table(&self) -> &TableId {
        match self {
            Self::DealingSet { game, .. }
            | Self::Filled { game, .. }
            | Self::BoughtIn { game, .. }
            | Self::Changed { game, .. }
            | Self::Staked { game, .. }
            | Self::Withdrawn { game, .. }
            | Self::MarkedDone { game, .. }
            | Self::MarkedLeaving { game, .. }
            | Self::BetsClosed { game, .. }
            | Self::BetsReopened { game }
            | Self::Spun { game, .. }
            | Self::Settled { game, .. }
            | Self::SpinUndone { game, .. }
            | Self::RoundEnded { game, .. } => game,
        }
    }
}
