//! Every reason for which a party says no. A variant's name is its code, which is promised.

use super::limits::{MOST_GUESTS, MOST_SETS};
use crate::engine::{self, InvalidEvent};
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("this night is closed")]
    Closed,
    #[error("a party has 1 to {MOST_SETS} sets, added one at a time")]
    Sets,
    #[error("the limit is {MOST_GUESTS} guests")]
    TooManyGuests,
    #[error("it takes two guests to play; wait for another, or end the party")]
    TooFewGuests,
    #[error("someone here is already called {0}; add an initial or choose another name")]
    NameTaken(Name),
    #[error("a name cannot be empty")]
    EmptyName,
    #[error("there is no such guest")]
    UnknownGuest,
    #[error("there is no such table")]
    UnknownTable,

    #[error("a round is being played; wait until it ends")]
    RoundInPlay,
    #[error("draw the seats first")]
    NotSeated,
    #[error("the last round has been played; add a set to play on")]
    NoRoundsLeft,
    #[error("that round is not being played")]
    WrongRound,
    #[error("it is not that seat's turn")]
    OutOfTurn,
    #[error("someone has already made that roll")]
    StaleRoll,
    #[error("this table has finished the round")]
    TableFinished,
    #[error("the program draws the seats and any phone dice")]
    OutcomeIsDrawn,
    #[error("this party plays with real dice")]
    RealDice,
    #[error("with phone dice the program keeps the score")]
    PhoneDice,

    #[error("{0} is keeping this table's score; take over first")]
    OtherKeeper(Name),
    #[error("that roll scores nothing under tonight's rules")]
    NotScoring,
    #[error("the head table stops at 21; confirm the scores")]
    HeadHasStopped,
    #[error("it is a tie: roll off. Each seat takes one more turn, and again if need be")]
    Tied,
    #[error("the head table plays until a team has 21")]
    HeadBelowTarget,
    #[error(
        "the head table stops at once, so one team has 21 to 41, the other less, \
         and there is at most one Bunco"
    )]
    HeadOverTarget,
    #[error("a team's score must cover its Buncos (21 each) and minis (5 each)")]
    ScoreBelowCredits,
    #[error("the limit for a score, or for a table's entries in a round, is 999")]
    ScoreTooLarge,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("the head table's score rang the bell; undo that entry instead")]
    BellFromScore,
    #[error("the traveller goes to someone with a Bunco in the last round that had one")]
    NotACandidate,

    #[error(transparent)]
    InvalidEvent(#[from] InvalidEvent),
}

impl engine::Refusal for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }
}
