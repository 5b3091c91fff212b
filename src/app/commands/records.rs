//! `parlor report`, `summary`, `export` and `audit`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};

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
        Format::Xlsx => {
            ensure!(
                !io::stdout().is_terminal(),
                "a workbook cannot be shown here; send it to a file, as in `> night.xlsx`"
            );
            Ok(io::stdout()
                .write_all(&records::workbook(&store, &night)?)
                .and_then(|()| io::stdout().flush())?)
        }
        Format::Guests => Ok(print(&records::guests(&store, &night)?)?),
        Format::Json => records::json_lines(&store, &night, BufWriter::new(io::stdout().lock())),
    }
}

pub(crate) fn summary(folder: &Path, night: Option<u32>, as_json: bool) -> Result<()> {
    let (store, night) = records::choose(folder, night)?;
    let summary = records::summary(&store, &night)?;
    Ok(print(&if as_json {
        serde_json::to_string_pretty(&summary)? + "\n"
    } else {
        summary.text()
    })?)
}

pub(crate) fn audit(folder: &Path, night: Option<u32>) -> Result<()> {
    let (store, night) = records::choose(folder, night)?;
    Ok(print(&records::audit(&store, &night)?)?)
}
