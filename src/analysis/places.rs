//! Sets of pockets, as a bit for each place in the order 0, 00, 000, 1 ... 36.

/// The places below `size` that pass a test, as a set.
pub(super) fn places_where(size: usize, test: impl Fn(usize) -> bool) -> u64 {
    (0..size).fold(0, |set, place| set | u64::from(test(place)) << place)
}

pub(super) fn first_place(set: u64) -> usize {
    set.trailing_zeros() as usize
}

/// The largest parts of `classes` that none of `sets` divides.
pub(super) fn parted_by(classes: Vec<u64>, sets: impl IntoIterator<Item = u64>) -> Vec<u64> {
    sets.into_iter().fold(classes, |classes, set| {
        let parts = classes.iter().flat_map(|class| [class & set, class & !set]);
        parts.filter(|&part| part != 0).collect()
    })
}
