//! The simulator's generator: far faster than the tables', and with nothing to hide.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Bits, NightKey};

#[derive(Clone)]
pub(crate) struct FastBits(Xoshiro256PlusPlus);

impl FastBits {
    /// Each batch has its own stream, so it does not matter which thread runs it.
    pub(crate) fn for_batch(seed: u64, batch: u64) -> Self {
        let mut chance = NightKey::seeded(seed).at("simulation", batch);
        let mut state = [0; 32];
        state.chunks_mut(8).for_each(|word| word.copy_from_slice(&chance.next().to_le_bytes()));
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A stream that this one will never reach.
    pub(crate) fn far_ahead(&self) -> Self {
        let mut other = self.0.clone();
        other.jump();
        Self(other)
    }
}

impl Bits for FastBits {
    #[inline]
    fn next(&mut self) -> u64 {
        self.0.next_u64()
    }
}
