//! A party's set-up, commands and events. This is a stored format.
//!
//! Tables count from 1, the head table. Rounds count from 1 through the whole night.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::payout::Paid;
use super::{
    Chair, HouseRules, PrizeId, PrizeKind, Reseating, Scores, Scoring, Seats, Terms, Throw,
};
use crate::bunco::DiceCup;
use crate::engine::{GuestId, Source};
use crate::takings::{Amendment, Fundraiser, Note, Payment, TakingsEvent, Ticket};
use crate::{Name, RealMoney};

fn is_zero(number: &usize) -> bool {
    *number == 0
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PartySetup"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    pub(crate) guests: Vec<Name>,
    pub(crate) sets: usize,
    pub(crate) dice: Source,
    #[serde(default)]
    pub(crate) rules: HouseRules,
    /// Each guest whose name only stands in for their own, with whoever brings them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) plus_ones: BTreeMap<Name, Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) club: Option<Name>,
    #[serde(default)]
    pub(crate) terms: Terms,
    #[serde(default)]
    pub(crate) scoring: Scoring,
    /// Those on the list are not here until they are checked in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) check_in: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fundraiser: Option<Fundraiser>,
    /// What guests paid to come.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) tickets: BTreeMap<Name, Ticket>,
}

impl Setup {
    /// With no club, dues or plus-ones.
    pub(crate) fn plain(guests: Vec<Name>, sets: usize, dice: Source, rules: HouseRules) -> Self {
        let (plus_ones, club, terms, scoring, check_in, fundraiser, tickets) = Default::default();
        Self {
            guests,
            sets,
            dice,
            rules,
            plus_ones,
            club,
            terms,
            scoring,
            check_in,
            fundraiser,
            tickets,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PartyCommand"))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// A guest who was removed under this name comes back with their card.
    CheckIn {
        name: Name,
        /// Who brought them, if `name` only stands in for their own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        plus_one_of: Option<Name>,
    },
    /// Lists a guest as the set-up would have.
    Invite {
        name: Name,
        plus_one_of: Option<Name>,
        ticket: Option<Ticket>,
    },
    /// A guest who cannot move about stays put, and the others rotate round them.
    KeepSeat {
        guest: GuestId,
        keeps: bool,
    },
    SetScoring {
        scoring: Scoring,
    },
    Rename {
        guest: GuestId,
        name: Name,
    },
    /// `guest` is really `listed`, who takes over their seat and their rounds.
    Merge {
        guest: GuestId,
        listed: GuestId,
    },
    /// As `Leave`, but only the host can bring them back, and meanwhile they win nothing.
    Remove {
        guest: GuestId,
        /// What they paid to come is taken back too.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        refund: bool,
    },
    /// For a no-show too. In mid-round the seat stays theirs until the round ends.
    Leave {
        guest: GuestId,
    },
    Return {
        guest: GuestId,
        /// A guest who was removed is only listed again, and has no seat yet.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        absent: bool,
        /// What was refunded at their removal counts again.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        undo_refund: bool,
    },

    /// `shuffle` seeds the order in which guests are seated.
    DrawSeats {
        shuffle: u32,
        /// On a night without a seed, these 256 bits are used in its place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wide_shuffle: Option<[u32; 8]>,
    },
    StartRound {
        round: usize,
    },
    /// `roll` is how many the table has had this round, so that a late tap is refused.
    Roll {
        round: usize,
        table: usize,
        seat: Chair,
        roll: u32,
        dice: DiceCup,
    },

    /// With real dice: one scoring roll.
    Tally {
        round: usize,
        table: usize,
        seat: Chair,
        throw: Throw,
        /// Who entered it. The first to do so keeps the table's score, and others are refused.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        keeper: Option<GuestId>,
    },
    /// With real dice: a guest takes over the keeping of a table's score.
    KeepScore {
        round: usize,
        table: usize,
        keeper: GuestId,
    },
    /// With real dice: the table's final scores, or else those tallied.
    Confirm {
        round: usize,
        table: usize,
        #[cfg_attr(test, ts(optional))]
        scores: Option<Scores>,
        /// The host keeps a score that looks impossible.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        anyway: bool,
    },
    /// Takes back a table's last tally or confirmation, until the next round starts.
    UndoEntry {
        round: usize,
        table: usize,
    },
    RingBell {
        round: usize,
    },
    UndoBell {
        round: usize,
    },
    /// Changes the cards of a finished round, and moves nobody.
    Correct {
        round: usize,
        table: usize,
        scores: Scores,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        anyway: bool,
    },
    NameTraveller {
        guest: GuestId,
    },

    /// Checks in someone who stands in for `member`, who is marked absent.
    AddSub {
        name: Name,
        member: GuestId,
    },
    SetSub {
        guest: GuestId,
        sub: bool,
    },
    SetPaid {
        guests: Vec<GuestId>,
        paid: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        paid_by: Option<Payment>,
    },
    SetTerms {
        terms: Terms,
        /// It is needed for a surprising amount.
        #[serde(default)]
        sure: bool,
    },
    /// `seen` counts what came before: prizes shown, this guest's rolls in the tie, or draws.
    ShowPrize {
        seen: usize,
    },
    RollOff {
        guest: GuestId,
        seen: usize,
        dice: DiceCup,
    },
    NameWinner {
        prize: PrizeKind,
        #[serde(default, skip_serializing_if = "is_zero")]
        nth: usize,
        guest: GuestId,
    },
    /// For any prize that is drawn: the next, or the one with this number in the order of showing.
    DrawLucky {
        seen: u64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prize: Option<usize>,
        guest: GuestId,
    },
    /// Returns a guest who missed their draw to the others.
    PutBack {
        guest: GuestId,
    },

    NoteMoney(Note),
    CorrectMoney(Amendment),
    SetGoal {
        goal: Option<RealMoney>,
        #[serde(default)]
        sure: bool,
    },

    /// `sets` is the new number, so a repeated tap adds no more.
    AddSet {
        sets: usize,
    },
    EndEarly,
    PlayOn,
    Close,
}

/// A command that is asked for without its outcome, which the program draws.
#[derive(Clone, Debug, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PartyDraw"))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "each is the name of the action that a page sends")]
pub(crate) enum Draw {
    Roll { round: usize, table: usize, seat: Chair, roll: u32 },
    DrawSeats {},
    RollOff { guest: GuestId, seen: usize },
    DrawLucky { seen: u64, prize: Option<usize> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Event {
    Joined {
        guest: GuestId,
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        plus_one_of: Option<Name>,
    },
    SeatKept {
        guest: GuestId,
        keeps: bool,
    },
    ScoringSet {
        scoring: Scoring,
    },
    Renamed {
        guest: GuestId,
        name: Name,
    },
    Merged {
        guest: GuestId,
        listed: GuestId,
    },
    Left {
        guest: GuestId,
    },
    Removed {
        guest: GuestId,
    },
    Returned {
        guest: GuestId,
    },

    Shuffled {
        shuffle: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wide_shuffle: Option<[u32; 8]>,
    },
    Seated {
        tables: Vec<Seats>,
        how: Reseating,
    },
    RoundStarted {
        round: usize,
    },
    Rolled {
        table: usize,
        seat: Chair,
        dice: DiceCup,
        throw: Throw,
    },
    Tallied {
        table: usize,
        seat: Chair,
        throw: Throw,
    },
    KeeperSet {
        table: usize,
        keeper: GuestId,
    },
    Confirmed {
        table: usize,
        scores: Scores,
    },
    EntryUndone {
        table: usize,
    },
    BellRang,
    BellUndone,
    RoundEnded {
        round: usize,
    },
    RoundReopened {
        round: usize,
    },
    Corrected {
        round: usize,
        table: usize,
        scores: Scores,
    },
    TravellerNamed {
        round: usize,
        guest: GuestId,
    },

    SubSet {
        guest: GuestId,
        sub: bool,
        /// Whose place they take.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        member: Option<GuestId>,
    },
    PaidSet {
        guest: GuestId,
        paid: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        paid_by: Option<Payment>,
    },
    TermsSet {
        terms: Terms,
    },
    PrizesShown {
        count: usize,
    },
    RolledOff {
        prize: PrizeKind,
        #[serde(default, skip_serializing_if = "is_zero")]
        nth: usize,
        guest: GuestId,
        dice: DiceCup,
    },
    WinnerNamed {
        prize: PrizeKind,
        #[serde(default, skip_serializing_if = "is_zero")]
        nth: usize,
        guest: GuestId,
    },
    /// It takes the place of any earlier winner.
    #[serde(rename = "lucky_drawn")]
    PrizeDrawn {
        #[serde(default)]
        prize: PrizeId,
        guest: GuestId,
    },
    PrizeWithdrawn {
        prize: PrizeId,
    },
    AbsenceSet {
        guest: GuestId,
        absent: bool,
    },
    Booked(TakingsEvent),

    SetAdded {
        sets: usize,
    },
    EndedEarly,
    PlayedOn,
    /// What was paid at the close, so that no later change to the split rewrites a season.
    PaidOut {
        paid: Paid,
    },
    /// A round still in play counts for nothing.
    Closed,
}
