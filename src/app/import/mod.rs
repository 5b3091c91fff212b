//! The one way in for users' files: bytes to text, text to rows, rows to checked values.

mod faults;
mod games;
mod guests;
mod header;
mod models;
mod name_columns;
mod players;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use faults::Faults;
pub(crate) use games::games;
pub(crate) use guests::guests;
pub(crate) use models::Catalog;
pub(crate) use players::players;

use crate::words::printable;

pub(crate) const MOST_BYTES: usize = 16 << 20;

/// A file as it came, from a disk or a browser.
pub(crate) struct UserFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// What a file held, and anything that was skipped or mended on the way.
#[derive(Debug)]
pub(crate) struct Loaded<T> {
    pub(crate) value: T,
    pub(crate) notices: Vec<String>,
}

impl UserFile {
    pub(crate) fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: printable(name), bytes: bytes.into() }
    }

    /// Reads just past the limit at most, so that an endless file is refused quickly.
    pub(crate) fn read(path: &Path) -> Result<Self, Faults> {
        let mut file = Self::new(&path.display().to_string(), []);
        File::open(path)
            .and_then(|opened| opened.take(MOST_BYTES as u64 + 1).read_to_end(&mut file.bytes))
            .map_err(|why| Faults::whole_file(&file, format!("cannot be read: {why}")))?;
        Ok(file)
    }

    pub(crate) fn sample_games() -> Self {
        Self::new("the built-in sample", include_str!("../../../data/gamesMulModels.txt"))
    }

    pub(crate) fn sample_players() -> Self {
        Self::new("the built-in sample", include_str!("../../../data/players.txt"))
    }
}
