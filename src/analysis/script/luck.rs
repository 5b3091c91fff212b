//! Where a script's random choices come from.

use crate::Bits;
use crate::analysis::fast_bits::FastBits;

#[derive(Clone)]
pub(in crate::analysis) enum Luck {
    Drawn(FastBits),
    /// One of the ways in which the choices can fall, for an exact sum to take in turn.
    Listed {
        /// Each choice, and how many it was among.
        choices: Vec<(u64, u64)>,
        used: usize,
    },
}

impl Default for Luck {
    fn default() -> Self {
        Self::Listed { choices: Vec::new(), used: 0 }
    }
}

impl Luck {
    /// Apart from the `spins`, so that those are the same whatever a script chooses.
    pub(in crate::analysis) fn beside(spins: &FastBits) -> Self {
        Self::Drawn(spins.far_ahead())
    }

    pub(super) fn below(&mut self, count: u64) -> u64 {
        match self {
            Self::Drawn(bits) => bits.below(count),
            Self::Listed { choices, used } => {
                choices.extend((*used == choices.len()).then_some((0, count)));
                *used += 1;
                choices[*used - 1].0
            }
        }
    }

    /// That of the listed way.
    pub(in crate::analysis) fn chance(&self) -> f64 {
        let Self::Listed { choices, .. } = self else { return 1.0 };
        choices.iter().fold(1.0, |chance, &(_, among)| chance / among as f64)
    }

    /// Goes on to the next way, or after the last gives `false` and starts again.
    pub(in crate::analysis) fn turn(&mut self) -> bool {
        let Self::Listed { choices, used } = self else { return false };
        *used = 0;
        while let Some((choice, among)) = choices.pop() {
            if choice + 1 < among {
                choices.push((choice + 1, among));
                return true;
            }
        }
        false
    }
}
