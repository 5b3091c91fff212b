//! Opening the database, to play or only to read.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::watch::Watch;
use super::{Result, StoreError, schema};

pub(super) const LOCKS_FOLDER: &str = "locks";
const FILE_NAME: &str = "parlor.db";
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
        make_folder(folder)?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let mut store = Self::connect(folder, flags)?;
        let version = schema::version(&store.connection)?;
        schema::check_pages(&store.connection)?;
        schema::prepare_to_write(&mut store.connection, version)?;
        store.begin_watch();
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
        if !Self::path_in(folder).exists() {
            return Ok(None);
        }
        // Not read-only, because such a connection cannot tidy away the log files that it makes.
        let mut store = Self::connect(folder, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let version = match schema::version(&store.connection) {
            Err(StoreError::ReadOnly) if !has_log(folder) => {
                store.connection = open_frozen(&Self::path_in(folder))?;
                schema::version(&store.connection)?
            }
            version => version?,
        };
        Ok((version > 0).then_some(store))
    }

    fn connect(folder: &Path, flags: OpenFlags) -> Result<Self> {
        let had_log = has_log(folder);
        let is_empty = fs::metadata(Self::path_in(folder)).is_ok_and(|file| file.len() == 0);
        if is_empty && folder.join(LOCKS_FOLDER).exists() {
            return Err(StoreError::Damaged("it is empty, but nights were played here".into()));
        }
        // A connection cannot be shared between threads, so SQLite need not lock it at every call.
        let flags = flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(Self::path_in(folder), flags)?;
        connection.busy_timeout(PATIENCE)?;
        // Until something is written, closing must leave the file just as it was found.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
        // A Mac's plain sync does not reach the disk. A reader needs this too, to fold in the log.
        connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
        Ok(Self { connection, folder: folder.into(), watch: Watch::default() })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn path_in(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    /// Empties the log into `parlor.db`, so that a copy of that file alone has every night.
    ///
    /// It gives way to readers, and failing loses nothing, since the log is durable too.
    pub(crate) fn fold_in_log(&self) {
        drop(self.connection.busy_timeout(BRIEF_PATIENCE));
        drop(self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"));
        drop(self.connection.busy_timeout(PATIENCE));
    }

    /// Looks over the whole file, not just the night being read.
    pub(crate) fn check_pages(&self) -> Result<()> {
        schema::check_pages(&self.connection)
    }
}

/// A new folder is its owner's alone, since it holds the keys of open nights.
pub(super) fn make_folder(folder: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|cause| StoreError::Folder(folder.into(), cause))
}

pub(super) fn log_in(folder: &Path) -> PathBuf {
    folder.join(format!("{FILE_NAME}-wal"))
}

fn has_log(folder: &Path) -> bool {
    log_in(folder).exists()
}

/// Reads a database in a folder where SQLite cannot make its working files.
pub(super) fn open_frozen(path: &Path) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}
