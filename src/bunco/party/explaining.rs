//! The rules of a party in plain words.

use super::{Bell, HouseRules};

impl HouseRules {
    /// The whole game in a few lines, for guests.
    pub(crate) fn explain(self) -> Vec<String> {
        self.lines().into_iter().filter_map(|(is_told, _, line)| is_told.then_some(line)).collect()
    }

    /// Only where it differs from the usual game, for the report.
    pub(crate) fn describe(self) -> Vec<String> {
        self.lines().into_iter().filter_map(|(_, differs, line)| differs.then_some(line)).collect()
    }

    /// Each line, after whether guests are told it and whether it differs from the usual.
    fn lines(self) -> Vec<(bool, bool, String)> {
        let Self { bunco_points, mini_points, goal, bell, .. } = self;
        let usual = Self::default();
        let scoring = format!(
            "Each die on target scores 1, and three are a Bunco for {bunco_points}. Any other triple is a mini for {mini_points}."
        );
        let afterwards = match bell {
            Bell::HeadStops => "It stops, and other tables finish their turns",
            Bell::AllFinish => "Every table then finishes its turns",
            Bell::AllStop => "Everyone stops at once",
        };
        let always = [
            ((bunco_points, mini_points) != (usual.bunco_points, usual.mini_points), scoring),
            (
                (goal, bell) != (usual.goal, usual.bell),
                format!("The head table rings the bell at {goal}. {afterwards}."),
            ),
        ];
        let by_choice = [
            (self.skip_ones, "The targets in a set are 2 to 6."),
            (self.head_winners_stay_together, "The head table's winners stay partners."),
            (self.head_losers_drop, "Head-table losers drop to the last table; other losers stay."),
            (self.wipe_out, "Wipe-out: 1-1-1 after round 1 takes the team's points back to zero."),
            (self.mini_ends_turn, "A mini Bunco ends the turn."),
            (self.one_prize_each, "One prize a person."),
        ];
        let always = always.into_iter().map(|(differs, line)| (true, differs, line));
        always.chain(by_choice.map(|(is_on, line)| (is_on, is_on, line.to_owned()))).collect()
    }
}
