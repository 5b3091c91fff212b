//! A table's result in a round, and whether a round could have ended so. This is a stored format.

use serde::{Deserialize, Serialize};

use super::{Bell, Chair, HouseRules, Refusal, Throw};
use crate::bunco::{Round, Score};
use crate::engine::require;

pub(super) const LARGEST_ENTRY: u32 = 999;

/// Points by team, and Buncos and minis by chair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Scores {
    pub(crate) points: [u32; 2],
    #[serde(default)]
    pub(crate) buncos: [u32; 4],
    #[serde(default)]
    pub(crate) minis: [u32; 4],
    /// Team 0 or 1, where the table gave only who won. The points are then unknown, and stored as 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) winner: Option<usize>,
}

/// How real dice are scored. It chooses what the pages offer, and the rules take any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scoring {
    #[default]
    Points,
    Winner,
    Rolls,
}

impl Scores {
    /// Any Bunco or mini goes to `credited`.
    pub(super) fn add(
        &mut self,
        team: usize,
        credited: Option<Chair>,
        throw: Throw,
        rules: HouseRules,
    ) {
        let points = &mut self.points[team];
        let Throw::Plain(score) = throw else { return *points = 0 };
        *points += rules.points(score);
        let Some(chair) = credited else { return };
        self.buncos[chair.index()] += u32::from(score == Score::Bunco);
        self.minis[chair.index()] += u32::from(score == Score::Mini);
    }

    pub(crate) fn points_of(&self, team: usize) -> Option<u32> {
        self.winner.is_none().then_some(self.points[team])
    }

    pub(crate) fn is_tied(&self) -> bool {
        self.winner.is_none() && self.points[0] == self.points[1]
    }

    /// The team that is ahead.
    pub(crate) fn leader(&self) -> usize {
        self.winner.unwrap_or(usize::from(self.points[1] > self.points[0]))
    }

    pub(crate) fn reaches(&self, goal: u32) -> bool {
        self.points.iter().any(|&points| points >= goal)
    }

    pub(super) fn check_form(&self) -> Result<(), Refusal> {
        let mut counts = self.points.iter().chain(&self.buncos).chain(&self.minis);
        require(counts.all(|&count| count <= LARGEST_ENTRY), Refusal::ScoreTooLarge)?;
        require(
            self.winner.is_none_or(|team| team < 2 && self.points == [0, 0]),
            Refusal::WinnerAndPoints,
        )
    }

    /// With `anyway`, the host keeps a score that looks impossible. A tie is always refused.
    pub(super) fn check_final(
        &self,
        is_head: bool,
        round: Round,
        rules: HouseRules,
        anyway: bool,
    ) -> Result<(), Refusal> {
        self.check_form()?;
        require(!self.is_tied(), Refusal::Tied)?;
        let is_checked = !anyway && self.winner.is_none();
        if is_checked && is_head {
            self.check_head_points(round, rules)?;
        }
        let one_ends_it =
            is_head && rules.bell != Bell::AllFinish && rules.bunco_points >= rules.goal;
        require(
            anyway || !one_ends_it || self.buncos.iter().sum::<u32>() <= 1,
            Refusal::SecondBunco,
        )?;
        let (bunco, mini) = (rules.bunco_points, rules.mini_points);
        let credits =
            |chair: Chair| self.buncos[chair.index()] * bunco + self.minis[chair.index()] * mini;
        let is_covered =
            |chair: Chair| self.points[chair.team()] >= credits(chair) + credits(chair.partner());
        // A wipe-out takes the points away but leaves the credit.
        let is_sound = rules.has_wipe_out_in(round) || Chair::ALL.into_iter().all(is_covered);
        require(!is_checked || is_sound, Refusal::ScoreBelowCredits { bunco, mini })
    }

    fn check_head_points(&self, round: Round, rules: HouseRules) -> Result<(), Refusal> {
        let goal = rules.goal;
        if rules.bell == Bell::AllFinish {
            return require(
                self.reaches(goal) || rules.has_wipe_out_in(round),
                Refusal::HeadBelowTarget(goal),
            );
        }
        require(self.reaches(goal), Refusal::HeadBelowTarget(goal))?;
        let most = goal - 1 + rules.bunco_points.max(rules.mini_points);
        let stopped = self.points[self.leader()] <= most && self.points[1 - self.leader()] < goal;
        require(stopped, Refusal::HeadOverTarget { goal, most })
    }
}
