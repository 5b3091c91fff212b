//! The mean and variance of whole numbers, summed exactly.

use super::batches::Tally;

#[derive(Default)]
pub(super) struct Moments {
    sum: i128,
    squares: i128,
}

impl Moments {
    pub(super) fn add(&mut self, value: i64) {
        self.sum += i128::from(value);
        self.squares = self.squares.saturating_add(i128::from(value) * i128::from(value));
    }

    pub(super) fn mean(&self, count: u64) -> f64 {
        self.sum as f64 / count as f64
    }

    pub(super) fn variance(&self, count: u64) -> f64 {
        unbiased(self.squares as f64 / count as f64 - self.mean(count).powi(2), count).max(0.0)
    }
}

impl Tally for Moments {
    fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }
}

/// Bessel's correction.
pub(super) fn unbiased(spread: f64, count: u64) -> f64 {
    spread * count as f64 / (count - 1).max(1) as f64
}
