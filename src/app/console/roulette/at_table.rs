//! The night, at the table that the operator has selected.

use crate::app::night::Hosted;
use crate::casino::CasinoNight;
use crate::engine::Source;
use crate::roulette::Table;

pub(super) struct AtTable<'a> {
    pub(super) hosted: &'a mut Hosted<CasinoNight>,
    pub(super) index: usize,
}

impl AtTable<'_> {
    pub(super) fn casino(&self) -> &CasinoNight {
        self.hosted.night()
    }

    pub(super) fn wheel(&self) -> Source {
        self.casino().wheel_of(self.table())
    }

    pub(super) fn table(&self) -> &Table {
        &self.casino().tables()[self.index]
    }
}
