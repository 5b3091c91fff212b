//! A whole copy of the database in one file, safe to make while a night is being played.

use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

use super::open::make_folder;
use super::{Result, Store, StoreError};

impl Store {
    /// Writes one moment's state to a new file. It appears whole or not at all.
    pub(crate) fn back_up(&self, path: &Path) -> Result<()> {
        let failed = |cause: io::Error| StoreError::Copy(path.into(), cause);
        let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
        let copy = NamedTempFile::new_in(folder.unwrap_or(Path::new("."))).map_err(failed)?;
        let name =
            copy.path().to_str().ok_or_else(|| failed(io::ErrorKind::InvalidFilename.into()))?;
        self.connection.execute("VACUUM INTO ?", [name])?;
        copy.as_file().sync_all().map_err(failed)?;
        copy.persist_noclobber(path).map(drop).map_err(|refused| failed(refused.error))
    }

    /// The same, in memory.
    pub(crate) fn backup(&self) -> Result<Vec<u8>> {
        let failed = |cause| StoreError::Copy(std::env::temp_dir(), cause);
        let folder = tempfile::tempdir().map_err(failed)?;
        let path = Self::path_in(folder.path());
        self.back_up(&path)?;
        std::fs::read(path).map_err(failed)
    }

    /// After the database or its log has been deleted, writes it back from the files still open.
    pub(crate) fn write_back(&self) -> Result<()> {
        let unusable = |cause| StoreError::Folder(self.folder.clone(), cause);
        make_folder(&self.folder)?;
        let (path, scratch) = (Self::path_in(&self.folder), tempfile::tempdir_in(&self.folder));
        let scratch = scratch.map_err(unusable)?;
        let copy = Self::path_in(scratch.path());
        self.back_up(&copy)?;
        // Another Parlor on this folder may have been quicker.
        if let Err(StoreError::Replaced) = self.check_in_place() {
            return Err(StoreError::Replaced);
        }
        // The old file's log, if it is still there, would be taken for the new one's.
        for ending in ["db-wal", "db-shm"] {
            drop(std::fs::remove_file(path.with_extension(ending)));
        }
        std::fs::rename(copy, path).map_err(unusable)
    }
}
