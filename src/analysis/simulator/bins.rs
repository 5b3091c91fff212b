//! Round-numbered ranges of final bankrolls, shared by the strategies being compared.

use super::Outlook;

/// The far tails are gathered into the end ranges, or they would flatten everything else.
const TAIL_PERCENT: f64 = 0.2;

pub(crate) struct Bins {
    pub(crate) start: u64,
    pub(crate) width: u64,
    pub(crate) count: u64,
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in at most `most` steps.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u64.pow(power)));
    steps.find(|step| span / step < most).unwrap_or(span)
}

impl Bins {
    pub(crate) fn covering(outlooks: &[Outlook], most: u64) -> Self {
        Self::covering_all_but(TAIL_PERCENT, outlooks, most)
    }

    pub(crate) fn covering_all_but(tail_percent: f64, outlooks: &[Outlook], most: u64) -> Self {
        let at = |percent| outlooks.iter().map(move |outlook| outlook.finals.percentile(percent));
        let low = at(tail_percent).min().unwrap_or(0);
        let high = at(100.0 - tail_percent).max().unwrap_or(0);
        let width = round_step(high - low, most);
        let start = low - low % width;
        Self { start, width, count: (high - start) / width + 1 }
    }

    pub(crate) fn lower_edge(&self, bin: u64) -> u64 {
        self.start + bin * self.width
    }

    /// The largest share of any strategy in any range, which sets the scale for them all.
    pub(crate) fn tallest(&self, outlooks: &[Outlook]) -> f64 {
        outlooks.iter().flat_map(|outlook| self.shares(outlook)).fold(0.0, f64::max)
    }

    pub(crate) fn shares(&self, outlook: &Outlook) -> Vec<f64> {
        let mut shares = vec![0.0; self.count as usize];
        for &(bankroll, chance) in &outlook.finals.0 {
            let bin = (bankroll.saturating_sub(self.start) / self.width).min(self.count - 1);
            shares[bin as usize] += chance;
        }
        shares
    }
}
