//! A night in one line, and the list of them.

use std::path::Path;

use anyhow::{Result, ensure};

use super::recorded::for_kind;
use crate::app::night::Summarised;
use crate::app::night::replay::replay;
use crate::app::output::{Grid, cells, notify, print};
use crate::app::store::{NightRow, Store, StoreError};
use crate::app::system::local_time;
use crate::engine::Kind;
use crate::words::printable;

pub(crate) fn started(night: &NightRow) -> String {
    local_time(night.started(), "%Y-%m-%d %H:%M")
}

/// This reads and checks the night's whole journal.
pub(crate) fn replayed_summary(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    for_kind!(night.kind(), N => Ok(replay::<N>(store, night.number, &mut ())?.night.summary()))
}

pub(crate) fn summary_line(store: &Store, night: &NightRow) -> Result<String, StoreError> {
    night.summary.as_deref().map(printable).map_or_else(|| replayed_summary(store, night), Ok)
}

/// Stores the summaries that nights from format 1 or a rescue lack, so that no list replays them.
pub(crate) fn fill_in_summaries(store: &Store) -> Result<()> {
    for night in store.nights()?.iter().filter(|night| night.summary.is_none()) {
        // A night that is in play gets its own, and a damaged one is reported when it is listed.
        if let Ok(_lock) = store.lock(night.number)
            && let Ok(summary) = replayed_summary(store, night)
        {
            store.write(|writing| Ok(writing.keep_summary(night.number, &summary)?))?;
        }
    }
    Ok(())
}

pub(super) fn title(store: &Store, night: &NightRow) -> Result<String> {
    let usual = match night.kind() {
        Kind::Roulette => "Casino night",
        Kind::Bunco => "Bunco at one table",
        Kind::Party => "Bunco party",
    };
    Ok(store.title(night.number)?.as_deref().map_or(usual.to_owned(), printable))
}

/// Enough to tell a night from the others, but for its number.
pub(crate) fn description(store: &Store, night: &NightRow, summary: &str) -> Result<String> {
    Ok(format!("{}, {} ({summary})", title(store, night)?, started(night)))
}

/// Lists every night. One that is found to be damaged is listed too, and then fails the command.
pub(crate) fn print_nights(folder: &Path) -> Result<()> {
    let store = Store::open_to_read(folder)?;
    let nights = store.as_ref().map(Store::nights).transpose()?.unwrap_or_default();
    let Some(store) = store.filter(|_| !nights.is_empty()) else {
        notify(format!("There are no nights in {} yet.", folder.display()));
        return Ok(());
    };
    let mut grid = Grid::headed("><", &["Night", "Kind", "Started", "State", "Summary"]);
    let mut damage = Vec::new();
    for night in &nights {
        let summary = summary_line(&store, night).unwrap_or_else(|error| {
            damage.push(error.to_string());
            "damaged".to_owned()
        });
        let title = store.title(night.number)?.map(|title| title + ": ").unwrap_or_default();
        let summary = title + &summary;
        let state = if night.closed { "closed" } else { "open" };
        grid.row(cells![night.number, night.kind().name(), started(night), state, summary]);
    }
    print(&grid.render())?;
    ensure!(damage.is_empty(), damage.join("\n"));
    Ok(())
}
