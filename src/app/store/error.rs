//! What can go wrong with the database, in words that say what to do.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::words::printable;

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("cannot use the data folder {}: {}. Name another with --data-dir", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    #[error("the data folder cannot be written. Allow writing, or name another with --data-dir")]
    ReadOnly,
    #[error("the disk that holds the data folder is full or failing ({0}). Free some space")]
    Disk(String),
    #[error("another program is holding parlor.db. Close it and try again")]
    Busy,
    #[error(
        "parlor.db is damaged ({}) and has been left untouched. \
         Run `parlor rescue` to save what can be saved, and go on",
        printable(.0)
    )]
    Damaged(String),
    #[error(
        "parlor.db is damaged, or is not Parlor's, and has been left untouched. \
         Run `parlor rescue` to save what can be saved, and go on"
    )]
    NotOurs,
    #[error(
        "parlor.db is in format {0}, from a newer Parlor, and has been left untouched. \
         Upgrade Parlor, or use another folder with --data-dir"
    )]
    Newer(u32),
    #[error(
        "night {night} is damaged at entry {entry}: {}. It has been left untouched. \
         Run `parlor rescue` to save what can be saved, and go on",
        printable(.cause)
    )]
    BadEntry { night: u32, entry: u32, cause: String },
    #[error("parlor.db has been deleted or moved while in use. Put the data folder back")]
    Deleted,
    #[error(
        "parlor.db has been replaced while in use. The host should download a backup before \
         stopping Parlor, then start it again and choose Open a file"
    )]
    Replaced,
    #[error("cannot write {}: {}", .0.display(), .1)]
    Copy(PathBuf, io::Error),
    #[error("there is no night {0}; `parlor nights` lists them")]
    NoNight(u32),
    #[error(
        "night {0} is in use: another Parlor process is writing it. Stop that one first; \
         report, export and audit work meanwhile"
    )]
    InUse(u32),
}

impl StoreError {
    pub(super) fn in_folder(folder: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Folder(folder.into(), cause)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(ReadOnly | CannotOpen | PermissionDenied) => Self::ReadOnly,
            Some(DiskFull | SystemIoFailure) => Self::Disk(error.to_string()),
            Some(DatabaseBusy | DatabaseLocked) => Self::Busy,
            Some(NotADatabase) => Self::NotOurs,
            _ => Self::Damaged(error.to_string()),
        }
    }
}
