//! A night as CSV, or its journal as JSON Lines.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use serde_json::value::RawValue;

use super::sheet::{Cell, Rows, sheet};
use super::{Recorded, for_kind};
use crate::app::night::replay::replay;
use crate::app::store::{NightRow, Store, StoreError};

pub(crate) fn csv(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    for_kind!(night.kind(), N => with_rows::<N, _>(store, night, |heading, rows| sheet(heading, rows)))
}

/// Gives `work` the heading and the rows of a night's transactions.
pub(super) fn with_rows<N: Recorded, Done>(
    store: &Store,
    row: &NightRow,
    work: impl FnOnce(&[&str], &mut dyn Iterator<Item = Vec<Cell>>) -> Done,
) -> Result<Done, StoreError> {
    let mut rows = N::Sheet::default();
    let night = replay(store, row.number, &mut rows)?.night;
    Ok(work(N::Sheet::HEADING, &mut rows.rows(&night)))
}

#[derive(Serialize)]
struct Line<'a> {
    sequence: u32,
    time: &'a str,
    actor: &'a str,
    request: Option<&'a str>,
    command: &'a RawValue,
    events: &'a RawValue,
    checksum: &'a str,
}

pub(crate) fn json_lines(store: &Store, night: &NightRow, mut out: impl Write) -> Result<()> {
    store.read_journal(night.number, |entry| -> Result<()> {
        let line = Line {
            sequence: entry.sequence,
            time: entry.time,
            actor: entry.content.actor,
            request: entry.content.request,
            command: serde_json::from_str(entry.content.command)?,
            events: serde_json::from_str(entry.content.events)?,
            checksum: entry.checksum,
        };
        Ok(writeln!(out, "{}", serde_json::to_string(&line)?)?)
    })?;
    Ok(out.flush()?)
}
