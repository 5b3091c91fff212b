//! A night's entries, chained by checksums.

use rusqlite::{OptionalExtension, Row, params};
use sha2::{Digest, Sha256};

use super::{Beginning, Head, NightRow, Result, Store, StoreError, WriterLock, Writing};
use crate::app::system::{hex, now};
use crate::engine::Kind;

/// One command and what came of it, both as JSON.
#[derive(Clone, Copy)]
pub(crate) struct NewEntry<'a> {
    pub(crate) actor: &'a str,
    pub(crate) request: Option<&'a str>,
    pub(crate) command: &'a str,
    pub(crate) events: &'a str,
}

pub(crate) struct Entry<'a> {
    pub(crate) sequence: u32,
    pub(crate) time: &'a str,
    pub(crate) content: NewEntry<'a>,
    pub(crate) checksum: &'a str,
}

impl Head {
    /// What the first entry is chained to, which ties the journal to its night.
    pub(super) fn before_first(beginning: &Beginning) -> Self {
        let Beginning { first_number: number, kind, started, seed } = beginning;
        let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
        Self { entries: 0, checksum: checksum(&[&number.to_string(), kind.name(), started, &seed]) }
    }

    pub(super) fn after(&self, time: &str, entry: &NewEntry<'_>) -> Self {
        let entries = self.entries + 1;
        let &NewEntry { actor, request, command, events } = entry;
        let (sequence, request) = (entries.to_string(), request.unwrap_or_default());
        let fields = [&self.checksum, &sequence, time, actor, request, command, events];
        Self { entries, checksum: checksum(&fields) }
    }
}

fn checksum(fields: &[&str]) -> String {
    let mut hasher = Sha256::new();
    for field in fields {
        hasher.update(field);
        hasher.update("\n");
    }
    hex(&hasher.finalize())
}

impl<'a> Entry<'a> {
    fn read(row: &'a Row<'_>) -> rusqlite::Result<Self> {
        let text = |column: usize| -> rusqlite::Result<_> { Ok(row.get_ref(column)?.as_str()?) };
        let request = row.get_ref(3)?.as_str_or_null()?;
        let content = NewEntry { actor: text(2)?, request, command: text(4)?, events: text(5)? };
        Ok(Self { sequence: row.get(0)?, time: text(1)?, content, checksum: text(6)? })
    }
}

impl Writing<'_> {
    /// Adds a night with no entries yet, and takes its lock before anyone can see it.
    pub(crate) fn add_night(
        &self,
        kind: Kind,
        seed: Option<u64>,
    ) -> Result<(u32, Head, WriterLock)> {
        let number = self.next_number()?;
        let beginning = Beginning { first_number: number, kind, started: now(), seed };
        Ok((number, self.add_night_as(number, &beginning)?, self.0.lock(number)?))
    }

    pub(super) fn next_number(&self) -> Result<u32> {
        let next = "SELECT 1 + max((SELECT coalesce(max(number), 0) FROM nights), \
                                   (SELECT coalesce(max(number), 0) FROM retired))";
        Ok(self.0.connection.query_row(next, [], |row| row.get(0))?)
    }

    pub(super) fn add_night_as(&self, number: u32, beginning: &Beginning) -> Result<Head> {
        let Beginning { first_number, kind, started, seed } = beginning;
        let (head, seed) = (Head::before_first(beginning), seed.map(|seed| seed.to_string()));
        self.0.connection.execute(
            "INSERT INTO nights VALUES (?1, ?2, ?3, 0, ?4, 0, ?5, NULL, nullif(?6, ?1), NULL)",
            params![number, kind.name(), started, seed, head.checksum, first_number],
        )?;
        Ok(head)
    }

    pub(crate) fn append(&self, night: u32, head: &Head, entry: &NewEntry<'_>) -> Result<Head> {
        self.append_at(night, head, &now(), entry)
    }

    pub(super) fn append_at(
        &self,
        night: u32,
        head: &Head,
        time: &str,
        entry: &NewEntry<'_>,
    ) -> Result<Head> {
        let next = head.after(time, entry);
        let advance =
            "UPDATE nights SET entries = ?, checksum = ? WHERE number = ? AND checksum = ?";
        let values = params![next.entries, next.checksum, night, head.checksum];
        if self.0.connection.prepare_cached(advance)?.execute(values)? != 1 {
            return Err(StoreError::Damaged("the night changed while it was open".into()));
        }
        let (sequence, checksum) = (next.entries, &next.checksum);
        self.insert_entry(night, &Entry { sequence, time, content: *entry, checksum })?;
        Ok(next)
    }

    pub(super) fn insert_entry(&self, night: u32, entry: &Entry<'_>) -> Result<()> {
        let &Entry { sequence, time, content, checksum } = entry;
        let NewEntry { actor, request, command, events } = content;
        let insert = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let values = params![night, sequence, time, actor, request, command, events, checksum];
        Ok(self.0.connection.prepare_cached(insert)?.execute(values).map(drop)?)
    }

    pub(crate) fn keep_door(&self, night: u32, door: &str) -> Result<()> {
        self.0.connection.execute("UPDATE nights SET door = ? WHERE number = ?", (door, night))?;
        Ok(())
    }

    pub(crate) fn keep_summary(&self, night: u32, summary: &str) -> Result<()> {
        let update = "UPDATE nights SET summary = ? WHERE number = ?";
        self.0.connection.prepare_cached(update)?.execute(params![summary, night])?;
        Ok(())
    }

    pub(crate) fn mark_closed(&self, night: u32) -> Result<()> {
        self.0.connection.execute("UPDATE nights SET closed = 1 WHERE number = ?", [night])?;
        Ok(())
    }
}

