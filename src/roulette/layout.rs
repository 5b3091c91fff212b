//! Which spots a table has: twelve rows of three numbers, under one zero, two or three.

use std::sync::LazyLock;

use super::spot::Shape;
use super::{Pocket, Spot, Wheel};

static SINGLE_ZERO: LazyLock<Vec<Spot>> =
    LazyLock::new(|| layout("0 0/1 0/2 0/3 0/1/2 0/2/3 0/1/2/3"));
static DOUBLE_ZERO: LazyLock<Vec<Spot>> =
    LazyLock::new(|| layout(&format!("{AT_TWO_ZEROS} 0/00/1/2/3")));
/// 000 lies above the other two.
static TRIPLE_ZERO: LazyLock<Vec<Spot>> =
    LazyLock::new(|| layout(&format!("{AT_TWO_ZEROS} 000 0/000 00/000 0/00/000 0/00/000/1/2/3")));
const AT_TWO_ZEROS: &str = "0 00 0/00 0/1 0/2 00/2 00/3 0/1/2 0/00/2 00/2/3";

impl Wheel {
    /// Every spot that a table with this wheel can have, kind by kind.
    pub(crate) fn spots(self) -> &'static [Spot] {
        match self {
            Self::SingleZero => &SINGLE_ZERO,
            Self::DoubleZero => &DOUBLE_ZERO,
            Self::TripleZero => &TRIPLE_ZERO,
        }
    }

    pub(super) fn has_spot(self, spot: Spot) -> bool {
        // Layouts differ only around their zeros.
        !spot.names_a_zero() || self.spots().contains(&spot)
    }
}

/// The spot of any layout that names exactly these pockets.
pub(super) fn spot_on(pockets: impl IntoIterator<Item = Pocket>) -> Option<Spot> {
    let set = set_of(pockets);
    Wheel::ALL
        .into_iter()
        .flat_map(Wheel::spots)
        .copied()
        .find(|spot| set != 0 && spot.set() == set)
}

fn set_of(pockets: impl IntoIterator<Item = Pocket>) -> u64 {
    pockets.into_iter().fold(0, |set, pocket| set | pocket.bit())
}

fn layout(zero_spots: &str) -> Vec<Spot> {
    let zeros = zero_spots.split(' ').map(|spot| set_of(spot.split('/').flat_map(str::parse)));
    let mut shapes: Vec<Shape> = zeros.map(Shape::Inside).collect();
    // Straight, the two ways of a split, street, corner and six line.
    for (rows, columns) in [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (2, 3)] {
        shapes.extend(blocks(rows, columns).map(Shape::Inside));
    }
    shapes.extend((1..=3).map(Shape::Dozen).chain((1..=3).map(Shape::Column)));
    shapes.extend([Shape::Red, Shape::Black, Shape::Odd, Shape::Even, Shape::Low, Shape::High]);
    let mut spots: Vec<Spot> = shapes.into_iter().map(Spot).collect();
    spots.sort_by_key(|spot| spot.kind());
    spots
}

/// Every block of numbers of this size that fits on the grid.
fn blocks(rows: u8, columns: u8) -> impl Iterator<Item = u64> {
    const ROWS: u8 = 12;
    const COLUMNS: u8 = 3;
    let block = move |top: u8, left: u8| {
        let row = move |row: u8| (left..left + columns).map(move |at| row * COLUMNS + at + 1);
        set_of((top..top + rows).flat_map(row).filter_map(Pocket::numbered))
    };
    (0..=ROWS - rows).flat_map(move |top| (0..=COLUMNS - columns).map(move |left| block(top, left)))
}
