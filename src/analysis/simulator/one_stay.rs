//! Single stays, watched spin by spin: a recorded history, a trace, and the lines of a chart.

use std::collections::HashSet;
use std::rc::Rc;

use serde::Serialize;

use super::fast_wheel::FastWheel;
use super::stay::{Leaving, Swings};
use super::strategy::with_system;
use super::system::System;
use super::totals::Totals;
use super::verdict::of_one_stay;
use super::{Distribution, Outlook, Stay, Strategy};
use crate::Money;
use crate::analysis::fast_bits::FastBits;
use crate::analysis::script::{Luck, Mistake};
use crate::roulette::{Ball, Pocket, Spot};

/// Over all of a stay's different sets of bets, which bounds its memory.
const MOST_BETS: usize = 2_000_000;

#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Bet {
    pub(crate) spot: Spot,
    pub(crate) amount: Money,
}

#[derive(Debug, Serialize)]
pub(crate) struct PlayedSpin {
    /// Shared with every spin that has the same.
    #[serde(serialize_with = "as_list")]
    pub(crate) bets: Rc<[Bet]>,
    #[serde(flatten)]
    pub(crate) ball: Ball,
    /// After the spin.
    pub(crate) bankroll: Money,
}

fn as_list<S: serde::Serializer>(bets: &Rc<[Bet]>, serializer: S) -> Result<S::Ok, S::Error> {
    bets[..].serialize(serializer)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ended {
    Ruin,
    Goal,
    StopLoss,
    Short,
    Stopped,
    LastSpin,
}

impl Ended {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Ruin => "below the minimum",
            Self::Goal => "at the goal",
            Self::StopLoss => "at the stop-loss",
            Self::Short => "short of the next stake",
            Self::Stopped => "as the system says to stop",
            Self::LastSpin => "at its full length",
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Trace {
    #[serde(flatten)]
    pub(crate) outlook: Outlook,
    pub(crate) ended: Ended,
    pub(crate) spins: Vec<PlayedSpin>,
}

/// `pockets` are of the stay's wheel, and at least as many as its spins. `seed` is for a script's own choices.
pub(crate) fn replay(
    stay: &Stay,
    strategy: &Strategy,
    pockets: &[Pocket],
    seed: u64,
) -> Result<Trace, Mistake> {
    let place = |&pocket: &Pocket| stay.balls().iter().position(|ball| ball.pocket == pocket);
    let mut places = pockets.iter().filter_map(place);
    let spin = || places.next().unwrap_or_default();
    let luck = Luck::beside(&FastBits::for_batch(seed, 0));
    with_system!(strategy, stay, system => watch(stay, strategy, system, luck, spin))
}

pub(crate) fn trace(stay: &Stay, strategy: &Strategy, seed: u64) -> Result<Trace, Mistake> {
    let (wheel, mut bits) = (FastWheel::new(stay.pockets() as u64), FastBits::for_batch(seed, 0));
    let (luck, spin) = (Luck::beside(&bits), wheel.spinner(&mut bits));
    with_system!(strategy, stay, system => watch(stay, strategy, system, luck, spin))
}

fn watch<S: System>(
    stay: &Stay,
    strategy: &Strategy,
    mut system: S,
    mut luck: Luck,
    mut spin: impl FnMut() -> usize,
) -> Result<Trace, Mistake> {
    let (mut played, mut bankrolls) = (Vec::new(), Vec::new());
    let (mut known, mut kept) = (HashSet::<Rc<[Bet]>>::new(), 0);
    let record = |system: &S, state: &S::State, stake| {
        let bet = |(spot, stake)| Bet { spot, amount: Money::of(stake) };
        let place = spin();
        let bets: Rc<[Bet]> = system.bets(state, stake).into_iter().map(bet).collect();
        // Each set costs about as much again as three bets.
        if kept <= MOST_BETS && known.insert(bets.clone()) {
            kept += 3 + bets.len();
        }
        played.extend(known.get(&bets).map(|it| (it.clone(), stay.balls()[place])));
        place
    };
    let mut swings = Swings::default();
    let follow = |staked, returned, bankroll| {
        swings.add_spin(staked, returned);
        bankrolls.push(Money::of(bankroll));
    };
    let ending = stay.play(&mut system, &mut luck, record, follow)?;
    if kept > MOST_BETS {
        return Err(Mistake::too_varied());
    }
    let ended = match ending.leaving {
        _ if stay.is_ruin(ending.bankroll) => Ended::Ruin,
        _ if stay.meets_goal(ending.bankroll) => Ended::Goal,
        _ if !stay.goes_on_with(ending.bankroll) => Ended::StopLoss,
        Some(Leaving::Short) => Ended::Short,
        Some(Leaving::ByChoice) => Ended::Stopped,
        None => Ended::LastSpin,
    };
    let mut totals = Totals::default();
    totals.add(stay, ending);
    totals.add_swings(swings);
    let spin = |((bets, ball), bankroll)| PlayedSpin { bets, ball, bankroll };
    let spins = played.into_iter().zip(bankrolls).map(spin).collect();
    // The totals round a large amount, which one stay has no need of.
    let outlook = Outlook {
        verdict: of_one_stay(stay, ending, swings, ended == Ended::Short),
        finals: Distribution(vec![(ending.bankroll, 1.0)]),
        drawdowns: Some(Distribution(vec![(swings.deepest_fall, 1.0)])),
        ..totals.outlook(stay, strategy)
    };
    Ok(Trace { outlook, ended, spins })
}

/// A stay's spin numbers, each with its bankroll.
pub(crate) type Path = Vec<(u64, u64)>;

/// The first `count` stays of a seed, thinned to every `step`th spin.
pub(crate) fn paths(
    stay: &Stay,
    strategy: &Strategy,
    seed: u64,
    (count, step): (usize, u64),
) -> Result<Vec<Path>, Mistake> {
    let (wheel, mut bits) = (FastWheel::new(stay.pockets() as u64), FastBits::for_batch(seed, 0));
    with_system!(strategy, stay, system => {
        let (mut system, mut luck) = (system, Luck::beside(&bits));
        (0..count).map(|_| path(stay, &mut system, &mut luck, wheel.spinner(&mut bits), step)).collect()
    })
}

fn path(
    stay: &Stay,
    system: &mut impl System,
    luck: &mut Luck,
    mut spin: impl FnMut() -> usize,
    step: u64,
) -> Result<Path, Mistake> {
    let (mut path, mut spins) = (vec![(0, stay.opening())], 0);
    let watch = |_, _, bankroll| {
        spins += 1;
        path.extend((spins % step == 0).then_some((spins, bankroll)));
    };
    let ending = stay.play(system, luck, |_, _, _| spin(), watch)?;
    path.push((spins, ending.bankroll));
    Ok(path)
}
