//! The exact odds of Bunco, from scoring all 216 rolls.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Fraction;
use crate::bunco::{DiceCup, MiniRule, Round, Score};

const ROLLS: usize = 216;
/// Turns that pass this many points are too rare to reach a double's last digit.
const LONGEST_TURN: usize = 120;

#[derive(Debug, Serialize)]
pub(crate) struct BuncoOdds {
    pub(crate) mini: MiniRule,
    pub(crate) rounds: Vec<RoundOdds>,
    pub(crate) starter_wins: f64,
    pub(crate) tie: f64,
    pub(crate) second_wins: f64,
}

#[derive(Debug, Serialize)]
pub(crate) struct RoundOdds {
    pub(crate) round: Round,
    pub(crate) rolls: Vec<RollOdds>,
    pub(crate) mean_turn: f64,
    pub(crate) mean_turn_fraction: Fraction,
}

#[derive(Debug, Serialize)]
pub(crate) struct RollOdds {
    pub(crate) roll: Score,
    pub(crate) points: u32,
    /// Out of 216.
    pub(crate) ways: usize,
    pub(crate) chance: f64,
}

/// The chance of each lead of the starter over the second player.
type Leads = BTreeMap<i64, f64>;

pub(crate) fn bunco_odds(mini: MiniRule) -> BuncoOdds {
    let rounds: Vec<RoundOdds> = Round::all().map(|round| round_odds(round, mini)).collect();
    let game = rounds.iter().map(leads).fold(Leads::from([(0, 1.0)]), |so_far, round| {
        let mut sums = Leads::new();
        for (before, chance) in &so_far {
            for (gain, then) in &round {
                *sums.entry(before + gain).or_default() += chance * then;
            }
        }
        sums
    });
    let chance = |sign| game.iter().filter(|(lead, _)| lead.signum() == sign).map(|l| l.1).sum();
    BuncoOdds { mini, rounds, starter_wins: chance(1), tie: chance(0), second_wins: chance(-1) }
}

fn round_odds(round: Round, mini: MiniRule) -> RoundOdds {
    let rolls = Score::ALL.map(|roll| {
        let ways = DiceCup::every_roll().filter(|cup| cup.score(round, mini) == roll).count();
        RollOdds { roll, points: roll.points(), ways, chance: ways as f64 / ROLLS as f64 }
    });
    // A turn has 216 / `ending` rolls on average, each worth `points` / 216.
    let points: usize = rolls.iter().map(|odds| odds.ways * odds.points as usize).sum();
    let ending: usize = rolls.iter().filter(|odds| odds.roll.ends_turn()).map(|o| o.ways).sum();
    let mean = Fraction::new(points as i64, ending as i64);
    RoundOdds { round, rolls: rolls.into(), mean_turn: mean.decimal(), mean_turn_fraction: mean }
}

/// Each way for a turn to end: its points, its last roll and its chance.
fn turns(round: &RoundOdds) -> Vec<(i64, Score, f64)> {
    let mut still_rolling = [0.0; LONGEST_TURN];
    still_rolling[0] = 1.0;
    let mut endings = Vec::new();
    for so_far in 0..LONGEST_TURN {
        for odds in &round.rolls {
            let (points, chance) =
                (so_far + odds.points as usize, still_rolling[so_far] * odds.chance);
            if odds.roll.ends_turn() {
                endings.push((points as i64, odds.roll, chance));
            } else if let Some(reached) = still_rolling.get_mut(points) {
                *reached += chance;
            }
        }
    }
    endings
}

fn leads(round: &RoundOdds) -> Leads {
    let (turns, mut leads) = (turns(round), Leads::new());
    for &(first, last_roll, chance) in &turns {
        let no_reply = [(0, Score::Miss, 1.0)];
        for &(second, _, then) in if last_roll.ends_round() { &no_reply[..] } else { &turns } {
            *leads.entry(first - second).or_default() += chance * then;
        }
    }
    leads
}
