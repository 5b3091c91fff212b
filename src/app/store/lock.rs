//! One writer a night.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use super::open::LOCKS_FOLDER;
use super::{Result, Store, StoreError};

/// The right to write one night. The system takes it back when the process ends, however it ends.
pub(crate) struct WriterLock {
    _file: File,
}

impl Store {
    pub(crate) fn lock(&self, night: u32) -> Result<WriterLock> {
        take(&self.folder, night)
    }
}

pub(super) fn take(folder: &Path, night: u32) -> Result<WriterLock> {
    let unusable = |cause| StoreError::Folder(folder.into(), cause);
    // The files are never deleted, since two processes could then lock two different files.
    let locks = folder.join(LOCKS_FOLDER);
    fs::create_dir_all(&locks).map_err(unusable)?;
    let path = locks.join(format!("night-{night}"));
    // Not truncated, which Windows may refuse while another process holds the lock.
    let file =
        File::options().write(true).create(true).truncate(false).open(path).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(WriterLock { _file: file }),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(night)),
        Err(TryLockError::Error(cause)) => Err(unusable(cause)),
    }
}

/// The highest number that has a lock file, which outlasts any damage to the database.
pub(super) fn last_night_played(folder: &Path) -> u32 {
    let files = folder.join(LOCKS_FOLDER).read_dir().into_iter().flatten().flatten();
    let number =
        |file: fs::DirEntry| file.file_name().to_str()?.strip_prefix("night-")?.parse().ok();
    files.filter_map(number).max().unwrap_or(0)
}
