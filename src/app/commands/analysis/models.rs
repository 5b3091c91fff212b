//! `parlor models`.

use anyhow::Result;

use crate::app::output::{Grid, cells, print, shortened};
use crate::app::shared_flags::{ModelFiles, usage};
use crate::roulette::OnZero;
use crate::words::{printable, quoted};

pub(crate) fn models(files: &ModelFiles, id: Option<&str>) -> Result<()> {
    let catalog = files.catalog()?;
    if let Some(id) = id {
        let document = catalog.document(id).map_err(|unknown| usage(&quoted(id), unknown))?;
        return Ok(print(
            &document.lines().map(|line| printable(line) + "\n").collect::<String>(),
        )?);
    }
    let headings = ["Model", "Title", "Wheel", "On zero", "Spots", "Seats", "Bets", "Games"];
    let mut grid = Grid::headed("<<<<>", &headings);
    for model in catalog.models() {
        grid.row(cells![
            model.id(),
            shortened(model.title(), 19),
            model.wheel().describe(),
            if model.on_zero() == OnZero::LaPartage { "half back" } else { "lose" },
            model.spots().count(),
            model.seats(),
            model.bets_per_round(),
            model.games_per_night(),
        ]);
    }
    Ok(print(&grid.render())?)
}
