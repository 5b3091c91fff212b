//! The host's word that two spellings are one person. No party's journal is changed by it.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::app::store::Store;
use crate::name::{Name, likeness};

/// Each spelling, with the name that it counts under. That may be a spelling too, but never
/// in a circle.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spellings(Vec<(Name, Name)>);

/// A club's are kept with what else the server remembers, under this name.
fn holder(club: Option<&str>) -> String {
    format!("spellings of {}", club.map(likeness).unwrap_or_default())
}

impl Spellings {
    pub(crate) fn of(store: &Store, club: Option<&str>) -> Result<Self> {
        let kept = store.secrets(Store::SERVER)?.into_iter().find(|entry| entry.0 == holder(club));
        kept.map_or(Ok(Self::default()), |entry| {
            serde_json::from_str(&entry.1).context("the club's spellings cannot be read")
        })
    }

    pub(crate) fn person<'a>(&'a self, name: &'a str) -> &'a str {
        self.chain(name).last().unwrap_or(name)
    }

    /// A name, what it counts under, what that counts under, and so on.
    fn chain<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let counts_under = |name: &&str| {
            let key = likeness(name);
            self.0.iter().find(|pair| likeness(pair.0.as_str()) == key).map(|pair| pair.1.as_str())
        };
        std::iter::successors(Some(name), counts_under).take(self.0.len() + 1)
    }

    /// With no `person`, the spelling is a person of its own again.
    pub(crate) fn change(
        store: &Store,
        club: Option<&str>,
        spelling: Name,
        person: Option<Name>,
    ) -> Result<()> {
        store.write(|writing| {
            let mut all = Self::of(store, club)?;
            let is_it = |name: &str| likeness(name) == likeness(spelling.as_str());
            all.0.retain(|pair| !is_it(pair.0.as_str()));
            if let Some(person) = person.filter(|person| !all.chain(person.as_str()).any(is_it)) {
                all.0.push((spelling.clone(), person));
            }
            Ok(writing.keep_secret(Store::SERVER, &holder(club), &serde_json::to_string(&all)?)?)
        })
    }
}
