//! What a strategy comes to. One such result feeds the table, the JSON and the chart.

use serde::Serialize;

use super::verdict::verdict;
use super::{Stay, Strategy};

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// The headline figures, or with `T` as a pair their 95% intervals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Figures<T> {
    pub(crate) mean_final: T,
    pub(crate) p_ruin: T,
    /// Of ending for want of the next stake, ruin included.
    pub(crate) p_short: T,
    pub(crate) p_ahead: T,
    pub(crate) p_goal: T,
    pub(crate) mean_spins: T,
    pub(crate) mean_wagered: T,
    pub(crate) loss_per_wagered: T,
}

impl<T> Figures<T> {
    pub(crate) fn listed(self) -> [T; 8] {
        let Self { mean_final, p_ruin, p_short, p_ahead, p_goal, mean_spins, mean_wagered, .. } =
            self;
        [
            mean_final,
            p_ruin,
            p_short,
            p_ahead,
            p_goal,
            mean_spins,
            mean_wagered,
            self.loss_per_wagered,
        ]
    }

    pub(crate) fn map<U>(self, each: impl Fn(T) -> U) -> Figures<U> {
        Figures {
            mean_final: each(self.mean_final),
            p_ruin: each(self.p_ruin),
            p_short: each(self.p_short),
            p_ahead: each(self.p_ahead),
            p_goal: each(self.p_goal),
            mean_spins: each(self.mean_spins),
            mean_wagered: each(self.mean_wagered),
            loss_per_wagered: each(self.loss_per_wagered),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Outlook {
    pub(crate) strategy: String,
    /// The figures in a few plain sentences.
    pub(crate) verdict: String,
    #[serde(flatten)]
    pub(crate) figures: Figures<f64>,
    pub(crate) std_dev_final: f64,
    #[serde(rename = "percentiles")]
    pub(crate) finals: Distribution,
    /// None where the result is exact, or rests on a single trial.
    pub(crate) ci95: Option<Figures<[f64; 2]>>,
    /// Of each stay's deepest fall from a peak. An exact sum has none of these three.
    pub(crate) mean_drawdown: Option<f64>,
    #[serde(rename = "drawdown_percentiles")]
    pub(crate) drawdowns: Option<Distribution>,
    /// The most on one spin, in any stay.
    pub(crate) largest_stake: Option<u64>,
}

impl Outlook {
    pub(super) fn new(
        strategy: &Strategy,
        figures: Figures<f64>,
        std_dev_final: f64,
        finals: Distribution,
    ) -> Self {
        let (verdict, ci95, mean_drawdown, drawdowns, largest_stake) = Default::default();
        let strategy = strategy.name.clone();
        Self {
            strategy,
            verdict,
            figures,
            std_dev_final,
            finals,
            ci95,
            mean_drawdown,
            drawdowns,
            largest_stake,
        }
    }

    /// `trials` is `None` for an exact sum.
    pub(super) fn with_verdict(self, stay: &Stay, trials: Option<u64>) -> Self {
        Self { verdict: verdict(stay, &self, trials), ..self }
    }
}

/// Amounts, such as final bankrolls, with their chances, lowest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Distribution(pub(crate) Vec<(u64, f64)>);

impl Distribution {
    pub(crate) const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

    /// The least bankroll with at least `percent` of stays at or below it.
    pub(crate) fn percentile(&self, percent: f64) -> u64 {
        const ROUNDING: f64 = 1e-12;
        let mut below = 0.0;
        let reached = self.0.iter().find(|(_, chance)| {
            below += chance;
            below + ROUNDING >= percent / 100.0
        });
        reached.or(self.0.last()).map_or(0, |&(bankroll, _)| bankroll)
    }

    pub(crate) fn chance(&self, of: impl Fn(u64) -> bool) -> f64 {
        self.0.iter().filter(|entry| of(entry.0)).fold(0.0, |sum, entry| sum + entry.1)
    }
}

impl Serialize for Distribution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |percent: u8| (format!("p{percent}"), self.percentile(percent.into()));
        serializer.collect_map(Self::PERCENTILES.map(entry))
    }
}

/// A sampled figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) interval: [f64; 2],
}

impl Estimate {
    /// A mean of `trials` values with this variance.
    pub(crate) fn mean(value: f64, variance: f64, trials: u64) -> Self {
        let margin = Z * (variance.max(0.0) / trials as f64).sqrt();
        Self { value, interval: [value - margin, value + margin] }
    }

    /// A share, with Wilson's interval, which stays honest when it is near 0 or 1.
    pub(crate) fn share(hits: u64, trials: u64) -> Self {
        let (n, value) = (trials as f64, hits as f64 / trials as f64);
        let spread = Z * (n * value * (1.0 - value) + Z * Z / 4.0).sqrt();
        let end =
            |offset: f64| ((hits as f64 + Z * Z / 2.0 + offset) / (n + Z * Z)).clamp(0.0, 1.0);
        Self { value, interval: [end(-spread).min(value), end(spread).max(value)] }
    }
}
