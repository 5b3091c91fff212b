//! The database as one file: a copy going out, which is safe to make in mid-night, or one coming in.

use std::fs;
use std::io;
use std::path::Path;

use rusqlite::Connection;
use tempfile::{NamedTempFile, TempDir};

use super::folder::{self, Scratch, database_in};
use super::log::{self, Log, log_of};
use super::{Result, Store, StoreError, schema};

impl Store {
    /// Writes one moment's state to a new file. It appears whole or not at all.
    pub(crate) fn back_up(&self, path: &Path) -> Result<()> {
        let failed = |cause: io::Error| StoreError::Copy(path.into(), cause);
        let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
        let copy = NamedTempFile::new_in(folder.unwrap_or(Path::new("."))).map_err(failed)?;
        let name =
            copy.path().to_str().ok_or_else(|| failed(io::ErrorKind::InvalidFilename.into()))?;
        self.copy_to(name).map_err(|error| match error {
            StoreError::Disk(cause) => failed(io::Error::other(cause)),
            other => other,
        })?;
        copy.as_file().sync_all().map_err(failed)?;
        // A stick's file system may have no links and no exclusive rename, so the name is taken first.
        fs::File::create_new(path).map_err(failed)?;
        copy.persist(path).map(drop).map_err(|refused| {
            let _ = fs::remove_file(path);
            failed(refused.error)
        })
    }

    fn copy_to(&self, name: &str) -> Result<()> {
        self.connection.execute("VACUUM INTO ?", [name])?;
        let copy = Connection::open(name)?;
        if schema::version(&copy)? == schema::CURRENT {
            copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
            log::mark_as_new_file(&copy)?;
        }
        Ok(())
    }

    /// After the database or its log has been deleted, writes it back from the files still open.
    pub(crate) fn write_back(&self) -> Result<()> {
        folder::make(&self.folder)?;
        let (path, scratch) = (database_in(&self.folder), Scratch::new(&self.folder)?);
        let copy = scratch.path("copy.db");
        self.back_up(&copy)?;
        // Another Parlor on this folder may have been quicker.
        if let Err(StoreError::Replaced) = self.check_in_place() {
            return Err(StoreError::Replaced);
        }
        // All that the old file's log holds is in the copy.
        for ending in ["db-wal", "db-shm"] {
            drop(fs::remove_file(path.with_extension(ending)));
        }
        fs::rename(copy, path).map_err(StoreError::in_folder(&self.folder))
    }
}

/// A backup or a club's file, open to be read.
pub(crate) struct Backup {
    pub(crate) store: Store,
    _working_copy: Option<TempDir>,
}

impl Backup {
    /// Checks its format and its pages, and leaves it and its folder untouched.
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        if Log::open(path).is_none() || log::is_stray(path) {
            let store = Store::open_untrusted(log::open_alone(path)?)?;
            return Ok(Self { store, _working_copy: None });
        }
        // It is the database of another data folder, whose latest actions are still in its log.
        let folder = tempfile::tempdir()?;
        let copy = database_in(folder.path());
        io::copy(&mut fs::File::open(path)?, &mut fs::File::create(&copy)?)?;
        io::copy(&mut fs::File::open(log_of(path))?, &mut fs::File::create(log_of(&copy))?)?;
        let store = Store::open_untrusted(Connection::open(copy).map_err(StoreError::from)?)?;
        Ok(Self { store, _working_copy: Some(folder) })
    }
}
