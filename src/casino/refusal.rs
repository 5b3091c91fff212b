//! Every reason for which a floor says no. A variant's name is its code, which is promised.

use super::limits::{LEAST_CASH, MOST_MESSAGE_CHARACTERS, MOST_PACKAGES, MOST_PRIZES, MOST_TABLES};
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

    #[error("this table shares the room's wheel, which plays its rounds")]
    OnRoomWheel,
    #[error("no table shares the room's wheel")]
    NoRoomWheel,
    #[error("the room's wheel has other pockets or colours; choose a model like its tables'")]
    WheelDiffers,
    #[error("that wheel is in mid-round; try again when the round ends")]
    WheelInPlay,

    #[error("a night has at most {MOST_PACKAGES} packages and {MOST_PRIZES} prizes")]
    ListTooLong,
    #[error("a ticket costs at least $1, and a guest may have at least one")]
    RaffleTerms,
    #[error("a message is one line of at most {MOST_MESSAGE_CHARACTERS} characters")]
    Message,
    #[error("a refill is only for a guest who is broke")]
    NotBroke,
    #[error("there are no more refills; ask the host or the cashier")]
    NoRefillsLeft,

    #[error("someone has just served that guest; check their entries, then try again if need be")]
    AlreadyServed,
    #[error("the limit is 100,000 entries at the desk")]
    TooManyDeals,
    #[error("that would be no chips at all")]
    NoChips,
    #[error("that guest has no real chips out; undo their last count to change it")]
    NothingOut,
    #[error("{amount} is more than ten times the {out} handed out; is that right?")]
    LargeCount { amount: Money, out: Money },
    #[error("that guest is seated; they must leave the table first")]
    StillSeated,
    #[error("that package is not on sale; choose one that is")]
    UnknownPackage,
    #[error("there is no such entry, or it is already undone")]
    UnknownDeal,
    #[error("those chips have been counted in since; undo the count first")]
    CountedSince,
    #[error("undoing that takes back {needed}, and the guest has only {cash} in cash")]
    AlreadySpent { needed: Money, cash: Money },

    #[error("a finish is a time before the year 3000, in milliseconds since 1970")]
    FinishTime,
    #[error("the last spin is over, so there are no more bets tonight")]
    AfterLastSpin,
    #[error("play is over, and the prizes have begun")]
    PlayIsOver,
    #[error("that must wait: first the last spins, and then the prizes")]
    StillPlaying,
    #[error("a prize has been shown, so prizes can now only be added at the end of the list")]
    PrizesShown,
    #[error("there is no such prize")]
    UnknownPrize,
    #[error("prizes by the standings are given once each, from the last to the first")]
    PrizeOutOfTurn,
    #[error("that has just been drawn")]
    AlreadyDrawn,
    #[error("nobody who could win that prize is left: there are no tickets or places to draw")]
    NoTickets,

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
