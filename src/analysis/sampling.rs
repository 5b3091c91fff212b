//! A strategy's outlook, from playing many stays.

use super::batches::{FastBits, Tally, Work};
use super::histogram::Histogram;
use super::moments::{Moments, unbiased};
use super::outlook::{Distribution, Estimate, Figures, Outlook};
use super::stay::{Ending, Stay};
use super::strategy::{Strategy, System, for_strategy};

/// The most of trials times spins, below which no sum of squares can overflow.
pub(crate) const MOST_WORK: u64 = 10_000_000_000_000;

pub(crate) fn sample(stay: &Stay, strategy: Strategy, work: Work<'_>) -> Outlook {
    let totals = for_strategy!(strategy, S => work.run(|t, b, n| play_batch::<S>(stay, t, b, n)));
    totals.outlook(stay, strategy)
}

fn play_batch<S: System>(stay: &Stay, totals: &mut Totals, mut bits: FastBits, trials: u64) {
    for _ in 0..trials {
        totals.add(stay, play_one::<S>(stay, &mut bits));
    }
}

/// Compiled apart from the statistics, so that the loop has every register to itself.
#[inline(never)]
fn play_one<S: System>(stay: &Stay, bits: &mut FastBits) -> Ending {
    stay.play::<S>(bits, |_| ())
}

/// The bankroll spin by spin in the first few stays of a seed, thinned to every `step`th spin.
pub(crate) fn paths(
    stay: &Stay,
    strategy: Strategy,
    seed: u64,
    step: u64,
) -> impl Iterator<Item = Vec<(u64, u64)>> {
    let mut bits = FastBits::for_batch(seed, 0);
    std::iter::repeat_with(move || {
        let (mut path, mut spin) = (vec![(0, stay.opening())], 0);
        let watch = |bankroll| {
            spin += 1;
            path.extend((spin % step == 0).then_some((spin, bankroll)));
        };
        let ending = for_strategy!(strategy, S => stay.play::<S>(&mut bits, watch));
        path.push((ending.spins, ending.bankroll));
        path
    })
}

#[derive(Default)]
struct Totals {
    trials: u64,
    ruined: u64,
    ahead: u64,
    at_goal: u64,
    /// Gains rather than bankrolls, so that a large bankroll does not drown a small variance.
    gain: Moments,
    spins: Moments,
    wagered: Moments,
    gain_by_wagered: i128,
    /// Small bankrolls are counted as they are, so that ruin shows exactly; the rest as gains.
    small_bankrolls: Histogram,
    gains: Histogram,
}

impl Totals {
    fn add(&mut self, stay: &Stay, Ending { bankroll, spins, wagered }: Ending) {
        let gain = bankroll.cast_signed() - stay.opening().cast_signed();
        self.trials += 1;
        self.ruined += u64::from(stay.is_ruin(bankroll));
        self.ahead += u64::from(gain > 0);
        self.at_goal += u64::from(stay.meets_goal(bankroll));
        self.gain.add(gain);
        self.spins.add(spins.cast_signed());
        self.wagered.add(wagered.cast_signed());
        self.gain_by_wagered += i128::from(gain) * i128::from(wagered.cast_signed());
        if bankroll < Histogram::EXACT_BELOW {
            self.small_bankrolls.add(bankroll.cast_signed());
        } else {
            self.gains.add(gain);
        }
    }

    fn outlook(&self, stay: &Stay, strategy: Strategy) -> Outlook {
        let trials = self.trials;
        let estimate = |moments: &Moments, offset: f64| {
            Estimate::mean(moments.mean(trials) + offset, moments.variance(trials), trials)
        };
        let estimates = Figures {
            mean_final: estimate(&self.gain, stay.opening() as f64),
            p_ruin: Estimate::share(self.ruined, trials),
            p_ahead: Estimate::share(self.ahead, trials),
            p_goal: Estimate::share(self.at_goal, trials),
            mean_spins: estimate(&self.spins, 0.0),
            mean_wagered: estimate(&self.wagered, 0.0),
            loss_per_wagered: self.loss_per_wagered(),
        };
        let share = |from: u64| {
            move |(offset, count)| {
                (from.saturating_add_signed(offset), count as f64 / trials as f64)
            }
        };
        let small = self.small_bankrolls.entries().map(share(0));
        let finals = small.chain(self.gains.entries().map(share(stay.opening()))).collect();
        Outlook {
            strategy,
            figures: estimates.map(|estimate| estimate.value),
            std_dev_final: self.gain.variance(trials).sqrt(),
            finals: Distribution(finals),
            ci95: (trials > 1).then(|| estimates.map(|estimate| estimate.interval)),
        }
    }

    /// A ratio of two means, whose variance comes by the delta method.
    fn loss_per_wagered(&self) -> Estimate {
        let trials = self.trials;
        let (gain, wagered) = (self.gain.mean(trials), self.wagered.mean(trials));
        if wagered == 0.0 {
            return Estimate::mean(0.0, 0.0, trials);
        }
        let ratio = gain / wagered;
        let covariance =
            unbiased(self.gain_by_wagered as f64 / trials as f64 - gain * wagered, trials);
        let variance = self.gain.variance(trials) - 2.0 * ratio * covariance
            + ratio * ratio * self.wagered.variance(trials);
        Estimate::mean(-ratio, variance / (wagered * wagered), trials)
    }
}

impl Tally for Totals {
    fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        self.ruined += other.ruined;
        self.ahead += other.ahead;
        self.at_goal += other.at_goal;
        self.gain.merge(other.gain);
        self.spins.merge(other.spins);
        self.wagered.merge(other.wagered);
        self.gain_by_wagered += other.gain_by_wagered;
        self.small_bankrolls.merge(other.small_bankrolls);
        self.gains.merge(other.gains);
    }
}
