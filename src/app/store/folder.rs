//! The files of a data folder: the database, scratch space, and what has been put aside.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use jiff::Timestamp;
use tempfile::TempDir;

use super::log::{self, log_of};
use super::{Result, StoreError, lock};
use crate::app::output::notify;
use crate::app::system::{local_time, now};
use crate::words::listed;

const DATABASE: &str = "parlor.db";
const SCRATCH: &str = "scratch-";
/// How the name of a file begins once it has been put aside.
const DAMAGED: &str = "parlor-damaged-";
const STRAY: &str = "parlor-stray-";

pub(super) fn database_in(folder: &Path) -> PathBuf {
    folder.join(DATABASE)
}

/// A new folder is its owner's alone, since it holds the keys of open nights.
pub(super) fn make(folder: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(StoreError::in_folder(folder))
}

fn named_from(folder: &Path, beginnings: &[&str]) -> Vec<PathBuf> {
    let is_wanted = |name: &str| beginnings.iter().any(|it| name.starts_with(it));
    let files = folder.read_dir().into_iter().flatten().flatten();
    let wanted = files.filter(|file| file.file_name().to_str().is_some_and(is_wanted));
    wanted.map(|file| file.path()).collect()
}

/// Room for a file on its way in or out. It is in the data folder, since the system's place for
/// such files may be in memory, and is beyond the reach of deleting a night.
pub(crate) struct Scratch {
    folder: TempDir,
    _in_use: File,
}

impl Scratch {
    pub(crate) fn new(folder: &Path) -> Result<Self> {
        let unusable = StoreError::in_folder(folder);
        Self::sweep(folder);
        let in_use = lock::file(folder, "scratch")?;
        in_use.lock_shared().map_err(&unusable)?;
        let made = tempfile::Builder::new().prefix(SCRATCH).tempdir_in(folder);
        Ok(Self { folder: made.map_err(unusable)?, _in_use: in_use })
    }

    /// For when the data folder is what has failed.
    pub(crate) fn elsewhere() -> Result<Self> {
        let place = std::env::temp_dir();
        let unusable = StoreError::in_folder(&place);
        let folder = tempfile::tempdir().map_err(&unusable)?;
        Ok(Self { folder, _in_use: tempfile::tempfile().map_err(unusable)? })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Removes what a killed Parlor left, unless some scratch space is in use.
    pub(super) fn sweep(folder: &Path) {
        let left = named_from(folder, &[SCRATCH]);
        if !left.is_empty()
            && let Ok(in_use) = lock::file(folder, "scratch")
            && in_use.try_lock().is_ok()
        {
            left.iter().for_each(|path| drop(fs::remove_dir_all(path)));
        }
    }
}

/// A name for a database that is put aside now.
fn name_aside(folder: &Path, beginning: &str) -> PathBuf {
    let time = local_time(&now(), "%Y-%m-%d-%H%M%S");
    let name = |again: usize| folder.join(format!("{beginning}{time}{}.db", "+".repeat(again)));
    let is_free = |path: &PathBuf| !path.exists() && !log_of(path).exists();
    (0..).map(name).find(is_free).unwrap_or_default()
}

/// Moves the database and its working files out of the way, and returns its new name.
pub(super) fn put_damaged_aside(folder: &Path) -> Result<PathBuf> {
    let (path, kept) = (database_in(folder), name_aside(folder, DAMAGED));
    for ending in ["db", "db-wal", "db-shm"] {
        if path.with_extension(ending).exists() {
            fs::rename(path.with_extension(ending), kept.with_extension(ending))
                .map_err(StoreError::in_folder(folder))?;
        }
    }
    Ok(kept)
}

/// Moves a log that belongs to another file out of SQLite's sight. It is kept, since that file may
/// only have been moved, and its latest actions are nowhere else.
pub(super) fn put_stray_log_aside(folder: &Path) -> Result<()> {
    let (database, unusable) = (database_in(folder), StoreError::in_folder(folder));
    if !log::is_stray(&database) {
        return Ok(());
    }
    // Or a second Parlor that started at the same moment would move the first one's new log.
    let turn = lock::file(folder, "log")?;
    turn.lock().map_err(&unusable)?;
    if log::is_stray(&database) {
        let kept = log_of(&name_aside(folder, STRAY));
        drop(fs::remove_file(database.with_extension("db-shm")));
        fs::rename(log_of(&database), &kept).map_err(unusable)?;
        notify(format!(
            "parlor.db has been replaced, and opens as it is, without anything played since.\n\
             The old file's latest actions need that file beside them, and are kept as\n{}",
            kept.display()
        ));
    }
    Ok(())
}

/// The files that Parlor has put aside, each with when it was last written, in seconds since 1970.
pub(crate) struct PutAside(Vec<(PathBuf, u64)>);

impl PutAside {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        let dated = |path: PathBuf| {
            let written = path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH);
            Some((path, written.unwrap_or_default().as_secs()))
        };
        let mut files: Vec<_> =
            named_from(folder, &[DAMAGED, STRAY]).into_iter().filter_map(dated).collect();
        files.sort();
        Self(files)
    }

    /// Those that may hold some of a night that began at `started`.
    pub(super) fn written_since(&self, started: &str) -> impl Iterator<Item = &Path> {
        /// Some disks keep a file's time only to the nearest two seconds.
        const SLACK: u64 = 2;
        let started = started.parse::<Timestamp>().map_or(0, |it| it.as_second().max(0) as u64);
        let later = self.0.iter().filter(move |(_, written)| written + SLACK >= started);
        later.map(|(path, _)| path.as_path())
    }

    /// Their names in words, if there are any.
    pub(crate) fn names_since(&self, started: &str) -> Option<String> {
        let names = self.written_since(started).filter_map(Path::file_name);
        Some(listed(names.map(|name| name.display()))).filter(|it| !it.is_empty())
    }
}
