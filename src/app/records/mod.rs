//! What is read back from a journal: the list of nights, reports, exports and audits.

mod audit;
pub(crate) mod bunco;
pub(crate) mod clubs;
mod export;
mod guests;
mod ledgers;
mod listing;
mod namesakes;
mod party;
pub(crate) mod pay_list;
mod recorded;
mod roulette;
mod roulette_report;
pub(crate) mod season;
mod sheet;
pub(crate) mod spellings;
mod summary;
mod workbook;

use std::path::Path;

use anyhow::{Context, Result};
#[cfg(test)]
pub(crate) use audit::Auditor;
pub(crate) use audit::{audit, has_lost_key};
pub(crate) use export::{csv, json_lines};
pub(crate) use guests::{HasNoGuests, guests};
#[cfg(test)]
pub(crate) use ledgers::{CasinoLedger, PartyLedger};
pub(crate) use listing::{
    description, fill_in_summaries, print_nights, replayed_summary, started, summary_line,
};
pub(crate) use recorded::{Document, Recorded, for_kind};
pub(crate) use sheet::for_excel;
#[cfg(test)]
pub(crate) use summary::Summary;
pub(crate) use summary::{Line, summary};
pub(crate) use workbook::workbook;

use super::store::{NightRow, Store, StoreError};

/// The store and the night asked for, which by default is the latest.
pub(crate) fn choose(folder: &Path, number: Option<u32>) -> Result<(Store, NightRow)> {
    let none = || format!("there are no nights in {} yet", folder.display());
    let store = Store::open_to_read(folder)?.with_context(none)?;
    let night = match number {
        Some(number) => store.night(number)?,
        None => store.nights()?.pop().with_context(none)?,
    };
    Ok((store, night))
}

pub(crate) fn report(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    let report = for_kind!(night.kind(), N => <N as Recorded>::Report::write(store, night.number))?;
    Ok(store.title(night.number)?.map(|title| title + "\n\n").unwrap_or_default() + &report)
}
