//! What is read back from a journal: the list of nights, reports, exports and audits.

mod audit;
pub(crate) mod bunco;
mod export;
mod guests;
mod ledgers;
mod party;
pub(crate) mod pay_list;
mod recorded;
mod roulette;
mod roulette_report;
pub(crate) mod season;
mod sheet;
pub(crate) mod spellings;
mod summary;

use std::path::Path;

use anyhow::{Context, Result, ensure};
#[cfg(test)]
pub(crate) use audit::Auditor;
pub(crate) use audit::audit;
pub(crate) use export::{csv, json_lines, spreadsheet};
pub(crate) use guests::{NotACasinoNight, guests};
#[cfg(test)]
pub(crate) use ledgers::{FloorLedger, PartyLedger};
pub(crate) use recorded::{Document, Recorded, for_kind};
pub(crate) use sheet::for_excel;
#[cfg(test)]
pub(crate) use summary::Summary;
pub(crate) use summary::summary;

use super::hosting::Summarised;
use super::output::{Grid, cells};
use super::replay::replay;
use super::store::{NightRow, Store, StoreError};
use super::system::local_time;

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
    let report = for_kind!(night.kind, N => <N as Recorded>::Report::write(store, night.number))?;
    Ok(store.title(night.number)?.map(|title| title + "\n\n").unwrap_or_default() + &report)
}

fn one_line(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    for_kind!(night.kind, N => Ok(replay::<N>(store, night.number, &mut ())?.night.summary()))
}

pub(crate) fn started(night: &NightRow) -> String {
    local_time(&night.started, "%Y-%m-%d %H:%M")
}

/// Lists every night. One that is damaged is listed too, and then fails the command.
pub(crate) fn print_nights(folder: &Path) -> Result<()> {
    let store = Store::open_to_read(folder)?;
    let nights = store.as_ref().map(Store::nights).transpose()?.unwrap_or_default();
    let Some(store) = store.filter(|_| !nights.is_empty()) else {
        super::output::notify(format!("There are no nights in {} yet.", folder.display()));
        return Ok(());
    };
    store.check_pages()?;
    let mut grid = Grid::headed("><", &["Night", "Kind", "Started", "State", "Summary"]);
    let mut damage = Vec::new();
    for night in &nights {
        let summary = one_line(&store, night).unwrap_or_else(|error| {
            damage.push(error.to_string());
            "damaged".to_owned()
        });
        let title = store.title(night.number)?.map(|title| title + ": ").unwrap_or_default();
        let summary = title + &summary;
        let state = if night.closed { "closed" } else { "open" };
        grid.row(cells![night.number, night.kind.name(), started(night), state, summary]);
    }
    super::output::print(&grid.render())?;
    ensure!(damage.is_empty(), damage.join("\n"));
    Ok(())
}
