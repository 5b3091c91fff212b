//! Copying nights from one database into another, which may have some of them already.

use rusqlite::OptionalExtension;

use super::nights::MOST_NIGHTS;
use super::{Head, NightRow, Result, Store, StoreError, WriterLock, Writing};

/// What became of a night from another database, with its number in this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Merged {
    Added(u32),
    /// All of it was here already.
    Skipped(u32),
    Continued {
        number: u32,
        new_entries: u32,
    },
    /// It and the night numbered `from` begin alike and then differ, so it was added beside that.
    Parted {
        number: u32,
        from: u32,
    },
}

impl Merged {
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Added(number)
            | Self::Skipped(number)
            | Self::Continued { number, .. }
            | Self::Parted { number, .. } => number,
        }
    }
}

impl Store {
    pub(crate) fn is_sent_club(&self) -> Result<bool> {
        Ok(self.connection.prepare("SELECT 1 FROM sent_club")?.exists([])?)
    }

    /// Whether the night's journal begins with the one that ends at `head`.
    fn has_passed(&self, night: u32, head: &Head) -> Result<bool> {
        let query = "SELECT 1 FROM entries WHERE night = ? AND sequence = ? AND checksum = ?";
        let values = (night, head.entries, &head.checksum);
        let found = self.connection.prepare_cached(query)?.query_row(values, |_| Ok(()));
        Ok(found.optional()?.is_some())
    }
}

impl Writing<'_> {
    pub(crate) fn mark_as_sent_club(&self, name: &str) -> Result<()> {
        Ok(self.0.connection.execute("INSERT INTO sent_club VALUES (?)", [name]).map(drop)?)
    }

    /// Brings in one of `source`'s nights, without its secrets. `copies` are the nights here that
    /// began as it did. The lock, of a night that is continued, must be held until the commit.
    pub(crate) fn merge(
        &self,
        source: &Store,
        night: &NightRow,
        copies: &[u32],
    ) -> Result<(Merged, Option<WriterLock>)> {
        for &number in copies {
            if self.0.has_passed(number, &night.head)? {
                return Ok((Merged::Skipped(number), None));
            }
        }
        for &number in copies {
            let head = self.0.night(number)?.head;
            if source.has_passed(night.number, &head)? {
                let lock = self.0.lock(number)?;
                self.copy_entries(source, night, number, head.entries)?;
                let new_entries = night.head.entries - head.entries;
                return Ok((Merged::Continued { number, new_entries }, Some(lock)));
            }
        }
        let number = self.copy_night(source, night, self.number_for(night.number)?)?;
        let parted = copies.first().map(|&from| Merged::Parted { number, from });
        Ok((parted.unwrap_or(Merged::Added(number)), None))
    }

    /// A night keeps its number if no night here has had that or a higher one.
    fn number_for(&self, wanted: u32) -> Result<u32> {
        let next = self.next_number()?;
        // Or one odd file would leave no numbers that a rescue believes.
        if !(next..=MOST_NIGHTS / 10).contains(&wanted) {
            return Ok(next);
        }
        (next..wanted).try_for_each(|passed_over| self.retire(passed_over, None)).and(Ok(wanted))
    }

    /// Adds the whole of one of `source`'s nights as night `number`, without its secrets.
    pub(crate) fn copy_night(&self, source: &Store, night: &NightRow, number: u32) -> Result<u32> {
        self.add_night_as(number, &night.beginning)?;
        self.copy_entries(source, night, number, 0).and(Ok(number))
    }

    fn copy_entries(&self, source: &Store, night: &NightRow, to: u32, had: u32) -> Result<()> {
        let (row, head) = source.read_journal(night.number, |entry| {
            if entry.sequence > had { self.insert_entry(to, entry) } else { Ok(()) }
        })?;
        if head != night.head {
            return Err(StoreError::InUse(night.number));
        }
        self.0.connection.execute(
            "UPDATE nights SET entries = ?, checksum = ?, closed = ?, summary = ?, door = ? \
             WHERE number = ?",
            (head.entries, head.checksum, row.closed, row.summary, row.door, to),
        )?;
        Ok(())
    }
}
