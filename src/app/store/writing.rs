//! Changes reach the disk together or not at all. Many can be staged and share one commit.

use rusqlite::config::DbConfig;

use super::{Result, Store, log};

/// The way to change the database, which only [`Store::stage`] hands out.
pub(crate) struct Writing<'a>(pub(super) &'a Store);

impl Store {
    /// Returns once `changes` are safe on disk. After an error, none of them happened.
    pub(crate) fn write<T>(
        &self,
        changes: impl FnOnce(&Writing<'_>) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let value = self.stage(changes)?;
        self.commit()?;
        Ok(value)
    }

    /// Adds `changes` to the next commit. An error drops all that is staged.
    pub(crate) fn stage<T>(
        &self,
        changes: impl FnOnce(&Writing<'_>) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if !self.has_staged() {
            self.begin()?;
        }
        changes(&Writing(self)).inspect_err(|_| self.roll_back())
    }

    pub(crate) fn has_staged(&self) -> bool {
        !self.connection.is_autocommit()
    }

    pub(super) fn begin(&self) -> Result<()> {
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        self.run("BEGIN IMMEDIATE")
    }

    fn run(&self, statement: &str) -> Result<()> {
        Ok(self.connection.prepare_cached(statement)?.execute([]).map(drop)?)
    }

    /// Returns once all that is staged is safe on disk. After an error, none of it happened.
    pub(crate) fn commit(&self) -> Result<()> {
        // SQLite would go on writing to a file that nobody can open again.
        let commit = || {
            self.check_in_place()?;
            let progress = log::mark_commit(&self.connection)?;
            self.run("COMMIT").and(Ok(progress))
        };
        self.watch.progress.set(commit().inspect_err(|_| self.roll_back())?);
        self.note_own_change();
        Ok(())
    }

    pub(crate) fn roll_back(&self) {
        // It fails only if SQLite has already rolled back by itself.
        drop(self.connection.execute_batch("ROLLBACK"));
    }
}
