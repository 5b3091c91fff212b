//! Telling whether the files in the data folder are still the ones that are open.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

use super::folder::database_in;
use super::log::{self, Progress, log_of};
use super::watch::{Identities, Stamp};
use super::{Result, Store, StoreError};

impl Store {
    /// Whether what is written now will be found by whoever opens the folder next.
    pub(crate) fn check_in_place(&self) -> Result<()> {
        let ours = self.watch.identities;
        if ours == Identities::default() {
            return Ok(());
        }
        let stamps = [stamp(&self.folder), stamp(&database_in(&self.folder))];
        // No file can come or go without changing the folder's own stamp.
        if self.watch.sound_stamps.get() == Some(stamps) {
            return Ok(());
        }
        match identities(&self.folder) {
            now if now == ours && !self.is_written_over(stamps[1]) => {
                self.watch.sound_stamps.set(Some(stamps));
                Ok(())
            }
            [None, _] => Err(StoreError::Deleted),
            [database, None]
                if database == ours[0] && ours[1].is_some() && !self.is_written_over(stamps[1]) =>
            {
                Err(StoreError::Deleted)
            }
            _ => Err(StoreError::Replaced),
        }
    }

    /// Whether the folder has a database and a log, neither of which is the one that is open.
    pub(crate) fn has_successor(&self) -> bool {
        let mut pairs = identities(&self.folder).into_iter().zip(self.watch.identities);
        pairs.all(|(now, ours)| now.is_some() && now != ours)
    }

    pub(super) fn begin_watch(&mut self) -> Result<()> {
        self.watch.identities = identities(&self.folder);
        self.watch.progress.set(self.progress()?);
        self.note_own_change();
        Ok(())
    }

    /// It changes with every commit, by any process.
    pub(crate) fn progress(&self) -> Result<Progress> {
        Progress::of(&self.connection)
    }

    pub(super) fn note_own_change(&self) {
        self.watch.verdict.set((stamp(&database_in(&self.folder)), true));
    }

    /// Copying over a file keeps its identity. Folding in the log changes it too, as any Parlor on
    /// this folder may, so a change is judged by whether the file still reads back.
    fn is_written_over(&self, now: Stamp) -> bool {
        let (seen, _) = self.watch.verdict.get();
        if now != seen {
            let reads_back = |fresh: Self| {
                fresh.progress().is_ok_and(|it| it.follows(self.watch.progress.get()))
                    && !log::is_stray(&database_in(&self.folder))
                    && fresh.check_pages().is_ok()
            };
            let fresh = Self::open_to_read(&self.folder).ok().flatten();
            self.watch.verdict.set((now, fresh.is_some_and(reads_back)));
        }
        !self.watch.verdict.get().1
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    // A copy can be given the original's time of writing, but not its identity.
    #[cfg(unix)]
    let identity = std::os::unix::fs::MetadataExt::ino(&file);
    #[cfg(not(unix))]
    let identity = 0;
    Some((identity, file.len(), file.modified().ok()?))
}

/// From the folder's listing. Opening the files and closing them would drop SQLite's locks, and
/// asking for the log's times has Linux keep them so finely that every sync is slower.
fn identities(folder: &Path) -> Identities {
    let listing: Vec<DirEntry> = folder.read_dir().into_iter().flatten().flatten().collect();
    let find = |path: PathBuf| listing.iter().find(|it| Some(&*it.file_name()) == path.file_name());
    [database_in(folder), log_of(&database_in(folder))].map(|path| find(path).map(identity))
}

/// A file's identity, whatever its name.
#[cfg(unix)]
fn identity(file: &DirEntry) -> u64 {
    std::os::unix::fs::DirEntryExt::ino(file)
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &DirEntry) -> u64 {
    0
}
