//! Sets of pockets, as a bit for each place in the order 0, 00, 000, 1 ... 36.

/// The places below `size` that pass a test, as a set.
pub(super) fn places_where(size: usize, test: impl Fn(usize) -> bool) -> u64 {
    (0..size).fold(0, |set, place| set | u64::from(test(place)) << place)
}

pub(super) fn first_place(set: u64) -> usize {
    set.trailing_zeros() as usize
}
