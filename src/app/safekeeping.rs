//! `parlor backup` and `parlor rescue`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::output::{print, wrapped};
use super::store::{self, Rescued, Store};
use crate::words::counted;

/// Outcomes follow from the night's key and a count, and the count goes back with the journal.
const REPEATS: &str = "A night that goes back in time draws the same numbers again. If guests have\n\
                       seen them, close it and start another.\n";

pub(super) fn backup(folder: &Path, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "{} is already there; name a new file", file.display());
    let store = Store::open_to_read(folder)?;
    let store =
        store.with_context(|| format!("there are no nights in {} yet", folder.display()))?;
    store.back_up(file)?;
    Ok(print(&format!(
        "Saved every night to {}\nTo use it, put it in an empty data folder as parlor.db.\n{REPEATS}",
        file.display()
    ))?)
}

pub(super) fn rescue(folder: &Path) -> Result<()> {
    let Some((damaged, nights)) = store::rescue(folder)? else {
        return Ok(print("parlor.db is sound, so nothing was changed.\n")?);
    };
    let whole = nights.iter().filter(|night| night.had == Some(night.kept)).count();
    let mut text = format!("The damaged file is kept, untouched, as {}\n", damaged.display());
    text += &format!("The new parlor.db has {}.\n", counted(whole, "whole night"));
    for loss in nights.iter().filter_map(loss) {
        text += &(wrapped(&loss) + "\n");
    }
    for Rescued { number, .. } in nights.iter().filter(|night| night.has_lost_key) {
        text += &format!("Night {number} has lost its key, so its draws cannot be checked.\n");
    }
    if nights.iter().any(|night| night.kept > 0 && night.had > Some(night.kept)) {
        text += REPEATS;
    }
    text += "If a link has stopped working, `parlor serve` and the host's page give new ones.\n";
    Ok(print(&text)?)
}

fn loss(&Rescued { number, kept, had, closed, .. }: &Rescued) -> Option<String> {
    let state = if closed { "closed" } else { "open" };
    Some(match had {
        _ if kept == 0 => format!("Night {number} is lost, unless a backup has it."),
        Some(had) if had == kept => return None,
        Some(had) => format!(
            "Night {number} keeps entries 1 to {kept} of {had}, and is {state}. The rest are lost."
        ),
        None => format!(
            "Night {number} keeps entries 1 to {kept}, and is {state}. Its length and any seed are \
             lost, so its checksums are new."
        ),
    })
}
