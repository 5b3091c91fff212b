//! Every reason for which a table says no. A variant's name is its code, which is promised.

use super::{Pocket, SeatNo};
use crate::Money;
use crate::engine::InvalidEvent;

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TableRefusal {
    #[error("the minimum bet is at least $1")]
    ZeroMinimum,
    #[error("the minimum, {minimum}, is above the maximum, {maximum}")]
    MinimumAboveMaximum { minimum: Money, maximum: Money },
    #[error("the limit for a maximum bet is $1,000,000")]
    MaximumTooLarge,
    #[error("the limit for a count of chips is 1,000,000")]
    TooManyChips,

    #[error("nobody is in seat {0}")]
    EmptySeat(SeatNo),

    #[error("a buy-in is a multiple of $100, such as 100 or 200")]
    OddBuyIn,
    #[error("there is only {0} in cash")]
    ShortOfCash(Money),
    #[error("{0} is not a bet in this game")]
    NotOffered(String),
    #[error("the minimum bet is {0}")]
    BelowMinimum(Money),
    #[error("the maximum on one spot is {maximum}, and that would put {total} on {spot}")]
    AboveMaximum { spot: String, total: Money, maximum: Money },
    #[error("this game allows {0} bets a round; undo one to make room")]
    TooManyBets(usize),
    #[error("that is too many raises for one round; undo some and use larger chips")]
    TooManyRaises,
    /// `buy_in` is the smallest that would cover it, if the player has the cash.
    #[error("the chips are {short} short of that")]
    ShortOfChips { short: Money, buy_in: Option<Money> },
    #[error("there is no bet to undo")]
    NothingToUndo,
    #[error("there are no earlier bets to repeat")]
    NothingToRepeat,
    #[error("bets are already down; double them, or clear them first")]
    BetsAreDown,

    #[error("no more bets: wait for the next round")]
    BetsClosed,
    #[error("bets can be reopened only after \"no more bets\" and before the spin")]
    CannotReopen,
    #[error("that round is over")]
    WrongRound,
    #[error("no bet is down")]
    NoBets,
    #[error("bets are down, so the wheel must spin first")]
    NotSpun,
    #[error("the wheel has already spun in this round")]
    AlreadySpun,
    #[error("this wheel has no {0}")]
    NoSuchPocket(Pocket),
    #[error("there is no spin to take back")]
    NoSpinToUndo,

    #[error(transparent)]
    InvalidEvent(#[from] InvalidEvent),
}
