//! A night as CSV, or its journal as JSON Lines.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use serde_json::value::RawValue;

use super::{Document, Recorded, for_kind};
use crate::app::store::{NightRow, Store, StoreError};

pub(crate) fn csv(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    for_kind!(night.kind, N => <N as Recorded>::Sheet::write(store, night.number))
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
