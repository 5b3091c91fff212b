//! The house rules, and what a roll counts as under them. This is a stored format.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::bunco::{DiceCup, MiniRule, Round, Score};
use crate::engine::require;

pub(crate) const BUNCO_POINTS: RangeInclusive<u32> = 3..=50;
pub(crate) const MINI_POINTS: RangeInclusive<u32> = 0..=20;
pub(crate) const GOALS: RangeInclusive<u32> = 11..=50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HouseRules {
    pub(crate) head_losers_drop: bool,
    pub(crate) wipe_out: bool,
    pub(crate) mini_ends_turn: bool,
    pub(crate) one_prize_each: bool,
    pub(crate) bunco_points: u32,
    pub(crate) mini_points: u32,
    /// What a head-table team needs to ring the bell.
    pub(crate) goal: u32,
    pub(crate) bell: Bell,
    /// A set's targets are 2 to 6.
    pub(crate) skip_ones: bool,
    pub(crate) head_winners_stay_together: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            head_losers_drop: false,
            wipe_out: false,
            mini_ends_turn: false,
            one_prize_each: false,
            bunco_points: Score::Bunco.points(),
            mini_points: Score::Mini.points(),
            goal: 21,
            bell: Bell::HeadStops,
            skip_ones: false,
            head_winners_stay_together: false,
        }
    }
}

/// Who plays on after the bell. To play on is to finish a turn that has scored, and to give a turn
/// to each seat that has had none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BellRule"))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub(crate) enum Bell {
    HeadStops,
    AllFinish,
    AllStop,
}

/// A roll at a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Throw {
    WipeOut,
    #[serde(untagged)]
    Plain(Score),
}

impl HouseRules {
    pub(super) fn check(self) -> Result<(), Refusal> {
        let within = |rule, value, range: RangeInclusive<u32>| {
            let (least, most) = (*range.start(), *range.end());
            require(range.contains(&value), Refusal::RuleOutOfRange { rule, least, most })
        };
        within("a Bunco", self.bunco_points, BUNCO_POINTS)?;
        within("a mini", self.mini_points, MINI_POINTS)?;
        within("the head table's goal", self.goal, GOALS)
    }

    pub(crate) fn points(self, score: Score) -> u32 {
        match score {
            Score::Bunco => self.bunco_points,
            Score::Mini => self.mini_points,
            Score::Miss | Score::One | Score::Two => score.points(),
        }
    }

    /// Those of one set, in order.
    pub(crate) fn targets(self) -> impl Iterator<Item = Round> {
        Round::all().skip(self.skip_ones.into())
    }

    pub(crate) fn rounds_a_set(self) -> usize {
        self.targets().count()
    }

    /// A round of the night, counted from 1, as its set and its target.
    pub(crate) fn set_and_target(self, number: usize) -> (usize, Round) {
        let length = self.rounds_a_set();
        (number.div_ceil(length), Round::after((number - 1) % length + usize::from(self.skip_ones)))
    }

    pub(crate) fn has_wipe_out_in(self, round: Round) -> bool {
        self.wipe_out && round != Round::FIRST
    }

    pub(crate) fn judge(self, dice: DiceCup, round: Round) -> Throw {
        if self.wipe_out && dice.is_a_mini_bunco(round, MiniRule::Ones) {
            Throw::WipeOut
        } else {
            Throw::Plain(dice.score(round, MiniRule::Any))
        }
    }

    /// A turn lasts while it scores, so a mini that is worth nothing ends it too.
    pub(crate) fn ends_turn(self, throw: Throw) -> bool {
        let Throw::Plain(score) = throw else { return true };
        self.points(score) == 0 || (score == Score::Mini && self.mini_ends_turn)
    }
}
