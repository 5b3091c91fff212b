//! The simulator's wheel, which gets eight unbiased spins from each random word.
//!
//! It is [`Bits::below`] for the wheel's size to the eighth power. The result's digits in that base
//! are the spins, and multiplying by the size again and again yields them with no division.

use std::hint::cold_path;

use crate::Bits;

const SPINS_A_WORD: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct FastWheel {
    size: u64,
    /// How many ways eight spins can fall.
    ways: u64,
    /// A word whose remainder is below this would bias the spins.
    least_fair: u64,
}

impl FastWheel {
    pub(super) fn new(size: u64) -> Self {
        let ways = size.pow(SPINS_A_WORD);
        Self { size, ways, least_fair: ways.wrapping_neg() % ways }
    }

    /// Gives the next pocket's place on the wheel, each time that it is called.
    #[inline(always)]
    pub(super) fn spinner(&self, bits: &mut impl Bits) -> impl FnMut() -> usize {
        let (mut word, mut spins_left) = (0, 0_u32);
        move || {
            if spins_left == 0 {
                cold_path();
                (word, spins_left) = (self.fair_word(bits), SPINS_A_WORD);
            }
            spins_left -= 1;
            let product = u128::from(word) * u128::from(self.size);
            word = product as u64;
            (product >> 64) as usize
        }
    }

    #[inline(always)]
    fn fair_word(&self, bits: &mut impl Bits) -> u64 {
        loop {
            let word = bits.next();
            if word.wrapping_mul(self.ways) >= self.least_fair {
                return word;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::testing::Scripted;

    #[test]
    fn its_spins_are_the_digits_of_one_unbiased_draw() {
        for size in [37, 38, 39] {
            let mut chance = Chance::seeded(size);
            // A word of zero must be rejected.
            let words: Vec<_> = [0].into_iter().chain((0..1000).map(|_| chance.next())).collect();
            let (mut ours, mut plain) = (Scripted::of(&words), Scripted::of(&words));
            let wheel = FastWheel::new(size);
            let mut spin = wheel.spinner(&mut ours);
            for _ in 0..999 {
                let number = (0..SPINS_A_WORD).fold(0, |number, _| number * size + spin() as u64);
                assert_eq!(number, plain.below(wheel.ways));
            }
        }
    }
}
