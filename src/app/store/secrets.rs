//! What a server must remember beside the journal.

use rusqlite::{OptionalExtension, params};

use super::{Result, Store, Writing};

impl Store {
    /// The night number under which the server keeps secrets that belong to no night.
    pub(crate) const SERVER: u32 = 0;

    /// Who holds a secret at the nights that are still open.
    pub(crate) fn holders_at_open_nights(&self, secret: &str) -> Result<Vec<String>> {
        let query = "SELECT holder FROM nights CROSS JOIN secrets ON night = number \
                     WHERE NOT closed AND secret = ?";
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_map([secret], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    pub(crate) fn secret(&self, night: u32, holder: &str) -> Result<Option<String>> {
        let query = "SELECT secret FROM secrets WHERE night = ? AND holder = ?";
        Ok(self.connection.query_row(query, (night, holder), |row| row.get(0)).optional()?)
    }

    /// Each holder with its secret, the last to be kept last.
    pub(crate) fn secrets(&self, night: u32) -> Result<Vec<(String, String)>> {
        let mut query = self
            .connection
            .prepare("SELECT holder, secret FROM secrets WHERE night = ? ORDER BY rowid")?;
        Ok(query.query_map([night], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }
}

impl Writing<'_> {
    pub(crate) fn forget_secret(&self, night: u32, holder: &str) -> Result<()> {
        let delete = "DELETE FROM secrets WHERE night = ? AND holder = ?";
        self.0.connection.execute(delete, params![night, holder])?;
        Ok(())
    }

    pub(crate) fn keep_secret(&self, night: u32, holder: &str, secret: &str) -> Result<()> {
        let replace = "INSERT OR REPLACE INTO secrets VALUES (?, ?, ?)";
        self.0.connection.execute(replace, params![night, holder, secret])?;
        Ok(())
    }
}
