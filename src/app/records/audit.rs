//! The audit: every command is decided again, and must give the events that were stored.
//! Every outcome is drawn again, and a ledger of its own counts the money and the points. Entries
//! from older rules get all of that but the deciding.

use std::collections::HashMap;

use anyhow::{Result, anyhow};

use super::{Recorded, for_kind};
use crate::NightKey;
use crate::app::night::key::known_keys;
use crate::app::night::replay::{parse, replay};
use crate::app::night::{KeyText, Observer, Verdict};
use crate::app::output::{Grid, cells};
use crate::app::store::{NightRow, Store, StoreError};
use crate::engine::{Request, require};
use crate::legacy::Legacy;
use crate::words::printable;

const RIGGED: &str = "its outcome is not the one that the night's seed or key gives";

pub(crate) struct Auditor<'a, Ledger> {
    /// With it, every outcome is drawn again too.
    pub(crate) key: Option<NightKey>,
    /// The keys that the journal may promise, by their hashes.
    pub(in crate::app) known: &'a HashMap<String, KeyText>,
    pub(crate) ledger: Ledger,
}

impl<N: Legacy, Ledger: Observer<N>> Observer<N> for Auditor<'_, Ledger> {
    fn opened(&mut self, night: &N) {
        self.ledger.opened(night);
    }

    fn key_promised(&mut self, hash: &str) {
        self.key = self.known.get(hash).and_then(KeyText::key);
    }

    fn check(&mut self, night: &N, event: &N::Event) -> Result<(), String> {
        self.ledger.check(night, event)
    }

    fn old_event(&mut self, night: &N, event: &N::Event, before: Option<&N::Event>) -> Verdict {
        require(
            self.key.as_ref().is_none_or(|key| night.is_as_drawn(event, before, key)),
            RIGGED.into(),
        )
    }

    fn entry(&mut self, night: &N, command: &str, stored: Option<&[N::Event]>) -> Verdict {
        let command: N::Command = parse(command)?;
        if let Some(key) = &self.key
            && let draw @ Request::Draw(_) = Request::behind(command.clone(), night)
            && draw.resolve(night, key).is_ok_and(|drawn| drawn != command)
        {
            return Err(RIGGED.into());
        }
        let Some(stored) = stored else { return Ok(()) };
        let decided = night.decide(&command);
        let decided = decided.map_err(|why| format!("the rules refuse its command: {why}"))?;
        let longest = decided.len().max(stored.len());
        let Some(at) = (0..longest).find(|&at| decided.get(at) != stored.get(at)) else {
            return Ok(());
        };
        let show = |events: &[N::Event]| {
            let json = events.get(at).and_then(|event| serde_json::to_string(event).ok());
            json.unwrap_or_else(|| "nothing".to_owned())
        };
        Err(format!("it records {} where the rules give {}", show(stored), show(&decided)))
    }
}

/// The night's totals, if all is well.
pub(crate) fn audit(store: &Store, night: &NightRow) -> Result<String> {
    let number = night.number;
    let outcome = for_kind!(night.kind(), N => check::<N>(store, night));
    let totals = outcome.map_err(|error| match error {
        StoreError::BadEntry { entry, cause, .. } => {
            anyhow!("night {number} fails its audit at entry {entry}: {}", printable(&cause))
        }
        other => other.into(),
    })?;
    store.check_pages()?;
    Ok(format!("Night {number} ({}) passes its audit.\n{}", night.kind().name(), totals.render()))
}

fn check<N: Recorded>(store: &Store, night: &NightRow) -> Result<Grid, StoreError> {
    let (number, seed, known) = (night.number, night.beginning.seed, &known_keys(store, night)?);
    let (key, ledger) = (seed.map(NightKey::seeded), N::Ledger::default());
    let replayed = replay::<N>(store, number, &mut Auditor { key, known, ledger })?;
    let (entry, history) = (replayed.head.entries, &replayed.history);
    let bad = |cause: String| StoreError::BadEntry { night: number, entry, cause };
    let totals = replayed.night.account().map_err(|invalid| bad(invalid.to_string()))?;
    let must_open_with_key =
        seed.is_none() && history.began_under.is_none_or(|old| old.promises_key);
    let is_kept = |hash| seed.is_none() && known.get(hash).and_then(KeyText::key).is_some();
    let is_checked =
        history.opens_with_key == must_open_with_key && history.key_hashes.iter().all(is_kept);
    let cause = "its books are sound, but its draws cannot be checked: a key is missing, or is \
                 not the one that its journal promised";
    require(is_checked, bad(cause.into()))?;

    let mut grid = Grid::new("<");
    grid.row(cells!["Entries", entry]);
    totals.into_iter().for_each(|total| grid.row(total));
    history.key_hashes.iter().for_each(|hash| grid.row(cells!["Key's hash", hash]));
    let draws = match (seed.is_some() || history.opens_with_key, history.key_hashes.is_empty()) {
        (true, _) => "drawn again, and the same; typed results are taken as recorded",
        (false, true) => "taken as recorded",
        (false, false) => "taken as recorded until its first key, then drawn again",
    };
    grid.row(cells!["Draws", draws]);
    if history.old_entries > 0 {
        let (last, rest) =
            (history.old_entries, "are from older rules, and were not decided again");
        grid.row(cells!["Rules", format!("entries 1 to {last} {rest}")]);
    }
    grid.row(cells!["Checksum", replayed.head.checksum]);
    Ok(grid)
}

/// Whether the journal promises a key that the night neither keeps nor has revealed.
pub(crate) fn has_lost_key(store: &Store, night: &NightRow) -> bool {
    let history = for_kind!(night.kind(), N => replay::<N>(store, night.number, &mut ()).map(|it| it.history));
    let known = known_keys(store, night).unwrap_or_default();
    history.is_ok_and(|history| history.key_hashes.iter().any(|hash| !known.contains_key(hash)))
}
