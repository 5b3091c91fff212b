//! A file as a user hands it over.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Faults;
use crate::words::printable;

pub(crate) const MOST_BYTES: usize = 16 << 20;

/// A file as it came, from a disk or a browser.
pub(crate) struct UserFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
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
            .map_err(|why| Faults::whole_file(&file.name, format!("cannot be read: {why}")))?;
        Ok(file)
    }

    pub(crate) fn sample_games() -> Self {
        Self::new("the built-in sample", include_str!("../../../data/gamesMulModels.txt"))
    }

    pub(crate) fn sample_players() -> Self {
        Self::new("the built-in sample", include_str!("../../../data/players.txt"))
    }
}
