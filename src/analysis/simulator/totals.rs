//! What many stays came to, summed in whole numbers.

use super::batches::Tally;
use super::histogram::Histogram;
use super::moments::{Moments, unbiased};
use super::outlook::Estimate;
use super::stay::{Leaving, Progress, Swings};
use super::{Distribution, Figures, Outlook, Stay, Strategy};

#[derive(Default)]
pub(crate) struct Totals {
    trials: u64,
    ruined: u64,
    short: u64,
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
    /// The trials whose swings were followed.
    watched: u64,
    all_drawdowns: u128,
    drawdowns: Histogram,
    largest_stake: u64,
}

impl Totals {
    #[inline(always)]
    pub(crate) fn add(&mut self, stay: &Stay, ending: Progress) {
        let Progress { bankroll, wagered, leaving, .. } = ending;
        let spins = stay.terms.spins - ending.spins_left;
        let gain = bankroll.cast_signed() - stay.opening().cast_signed();
        self.trials += 1;
        self.ruined += u64::from(stay.is_ruin(bankroll));
        self.short += u64::from(stay.is_ruin(bankroll) | (leaving == Some(Leaving::Short)));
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

    pub(crate) fn add_swings(&mut self, swings: Swings) {
        self.watched += 1;
        self.all_drawdowns += u128::from(swings.deepest_fall);
        self.drawdowns.add(swings.deepest_fall.cast_signed());
        self.largest_stake = self.largest_stake.max(swings.largest_stake);
    }

    pub(crate) fn outlook(&self, stay: &Stay, strategy: &Strategy) -> Outlook {
        let trials = self.trials;
        let estimate = |moments: &Moments, offset: f64| {
            Estimate::mean(moments.mean(trials) + offset, moments.variance(trials), trials)
        };
        let estimates = Figures {
            mean_final: estimate(&self.gain, stay.opening() as f64),
            p_ruin: Estimate::share(self.ruined, trials),
            p_short: Estimate::share(self.short, trials),
            p_ahead: Estimate::share(self.ahead, trials),
            p_goal: Estimate::share(self.at_goal, trials),
            mean_spins: estimate(&self.spins, 0.0),
            mean_wagered: estimate(&self.wagered, 0.0),
            loss_per_wagered: self.loss_per_wagered(),
        };
        let share = |from: u64, trials: u64| {
            move |(offset, count)| {
                (from.saturating_add_signed(offset), count as f64 / trials as f64)
            }
        };
        let small = self.small_bankrolls.entries().map(share(0, trials));
        let finals = small.chain(self.gains.entries().map(share(stay.opening(), trials))).collect();
        let (figures, spread) = (estimates.map(|it| it.value), self.gain.variance(trials).sqrt());
        Outlook {
            ci95: (trials > 1).then(|| estimates.map(|estimate| estimate.interval)),
            mean_drawdown: Some(self.all_drawdowns as f64 / self.watched as f64),
            drawdowns: Some(Distribution(
                self.drawdowns.entries().map(share(0, self.watched)).collect(),
            )),
            largest_stake: Some(self.largest_stake),
            ..Outlook::new(strategy, figures, spread, Distribution(finals))
        }
        .with_verdict(stay, Some(trials))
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
        self.watched += other.watched;
        self.all_drawdowns += other.all_drawdowns;
        self.drawdowns.merge(other.drawdowns);
        self.largest_stake = self.largest_stake.max(other.largest_stake);
        self.short += other.short;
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
