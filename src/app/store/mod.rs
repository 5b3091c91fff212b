//! The database: every night's journal, in one SQLite file.

mod error;
#[cfg(test)]
mod frozen;
mod journal;
mod lock;
mod schema;
mod secrets;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use error::StoreError;
pub(crate) use journal::{Entry, Head, NewEntry};
pub(crate) use lock::WriterLock;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Row};

use crate::night::Kind;

const FILE_NAME: &str = "parlor.db";
/// How long to wait while another night's writer commits.
const PATIENCE: Duration = Duration::from_secs(5);
const BRIEF_PATIENCE: Duration = Duration::from_millis(200);

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

pub(crate) struct Store {
    connection: Connection,
    folder: PathBuf,
}

/// A night's own row.
#[derive(Clone, Debug)]
pub(crate) struct NightRow {
    pub(crate) number: u32,
    pub(crate) kind: Kind,
    pub(crate) started: String,
    pub(crate) closed: bool,
    pub(crate) seed: Option<u64>,
    head: Head,
}

impl Store {
    /// Creates the folder and the database if need be.
    pub(crate) fn open_to_write(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|cause| StoreError::Folder(folder.into(), cause))?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let mut store = Self::connect(folder, flags)?;
        let version = schema::version(&store.connection)?;
        schema::check_pages(&store.connection)?;
        schema::prepare_to_write(&mut store.connection, version)?;
        Ok(store)
    }

    /// It is `None` if nothing has been stored yet.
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
        match version {
            0 => Ok(None),
            schema::CURRENT => Ok(Some(store)),
            _ => Self::open_to_write(folder).map(Some),
        }
    }

    fn connect(folder: &Path, flags: OpenFlags) -> Result<Self> {
        let had_log = has_log(folder);
        let is_empty = fs::metadata(Self::path_in(folder)).is_ok_and(|file| file.len() == 0);
        if is_empty && folder.join(lock::FOLDER).exists() {
            return Err(StoreError::Damaged("it is empty, but nights were played here".into()));
        }
        let connection = Connection::open_with_flags(Self::path_in(folder), flags)?;
        connection.busy_timeout(PATIENCE)?;
        // Until something is written, closing must leave the file just as it was found.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
        Ok(Self { connection, folder: folder.into() })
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

    pub(crate) fn nights(&self) -> Result<Vec<NightRow>> {
        self.select_nights("ORDER BY number", [])
    }

    pub(crate) fn night(&self, number: u32) -> Result<NightRow> {
        self.select_nights("WHERE number = ?", [number])?.pop().ok_or(StoreError::NoNight(number))
    }

    pub(crate) fn latest_open(&self, kind: Kind) -> Result<Option<NightRow>> {
        let clause = "WHERE kind = ? AND NOT closed ORDER BY number DESC LIMIT 1";
        Ok(self.select_nights(clause, [kind.name()])?.pop())
    }

    fn select_nights(&self, clause: &str, values: impl rusqlite::Params) -> Result<Vec<NightRow>> {
        let columns = "number, kind, started, closed, seed, entries, checksum";
        let mut query =
            self.connection.prepare(&format!("SELECT {columns} FROM nights {clause}"))?;
        query.query_and_then(values, NightRow::read)?.collect()
    }
}

impl NightRow {
    fn read(row: &Row<'_>) -> Result<Self> {
        let damaged = |what: &str| StoreError::Damaged(format!("a night has an unknown {what}"));
        let (kind, seed): (String, Option<String>) = (row.get(1)?, row.get(4)?);
        let kind = Kind::ALL.into_iter().find(|known| known.name() == kind);
        Ok(Self {
            number: row.get(0)?,
            kind: kind.ok_or_else(|| damaged("kind"))?,
            started: row.get(2)?,
            closed: row.get(3)?,
            seed: seed.map(|seed| seed.parse().or(Err(damaged("seed")))).transpose()?,
            head: Head { entries: row.get(5)?, checksum: row.get(6)? },
        })
    }
}

fn has_log(folder: &Path) -> bool {
    folder.join(format!("{FILE_NAME}-wal")).exists()
}

/// Reads a database in a folder where SQLite cannot make its working files.
fn open_frozen(path: &Path) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}
