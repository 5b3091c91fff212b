//! Every reason for which a party says no. A variant's name is its code, which is promised.

use super::{MOST_GUESTS, MOST_PRIZES, MOST_SETS};
use crate::engine::{self, InvalidEvent, NameRefusal};
use crate::takings::TakingsRefusal;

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
    #[error(transparent)]
    #[strum(transparent)]
    Name(#[from] NameRefusal),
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
    OtherKeeper(String),
    #[error("that roll scores nothing under tonight's rules")]
    NotScoring,
    #[error("the head table has stopped; confirm the scores")]
    HeadHasStopped,
    #[error("it is a tie: roll off. Each seat takes one more turn, and again if need be")]
    Tied,
    #[error("the head table plays until a team has {0}")]
    HeadBelowTarget(u32),
    #[error("the head table stops at once, so one team has {goal} to {most} and the other less")]
    HeadOverTarget { goal: u32, most: u32 },
    #[error("the head table stops at once, so it has at most one Bunco")]
    #[strum(serialize = "head_over_target")]
    SecondBunco,
    #[error("a team's score must cover its Buncos ({bunco} each) and minis ({mini} each)")]
    ScoreBelowCredits { bunco: u32, mini: u32 },
    #[error("give the points, or else the winning team as 0 or 1 with no points")]
    WinnerAndPoints,
    #[error("the limit for a score, or for a table's entries in a round, is 999")]
    ScoreTooLarge,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("the head table's score rang the bell; undo that entry instead")]
    BellFromScore,
    #[error("the traveller goes to someone with a Bunco in the last round that had one")]
    NotACandidate,

    #[error("{rule} is from {least} to {most} points")]
    RuleOutOfRange { rule: &'static str, least: u32, most: u32 },
    #[error("there is only one traveller, so it can be only one prize")]
    PrizeTwice,
    #[error("a party has at most {MOST_PRIZES} prizes")]
    ListTooLong,
    #[error(
        "a prize has been drawn, so the rankings and the draws of its kind must keep their places; you can still change amounts and names, and add draws at the end"
    )]
    PrizesShown,
    #[error("that split comes to {split}, and the pot is {pot}; lower it, or bring in more dues")]
    SplitTooLarge { split: String, pot: String },
    #[error("the prizes come after the last round")]
    StillPlaying,
    #[error("there is no such prize to give")]
    UnknownPrize,
    #[error("that draw comes after the prizes before it")]
    PrizeOutOfTurn,
    #[error("that has just been shown")]
    AlreadyDrawn,
    #[error("there is nobody to draw: nobody has a ticket, or everyone has won something")]
    NobodyToDraw,
    #[error("a tie must be rolled off first")]
    TieToSettle,
    #[error("the lucky draw's winner is now tied for another prize: settle that tie first")]
    LuckyWinnerTied,
    #[error("say who has the traveller first, as the draw is among those who won nothing")]
    TravellerUndecided,
    #[error("that guest is in no tie that is still open")]
    NoTie,

    #[error(transparent)]
    #[strum(transparent)]
    Takings(#[from] TakingsRefusal),
    #[error(transparent)]
    InvalidEvent(#[from] InvalidEvent),
}

impl engine::Refusal for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }
}
