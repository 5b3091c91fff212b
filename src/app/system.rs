//! The clock, the system's randomness and the place for data.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::words::printable;

/// The time as the journal stores it.
pub(crate) fn now() -> String {
    format!("{:.3}", Timestamp::now())
}

/// A stored time on the local clock, in a `strftime` format.
pub(crate) fn local_time(stored: &str, format: &str) -> String {
    match stored.parse::<Timestamp>() {
        Ok(time) => time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string(),
        Err(_) => printable(stored),
    }
}

pub(crate) fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|why| anyhow!("the system gave no randomness: {why}"))?;
    Ok(bytes)
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    let digit = |value: u8| b"0123456789abcdef"[usize::from(value)];
    let pairs: Vec<[u8; 2]> = bytes.iter().map(|it| [digit(it >> 4), digit(it & 0xf)]).collect();
    String::from_utf8(pairs.into_flattened()).unwrap_or_default()
}

/// `chosen`, or else Parlor's folder in the platform's place for application data.
pub(crate) fn data_folder(chosen: Option<PathBuf>) -> Result<PathBuf> {
    let from_environment = || std::env::var_os("PARLOR_DATA_DIR").filter(|path| !path.is_empty());
    if let Some(folder) = chosen.or_else(|| from_environment().map(PathBuf::from)) {
        return Ok(folder);
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .context("cannot find a home folder; name a data folder with --data-dir")?;
    Ok(platform.data_dir().join("parlor"))
}
