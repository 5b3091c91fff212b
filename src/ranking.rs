//! Places in a league table.

use std::cmp::Reverse;

/// Sorts `entries` best first and numbers them from 1. Equals share a rank: 1, 1, 3.
pub(crate) fn rank<T, Merit: Ord>(
    entries: &mut [T],
    merit: fn(&T) -> Merit,
    place: fn(&mut T) -> &mut usize,
) {
    entries.sort_by_key(|entry| Reverse(merit(entry)));
    let mut next = 1;
    for equals in entries.chunk_by_mut(|one, other| merit(one) == merit(other)) {
        equals.iter_mut().for_each(|entry| *place(entry) = next);
        next += equals.len();
    }
}
