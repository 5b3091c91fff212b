//! A strategy's true outlook, from following every state that a stay can be in.

use std::collections::BTreeMap;

use super::outlook::{Distribution, Figures, Outlook};
use super::stay::Stay;
use super::strategy::{Strategy, System, for_strategy};

/// States summed over all spins, which bounds the time.
const MOST_STEPS: u64 = 60_000_000;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{} has too many states to follow by spin {spin}", .strategy.name())]
pub(crate) struct TooManyStates {
    strategy: Strategy,
    spin: u64,
}

pub(crate) fn exact(stay: &Stay, strategy: Strategy) -> Result<Outlook, TooManyStates> {
    for_strategy!(strategy, S => follow::<S>(stay, strategy))
}

fn follow<S: System>(stay: &Stay, strategy: Strategy) -> Result<Outlook, TooManyStates> {
    let mut outcomes: BTreeMap<u64, f64> = BTreeMap::new();
    for &pay in stay.pays() {
        *outcomes.entry(pay).or_default() += 1.0 / stay.pays().len() as f64;
    }
    let mut playing = vec![((S::default(), stay.opening()), 1.0)];
    let mut finals: BTreeMap<u64, f64> = BTreeMap::new();
    let (mut mean_spins, mut mean_wagered, mut steps) = (0.0, 0.0, 0);

    for spin in 0..stay.terms.spins {
        // States seldom become fewer, so the work still to come is known early.
        let foreseen = steps + playing.len() as u64 * (stay.terms.spins - spin);
        if playing.len() > S::MOST_STATES || foreseen > MOST_STEPS {
            return Err(TooManyStates { strategy, spin });
        }
        steps += playing.len() as u64;
        let mut branches = vec![Vec::new(); outcomes.len()];
        for ((mut system, bankroll), chance) in playing {
            let Some(stake) = stay.stake(&mut system, bankroll) else {
                *finals.entry(bankroll).or_default() += chance;
                continue;
            };
            mean_spins += chance;
            mean_wagered += chance * stake as f64;
            for (branch, (&pay, share)) in branches.iter_mut().zip(&outcomes) {
                let mut system = system.clone();
                let bankroll = Stay::settle(&mut system, bankroll, stake, pay);
                branch.push(((system, bankroll), chance * share));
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
    let figures = Figures {
        mean_final: stay.opening() as f64 + gain,
        p_ruin: finals.chance(|bankroll| stay.is_ruin(bankroll)),
        p_ahead: finals.chance(|bankroll| bankroll > stay.opening()),
        p_goal: finals.chance(|bankroll| stay.meets_goal(bankroll)),
        mean_spins,
        mean_wagered,
        loss_per_wagered: if mean_wagered > 0.0 { -gain / mean_wagered } else { 0.0 },
    };
    Ok(Outlook { strategy, figures, std_dev_final, finals, ci95: None })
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
