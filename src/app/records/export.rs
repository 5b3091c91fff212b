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
    for_kind!(night.kind(), N => rows::<N>(store, night, &[], |_, cells| cells))
}

/// The CSV's rows, saying which night and which guest, in a form that Excel opens rightly.
pub(crate) fn spreadsheet(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    let (date, labels) =
        (local_time(night.started(), "%Y-%m-%d"), ["night", "date", "guest_number"]);
    let label = |guest: usize, cells| {
        [vec![night.number.to_string(), date.clone(), guest.to_string()], cells].concat()
    };
    Ok(for_excel(&for_kind!(night.kind(), N => rows::<N>(store, night, &labels, label))?))
}

fn rows<N: Recorded>(
    store: &Store,
    row: &NightRow,
    labels: &[&str],
    label: impl Fn(usize, Vec<String>) -> Vec<String>,
) -> Result<String, StoreError> {
    let mut rows = N::Sheet::default();
    let night = replay(store, row.number, &mut rows)?.night;
    Ok(sheet(&[labels, N::Sheet::HEADING].concat(), rows.rows(&night).map(|it| label(it.0, it.1))))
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
