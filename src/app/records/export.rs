//! A night as CSV, or its journal as JSON Lines.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use serde_json::value::RawValue;

use super::sheet::{Rows, for_excel, sheet};
use super::{Recorded, for_kind};
use crate::app::night::replay::replay;
use crate::app::store::{NightRow, Store, StoreError};
use crate::app::system::local_time;

pub(crate) fn csv(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    for_kind!(night.kind(), N => plain::<N>(store, night))
}

/// The CSV's rows, saying which night and which guest, in a form that Excel opens rightly.
pub(crate) fn spreadsheet(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    for_kind!(night.kind(), N => labelled::<N>(store, night))
}

fn gather<N: Recorded>(store: &Store, night: &NightRow) -> Result<(N::Sheet, N), StoreError> {
    let mut rows = N::Sheet::default();
    let replayed = replay(store, night.number, &mut rows)?;
    Ok((rows, replayed.night))
}

fn plain<N: Recorded>(store: &Store, row: &NightRow) -> Result<String, StoreError> {
    let (rows, night) = gather::<N>(store, row)?;
    Ok(sheet(N::Sheet::HEADING, rows.rows(&night).map(|(_, cells)| cells)))
}

fn labelled<N: Recorded>(store: &Store, row: &NightRow) -> Result<String, StoreError> {
    let (rows, night) = gather::<N>(store, row)?;
    let date = local_time(row.started(), "%Y-%m-%d");
    let heading = [&["night", "date", "guest_number"], N::Sheet::HEADING].concat();
    let label = |(guest, cells): (usize, Vec<String>)| {
        [vec![row.number.to_string(), date.clone(), guest.to_string()], cells].concat()
    };
    Ok(for_excel(&sheet(&heading, rows.rows(&night).map(label))))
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
