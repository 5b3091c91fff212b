//! Unbiased draws, and outcomes that follow from a seed.

use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A stream of random bits.
pub(crate) trait Bits {
    fn next(&mut self) -> u64;

    /// A number below `bound`, each equally likely (Lemire's multiply-and-reject).
    ///
    /// The reduction is ours so that no library's update can change a seeded night.
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.next()) * u128::from(bound);
            let low = product as u64;
            // The first test nearly always passes, which saves the division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }
}

/// Puts `items` in an order of which each is equally likely.
pub(crate) fn shuffle<T>(items: &mut [T], bits: &mut impl Bits) {
    for last in (1..items.len()).rev() {
        items.swap(last, bits.below(last as u64 + 1) as usize);
    }
}

/// What rolls dice and spins wheels: a ChaCha20 generator.
///
/// The same seed gives the same outcomes on every platform and in every release.
#[derive(Clone)]
pub struct Chance(ChaCha20Rng);

impl Chance {
    /// A repeatable source.
    pub fn seeded(seed: u64) -> Self {
        Self::from_key(NightKey::seeded(seed).key)
    }

    /// A source that nobody can predict, if `key` comes from the system's randomness.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }
}

impl Bits for Chance {
    fn next(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl fmt::Debug for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chance").finish_non_exhaustive()
    }
}

/// The key from which all the outcomes of one night follow.
///
/// Each is a function of the key, the table and that table's count of outcomes, so there is no
/// generator state to store, and play at one table never changes another's luck.
#[derive(Clone)]
pub(crate) struct NightKey {
    key: [u8; 32],
    /// A seeded night's draws are promised, even where they take too few bits to be secret.
    pub(crate) is_seeded: bool,
}

impl NightKey {
    const SEED_BYTES: usize = 8;

    pub(crate) fn seeded(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..Self::SEED_BYTES].copy_from_slice(&seed.to_le_bytes());
        Self { key, is_seeded: true }
    }

    pub(crate) fn from_key(key: [u8; 32]) -> Self {
        Self { key, is_seeded: false }
    }

    /// The source of outcome number `count` at `table`, whose name has at most 24 bytes.
    pub(crate) fn at(&self, table: &str, count: u64) -> Chance {
        let mut key = self.key;
        for (byte, letter) in key[Self::SEED_BYTES..].iter_mut().zip(table.bytes()) {
            *byte ^= letter;
        }
        let mut chance = Chance::from_key(key);
        chance.0.set_stream(count);
        chance
    }
}

#[cfg(test)]
mod tests;
