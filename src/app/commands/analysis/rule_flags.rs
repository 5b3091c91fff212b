//! A party's house rules as flags. Their doc comments are the program's help.

use std::ops::RangeInclusive;

use clap::Args;
use clap::builder::RangedI64ValueParser;

use crate::bunco::party::{BUNCO_POINTS, Bell, GOALS, HouseRules, MINI_POINTS};

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub(crate) struct RuleFlags {
    /// What a Bunco scores, 3 to 50
    #[arg(long, default_value_t = HouseRules::default().bunco_points, value_name = "N")]
    #[arg(value_parser = within(BUNCO_POINTS))]
    bunco_points: u32,
    /// What a mini scores, 0 to 20
    #[arg(long, default_value_t = HouseRules::default().mini_points, value_name = "N")]
    #[arg(value_parser = within(MINI_POINTS))]
    mini_points: u32,
    /// What rings the bell at the head table, 11 to 50
    #[arg(long, default_value_t = HouseRules::default().goal, value_name = "N")]
    #[arg(value_parser = within(GOALS))]
    goal: u32,
    /// Who finishes their turns after the bell
    #[arg(long, value_enum, default_value = "head-stops")]
    bell: Bell,
    /// Play targets 2 to 6 in each set
    #[arg(long)]
    skip_ones: bool,
    /// The head table's winners stay partners
    #[arg(long)]
    head_winners_stay_together: bool,
    /// Head-table losers drop to the last table
    #[arg(long)]
    head_losers_drop: bool,
    /// 1-1-1 after round 1 zeroes the team's points
    #[arg(long)]
    wipe_out: bool,
    /// A mini ends the turn
    #[arg(long)]
    mini_ends_turn: bool,
}

fn within(range: RangeInclusive<u32>) -> RangedI64ValueParser<u32> {
    RangedI64ValueParser::new().range(i64::from(*range.start())..=i64::from(*range.end()))
}

impl From<&RuleFlags> for HouseRules {
    fn from(flags: &RuleFlags) -> Self {
        Self {
            bunco_points: flags.bunco_points,
            mini_points: flags.mini_points,
            goal: flags.goal,
            bell: flags.bell,
            skip_ones: flags.skip_ones,
            head_winners_stay_together: flags.head_winners_stay_together,
            head_losers_drop: flags.head_losers_drop,
            wipe_out: flags.wipe_out,
            mini_ends_turn: flags.mini_ends_turn,
            one_prize_each: false,
        }
    }
}
