//! Lock files, and one writer a night.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use super::{Result, StoreError};

const LOCKS_FOLDER: &str = "locks";

/// The right to write one night. The system takes it back when the process ends, however it ends.
pub(crate) struct WriterLock {
    _file: File,
}

/// The lock file of this name, not yet locked.
pub(super) fn file(folder: &Path, name: &str) -> Result<File> {
    // The files are never deleted, since two processes could then lock two different files.
    let locks = folder.join(LOCKS_FOLDER);
    // Not truncated, which Windows may refuse while another process holds the lock.
    let open = |()| File::options().write(true).create(true).truncate(false).open(locks.join(name));
    fs::create_dir_all(&locks).and_then(open).map_err(StoreError::in_folder(folder))
}

pub(super) fn take(folder: &Path, night: u32) -> Result<WriterLock> {
    let file = file(folder, &format!("night-{night}"))?;
    match file.try_lock() {
        Ok(()) => Ok(WriterLock { _file: file }),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(night)),
        Err(TryLockError::Error(cause)) => Err(StoreError::Folder(folder.into(), cause)),
    }
}

/// The highest number that has a lock file, which outlasts any damage to the database.
pub(super) fn last_night_played(folder: &Path) -> u32 {
    let files = folder.join(LOCKS_FOLDER).read_dir().into_iter().flatten().flatten();
    let number =
        |file: fs::DirEntry| file.file_name().to_str()?.strip_prefix("night-")?.parse().ok();
    files.filter_map(number).max().unwrap_or(0)
}
