//! A strategy's true outlook, from following every state that a stay can be in.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use super::answers::{Answers, MOST_BYTES};
use super::asker::Asker;
use super::state_table::StateTable;
use super::stay::Leaving;
use super::strategy::with_system;
use super::system::System;
use super::{Distribution, Figures, Outlook, Stay, Strategy};
use crate::analysis::places::first_place;
use crate::analysis::script::{Luck, Mistake};

/// States summed over all spins, which bounds the time.
const MOST_STEPS: u64 = 60_000_000;
/// In rough nanoseconds.
const MOST_SCRIPT_WORK: u64 = 20_000_000_000;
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
    with_system!(strategy, stay, system => follow(stay, strategy, system), script => {
        let mut answers = Answers::new(stay, &strategy.script, MOST_BYTES)?;
        answers.most_work = MOST_SCRIPT_WORK;
        if strategy.script.sees_table() {
            follow(stay, strategy, Asker::new(answers).for_exact_sum())
        } else {
            follow(stay, strategy, StateTable::new(answers))
        }
    })
}

/// A system's state and a bankroll, with the chance of both.
type Way<S> = ((<S as System>::State, u64), f64);

#[derive(Default)]
struct Sums {
    finals: BTreeMap<u64, f64>,
    mean_spins: f64,
    mean_wagered: f64,
    left_short: f64,
}

fn follow<S: System>(
    stay: &Stay,
    strategy: &Strategy,
    mut system: S,
) -> Result<Outlook, NoExactSum> {
    let opening = || (vec![((S::State::default(), stay.opening()), 1.0)], Sums::default(), 0);
    let ((mut playing, mut sums, mut spin), mut steps, mut tried) = (opening(), 0, 0);
    while spin < stay.terms.spins {
        let too_many = || NoExactSum::TooManyStates { strategy: strategy.name.clone(), spin };
        // States seldom become fewer, so the work still to come is known early.
        let step = playing.len().max(tried / OUTCOMES_A_STEP) as u64;
        if playing.len() > S::MOST_STATES || steps + step * (stay.terms.spins - spin) > MOST_STEPS {
            return Err(too_many());
        }
        (steps, tried) = (steps + step, 0);
        let next = spin_all(stay, &mut system, playing, &mut sums, &mut tried);
        if system.is_spent() {
            return Err(too_many());
        }
        // Even a mistake may only be due to what was dropped.
        if system.has_pared_too_much() {
            (playing, sums, spin) = opening();
        } else {
            playing = next?.ok_or_else(too_many)?;
            spin += 1;
        }
    }
    for ((_, bankroll), chance) in playing {
        *sums.finals.entry(bankroll).or_default() += chance;
    }
    Ok(outlook(stay, strategy, sums))
}

/// Where one more spin leads, or `None` if that is too many ways.
fn spin_all<S: System>(
    stay: &Stay,
    system: &mut S,
    playing: Vec<Way<S>>,
    sums: &mut Sums,
    tried: &mut usize,
) -> Result<Option<Vec<Way<S>>>, Mistake> {
    const MOST_TRIED: usize = 20_000_000;
    let (mut branches, mut weight) = (vec![Vec::<Way<S>>::new(); stay.pockets()], 0);
    let (mut to_bet, mut after, mut outcomes) = (Luck::default(), Luck::default(), Vec::new());
    let mut ways = Vec::<Way<S>>::new();
    for ((before, bankroll), chance) in playing {
        // Each random choice of a script is a branch too.
        loop {
            let mut state = before.clone();
            let stake = stay.stake(system, &mut state, bankroll, &mut to_bet)?;
            let chance = chance * to_bet.chance();
            match stake {
                Break(leaving) => {
                    *sums.finals.entry(bankroll).or_default() += chance;
                    sums.left_short += if leaving == Leaving::Short { chance } else { 0.0 };
                }
                Continue(stake) => {
                    sums.mean_spins += chance;
                    sums.mean_wagered += chance * stake as f64;
                    outcomes.extend(system.outcomes(&state, stake));
                }
            }
            let stake = stake.continue_value().unwrap_or(0);
            *tried += usize::from(outcomes.is_empty());
            while let Some(&pockets) = outcomes.last() {
                let mut state = state.clone();
                let returned =
                    system.settle(&mut state, stake, first_place(pockets), &mut after)?;
                let share =
                    f64::from(pockets.count_ones()) / stay.pockets() as f64 * after.chance();
                let (size, way) = (system.pare(&mut state), (state, bankroll - stake + returned));
                match ways.iter_mut().rev().take(stay.pockets()).find(|it| it.0 == way) {
                    Some(same) => same.1 += chance * share,
                    None => {
                        ways.push((way, chance * share));
                        weight += size;
                    }
                }
                *tried += size;
                if system.is_full()
                    || weight > OUTCOMES_A_STEP * S::MOST_STATES
                    || *tried > MOST_TRIED
                {
                    return Ok(None);
                }
                if !after.turn() {
                    outcomes.pop();
                }
            }
            if system.is_full() || *tried > MOST_TRIED {
                return Ok(None);
            }
            if !to_bet.turn() {
                break;
            }
        }
        (0..stay.pockets())
            .cycle()
            .zip(ways.drain(..))
            .for_each(|(at, way)| branches[at].push(way));
    }
    Ok(Some(merged(branches)))
}

fn outlook(stay: &Stay, strategy: &Strategy, sums: Sums) -> Outlook {
    let Sums { finals, mean_spins, mean_wagered, left_short } = sums;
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
    Outlook::new(strategy, figures, std_dev_final, finals).with_verdict(stay, None)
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
