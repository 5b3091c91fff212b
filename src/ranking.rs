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

/// The top of a ranked list: about `wanted` long, and at most `room`. Cutting it within a tie would
/// seem to break that tie, so the tie is taken whole or left out, unless it is for first place.
pub(crate) fn top_of<T>(
    mut list: Vec<T>,
    wanted: usize,
    room: usize,
    rank: impl Fn(&T) -> usize,
) -> Vec<T> {
    let Some(last) = list.get(wanted.saturating_sub(1)).map(&rank) else { return list };
    let with_tie = list.partition_point(|it| rank(it) <= last);
    let without_tie = list.partition_point(|it| rank(it) < last);
    list.truncate(if with_tie <= room || without_tie == 0 {
        with_tie.min(room)
    } else {
        without_tie
    });
    list
}

#[cfg(test)]
mod tests {
    use super::top_of;

    #[test]
    fn a_list_is_not_cut_within_a_tie_below_first_place() {
        let top = |ranks: &[usize], room| top_of(ranks.to_vec(), 3, room, |&it| it);
        assert_eq!(top(&[1, 2, 3, 3, 5], 4), [1, 2, 3, 3]);
        assert_eq!(top(&[1, 2, 3, 3, 5], 3), [1, 2]);
        assert_eq!(top(&[1, 1, 1, 1, 1], 4), [1, 1, 1, 1]);
        assert_eq!(top(&[1, 2, 3, 4], 4), [1, 2, 3]);
        assert_eq!(top(&[1, 2], 4), [1, 2]);
    }
}
