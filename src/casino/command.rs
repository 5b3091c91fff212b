//! What can be asked of a roulette floor. This is a stored format, in which a table is a `game`.

use serde::{Deserialize, Serialize};

use super::desk::Payment;
use super::house::{House, Package};
use super::player::{Entrant, Profile};
use crate::engine::Source;
use crate::money::Money;
use crate::name::Name;
use crate::roulette::notation::{Target, Wager};
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::{Dealing, TableId, TableSetup};
use crate::roulette::{Model, Pocket};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    pub(crate) models: Vec<Model>,
    pub(crate) games: Vec<TableSetup>,
    pub(crate) players: Vec<Entrant>,
    pub(crate) wheel: Source,
    /// What a guest who checks in is given.
    pub(crate) guest_cash: Money,
    /// A guest with no phone stays out of the line, and is seated only by the host or a dealer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) seat_by_hand: bool,
    #[serde(default, skip_serializing_if = "House::is_default")]
    pub(crate) house: House,
}

impl Setup {
    pub(crate) const USUAL_GUEST_CASH: Money = Money::new(500);
}

/// A command that names a `round` is refused in any other, so a late one is never carried over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FloorCommand"))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// The operator puts someone on the list.
    Join {
        entrant: Entrant,
    },
    /// The host lists someone who has yet to arrive, under a name that nobody has.
    Invite {
        entrant: Entrant,
    },
    /// What guests see in place of "Table 3", which comes back if there is no name.
    NameTable {
        game: TableId,
        name: Option<Name>,
    },
    /// A guest puts themself on the list, under a name that nobody has.
    CheckIn {
        name: Name,
        /// They do so from a phone of their own, which matters only with `seat_by_hand`.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        by_phone: bool,
    },
    /// A player who was listed in a file has arrived.
    Arrive {
        player: PlayerId,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        by_phone: bool,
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
        game: TableSetup,
        #[cfg_attr(test, ts(skip))]
        model: Option<Model>,
    },
    SetDealing {
        game: TableId,
        dealing: Dealing,
        /// Without it, the table's wheel stays real or drawn as it was.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        wheel: Option<Source>,
    },
    Refill {
        game: TableId,
    },

    /// Calls the player at the front of the list, who must be `player`.
    Call {
        game: TableId,
        player: PlayerId,
        present: bool,
    },
    /// Seats the first on the list who has arrived and can afford the game.
    SeatNext {
        game: TableId,
    },
    /// A player picks a seat, when nobody is ahead of them.
    Sit {
        game: TableId,
        seat: SeatNo,
        player: PlayerId,
    },
    /// The host or a dealer seats any guest, wherever they are on the list.
    Place {
        game: TableId,
        player: PlayerId,
    },

    BuyIn {
        game: TableId,
        seat: SeatNo,
        amount: Money,
    },
    /// The bets are placed all or none.
    Bet {
        game: TableId,
        seat: SeatNo,
        round: u64,
        bets: Vec<Wager>,
    },
    /// Raises the player's bet on a spot by `chip`, or starts one of at least the minimum.
    Tap {
        game: TableId,
        seat: SeatNo,
        round: u64,
        on: Target,
        chip: Money,
    },
    Repeat {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    UndoBet {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    /// Repeats the last bets, only if none is down.
    Rebet {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    Double {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    ClearBets {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    /// Takes back all that the last tap, `rebet` or `double` placed.
    UndoPress {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    Done {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    /// At once while betting is open, and otherwise when the round ends.
    Leave {
        game: TableId,
        seat: SeatNo,
    },

    CloseBets {
        game: TableId,
        round: u64,
    },
    ReopenBets {
        game: TableId,
        round: u64,
    },
    Spin {
        game: TableId,
        round: u64,
        pocket: Pocket,
    },
    UndoSpin {
        game: TableId,
        round: u64,
    },
    /// Confirms the round, or passes one in which nobody bet, and lets players leave.
    EndRound {
        game: TableId,
        round: u64,
        leaving: Vec<SeatNo>,
    },

    SetRoomWheel {
        wheel: Source,
    },
    CloseRoomBets {
        round: u64,
    },
    ReopenRoomBets {
        round: u64,
    },
    SpinRoom {
        round: u64,
        pocket: Pocket,
    },
    UndoRoomSpin {
        round: u64,
    },
    EndRoomRound {
        round: u64,
    },

    SetHouse {
        house: House,
    },
    /// Holds every countdown, and the finish.
    Pause {
        paused: bool,
    },
    /// Puts a message on every screen, or takes it off.
    Announce {
        message: Option<String>,
    },
    /// A broke guest takes a refill, or asks the host for one, as the house has it.
    AskForRefill {
        player: PlayerId,
    },
    AnswerRefill {
        player: PlayerId,
        yes: bool,
    },

    /// At the desk, `seen` is how many entries the sender knew the guest to have.
    HandOut {
        player: PlayerId,
        amount: Money,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        seen: Option<usize>,
    },
    CountIn {
        player: PlayerId,
        amount: Money,
        /// It is needed for a count of more than ten times what is out.
        #[serde(default)]
        sure: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        seen: Option<usize>,
    },
    CashOut {
        player: PlayerId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        seen: Option<usize>,
    },
    Sell {
        player: PlayerId,
        package: Package,
        paid_by: Payment,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        seen: Option<usize>,
    },
    UndoDeal {
        number: usize,
    },

    /// In milliseconds since 1970. It also takes back a call for the last spins.
    SetFinish {
        at: Option<u64>,
    },
    CallLastSpins,
    BeginPrizes,
    Strike {
        player: PlayerId,
        struck: bool,
    },
    /// `seen` is how many draws came before it.
    AwardPrize {
        prize: usize,
        seen: usize,
        player: PlayerId,
    },

    Close,
}

/// A command that is asked for without its outcome, which the program draws.
#[derive(Clone, Debug, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FloorDraw"))]
#[serde(tag = "type")]
pub(crate) enum Draw {
    #[serde(rename = "draw")]
    #[strum(serialize = "draw")]
    Spin { game: TableId, round: u64 },
    #[serde(rename = "draw_room")]
    #[strum(serialize = "draw_room")]
    Room { round: u64 },
    #[serde(rename = "draw_prize")]
    #[strum(serialize = "draw_prize")]
    Prize { prize: usize, seen: usize },
}
