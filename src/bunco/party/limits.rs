//! The bounds of a party.

pub(crate) const FEWEST_GUESTS: usize = 2;
pub(crate) const MOST_GUESTS: usize = 400;
pub(crate) const MOST_SETS: usize = 6;
pub(crate) const MOST_PRIZES: usize = 100;