impl Store {
    /// The events that a request brought about, if it has been seen.
    pub(crate) fn answer_to(
        &self,
        night: u32,
        actor: &str,
        request: &str,
    ) -> Result<Option<String>> {
        let query = "SELECT events FROM entries WHERE night = ? AND actor = ? AND request = ?";
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_row(params![night, actor, request], |row| row.get(0)).optional()?)
    }

    /// The command of a night's last entry, unchecked.
    pub(crate) fn last_command(&self, night: u32) -> Result<Option<String>> {
        let query = "SELECT command FROM entries WHERE night = ? ORDER BY sequence DESC LIMIT 1";
        Ok(self.connection.query_row(query, [night], |row| row.get(0)).optional()?)
    }

    /// Shows `visit` each entry in turn, once its place in the chain is checked.
    ///
    /// It reads one moment's journal, whatever a writer does meanwhile.
    pub(crate) fn read_journal<E: From<StoreError>>(
        &self,
        night: u32,
        mut visit: impl FnMut(&Entry<'_>) -> Result<(), E>,
    ) -> Result<(NightRow, Head), E> {
        let snapshot = self.connection.unchecked_transaction().map_err(StoreError::from)?;
        let row = self.night(night)?;
        let query = "SELECT sequence, time, actor, request, command, events, checksum \
                     FROM entries WHERE night = ? ORDER BY sequence";
        let mut query = snapshot.prepare(query).map_err(StoreError::from)?;
        let mut rows = query.query([night]).map_err(StoreError::from)?;

        let bad = |entry, cause: &str| StoreError::BadEntry { night, entry, cause: cause.into() };
        let mut head = Head::before_first(&row.beginning);
        while let Some(found) = rows.next().map_err(StoreError::from)? {
            let sequence = head.entries + 1;
            let entry = Entry::read(found).map_err(|_| bad(sequence, "it cannot be read"))?;
            if entry.sequence != sequence {
                return Err(bad(sequence, "it is missing").into());
            }
            head = head.after(entry.time, &entry.content);
            if entry.checksum != head.checksum {
                return Err(bad(sequence, "its checksum shows it was altered or moved").into());
            }
            visit(&entry)?;
        }
        if head.entries < row.head.entries.max(1) {
            return Err(bad(head.entries + 1, "it is missing").into());
        }
        if head != row.head {
            let first = head.entries.min(row.head.entries.saturating_add(1));
            return Err(bad(first, "the night's last checksum does not cover it").into());
        }
        Ok((row, head))
    }
}
