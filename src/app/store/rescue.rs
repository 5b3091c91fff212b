//! A new database, made of all that is sound in a damaged one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::folder::{self, Scratch, database_in};
use super::log::{self, Log, log_of};
use super::nights::MOST_NIGHTS;
use super::salvage::{self, Field};
use super::{Beginning, Head, NewEntry, SpellingRow, Store, StoreError, Writing, lock, schema};
use crate::engine::{Kind, require};

/// What became of one night.
pub(crate) struct Rescued {
    pub(crate) number: u32,
    pub(crate) kept: u32,
    /// How many entries it had, unless its own row was lost.
    pub(crate) had: Option<u32>,
    pub(crate) closed: bool,
}

#[derive(Default)]
struct Found {
    nights: BTreeMap<u32, FoundNight>,
    /// By row id, which is the order in which they were kept.
    spellings: BTreeMap<u64, SpellingRow>,
}

#[derive(Default)]
struct FoundNight {
    row: Option<FoundRow>,
    entries: BTreeMap<u64, FoundEntry>,
    /// By row id, so that a newer secret replaces an older one.
    secrets: BTreeMap<u64, (String, String)>,
    is_retired: bool,
    deleted_checksum: Option<String>,
}

struct FoundRow {
    beginning: Beginning,
    entries: u32,
    door: Option<String>,
}

/// Time, actor, request, command, events and checksum.
struct FoundEntry([Option<String>; 6]);

/// Where the damaged file now is, and what became of each night. It is `None` if all is sound.
pub(crate) fn rescue(folder: &Path) -> Result<Option<(PathBuf, Vec<Rescued>)>> {
    let path = database_in(folder);
    ensure!(path.exists(), "there are no nights in {} yet", folder.display());
    // All work is done on a copy, so that not even a reader's tidying touches the original.
    let scratch = Scratch::new(folder)?;
    let (old, new) = (scratch.path("old"), scratch.path("new"));
    let copy = database_in(&old);
    folder::make(&old)?;
    fs::copy(&path, &copy).context("cannot copy parlor.db")?;
    let log = Log::open(&path).filter(|_| !log::is_stray(&path));
    if log.is_some() {
        fs::copy(log_of(&path), log_of(&copy)).context("cannot copy parlor.db's log")?;
    }
    match check(&old) {
        Ok(()) => return Ok(None),
        Err(StoreError::Damaged(_) | StoreError::NotOurs | StoreError::BadEntry { .. }) => {}
        Err(other) => return Err(other.into()),
    }
    let mut pages = fs::read(&path)?;
    if let Some(log) = log {
        salvage::lay_over(&mut pages, log);
    }
    let Found { nights: mut found, spellings } = sort_rows(&pages);
    let last = found.keys().copied().max().unwrap_or(0).max(lock::last_night_played(folder));
    // A night that is being played would go on in the file that is put aside.
    (1..=last).try_for_each(|night| lock::take(folder, night).map(drop))?;

    let fresh = Store::open_to_write(&new)?;
    let nights = fresh.write(|writing| {
        let mut nights = Vec::new();
        for number in Store::SERVER..=last {
            let night = found.remove(&number).unwrap_or_default();
            if night.is_retired {
                writing.retire(number, night.deleted_checksum.as_deref())?;
            } else {
                nights.push(restore(writing, number, &night)?);
            }
        }
        spellings.values().try_for_each(|row| writing.keep_spelling(row))?;
        // The damaged file may be of format 2.
        fresh.connection.execute_batch(schema::OUT_OF_SECRETS)?;
        Ok(nights)
    })?;
    let rescued = scratch.path("rescued.db");
    fresh.back_up(&rescued)?;

    let kept = folder::put_damaged_aside(folder)?;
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

/// No two of the tables have rows of the same shape.
fn sort_rows(file: &[u8]) -> Found {
    use Field::{Integer, Null, Text};
    let text = |field: &Field| if let Text(text) = field { Some(text.clone()) } else { None };
    let mut found = Found::default();
    for (id, fields) in salvage::rows(file) {
        if let [Text(club), Text(spelling), person, Text(changed)] = &fields[..] {
            let [club, spelling, changed] = [club, spelling, changed].map(String::clone);
            found
                .spellings
                .insert(id, SpellingRow { club, spelling, person: text(person), changed });
            continue;
        }
        let number = if let Some(&Integer(number)) = fields.first() { number } else { id };
        let Some(number) = u32::try_from(number).ok().filter(|&it| it <= MOST_NIGHTS) else {
            continue;
        };
        let night = found.nights.entry(number).or_default();
        match &fields[..] {
            [Null, Text(kind), Text(started), Integer(_), seed, Integer(entries), later @ ..] => {
                // The checksum and the summary come first. An older format's row ends there.
                let (first_number, door) = match later {
                    [_, _, Integer(first), door] => (*first as u32, text(door)),
                    [_, _, Null, door] => (number, text(door)),
                    _ => (number, None),
                };
                let (started, seed) = (started.clone(), text(seed).and_then(|it| it.parse().ok()));
                let row = Kind::named(kind).map(|kind| FoundRow {
                    beginning: Beginning { first_number, kind, started, seed },
                    entries: *entries as u32,
                    door,
                });
                // A free page may hold an older copy.
                night.row = night.row.take().into_iter().chain(row).max_by_key(|row| row.entries);
            }
            [Null, Integer(_), last] => {
                (night.is_retired, night.deleted_checksum) = (true, text(last))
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
    found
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
    fn as_row(&self, first_number: u32) -> Option<FoundRow> {
        let (time, entry, _) = self.parts()?;
        let opening: Value = serde_json::from_str(entry.command).ok()?;
        let fields = [("games", Kind::Roulette), ("people", Kind::Bunco), ("guests", Kind::Party)];
        let (_, kind) =
            fields.into_iter().find(|(field, _)| opening["setup"].get(field).is_some())?;
        let beginning = Beginning { first_number, kind, started: time.into(), seed: None };
        Some(FoundRow { beginning, entries: 0, door: None })
    }
}

/// Copies a night's entries for as long as their chain of checksums holds.
fn restore(writing: &Writing<'_>, number: u32, found: &FoundNight) -> Result<Rescued> {
    let had = found.row.as_ref().map(|row| row.entries);
    let mut rescued = Rescued { number, kept: 0, had, closed: false };
    let stand_in = found.entries.get(&1).and_then(|first| first.as_row(number));
    if let Some(row) = found.row.as_ref().or(stand_in.as_ref()) {
        let mut old = Head::before_first(&row.beginning);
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
            let head = new.map_or_else(|| writing.add_night_as(number, &row.beginning), Ok)?;
            new = Some(writing.append_at(number, &head, time, &entry)?);
            (rescued.kept, rescued.closed) = (old.entries, closes(&entry));
        }
        row.door.iter().try_for_each(|door| writing.keep_door(number, door))?;
    }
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
