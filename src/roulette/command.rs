//! What can be asked of a roulette floor. This is a stored format.

use serde::{Deserialize, Serialize};

use super::game::{Dealing, GameId, GameSetup};
use super::notation::{Target, Wager};
use super::player::{Entrant, PlayerId, Profile};
use super::seat::SeatNo;
use super::{Model, Pocket};
use crate::money::Money;
use crate::name::Name;
use crate::night::Source;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    pub(crate) models: Vec<Model>,
    pub(crate) games: Vec<GameSetup>,
    pub(crate) players: Vec<Entrant>,
    pub(crate) wheel: Source,
    /// What a guest who checks in is given.
    pub(crate) guest_cash: Money,
}

impl Setup {
    pub(crate) const USUAL_GUEST_CASH: Money = Money::new(500);
}

/// A command that names a `round` is refused in any other, so a late one is never carried over.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// The operator puts someone on the list.
    Join {
        entrant: Entrant,
    },
    /// A guest puts themself on the list, under a name that nobody has.
    CheckIn {
        name: Name,
    },
    /// Someone answers to a name that came from a file.
    Arrive {
        player: PlayerId,
    },
    Rejoin {
        player: PlayerId,
    },
    SetProfile {
        player: PlayerId,
        profile: Profile,
    },
    SetCash {
        player: PlayerId,
        cash: Money,
    },
    TopUp {
        player: PlayerId,
        amount: Money,
    },
    Remove {
        player: PlayerId,
    },

    /// `model` is needed if the night does not have it yet.
    OpenGame {
        game: GameSetup,
        model: Option<Model>,
    },
    SetDealing {
        game: GameId,
        dealing: Dealing,
    },
    Refill {
        game: GameId,
    },

    /// Calls the player at the front of the list, who must be `player`.
    Call {
        game: GameId,
        player: PlayerId,
        present: bool,
    },
    /// Seats the first on the list who has arrived and can afford the game.
    SeatNext {
        game: GameId,
    },
    /// A player picks a seat, when nobody is ahead of them.
    Sit {
        game: GameId,
        seat: SeatNo,
        player: PlayerId,
    },

    BuyIn {
        game: GameId,
        seat: SeatNo,
        amount: Money,
    },
    /// The bets are placed all or none.
    Bet {
        game: GameId,
        seat: SeatNo,
        round: u64,
        bets: Vec<Wager>,
    },
    /// Raises the player's bet on a spot by `chip`, or starts one of at least the minimum.
    Tap {
        game: GameId,
        seat: SeatNo,
        round: u64,
        on: Target,
        chip: Money,
    },
    Repeat {
        game: GameId,
        seat: SeatNo,
        round: u64,
    },
    UndoBet {
        game: GameId,
        seat: SeatNo,
        round: u64,
    },
    Done {
        game: GameId,
        seat: SeatNo,
        round: u64,
    },
    /// At once while betting is open, and otherwise when the round ends.
    Leave {
        game: GameId,
        seat: SeatNo,
    },

    CloseBets {
        game: GameId,
        round: u64,
    },
    Spin {
        game: GameId,
        round: u64,
        pocket: Pocket,
    },
    UndoSpin {
        game: GameId,
        round: u64,
    },
    /// Confirms the round, or passes one in which nobody bet, and lets players leave.
    EndRound {
        game: GameId,
        round: u64,
        leaving: Vec<SeatNo>,
    },

    Close,
}
