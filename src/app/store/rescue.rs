//! A new database, made of all that is sound in a damaged one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::open::log_in;
use super::salvage::{self, Field};
use super::{Head, NewEntry, Store, StoreError, Writing, lock};
use crate::app::night_key;
use crate::app::system::{local_time, now};
use crate::engine::{Kind, require};

/// What became of one night.
pub(crate) struct Rescued {
    pub(crate) number: u32,
    pub(crate) kept: u32,
    /// How many entries it had, unless its own row was lost.
    pub(crate) had: Option<u32>,
    pub(crate) closed: bool,
    /// It promised a key, which is neither revealed nor among the secrets.
    pub(crate) has_lost_key: bool,
}

#[derive(Default)]
struct FoundNight {
    row: Option<FoundRow>,
    entries: BTreeMap<u64, FoundEntry>,
    /// By row id, so that a newer secret replaces an older one.
    secrets: BTreeMap<u64, (String, String)>,
}

struct FoundRow {
    kind: Kind,
    started: String,
    seed: Option<u64>,
    entries: u32,
}

/// Time, actor, request, command, events and checksum.
struct FoundEntry([Option<String>; 6]);

/// Where the damaged file now is, and what became of each night. It is `None` if all is sound.
pub(crate) fn rescue(folder: &Path) -> Result<Option<(PathBuf, Vec<Rescued>)>> {
    let path = Store::path_in(folder);
    ensure!(path.exists(), "there are no nights in {} yet", folder.display());
    // All work is done on a copy, so that not even a reader's tidying touches the original.
    let scratch =
        tempfile::tempdir_in(folder).map_err(|why| StoreError::Folder(folder.into(), why))?;
    let copy = Store::path_in(scratch.path());
    fs::copy(&path, &copy).context("cannot copy parlor.db")?;
    if log_in(folder).exists() {
        fs::copy(log_in(folder), log_in(scratch.path())).context("cannot copy parlor.db's log")?;
    }
    match check(scratch.path()) {
        Ok(()) => return Ok(None),
        Err(StoreError::Damaged(_) | StoreError::BadEntry { .. }) => {}
        Err(other) => return Err(other.into()),
    }
    let mut pages = fs::read(&path)?;
    salvage::lay_over(&mut pages, &fs::read(log_in(folder)).unwrap_or_default());
    let mut found = sort_rows(&pages);
    let last = found.keys().copied().max().unwrap_or(0).max(lock::last_night_played(folder));
    // A night that is being played would go on in the file that is put aside.
    (1..=last).try_for_each(|night| lock::take(folder, night).map(drop))?;

    let fresh = Store::open_to_write(&scratch.path().join("new"))?;
    let nights = fresh.write(|writing| {
        let mut restore_next =
            |number| restore(writing, number, &found.remove(&number).unwrap_or_default());
        (Store::SERVER..=last).map(&mut restore_next).collect::<Result<Vec<_>>>()
    })?;
    let rescued = scratch.path().join("rescued.db");
    fresh.back_up(&rescued)?;

    let kept = folder.join(format!("parlor-damaged-{}.db", local_time(&now(), "%Y-%m-%d-%H%M%S")));
    ensure!(!kept.exists(), "{} is in the way; try again", kept.display());
    for ending in
        ["db", "db-wal", "db-shm"].into_iter().filter(|it| path.with_extension(it).exists())
    {
        fs::rename(path.with_extension(ending), kept.with_extension(ending))?;
    }
    fs::rename(rescued, path)?;
    Ok(Some((kept, nights.into_iter().filter(|night| night.number != Store::SERVER).collect())))
}

fn check(folder: &Path) -> Result<(), StoreError> {
    let store = Store::open_to_read(folder)?.ok_or(StoreError::Damaged("it is empty".into()))?;
    store.check_pages()?;
    for night in store.nights()? {
        let mut is_closed = false;
        store.read_journal(night.number, |entry| {
            is_closed = closes(&entry.content);
            Ok::<_, StoreError>(())
        })?;
        require(is_closed == night.closed, StoreError::Damaged("a night's row is wrong".into()))?;
    }
    Ok(())
}

