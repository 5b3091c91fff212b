//! The house rules, and what a roll counts as under them.

use serde::{Deserialize, Serialize};

use crate::bunco::{DiceCup, MiniRule, Round, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HouseRules {
    pub(crate) head_losers_drop: bool,
    pub(crate) wipe_out: bool,
    pub(crate) mini_ends_turn: bool,
    pub(crate) one_prize_each: bool,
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

    pub(crate) fn ends_turn(self, throw: Throw) -> bool {
        match throw {
            Throw::WipeOut | Throw::Plain(Score::Miss) => true,
            Throw::Plain(score) => score == Score::Mini && self.mini_ends_turn,
        }
    }

    /// Those in force, as guests are told them.
    pub(crate) fn describe(self) -> Vec<&'static str> {
        let all = [
            (self.head_losers_drop, "Head-table losers drop to the last table; other losers stay."),
            (self.wipe_out, "Wipe-out: 1-1-1 after round 1 takes the team's points back to zero."),
            (self.mini_ends_turn, "A mini Bunco ends the turn."),
            (self.one_prize_each, "One prize a person."),
        ];
        all.into_iter().filter_map(|(in_force, words)| in_force.then_some(words)).collect()
    }
}
