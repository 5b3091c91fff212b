//! `parlor report`, `summary`, `export` and `audit`.

use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::Result;

use crate::app::cli::Format;
use crate::app::output::{notify, print};
use crate::app::records;

pub(crate) fn report(folder: &Path, night: Option<u32>) -> Result<()> {
    let (store, night) = records::choose(folder, night)?;
    print(&records::report(&store, &night)?)?;
    if !night.closed {
        notify(format!("Night {} is still open: this is how it stands now.", night.number));
    }
    Ok(())
}

pub(crate) fn export(folder: &Path, night: Option<u32>, format: Format) -> Result<()> {
    let (store, night) = records::choose(folder, night)?;
    match format {
        Format::Csv => Ok(print(&records::csv(&store, &night)?)?),
        Format::Sheet => Ok(print(&records::spreadsheet(&store, &night)?)?),
        Format::Guests => Ok(print(&records::guests(&store, &night)?)?),
        Format::Json => records::json_lines(&store, &night, BufWriter::new(io::stdout().lock())),
    }
}

pub(crate) fn summary(folder: &Path, night: Option<u32>) -> Result<()> {
    let (store, night) = records::choose(folder, night)?;
    Ok(print(&records::summary(&store, &night)?.text())?)
}

pub(crate) fn audit(folder: &Path, night: Option<u32>) -> Result<()> {
    let (store, night) = records::choose(folder, night)?;
    Ok(print(&records::audit(&store, &night)?)?)
}
