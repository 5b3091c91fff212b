//! The host's word that two spellings are one person. No party's journal is changed by it.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::app::store::Store;
use crate::name::{Name, likeness};

/// Each spelling, with the name that it counts under. None of those is itself a spelling here.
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
        let key = likeness(name);
        self.0
            .iter()
            .find(|pair| likeness(pair.0.as_str()) == key)
            .map_or(name, |pair| pair.1.as_str())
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
            let is_it = |name: &Name| likeness(name.as_str()) == likeness(spelling.as_str());
            all.0.retain(|pair| !is_it(&pair.0));
            let person: Option<Name> =
                person.map(|it| all.person(it.as_str()).parse()).transpose()?;
            if let Some(person) = person.filter(|person| !is_it(person)) {
                all.0
                    .iter_mut()
                    .filter(|pair| is_it(&pair.1))
                    .for_each(|pair| pair.1 = person.clone());
                all.0.push((spelling.clone(), person));
            }
            Ok(writing.keep_secret(Store::SERVER, &holder(club), &serde_json::to_string(&all)?)?)
        })
    }
}
