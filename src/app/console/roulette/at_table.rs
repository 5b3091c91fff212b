//! The night, at the table that the operator has selected.

use crate::app::hosting::Hosted;
use crate::casino::floor::Floor;
use crate::engine::Source;
use crate::roulette::table::Table;

pub(super) struct AtTable<'a> {
    pub(super) hosted: &'a mut Hosted<Floor>,
    pub(super) index: usize,
}

impl AtTable<'_> {
    pub(super) fn floor(&self) -> &Floor {
        self.hosted.night()
    }

    pub(super) fn wheel(&self) -> Source {
        self.floor().wheel_of(self.table())
    }

    pub(super) fn table(&self) -> &Table {
        &self.floor().tables()[self.index]
    }
}
