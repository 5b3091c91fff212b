//! Every reason for which a floor says no. A variant's name is its code, which is promised.

use super::limits::{LEAST_CASH, MOST_TABLES};
use super::vip_id::VipId;
use crate::engine::{self, InvalidEvent};
use crate::money::Money;
use crate::name::Name;
use crate::roulette::refusal::TableRefusal;
use crate::roulette::seat::SeatNo;

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("this night is closed")]
    Closed,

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

    #[error("a type is 0 (regular), 1 (VIP) or 2 (super VIP)")]
    UnknownTier,
    #[error("id {0} belongs to someone who is waiting or seated")]
    IdTaken(VipId),
    #[error("someone here is already called {0}; add an initial or choose another name")]
    NameTaken(Name),
    #[error("a name cannot be empty")]
    EmptyName,
    #[error("cash is at least {LEAST_CASH}")]
    TooLittleCash,
    #[error("the limit for cash is $1,000,000,000")]
    TooMuchCash,
    #[error("the limit is 100,000 players a night")]
    TooManyPlayers,
    #[error("there is no such guest")]
    UnknownPlayer,
    #[error("that guest is already waiting or seated")]
    AlreadyIn,

    #[error("that guest is not at the front of the list")]
    NotNext,
    #[error("nobody who can afford this table is waiting")]
    NobodyWaiting,
    #[error("others are waiting, so join the list")]
    OthersAhead,
    #[error("that takes {0} in chips or whole hundreds of cash; ask the host for a top-up")]
    CannotAfford(Money),

    #[error("every seat is taken")]
    TableFull,
    #[error("seat {0} is not free")]
    SeatNotFree(SeatNo),
    #[error("tonight the program draws every spin")]
    OutcomeIsDrawn,
    #[error("enter what the real wheel shows")]
    RealWheel,
    #[error("a spin that the program drew cannot be taken back")]
    DrawnSpin,
    #[error("that guest's round is being played; try again when it ends")]
    RoundInPlay,

    #[error(transparent)]
    #[strum(transparent)]
    Table(#[from] TableRefusal),
    #[error(transparent)]
    InvalidEvent(#[from] InvalidEvent),
}

impl engine::Refusal for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }
}
