//! The table of nights.

use std::collections::HashSet;

use rusqlite::{OptionalExtension, Row};

use super::{Result, Store, StoreError};
use crate::engine::Kind;
use crate::name::likeness;

/// A night's own row.
#[derive(Clone, Debug)]
pub(crate) struct NightRow {
    pub(crate) number: u32,
    pub(crate) kind: Kind,
    pub(crate) started: String,
    pub(crate) closed: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) head: Head,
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

    /// A night's summary, if this release or a later one has played it. The format must be current.
    pub(crate) fn summary(&self, night: u32) -> Result<Option<String>> {
        let mut query =
            self.connection.prepare_cached("SELECT summary FROM nights WHERE number = ?")?;
        Ok(query.query_row([night], |row| row.get(0))?)
    }

    /// The title in a night's first entry, if it has one.
    pub(crate) fn title(&self, night: u32) -> Result<Option<String>> {
        self.opening_field(night, "title")
    }

    /// Every party, oldest first, with its club if it names one.
    pub(crate) fn parties(&self) -> Result<Vec<(NightRow, Option<String>)>> {
        let parties = self.select_nights("WHERE kind = ? ORDER BY number", [Kind::Party.name()])?;
        let with_club = |night: NightRow| {
            Ok((night.clone(), self.opening_field(night.number, "$.setup.club")?))
        };
        parties.into_iter().map(with_club).collect()
    }

    /// Each club as its latest party spells it, with that party's number. The newest come first.
    pub(crate) fn clubs(&self) -> Result<Vec<(String, u32)>> {
        let mut seen = HashSet::new();
        let named = self
            .parties()?
            .into_iter()
            .rev()
            .filter_map(|(night, club)| Some((club?, night.number)));
        Ok(named.filter(|(club, _)| seen.insert(likeness(club))).collect())
    }

    /// When a party's first round began, which may be days after it was set up to print its cards.
    pub(crate) fn first_round_time(&self, night: u32) -> Result<Option<String>> {
        let query = "SELECT time FROM entries WHERE night = ? AND instr(events, ?) \
                     ORDER BY sequence LIMIT 1";
        let values = (night, r#""type":"round_started""#);
        Ok(self.connection.query_row(query, values, |row| row.get(0)).optional()?)
    }

    /// The set-up in a night's first entry, as JSON.
    pub(crate) fn setup(&self, night: u32) -> Result<Option<String>> {
        self.opening_field(night, "setup")
    }

    fn opening_field(&self, night: u32, field: &str) -> Result<Option<String>> {
        let query = "SELECT command ->> ? FROM entries \
                     WHERE night = ? AND sequence = 1 AND json_valid(command)";
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_row((field, night), |row| row.get(0)).optional()?.flatten())
    }

    fn select_nights(&self, clause: &str, values: impl rusqlite::Params) -> Result<Vec<NightRow>> {
        let columns = "number, kind, started, closed, seed, entries, checksum";
        let mut query =
            self.connection.prepare(&format!("SELECT {columns} FROM nights {clause}"))?;
        query.query_and_then(values, NightRow::read)?.collect()
    }
}

impl NightRow {
    fn read(row: &Row<'_>) -> Result<Self> {
        let damaged = |what: &str| StoreError::Damaged(format!("a night has an unknown {what}"));
        let (kind, seed): (String, Option<String>) = (row.get(1)?, row.get(4)?);
        let kind = Kind::named(&kind);
        Ok(Self {
            number: row.get(0)?,
            kind: kind.ok_or_else(|| damaged("kind"))?,
            started: row.get(2)?,
            closed: row.get(3)?,
            seed: seed.map(|seed| seed.parse().or(Err(damaged("seed")))).transpose()?,
            head: Head { entries: row.get(5)?, checksum: row.get(6)? },
        })
    }
}
