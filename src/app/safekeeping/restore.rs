//! Adding the nights of a backup or a club's file to a data folder, which never overwrites one.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::app::night::key;
use crate::app::records::{self, spellings};
use crate::app::store::{Backup, Beginning, Merged, NightRow, Store, StoreError, Writing};
use crate::engine::Kind;
use crate::words::{counted, printable};

/// The longest that a secret, or the name of its holder, ever is.
const LONGEST_SECRET: usize = 64;

#[derive(Debug, thiserror::Error)]
#[error("{0}. Nothing was changed")]
pub(crate) struct BadFile(String);

/// What became of each of the file's nights.
pub(crate) struct Restored {
    nights: Vec<Arrival>,
    /// Those of a club that had been deleted here.
    left_out: usize,
    new_spellings: usize,
}

struct Arrival {
    number_in_file: u32,
    /// Its title, date and summary.
    description: String,
    is_open: bool,
    is_party: bool,
    merged: Merged,
}

/// All of the file is checked before anything is written, and all is then written in one commit.
pub(crate) fn restore(folder: &Path, file: &Path) -> Result<Restored> {
    let backup = Backup::open(file).map_err(refusal)?;
    let source = &backup.store;
    let (nights, spellings) = read_whole(source).map_err(refusal)?;

    let store = Store::open_to_write(folder)?;
    let mut locks = Vec::new();
    let restored = store.write(|writing| {
        let mut copies: HashMap<Beginning, Vec<u32>> = HashMap::new();
        for night in store.nights()? {
            copies.entry(night.beginning).or_default().push(night.number);
        }
        let (mut arrivals, mut left_out) = (Vec::new(), 0);
        for (night, summary) in nights {
            if source.is_sent_club()? && store.has_deleted(&night)? {
                left_out += 1;
                continue;
            }
            let copies = copies.entry(night.beginning.clone()).or_default();
            let (merged, lock) = writing.merge(source, &night, copies)?;
            locks.extend(lock);
            if !matches!(merged, Merged::Skipped(_)) {
                copies.push(merged.number());
                writing.keep_summary(merged.number(), &summary)?;
            }
            take_secrets(writing, source, night.number, merged)?;
            let description = records::description(source, &night, &summary)?;
            let (number_in_file, is_open) = (night.number, !night.closed);
            let is_party = night.kind() == Kind::Party;
            arrivals.push(Arrival { number_in_file, description, is_open, is_party, merged });
        }
        let new_spellings = spellings::merge(writing, &store, spellings)?;
        Ok(Restored { nights: arrivals, left_out, new_spellings })
    })?;
    // Its lock file tells a rescue how many nights there were.
    drop(restored.nights.iter().map(|it| it.merged.number()).max().map(|last| store.lock(last)));
    store.fold_in_log();
    Ok(restored)
}

/// Each night with its summary, which is worked out by playing its whole journal.
fn read_whole(source: &Store) -> Result<(Vec<(NightRow, String)>, spellings::ByClub)> {
    let replayed = |night: NightRow| -> Result<_, StoreError> {
        let summary = records::replayed_summary(source, &night)?;
        source.secrets(night.number)?;
        Ok((night, summary))
    };
    let nights = source.nights()?.into_iter().map(replayed).collect::<Result<_, _>>()?;
    Ok((nights, spellings::by_club(source)?))
}

/// A night's code, links and keys come with it. The server's own, such as the host's key, never do.
/// A night that is skipped gives only its keys, in case a rescue has lost one here.
fn take_secrets(writing: &Writing<'_>, source: &Store, from: u32, to: Merged) -> Result<()> {
    for (holder, secret) in source.secrets(from)? {
        let is_plausible = from != Store::SERVER
            && holder.len() <= LONGEST_SECRET
            && (1..=LONGEST_SECRET).contains(&secret.len())
            && secret.bytes().all(|byte| byte.is_ascii_graphic());
        // A key is filed under its own hash, so that it cannot take the place of another.
        let key = key::is_holder(&holder).then(|| key::KeyText(secret.clone()));
        if is_plausible && (key.is_some() || !matches!(to, Merged::Skipped(_))) {
            writing.keep_secret(to.number(), &key.map_or(holder, |key| key.holder()), &secret)?;
        }
    }
    Ok(())
}

fn refusal(error: anyhow::Error) -> anyhow::Error {
    let damaged = |cause: &str| {
        format!(
            "that file is damaged ({}). Ask for it again, or try another copy. If there is none, \
             the manual's page on records says how to rescue it",
            printable(cause)
        )
    };
    anyhow!(BadFile(match error.downcast_ref() {
        Some(StoreError::NotOurs) => "that file is not one of Parlor's. Choose one that was saved \
                                      by Download a backup or Send to the next host"
            .to_owned(),
        Some(StoreError::Newer(format)) => {
            format!("that file is in format {format}, from a newer Parlor. Upgrade to open it")
        }
        Some(StoreError::Damaged(cause) | StoreError::Disk(cause)) => damaged(cause),
        Some(StoreError::BadEntry { night, entry, cause }) => {
            damaged(&format!("night {night}, entry {entry}: {cause}"))
        }
        _ => format!("that file cannot be read: {error}"),
    }))
}

impl Restored {
    /// A sentence for each thing that was done.
    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.nights.iter().filter_map(Arrival::line).collect();
        let skipped = self.nights.len() - lines.len();
        if skipped > 0 {
            let verb = if skipped == 1 { "was" } else { "were" };
            lines.push(format!("Skipped {} that {verb} here already.", counted(skipped, "night")));
        }
        if self.left_out > 0 {
            lines.push(format!("Left out {} that you deleted.", counted(self.left_out, "night")));
        }
        if self.new_spellings > 0 {
            let changes = counted(self.new_spellings, "change");
            lines.push(format!("Took in {changes} to which spellings count as one person."));
        }
        if lines.is_empty() {
            let hint = "That file holds no nights. If it is another laptop's parlor.db, start \
                        Parlor there and download a backup instead.";
            lines.push(hint.to_owned());
        }
        lines
    }
}

impl Arrival {
    fn line(&self) -> Option<String> {
        let deed = match self.merged {
            Merged::Skipped(_) => return None,
            Merged::Added(number) if number == self.number_in_file => {
                format!("Added night {number}")
            }
            Merged::Added(number) => {
                format!("Added night {number} (night {} in the file)", self.number_in_file)
            }
            Merged::Continued { number, new_entries } => {
                format!("Continued night {number} with {}", counted(new_entries, "more action"))
            }
            Merged::Parted { number, from } => format!(
                "Night {from} went on differently here and in the file, so both are kept. The \
                 file's is night {number}"
            ),
        };
        let state = if self.is_open { " It is still open." } else { "" };
        let season = match self.merged {
            Merged::Parted { .. } if self.is_party => {
                " The season counts only the one with more rounds played, or else with more \
                 actions. If that is the wrong one, delete it."
            }
            _ => "",
        };
        Some(format!("{deed}: {}.{state}{season}", self.description))
    }
}
