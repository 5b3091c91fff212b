//! The audit: every command is decided again, and must give the events that were stored.
//! Every outcome is drawn again, and a ledger of its own counts the money and the points.

use anyhow::{Result, anyhow};

use super::{Recorded, for_kind};
use crate::app::night_key::KeyText;
use crate::app::output::{Grid, cells};
use crate::app::replay::{Observer, parse, replay};
use crate::app::store::{NightRow, Store, StoreError};
use crate::chance::NightKey;
use crate::engine::{Night, Request, require};
use crate::words::printable;

pub(crate) struct Auditor<Ledger> {
    /// With it, every outcome is drawn again too.
    pub(crate) key: Option<NightKey>,
    pub(crate) ledger: Ledger,
}

impl<N: Night, Ledger: Observer<N>> Observer<N> for Auditor<Ledger> {
    fn opened(&mut self, night: &N) {
        self.ledger.opened(night);
    }

    fn check(&mut self, night: &N, event: &N::Event) -> Result<(), String> {
        self.ledger.check(night, event)
    }

    fn entry(&mut self, night: &N, command: &str, stored: &[N::Event]) -> Result<(), String> {
        let command: N::Command = parse(command)?;
        if let Some(key) = &self.key
            && let draw @ Request::Draw(_) = Request::behind(command.clone(), night)
            && draw.resolve(night, key).is_ok_and(|drawn| drawn != command)
        {
            return Err("its outcome is not the one that the night's seed or key gives".into());
        }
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
    let outcome = for_kind!(night.kind, N => check::<N>(store, night));
    let totals = outcome.map_err(|error| match error {
        StoreError::BadEntry { entry, cause, .. } => {
            anyhow!("night {number} fails its audit at entry {entry}: {}", printable(&cause))
        }
        other => other.into(),
    })?;
    store.check_pages()?;
    Ok(format!("Night {number} ({}) passes its audit.\n{}", night.kind.name(), totals.render()))
}

fn check<N: Recorded>(store: &Store, night: &NightRow) -> Result<Grid, StoreError> {
    let (number, stored_key) = (night.number, KeyText::of(store, night)?);
    let key = night.seed.map(NightKey::seeded).or_else(|| stored_key.as_ref()?.key());
    let has_key = key.is_some();
    let replayed = replay::<N>(store, number, &mut Auditor { key, ledger: N::Ledger::default() })?;
    let entry = replayed.head.entries;
    let bad = |cause: String| StoreError::BadEntry { night: number, entry, cause };
    let totals = replayed.night.account().map_err(|invalid| bad(invalid.to_string()))?;
    let needs_key = night.seed.is_none() && replayed.terms.rules_version.commits_to_key();
    if needs_key || replayed.terms.key_hash.is_some() {
        let is_promised =
            needs_key && has_key && stored_key.map(|key| key.hash()) == replayed.terms.key_hash;
        let cause = "its books are sound, but its draws cannot be checked: the night's key is \
                     missing, or is not the one that its first entry promised";
        require(is_promised, bad(cause.into()))?;
    }
    let mut grid = Grid::new("<");
    grid.row(cells!["Entries", entry]);
    totals.into_iter().for_each(|total| grid.row(total));
    if let Some(hash) = &replayed.terms.key_hash {
        grid.row(cells!["Key's hash", hash]);
    }
    grid.row(cells![
        "Draws",
        if has_key { "drawn again, and the same" } else { "taken as recorded" }
    ]);
    grid.row(cells!["Checksum", replayed.head.checksum]);
    Ok(grid)
}
