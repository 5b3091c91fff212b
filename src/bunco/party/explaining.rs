//! The rules of a party in plain words.

use super::{Bell, HouseRules};

impl HouseRules {
    /// The whole game in a few lines, for guests.
    pub(crate) fn explain(self) -> Vec<String> {
        self.lines().into_iter().filter_map(|(is_told, _, line)| is_told.then_some(line)).collect()
    }

    /// Every step of the game, for a newcomer's sheet.
    pub(crate) fn teach(self) -> Vec<String> {
        let Self { goal, bunco_points, mini_points, .. } = self;
        let targets = if self.skip_ones {
            "twos in the first round of a set, then threes"
        } else {
            "ones in the first round of a set, then twos"
        };
        let (mini_turn, wipe_out) = (
            if self.mini_ends_turn { ", and ends your turn" } else { "" },
            if self.wipe_out {
                " After the round of ones, three ones are a wipe-out: your team goes back to zero."
            } else {
                ""
            },
        );
        let last_turns =
            "finish any turn that is under way, and anyone who has not rolled yet has a turn";
        let bell = match self.bell {
            Bell::HeadStops => {
                format!("The head table stops at once. The other tables {last_turns}.")
            }
            Bell::AllFinish => format!("All the tables {last_turns}."),
            Bell::AllStop => "Everyone stops at once.".into(),
        };
        let losers = if self.head_losers_drop {
            "The head table's losers go to the last table, and other losers stay."
        } else {
            "Losers move down a table, and at the last table they stay."
        };
        let partners = if self.head_winners_stay_together {
            ", except that the head table's winners stay together"
        } else {
            ""
        };
        vec![
"Four sit at a table with three dice. Your partner sits opposite, and your points are added together. If a seat is empty, its partner rolls for it.".into(),
format!("Each round has a target: {targets}, and so on up to sixes."),
"On your turn, roll all three dice. Each die that shows the target scores 1. Keep rolling while you score. When you score nothing, pass the dice to your left.".into(),
format!("Three of the target are a Bunco, for {bunco_points}. Call it out, and take the traveller. Three of any other number are a mini, for {mini_points}{mini_turn}.{wipe_out}"),
format!("When a team at the head table reaches {goal}, it rings the bell. {bell}"),
"The team with more points wins the round. If it is a tie, everyone at the table has one more turn, and again if need be.".into(),
"Mark your card with a win or a loss, and with any Buncos and minis that you rolled.".into(),
format!("Winners move up a table, and at the head table they stay. {losers} Everyone takes a new partner{partners}."),
format!("After the last round the cards decide the prizes{}.", if self.one_prize_each { ", one to a person" } else { "" }),
]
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
