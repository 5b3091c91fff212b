//! A guest's dues and scorecard. Their name is in the roster.

use serde::Serialize;

use super::{Chair, TablePlay};
use crate::engine::GuestId;
use crate::takings::Payment;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guest {
    pub(crate) id: GuestId,
    /// They stand in for a member tonight, and do not become one.
    pub(crate) is_sub: bool,
    /// The member whose seat they take.
    pub(crate) stands_in_for: Option<GuestId>,
    pub(crate) has_paid: bool,
    pub(crate) paid_by: Option<Payment>,
    /// They cannot move about.
    pub(crate) keeps_seat: bool,
    pub(crate) card: Card,
}

/// One guest's round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) round: usize,
    pub(crate) table: usize,
    pub(crate) partner: Option<GuestId>,
    /// Unknown if the table gave only who won.
    pub(crate) points: Option<u32>,
    pub(crate) against: Option<u32>,
    pub(crate) buncos: u32,
    pub(crate) minis: u32,
    pub(crate) result: RoundResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RoundResult {
    Win,
    Loss,
    /// The guest left before the round ended, and has neither.
    Left,
}

impl Line {
    pub(super) fn of(round: usize, table: usize, play: &TablePlay, chair: Chair) -> Self {
        let partner = play.seats.at(chair.partner());
        // A ghost's Buncos and minis are its partner's.
        let credited = |counts: [u32; 4]| {
            counts[chair.index()] + partner.map_or(counts[chair.partner().index()], |_| 0)
        };
        let [points, against] =
            [chair.team(), 1 - chair.team()].map(|team| play.scores.points_of(team));
        let (buncos, minis) = (credited(play.scores.buncos), credited(play.scores.minis));
        let result = match play.scores.leader() == chair.team() {
            _ if play.has_left[chair.index()] => RoundResult::Left,
            true => RoundResult::Win,
            false => RoundResult::Loss,
        };
        Self { round, table, partner, points, against, buncos, minis, result }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Card {
    pub(crate) lines: Vec<Line>,
}

impl Card {
    /// Their team's known points, in the rounds that they played out.
    pub(crate) fn points(&self) -> u32 {
        self.lines
            .iter()
            .filter(|line| line.result != RoundResult::Left)
            .filter_map(|line| line.points)
            .sum()
    }
}