fn closes(entry: &NewEntry<'_>) -> bool {
    entry.events.ends_with(r#"{"type":"closed"}]"#)
}

/// No two of the three tables have rows of the same shape.
fn sort_rows(file: &[u8]) -> BTreeMap<u32, FoundNight> {
    use Field::{Integer, Null, Text};
    /// A damaged number must not make a million empty nights.
    const MOST_NIGHTS: u64 = 100_000;
    let text = |field: &Field| if let Text(text) = field { Some(text.clone()) } else { None };
    let mut nights: BTreeMap<u32, FoundNight> = BTreeMap::new();
    for (id, fields) in salvage::rows(file) {
        let number = if let Some(&Integer(number)) = fields.first() { number } else { id };
        if number > MOST_NIGHTS {
            continue;
        }
        let night = nights.entry(number as u32).or_default();
        match &fields[..] {
            [Null, Text(kind), Text(started), Integer(_), seed, Integer(entries), ..] => {
                let (seed, entries) = (text(seed).and_then(|it| it.parse().ok()), *entries as u32);
                let row = Kind::named(kind).map(|kind| FoundRow {
                    kind,
                    started: started.clone(),
                    seed,
                    entries,
                });
                // A free page may hold an older copy.
                night.row = night.row.take().into_iter().chain(row).max_by_key(|row| row.entries);
            }
            [Integer(_), Integer(sequence), rest @ ..] if rest.len() == 6 => {
                night
                    .entries
                    .insert(*sequence, FoundEntry(std::array::from_fn(|at| text(&rest[at]))));
            }
            [Integer(_), Text(holder), Text(secret)] => {
                drop(night.secrets.insert(id, (holder.clone(), secret.clone())))
            }
            _ => {}
        }
    }
    nights
}

impl FoundEntry {
    /// Its time, its content and its checksum.
    fn parts(&self) -> Option<(&str, NewEntry<'_>, &str)> {
        let [time, actor, request, command, events, checksum] =
            self.0.each_ref().map(Option::as_deref);
        Some((
            time?,
            NewEntry { actor: actor?, request, command: command?, events: events? },
            checksum?,
        ))
    }

    /// Stands in for a night's lost row, going by its first entry.
    fn as_row(&self) -> Option<FoundRow> {
        let (time, entry, _) = self.parts()?;
        let opening: Value = serde_json::from_str(entry.command).ok()?;
        let fields = [("games", Kind::Roulette), ("people", Kind::Bunco), ("guests", Kind::Party)];
        let (_, kind) =
            fields.into_iter().find(|(field, _)| opening["setup"].get(field).is_some())?;
        Some(FoundRow { kind, started: time.into(), seed: None, entries: 0 })
    }
}

/// Copies a night's entries for as long as their chain of checksums holds.
fn restore(writing: &Writing<'_>, number: u32, found: &FoundNight) -> Result<Rescued> {
    let had = found.row.as_ref().map(|row| row.entries);
    let mut rescued = Rescued { number, kept: 0, had, closed: false, has_lost_key: false };
    let stand_in = found.entries.get(&1).and_then(FoundEntry::as_row);
    if let Some(row) = found.row.as_ref().or(stand_in.as_ref()) {
        let mut old = Head::before_first(number, row.kind, &row.started, row.seed);
        let mut new = None;
        while let Some((time, entry, checksum)) =
            found.entries.get(&u64::from(old.entries + 1)).and_then(FoundEntry::parts)
        {
            // Without its row, nothing is left to check a night's first entry against.
            let is_unchained = had.is_none() && old.entries == 0;
            if !is_unchained && old.after(time, &entry).checksum != checksum {
                break;
            }
            old = Head { entries: old.entries + 1, checksum: checksum.into() };
            let head = new.map_or_else(
                || writing.add_night_as(number, row.kind, &row.started, row.seed),
                Ok,
            )?;
            new = Some(writing.append_at(number, &head, time, &entry)?);
            (rescued.kept, rescued.closed) = (old.entries, closes(&entry));
        }
    }
    let opening = found.entries.get(&1).and_then(FoundEntry::parts).filter(|_| rescued.kept > 0);
    rescued.has_lost_key = !rescued.closed
        && opening.is_some_and(|(_, entry, _)| entry.command.contains(r#""key_hash":"#))
        && found.secrets.values().all(|(holder, _)| holder != night_key::HOLDER);
    if rescued.closed {
        writing.mark_closed(number)?;
    }
    // A lost night's number may be used again, and its guests must not be let into that one.
    for (holder, secret) in
        found.secrets.values().filter(|_| rescued.kept > 0 || number == Store::SERVER)
    {
        writing.keep_secret(number, holder, secret)?;
    }
    Ok(rescued)
}
