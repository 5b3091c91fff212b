//! The write-ahead log, and whether it belongs to the database beside it.
//!
//! SQLite goes by name alone, and would lay an old log over a backup that was put in the database's
//! place. So each commit gives the row of `last_commit` a new random mark and keeps the one before.
//! A log belongs to a file if it holds that file's mark. The layout of a log is in SQLite's
//! "Database File Format".

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::Result;

/// Comes before the two marks at the end of their page. No text can hold these bytes.
const TAG: Mark = *b"\xffPrlr\xfe\xfd\xff";
/// What a file is taken to hold before format 3, and so what the migration's mark follows.
const UNMARKED: Mark = [0; 8];
const FRAME_HEAD: usize = 24;

type Mark = [u8; 8];

pub(super) fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// How far a database has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Progress {
    file: i64,
    commits: i64,
}

impl Progress {
    pub(super) fn of(connection: &Connection) -> Result<Self> {
        let mut query = connection.prepare_cached("SELECT file, count FROM last_commit")?;
        Ok(query.query_row([], |row| Ok(Self { file: row.get(0)?, commits: row.get(1)? }))?)
    }

    pub(super) fn follows(self, earlier: Self) -> bool {
        self.file == earlier.file && self.commits >= earlier.commits
    }
}

pub(super) fn mark_commit(connection: &Connection) -> Result<Progress> {
    let update = "UPDATE last_commit \
                  SET count = count + 1, previous = current, current = randomblob(8)";
    connection.prepare_cached(update)?.execute([])?;
    Progress::of(connection)
}

/// A backup's pages are laid out afresh, so nothing may take it for its original.
pub(super) fn mark_as_new_file(connection: &Connection) -> Result<()> {
    let update = "UPDATE last_commit SET file = random(), current = randomblob(8)";
    Ok(connection.execute_batch(update)?)
}

/// Whether the log beside `database` holds commits that were made to some other file.
pub(super) fn is_stray(database: &Path) -> bool {
    let Some(log) = Log::open(database) else { return false };
    if !database.exists() {
        return true;
    }
    let (header, mark) = (log.header, mark_of(database));
    let (mut has_commit, mut first_mark) = (false, None);
    for frame in log {
        if let Some([previous, current]) = frame.marks() {
            if mark.is_some_and(|it| it != UNMARKED && (it == previous || it == current)) {
                return false;
            }
            first_mark.get_or_insert(previous);
        }
        has_commit |= frame.ends_commit();
    }
    match (mark, first_mark) {
        _ if !has_commit => false,
        // The file is damaged, or both began before there were marks.
        (None, _) | (Some(UNMARKED), None | Some(UNMARKED)) => never_had_log(database),
        // A writer may have folded the log in and begun it again while it was being read.
        _ => Log::open(database).is_some_and(|it| it.header == header) && mark_of(database) == mark,
    }
}

/// The mark in the file itself, whatever its log holds. It is `None` if it cannot be read.
fn mark_of(database: &Path) -> Option<Mark> {
    let connection = open_alone(database).ok()?;
    // Or SQLite calls the file damaged while a fold that lengthens it is under way.
    connection.pragma_update(None, "writable_schema", true).ok()?;
    if let 1 | 2 = connection.pragma_query_value(None, "user_version", |row| row.get(0)).ok()? {
        return Some(UNMARKED);
    }
    let query = "SELECT current FROM last_commit WHERE tag = ?";
    connection.query_row(query, [TAG], |row| row.get(0)).ok()
}

/// Whether the header says that the file is not kept with a log, as that of every backup does.
///
/// This is the last resort, since closing the file drops any lock that this process has on it.
fn never_had_log(database: &Path) -> bool {
    let mut header = [0; 19];
    File::open(database).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(b"SQLite format 3\0")
        && header[18] == 1
}

/// Reads a file by itself: no log is applied, no lock is taken, and no working file is made.
pub(super) fn open_alone(path: &Path) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY
        | OpenFlags::SQLITE_OPEN_URI
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}

/// The frames of a log since it last began again.
pub(super) struct Log {
    file: BufReader<File>,
    header: [u8; 32],
    page_size: usize,
}

/// One page as a commit wrote it.
pub(super) struct Frame(Vec<u8>);

impl Log {
    pub(super) fn open(database: &Path) -> Option<Self> {
        let (mut file, mut header) = (BufReader::new(File::open(log_of(database)).ok()?), [0; 32]);
        file.read_exact(&mut header).ok()?;
        let page_size = u32::from_be_bytes(*header[8..].first_chunk()?) as usize;
        (512..=65_536).contains(&page_size).then_some(Self { file, header, page_size })
    }
}

impl Iterator for Log {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let mut frame = vec![0; FRAME_HEAD + self.page_size];
        self.file.read_exact(&mut frame).ok()?;
        // Frames from before the log last began again have another salt.
        (frame[8..16] == self.header[16..24]).then_some(Frame(frame))
    }
}

impl Frame {
    /// Counted from 1.
    pub(super) fn page_number(&self) -> usize {
        u32::from_be_bytes([self.0[0], self.0[1], self.0[2], self.0[3]]) as usize
    }

    pub(super) fn page(&self) -> &[u8] {
        &self.0[FRAME_HEAD..]
    }

    pub(super) fn ends_commit(&self) -> bool {
        self.0[4..8] != [0; 4]
    }

    /// The previous mark and the current one, if this is the page of `last_commit`.
    fn marks(&self) -> Option<[Mark; 2]> {
        match *self.page().as_rchunks().1 {
            [.., TAG, previous, current] => Some([previous, current]),
            _ => None,
        }
    }
}
