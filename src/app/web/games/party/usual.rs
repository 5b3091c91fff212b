//! What a party's forms start at, and the bounds of their fields.

use serde::Serialize;

use crate::bunco::party::{
    BUNCO_POINTS, GOALS, HouseRules, MINI_POINTS, MOST_SETS, PrizeKind, Terms,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UsualParty {
    /// For the estimate of a party whose list is still empty.
    guests: usize,
    most_sets: usize,
    rules: HouseRules,
    bunco_points: [u32; 2],
    mini_points: [u32; 2],
    goal: [u32; 2],
    terms: Terms,
    prizes: [(PrizeKind, &'static str); 10],
}

impl Default for UsualParty {
    fn default() -> Self {
        let [bunco_points, mini_points, goal] =
            [BUNCO_POINTS, MINI_POINTS, GOALS].map(|range| [*range.start(), *range.end()]);
        Self {
            guests: 12,
            most_sets: MOST_SETS,
            rules: HouseRules::default(),
            bunco_points,
            mini_points,
            goal,
            terms: Terms::default(),
            prizes: PrizeKind::ALL.map(|kind| (kind, kind.title())),
        }
    }
}
