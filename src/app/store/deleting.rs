//! Deleting a night so that nothing of it stays in the data folder.

use std::fs;

use super::folder::{PutAside, Scratch};
use super::{NightRow, Result, Store, StoreError, Writing};

impl Writing<'_> {
    /// Takes the night out of the tables, and removes any file put aside that may hold it.
    /// [`Store::wipe_deleted`] must follow the commit.
    pub(crate) fn delete_night(&self, night: &NightRow) -> Result<()> {
        let folder = &self.0.folder;
        for file in PutAside::in_folder(folder).written_since(night.started()) {
            fs::remove_file(file).map_err(StoreError::in_folder(folder))?;
        }
        for statement in [
            "INSERT INTO retired SELECT number, 0, checksum FROM nights WHERE number = ?",
            "DELETE FROM entries WHERE night = ?",
            "DELETE FROM secrets WHERE night = ?",
            "DELETE FROM nights WHERE number = ?",
        ] {
            self.0.connection.execute(statement, [night.number])?;
        }
        Ok(())
    }

    /// Keeps a number that has no night from being used, or taken for a lost night's.
    pub(crate) fn retire(&self, number: u32, checksum: Option<&str>) -> Result<()> {
        let insert = "INSERT INTO retired VALUES (?, 1, ?)";
        Ok(self.0.connection.prepare_cached(insert)?.execute((number, checksum)).map(drop)?)
    }
}

impl Store {
    /// Whether this very copy of a night was deleted here.
    pub(crate) fn has_deleted(&self, night: &NightRow) -> Result<bool> {
        let mut query =
            self.connection.prepare_cached("SELECT 1 FROM retired WHERE checksum = ?")?;
        Ok(query.exists([&night.head.checksum])?)
    }

    /// Writes the file afresh if a night has been deleted since it last was. Zeroing the deleted
    /// rows would not do, since SQLite leaves copies behind whenever it moves a row.
    pub(crate) fn wipe_deleted(&self) -> Result<()> {
        Scratch::sweep(&self.folder);
        let query = "SELECT json_group_array(number) FROM retired WHERE NOT wiped";
        let unwiped: String = self.connection.query_row(query, [], |row| row.get(0))?;
        if unwiped == "[]" {
            return Ok(());
        }
        self.connection.execute_batch("VACUUM")?;
        self.note_own_change();
        // A new mark, since a copy from before has its pages elsewhere and must fit no later log.
        self.begin().and_then(|()| self.commit())?;
        self.empty_log()?;
        self.begin()?;
        let done = "UPDATE retired SET wiped = 1 WHERE number IN (SELECT value FROM json_each(?))";
        self.connection.execute(done, [unwiped]).inspect_err(|_| self.roll_back())?;
        self.commit()
    }
}
