//! Every reason for which a roulette floor says no.

use super::floor::MOST_TABLES;
use super::player::{LEAST_CASH, VipId};
use super::seat::SeatNo;
use crate::money::Money;
use crate::name::Name;
use crate::night::Misfit;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("this night is closed")]
    Closed,

    #[error("there is no model {0}")]
    UnknownModel(String),
    #[error("this night already has another model {0}")]
    ModelClash(String),
    #[error("model {model} allows at most {most} games a night")]
    TooManyGames { model: String, most: usize },
    #[error("a night has from 1 to {MOST_TABLES} games")]
    GameCount,
    #[error("the minimum bet is at least $1")]
    ZeroMinimum,
    #[error("the minimum, {minimum}, is above the maximum, {maximum}")]
    MinimumAboveMaximum { minimum: Money, maximum: Money },
    #[error("the limit for a maximum bet is $1,000,000")]
    MaximumTooLarge,
    #[error("the limit for a count of chips is 1,000,000")]
    TooManyChips,
    #[error("a table with a real wheel needs a dealer")]
    RealWheelNeedsDealer,
    #[error("a countdown is from 1 to 600 seconds")]
    Countdown,
    #[error("there is no such game")]
    UnknownGame,

    #[error("a type is 0 (regular), 1 (VIP) or 2 (super VIP)")]
    UnknownTier,
    #[error("an id is four digits, such as 0042")]
    MalformedId,
    #[error("id {0} belongs to someone who is waiting or seated")]
    IdTaken(VipId),
    #[error("someone here is already called {0}; add an initial or choose another name")]
    NameTaken(Name),
    #[error("cash is at least {LEAST_CASH}")]
    TooLittleCash,
    #[error("the limit for cash is $1,000,000,000")]
    TooMuchCash,
    #[error("the limit is 100,000 players a night")]
    TooManyPlayers,
    #[error("there is no such player")]
    UnknownPlayer,
    #[error("that player is already waiting or seated")]
    AlreadyIn,

    #[error("that player is not at the front of the list")]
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
    #[error("nobody is in seat {0}")]
    EmptySeat(SeatNo),

    #[error("a buy-in is a multiple of $100, such as 100 or 200")]
    OddBuyIn,
    #[error("the player has only {0} in cash")]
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

    #[error("no more bets: wait for the next round")]
    BetsClosed,
    #[error("that round is over")]
    WrongRound,
    #[error("no bet is down")]
    NoBets,
    #[error("bets are down, so the wheel must spin first")]
    NotSpun,
    #[error("the wheel has already spun in this round")]
    AlreadySpun,
    #[error("this wheel has no 00")]
    NoSuchPocket,
    #[error("a spin that the program drew cannot be taken back")]
    DrawnSpin,
    #[error("there is no spin to take back")]
    NoSpinToUndo,
    #[error("that player's round is being played; try again when it ends")]
    RoundInPlay,

    #[error(transparent)]
    Misfit(#[from] Misfit),
}
