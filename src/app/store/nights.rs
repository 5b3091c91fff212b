//! The table of nights.

use rusqlite::types::FromSql;
use rusqlite::{OptionalExtension, Row};

use super::{Result, Store, StoreError};
use crate::engine::Kind;

/// More than any folder has. A number past it, in a damaged or foreign file, is not believed.
pub(super) const MOST_NIGHTS: u32 = 100_000;

/// A night's own row.
#[derive(Clone, Debug)]
pub(crate) struct NightRow {
    pub(crate) number: u32,
    pub(crate) beginning: Beginning,
    pub(crate) closed: bool,
    pub(crate) head: Head,
    /// One line about it as of its last entry. A night from format 1 may have none yet.
    pub(crate) summary: Option<String>,
    /// Who gets in.
    pub(crate) door: Option<String>,
}

/// What a night's checksums start from. Every copy of the night has the same, in any folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beginning {
    /// Its number in the folder where it began.
    pub(crate) first_number: u32,
    pub(crate) kind: Kind,
    pub(crate) started: String,
    pub(crate) seed: Option<u64>,
}

/// The end of a journal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Head {
    pub(crate) entries: u32,
    pub(crate) checksum: String,
}

impl Store {
    pub(crate) fn nights(&self) -> Result<Vec<NightRow>> {
        self.select_nights("ORDER BY number", [])
    }

    pub(crate) fn night(&self, number: u32) -> Result<NightRow> {
        self.select_nights("WHERE number = ?", [number])?.pop().ok_or(StoreError::NoNight(number))
    }

    /// The newest comes first.
    pub(crate) fn open_nights(&self, kind: Kind) -> Result<Vec<NightRow>> {
        self.select_nights("WHERE kind = ? AND NOT closed ORDER BY number DESC", [kind.name()])
    }

    /// The title in a night's first entry, if it has one.
    pub(crate) fn title(&self, night: u32) -> Result<Option<String>> {
        self.opening_field(night, "title")
    }

    /// The oldest come first. That is not by number, since nights arrive from elsewhere in any order.
    pub(crate) fn nights_of(&self, kind: Kind) -> Result<Vec<NightRow>> {
        self.select_nights("WHERE kind = ? ORDER BY started, entries, checksum", [kind.name()])
    }

    /// A field of a night's first command, without reading the rest of its journal.
    pub(crate) fn opening_field<T: FromSql>(&self, night: u32, field: &str) -> Result<Option<T>> {
        let query = "SELECT command ->> ? FROM entries \
                     WHERE night = ? AND sequence = 1 AND json_valid(command)";
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_row((field, night), |row| row.get(0)).optional()?.flatten())
    }

    fn select_nights(&self, clause: &str, values: impl rusqlite::Params) -> Result<Vec<NightRow>> {
        let columns = "number, kind, started, closed, seed, entries, checksum, summary, door, \
                       coalesce(first_number, number)";
        let mut query =
            self.connection.prepare(&format!("SELECT {columns} FROM nights {clause}"))?;
        query.query_and_then(values, NightRow::read)?.collect()
    }
}

impl NightRow {
    pub(crate) fn kind(&self) -> Kind {
        self.beginning.kind
    }

    pub(crate) fn started(&self) -> &str {
        &self.beginning.started
    }

    fn read(row: &Row<'_>) -> Result<Self> {
        let damaged = |what: &str| StoreError::Damaged(format!("a night has an unknown {what}"));
        let (kind, seed): (String, Option<String>) = (row.get(1)?, row.get(4)?);
        let kind = Kind::named(&kind);
        Ok(Self {
            number: row.get(0)?,
            beginning: Beginning {
                first_number: row.get(9)?,
                kind: kind.ok_or_else(|| damaged("kind"))?,
                started: row.get(2)?,
                seed: seed.map(|seed| seed.parse().or(Err(damaged("seed")))).transpose()?,
            },
            closed: row.get(3)?,
            head: Head { entries: row.get(5)?, checksum: row.get(6)? },
            summary: row.get(7)?,
            door: row.get(8)?,
        })
    }
}
