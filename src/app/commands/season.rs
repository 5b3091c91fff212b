//! `parlor season`.

use std::path::Path;

use anyhow::Result;

use crate::app::output;
use crate::app::records;
use crate::app::records::clubs::check_club;
use crate::app::records::season::{SeasonOf, season};
use crate::app::shared_flags::usage;

pub(crate) fn show(folder: &Path, wanted: &SeasonOf, as_json: bool) -> Result<()> {
    if wanted.is_backwards() {
        return Err(usage("--to", "it is before --from"));
    }
    let (store, _) = records::choose(folder, None)?;
    wanted.club.iter().try_for_each(|club| check_club(&store, club))?;
    let season = season(&store, wanted)?;
    output::show(as_json, &season, || season.text())
}
