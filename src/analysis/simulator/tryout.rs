//! A short run of a strategy, which shows how best to play it and how long that will take.
//!
//! It has a seed of its own and counts steps, not seconds, so that what it decides is the same on
//! every machine.

use std::time::Duration;

use super::answers::{Answers, MOST_BYTES};
use super::asker::Asker;
use super::fast_wheel::FastWheel;
use super::strategy::Player;
use super::{Bet, Stay, Strategy};
use crate::Money;
use crate::analysis::fast_bits::FastBits;
use crate::analysis::script::Luck;
use crate::roulette::Spot;

// Rough nanoseconds on a laptop.
const A_SPIN_ASKED: f64 = 25.0;
const A_SPIN_KNOWN: f64 = 3.0;

const MOST_WORK: u64 = 120_000_000;

const FEWEST_SPINS: u64 = 2000;
const MOST_SPINS: u64 = 1_000_000;
/// With no more new memories than this to a spin, it pays to work each out for every pocket.
const SELDOM: f64 = 0.02;
const MOST_TRIALS: u64 = 100_000;
const MOST_BETS_KEPT: usize = 10_000;

pub(crate) struct Tryout<'a> {
    pub(super) stay: &'a Stay,
    pub(crate) strategy: &'a Strategy,
    pub(crate) fits_table: bool,
    nanoseconds_a_stay: f64,
    /// Those that it made, earliest first, in dollars.
    bets: Vec<(Spot, u64)>,
    is_first_bet_cut: bool,
}

/// Some whole stays, or as much of one as there was time for.
#[derive(Default)]
struct Stretch {
    stays: f64,
    spins: u64,
    calls: u64,
    work: u64,
    memories: usize,
}

impl<'a> Tryout<'a> {
    /// A mistake only ends it early, as the real run may never reach that.
    pub(crate) fn new(stay: &'a Stay, strategy: &'a Strategy) -> Self {
        let mut tryout = Self {
            stay,
            strategy,
            fits_table: !strategy.script.sees_table(),
            nanoseconds_a_stay: 0.0,
            bets: Vec::new(),
            is_first_bet_cut: false,
        };
        let Ok(answers) = Answers::new(stay, &strategy.script, MOST_BYTES) else { return tryout };
        let is_native = !matches!(strategy.player(stay), Player::Script);
        let (mut asker, mut bits) = (Asker::new(answers), FastBits::for_batch(0, u64::MAX));
        let (mut last, mut wanted) = (Stretch::default(), FEWEST_SPINS);
        let is_settled = |it: &Stretch| (it.memories as f64) < SELDOM * it.spins as f64;
        // Each stretch is twice the last, which so shows the pace once the first memories are known.
        while wanted <= MOST_SPINS && !asker.answers.is_spent() {
            let (stretch, is_whole) = play(stay, &mut asker, &mut bits, wanted);
            if is_whole || stretch.spins >= last.spins / 4 {
                last = stretch;
            }
            let is_cheap = 50 * last.calls < last.spins;
            if !is_whole || is_native || (is_settled(&last) && (tryout.fits_table || is_cheap)) {
                break;
            }
            wanted *= 2;
        }
        tryout.fits_table &= is_native || is_settled(&last);
        let work = match tryout.fits_table {
            true => A_SPIN_KNOWN * last.spins as f64,
            false => A_SPIN_ASKED * last.spins as f64 + last.work as f64,
        };
        tryout.nanoseconds_a_stay = work / last.stays.max(1e-6);
        let first = asker.answers.plans.iter().find(|plan| !plan.bets(u64::MAX).is_empty());
        tryout.is_first_bet_cut = first.is_some_and(|plan| plan.passes_maximum);
        let bets = asker.answers.plans.iter().flat_map(|plan| plan.bets(u64::MAX));
        Self { bets: bets.take(MOST_BETS_KEPT).collect(), ..tryout }
    }

    /// How long one thread would take.
    pub(crate) fn time_for(&self, trials: u64) -> Duration {
        Duration::from_nanos((self.nanoseconds_a_stay * trials as f64) as u64)
    }

    /// The usual number of trials, or a smaller round one if they would take longer than `time`.
    pub(crate) fn trials_within(all: &[Self], time: Duration) -> u64 {
        let round =
            (0..=MOST_TRIALS.ilog10()).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)));
        let fits = |&trials: &u64| {
            trials <= MOST_TRIALS
                && all.iter().map(|it| it.time_for(trials)).sum::<Duration>() <= time
        };
        round.filter(fits).max().unwrap_or(1)
    }

    /// Whether it was seen to bet on the terms' spot, and on no other.
    pub(crate) fn keeps_to_spot(&self) -> bool {
        !self.bets.is_empty() && self.bets.iter().all(|it| it.0 == self.stay.spot)
    }

    /// A progression is expected to meet the maximum, but not before it has begun.
    pub(crate) fn warning_of_maximum(&self) -> Option<String> {
        let maximum = self.stay.terms.limits.maximum();
        self.is_first_bet_cut.then(|| {
            format!(
                "The table's maximum of {maximum} cuts even the first bet, so this is not the system as written. Lower the unit, or raise the maximum."
            )
        })
    }

    /// A bet on which la partage's rounding costs more than the odds say, with its true house edge.
    pub(crate) fn rounded_bet(&self) -> Option<(Bet, f64)> {
        self.bets.iter().find_map(|&(spot, stake)| {
            let (pays, size) = (self.stay.pays(spot), self.stay.pockets());
            let returns = |stake| (0..size).map(|place| pays.on(stake, place)).sum::<u64>();
            let edge = 1.0 - returns(stake) as f64 / (stake * size as u64) as f64;
            let bet = Bet { spot, amount: Money::of(stake) };
            (2 * returns(stake) < returns(2 * stake)).then_some((bet, edge))
        })
    }
}

/// Plays whole stays of at least `spins` in all, and says whether it got that far.
fn play(stay: &Stay, asker: &mut Asker<'_>, bits: &mut FastBits, spins: u64) -> (Stretch, bool) {
    let (Answers { calls, work, .. }, memories) = (&asker.answers, asker.answers.memories());
    let (calls, work) = (*calls, *work);
    let (wheel, mut luck) = (FastWheel::new(stay.pockets() as u64), Luck::beside(bits));
    let (mut spin, mut stretch, mut is_whole) = (wheel.spinner(bits), Stretch::default(), true);
    asker.answers.most_work = MOST_WORK;
    while is_whole && stretch.spins < spins {
        let mut played = 0;
        is_whole = stay.play(asker, &mut luck, |_, _, _| spin(), |_, _, _| played += 1).is_ok();
        stretch.stays +=
            if is_whole { 1.0 } else { played.max(1) as f64 / stay.terms.spins as f64 };
        stretch.spins += played.max(1);
    }
    (stretch.calls, stretch.work) = (asker.answers.calls - calls, asker.answers.work - work);
    stretch.memories = asker.answers.memories().abs_diff(memories);
    (stretch, is_whole)
}
