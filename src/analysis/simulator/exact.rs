//! A strategy's true outlook, from following every state that a stay can be in.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use super::stay::Leaving;
use super::strategy::with_system;
use super::system::System;
use super::{Distribution, Figures, Outlook, Stay, Strategy};
use crate::analysis::places::first_place;
use crate::analysis::script::Mistake;

/// States summed over all spins, which bounds the time.
const MOST_STEPS: u64 = 60_000_000;
/// One spot has up to this many outcomes. A state with more counts as several.
const OUTCOMES_A_STEP: usize = 3;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoExactSum {
    #[error("{strategy} has too many states to follow by spin {spin}")]
    TooManyStates { strategy: String, spin: u64 },
    #[error(transparent)]
    Mistake(#[from] Mistake),
}

pub(crate) fn exact(stay: &Stay, strategy: &Strategy) -> Result<Outlook, NoExactSum> {
    with_system!(strategy, stay, system => follow(stay, strategy, system))
}

fn follow<S: System>(
    stay: &Stay,
    strategy: &Strategy,
    mut system: S,
) -> Result<Outlook, NoExactSum> {
    let size = stay.balls.len();
    let share_of = |pockets| (0..pockets).fold(0.0, |share, _| share + 1.0 / size as f64);
    let shares: Vec<f64> = (0..=size).map(share_of).collect();
    let mut playing = vec![((S::State::default(), stay.opening()), 1.0)];
    let mut finals: BTreeMap<u64, f64> = BTreeMap::new();
    let (mut mean_spins, mut mean_wagered, mut left_short) = (0.0, 0.0, 0.0);
    let (mut steps, mut branched) = (0, 0);

    for spin in 0..stay.terms.spins {
        let too_many = || NoExactSum::TooManyStates { strategy: strategy.name.clone(), spin };
        // States seldom become fewer, so the work still to come is known early.
        let step = playing.len().max(branched / OUTCOMES_A_STEP) as u64;
        if playing.len() > S::MOST_STATES || steps + step * (stay.terms.spins - spin) > MOST_STEPS {
            return Err(too_many());
        }
        (steps, branched) = (steps + step, 0);
        let mut branches = vec![Vec::new(); size];
        for ((mut state, bankroll), chance) in playing {
            if system.is_full() || branched > OUTCOMES_A_STEP * S::MOST_STATES {
                return Err(too_many());
            }
            let stake = match stay.stake(&mut system, &mut state, bankroll)? {
                Continue(stake) => stake,
                Break(leaving) => {
                    *finals.entry(bankroll).or_default() += chance;
                    left_short += if leaving == Leaving::Short { chance } else { 0.0 };
                    continue;
                }
            };
            mean_spins += chance;
            mean_wagered += chance * stake as f64;
            for (branch, pockets) in branches.iter_mut().zip(system.outcomes(&state)) {
                let mut state = state.clone();
                let returned = system.settle(&mut state, stake, first_place(pockets));
                let chance = chance * shares[pockets.count_ones() as usize];
                branch.push(((state, bankroll - stake + returned), chance));
                branched += 1;
            }
        }
        playing = merged(branches);
    }
    for ((_, bankroll), chance) in playing {
        *finals.entry(bankroll).or_default() += chance;
    }

    let expect = |value: &dyn Fn(f64) -> f64| -> f64 {
        finals.iter().map(|(&end, chance)| value(end as f64 - stay.opening() as f64) * chance).sum()
    };
    let gain = expect(&|gain| gain);
    let std_dev_final = expect(&|other| (other - gain).powi(2)).sqrt();
    let finals = Distribution(finals.into_iter().collect());
    let p_ruin = finals.chance(|bankroll| stay.is_ruin(bankroll));
    let figures = Figures {
        mean_final: stay.opening() as f64 + gain,
        p_ruin,
        p_short: p_ruin + left_short,
        p_ahead: finals.chance(|bankroll| bankroll > stay.opening()),
        p_goal: finals.chance(|bankroll| stay.meets_goal(bankroll)),
        mean_spins,
        mean_wagered,
        loss_per_wagered: if mean_wagered > 0.0 { -gain / mean_wagered } else { 0.0 },
    };
    Ok(Outlook {
        strategy: strategy.name.clone(),
        is_outgrown: false,
        figures,
        std_dev_final,
        finals,
        ci95: None,
    })
}

/// Adds up equal states. Each branch is nearly in order already, which the stable sort exploits.
fn merged<State: Ord>(branches: Vec<Vec<(State, f64)>>) -> Vec<(State, f64)> {
    let mut states: Vec<(State, f64)> = branches.into_iter().flatten().collect();
    states.sort_by(|one, other| one.0.cmp(&other.0));
    states.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        kept.1 += if same { later.1 } else { 0.0 };
        same
    });
    states
}
