//! `parlor season`.

use std::path::Path;

use anyhow::{Result, bail};

use super::output::print;
use super::records;
use super::records::season::{SeasonOf, season};
use super::shared_flags::usage;
use crate::name::likeness;
use crate::words::{listed, quoted};

pub(super) fn show(folder: &Path, wanted: &SeasonOf, as_json: bool) -> Result<()> {
    if wanted.is_backwards() {
        return Err(usage("--to", "it is before --from"));
    }
    let (store, _) = records::choose(folder, None)?;
    let clubs: Vec<String> = store.clubs()?.into_iter().map(|(club, _)| club).collect();
    if let Some(club) =
        wanted.club.as_deref().filter(|it| !clubs.iter().any(|club| likeness(club) == likeness(it)))
    {
        let known = if clubs.is_empty() {
            "no party names one".into()
        } else {
            format!("there is {}", listed(&clubs))
        };
        bail!("there is no club {}; {known}", quoted(club));
    }
    let season = season(&store, wanted)?;
    Ok(print(&if as_json { serde_json::to_string_pretty(&season)? + "\n" } else { season.text() })?)
}
