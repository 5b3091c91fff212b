//! A betting system at a table, as sampling, the exact sum and a single stay all step it.

use crate::analysis::script::{Luck, Mistake};
use crate::roulette::Spot;

/// What a system asks to stake next, once the table's maximum has had its say.
#[derive(Clone, Copy)]
pub(super) struct Asked {
    /// In dollars. It is 0 to sit out.
    pub(super) total: u64,
    pub(super) is_one_spot: bool,
}

impl Asked {
    /// More than any bankroll, so that one test finds both this and a stake that cannot be met.
    pub(super) const TO_LEAVE: Self = Self { total: u64::MAX, is_one_spot: false };

    pub(super) fn is_to_leave(self) -> bool {
        self.total == Self::TO_LEAVE.total
    }
}

/// A pocket is given as its place in the order 0, 00, 000, 1 ... 36 of those that the wheel has,
/// and a set of pockets as a bit for each place. [`Self::ask`] comes first in every spin.
pub(super) trait System {
    /// The default is the start.
    type State: Clone + Default + Ord;

    /// How many states an exact sum may hold at once.
    const MOST_STATES: usize = 400_000;

    fn ask(&mut self, state: &mut Self::State, luck: &mut Luck) -> Result<Asked, Mistake>;

    /// Where `stake` lies. It is what was asked, or less on one spot.
    fn bets(&self, state: &Self::State, stake: u64) -> Vec<(Spot, u64)>;

    /// Moves on past a spin, and gives what comes back of `stake`.
    fn settle(
        &mut self,
        state: &mut Self::State,
        stake: u64,
        place: usize,
        luck: &mut Luck,
    ) -> Result<u64, Mistake>;

    /// The sets of pockets that have one effect each.
    fn outcomes(&self, state: &Self::State, stake: u64) -> impl Iterator<Item = u64>;

    fn is_full(&self) -> bool {
        false
    }

    /// Whether it has done all the work that it may, after which it fails.
    fn is_spent(&self) -> bool {
        false
    }

    /// Forgets every other state.
    fn make_room(&mut self, _state: &mut Self::State) {}

    /// For an exact sum, drops what the system has never asked about, and gives how many plain
    /// states the rest weighs.
    fn pare(&self, _state: &mut Self::State) -> usize {
        1
    }

    /// Whether it has since asked about what was dropped. From now on, that is kept.
    fn has_pared_too_much(&mut self) -> bool {
        false
    }
}
