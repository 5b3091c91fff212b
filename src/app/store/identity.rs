//! Telling whether the files in the data folder are still the ones that are open.

use std::path::Path;

/// A file's identity, whatever its name. It is `None` if there is no such file.
///
/// It must not open the file, since closing it again would drop SQLite's locks.
#[cfg(unix)]
pub(super) fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
pub(super) fn identity(path: &Path) -> Option<(u64, u64)> {
    path.exists().then_some((0, 0))
}
