//! What is read back from a journal: the list of nights, reports, exports and audits.

mod audit;
pub(crate) mod bunco;
mod export;
mod party;
mod roulette;
mod roulette_report;

use std::path::Path;

use anyhow::{Context, Result, ensure};
pub(crate) use audit::audit;
pub(crate) use export::{csv, json_lines};

use super::output::{Grid, cells};
use super::replay::{Observer, replay};
use super::store::{NightRow, Store, StoreError};
use super::system::local_time;
use crate::night::{Misfit, Night};

/// How one kind of night appears on paper.
pub(crate) trait Recorded: Night {
    type Report: Document<Self>;
    type Sheet: Document<Self>;

    /// One line, for the list of nights.
    fn summary(&self) -> String;

    /// Accounts for everything, and gives the totals as labelled values.
    fn account(&self) -> Result<Vec<[String; 2]>, Misfit>;
}

/// Text that is written by watching a night from its start.
pub(crate) trait Document<N: Night>: Observer<N> + Default {
    fn finish(self, night: &N) -> String;

    fn write(store: &Store, number: u32) -> Result<String, StoreError> {
        let mut document = Self::default();
        let replayed = replay(store, number, &mut document)?;
        Ok(document.finish(&replayed.night))
    }
}

/// Evaluates `$body` with `$night` standing for the type of night that `$kind` names.
macro_rules! for_kind {
    ($kind:expr, $night:ident => $body:expr) => {
        match $kind {
            $crate::night::Kind::Roulette => {
                type $night = $crate::roulette::floor::Floor;
                $body
            }
            $crate::night::Kind::Party => {
                type $night = $crate::bunco::party::Party;
                $body
            }
            $crate::night::Kind::Bunco => {
                type $night = $crate::bunco::series::Series;
                $body
            }
        }
    };
}
pub(crate) use for_kind;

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
    for_kind!(night.kind, N => <N as Recorded>::Report::write(store, night.number))
}

pub(crate) fn summary(store: &Store, night: &NightRow) -> Result<String, StoreError> {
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
        let summary = summary(&store, night).unwrap_or_else(|error| {
            damage.push(error.to_string());
            "damaged".to_owned()
        });
        let state = if night.closed { "closed" } else { "open" };
        grid.row(cells![night.number, night.kind.name(), started(night), state, summary]);
    }
    super::output::print(&grid.render())?;
    ensure!(damage.is_empty(), damage.join("\n"));
    Ok(())
}
