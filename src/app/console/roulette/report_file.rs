//! Writing the report to a new file. No file is ever overwritten.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use crate::app::console::resuming;
use crate::app::night::Hosted;
use crate::app::records::{Document, Recorded};
use crate::app::system::{local_time, now};
use crate::casino::CasinoNight;

/// Its path, if the operator named one.
#[derive(Default)]
pub(super) struct ReportFile(Option<PathBuf>);

impl ReportFile {
    /// Tries a named path now, so that a mistake in it does not wait until the night's end.
    pub(super) fn check(named: Option<&Path>) -> Result<Self> {
        let Some(path) = named else { return Ok(Self(None)) };
        match File::create_new(path).map(drop).and_then(|()| fs::remove_file(path)) {
            Ok(()) => Ok(Self(Some(path.into()))),
            Err(why) if why.kind() == ErrorKind::AlreadyExists => {
                bail!("--report {} already exists; name a new file", path.display())
            }
            Err(why) => bail!("--report {} cannot be created: {why}", path.display()),
        }
    }

    pub(super) fn write(&self, hosted: &Hosted<CasinoNight>) -> Result<PathBuf> {
        let number = hosted.number();
        let text = <CasinoNight as Recorded>::Report::write(hosted.store(), number)?;
        let written = match &self.0 {
            Some(path) => write_new(path, &text).map(|()| path.clone()),
            None => write_under_free_name(&local_time(&now(), "%Y%m%d-%H%M%S"), &text),
        };
        written.map_err(|why| {
            let command = resuming::command_for(hosted.store(), &format!("report {number}"));
            anyhow!(
                "the report could not be written: {why}\n\
                 Night {number} is closed and nothing is lost: {command} prints it."
            )
        })
    }
}

fn write_under_free_name(time: &str, text: &str) -> io::Result<PathBuf> {
    let mut path = PathBuf::from(format!("roulette-report-{time}.txt"));
    let mut copy = 1;
    loop {
        match write_new(&path, text) {
            Err(why) if why.kind() == ErrorKind::AlreadyExists => copy += 1,
            written => return written.map(|()| path),
        }
        path = format!("roulette-report-{time}-{copy}.txt").into();
    }
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    // Half a report could pass for a whole one.
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
