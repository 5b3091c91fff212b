//! Opening the database, to play or only to read.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::folder::{self, database_in};
use super::lock::{self, WriterLock};
use super::log::{self, log_of};
use super::watch::Watch;
use super::{Result, StoreError, schema};
use crate::engine::require;

/// How long to wait while another night's writer commits.
const PATIENCE: Duration = Duration::from_secs(5);
const BRIEF_PATIENCE: Duration = Duration::from_millis(200);

pub(crate) struct Store {
    pub(super) connection: Connection,
    pub(super) folder: PathBuf,
    pub(super) watch: Watch,
}

impl Store {
    /// Creates the folder and the database if need be, and brings an older format up to date.
    pub(crate) fn open_to_write(folder: &Path) -> Result<Self> {
        folder::make(folder)?;
        folder::put_stray_log_aside(folder)?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let mut store = Self::connect(folder, flags)?;
        let version = schema::version(&store.connection)?;
        schema::check_pages(&store.connection)?;
        schema::prepare_to_write(&mut store.connection, version)?;
        store.begin_watch()?;
        if version != schema::CURRENT {
            // Until its first mark is in the file itself, nothing ties the log to it.
            store.fold_in_log();
        }
        // If this fails too, it is tried the next time, and play can go on meanwhile.
        drop(store.wipe_deleted());
        Ok(store)
    }

    /// As [`Self::open_to_write`], for a room full of guests. Folding the log in takes three more
    /// syncs, which they would all wait for, so it is done seldom: about every 32 MB.
    pub(crate) fn open_to_serve(folder: &Path) -> Result<Self> {
        let store = Self::open_to_write(folder)?;
        store.connection.pragma_update(None, "wal_autocheckpoint", 8000)?;
        Ok(store)
    }

    /// It is `None` if nothing has been stored yet. An older format is read as it is, so that an
    /// archive opens even where it cannot be written.
    pub(crate) fn open_to_read(folder: &Path) -> Result<Option<Self>> {
        let database = database_in(folder);
        if !database.exists() {
            return Ok(None);
        }
        let alone = || Ok(Self::around(log::open_alone(&database)?, folder));
        let store = if log::is_stray(&database) {
            alone()
        } else {
            // Not read-only, because such a connection cannot tidy away the log files that it makes.
            let store = Self::connect(folder, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            match schema::version(&store.connection) {
                Err(StoreError::ReadOnly) if !log_of(&database).exists() => alone(),
                version => version.and(Ok(store)),
            }
        }?;
        let version = schema::version(&store.connection)?;
        schema::show_as_current(&store.connection, version)?;
        Ok((version > 0).then_some(store))
    }

    /// Reads a file that came from anywhere, and trusts nothing in it.
    pub(super) fn open_untrusted(connection: Connection) -> Result<Self> {
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
        connection.pragma_update(None, "cell_size_check", true)?;
        let version = schema::version(&connection)?;
        require(version > 0, StoreError::NotOurs)?;
        schema::check_tables(&connection, version)?;
        schema::check_pages(&connection)?;
        schema::show_as_current(&connection, version)?;
        Ok(Self::around(connection, Path::new("")))
    }

    fn around(connection: Connection, folder: &Path) -> Self {
        Self { connection, folder: folder.into(), watch: Watch::default() }
    }

    fn connect(folder: &Path, flags: OpenFlags) -> Result<Self> {
        let database = database_in(folder);
        let had_log = log_of(&database).exists();
        let is_empty = fs::metadata(&database).is_ok_and(|file| file.len() == 0);
        if is_empty && lock::last_night_played(folder) > 0 {
            return Err(StoreError::Damaged("it is empty, but nights were played here".into()));
        }
        // A connection cannot be shared between threads, so SQLite need not lock it at every call.
        let flags = flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(database, flags)?;
        connection.busy_timeout(PATIENCE)?;
        // Until something is written, closing must leave the file just as it was found.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
        // A Mac's plain sync does not reach the disk. A reader needs this too, to fold in the log.
        connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
        Ok(Self::around(connection, folder))
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn lock(&self, night: u32) -> Result<WriterLock> {
        lock::take(&self.folder, night)
    }

    /// Empties the log into `parlor.db`, so that a copy of that file alone has every night.
    ///
    /// It gives way to readers, and failing loses nothing, since the log is durable too.
    pub(crate) fn fold_in_log(&self) {
        drop(self.connection.busy_timeout(BRIEF_PATIENCE));
        drop(self.empty_log());
        drop(self.connection.busy_timeout(PATIENCE));
    }

    pub(super) fn empty_log(&self) -> Result<()> {
        self.check_in_place()?;
        let fold = "PRAGMA wal_checkpoint(TRUNCATE)";
        let was_held_up: bool = self.connection.query_row(fold, [], |row| row.get(0))?;
        self.note_own_change();
        require(!was_held_up, StoreError::Busy)
    }

    /// Looks over the whole file, not just the night being read.
    pub(crate) fn check_pages(&self) -> Result<()> {
        schema::check_pages(&self.connection)
    }
}

impl Drop for Store {
    /// Closing folds the log in, which must not happen to a file that has been written over.
    fn drop(&mut self) {
        if self.check_in_place().is_err() {
            drop(self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true));
        }
    }
}
