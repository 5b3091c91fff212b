//! How often each result occurred.

use super::batches::Tally;

/// Counts of gains and losses in bounded memory: exact below $8,192, and to 13 bits beyond.
#[derive(Default)]
pub(super) struct Histogram {
    /// Losses, then gains, each by [`Self::bucket`].
    sides: [Vec<u64>; 2],
}

impl Histogram {
    pub(super) const EXACT_BELOW: u64 = 1 << Self::BITS;
    const BITS: u32 = 13;
    const PER_DOUBLING: u64 = 1 << (Self::BITS - 1);

    fn bucket(size: u64) -> usize {
        let dropped = (u64::BITS - size.leading_zeros()).saturating_sub(Self::BITS);
        (u64::from(dropped) * Self::PER_DOUBLING + (size >> dropped)) as usize
    }

    fn least_in(bucket: usize) -> i64 {
        let dropped = (bucket as u64 / Self::PER_DOUBLING).saturating_sub(1);
        ((bucket as u64 - dropped * Self::PER_DOUBLING) << dropped).cast_signed()
    }

    #[inline]
    pub(super) fn add(&mut self, gain: i64) {
        self.count(usize::from(gain >= 0), Self::bucket(gain.unsigned_abs()), 1);
    }

    #[inline]
    fn count(&mut self, side: usize, bucket: usize, more: u64) {
        let counts = &mut self.sides[side];
        if bucket >= counts.len() {
            counts.resize(bucket + 1, 0);
        }
        counts[bucket] += more;
    }

    /// Each gain that occurred, lowest first, with its count.
    pub(super) fn entries(&self) -> impl Iterator<Item = (i64, u64)> {
        let side = |side: usize, sign: i64| {
            let counts = self.sides[side].iter().enumerate().filter(|(_, count)| **count > 0);
            counts.map(move |(bucket, &count)| (sign * Self::least_in(bucket), count))
        };
        side(0, -1).rev().chain(side(1, 1))
    }
}

impl Tally for Histogram {
    fn merge(&mut self, other: Self) {
        for (side, counts) in other.sides.into_iter().enumerate() {
            counts.into_iter().enumerate().for_each(|(bucket, n)| self.count(side, bucket, n));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_gains_are_exact_and_large_ones_close() {
        let gains = [-1_000_000_000, -8191, -1, 0, 8191, 8192, 8195, 1 << 50];
        let mut histogram = Histogram::default();
        gains.into_iter().for_each(|gain| histogram.add(gain));
        let kept: Vec<i64> = histogram.entries().map(|(gain, _)| gain).collect();
        assert_eq!(kept, [-999_948_288, -8191, -1, 0, 8191, 8192, 8194, 1 << 50]);
    }
}
