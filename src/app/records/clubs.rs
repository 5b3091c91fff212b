//! Which parties belong to which Bunco club.

use std::collections::HashSet;

use anyhow::Result;

use crate::app::store::{NightRow, Store};
use crate::engine::{Kind, require};
use crate::name::likeness;
use crate::words::{listed, quoted};

#[derive(Debug, thiserror::Error)]
#[error("there is no club {}; {}", quoted(.0), .1)]
pub(crate) struct NoClub(String, String);

pub(crate) fn club_of(store: &Store, party: u32) -> Result<Option<String>> {
    Ok(store.opening_field(party, "$.setup.club")?)
}

/// Every party, oldest first, with its club if it names one.
fn parties(store: &Store) -> Result<Vec<(NightRow, Option<String>)>> {
    let with_club = |night: NightRow| club_of(store, night.number).map(|club| (night, club));
    store.nights_of(Kind::Party)?.into_iter().map(with_club).collect()
}

/// A club's parties, or else those that name none. The oldest come first.
pub(crate) fn parties_of(store: &Store, club: Option<&str>) -> Result<Vec<NightRow>> {
    let (key, parties) = (club.map(likeness), parties(store)?.into_iter());
    Ok(parties.filter(|it| it.1.as_deref().map(likeness) == key).map(|it| it.0).collect())
}

#[derive(Default)]
pub(crate) struct Clubs {
    /// Each as its latest party spells it, with that party's number. The newest come first.
    pub(crate) named: Vec<(String, u32)>,
    /// Whether a closed party names none.
    pub(crate) has_unnamed: bool,
}

pub(crate) fn clubs(store: &Store) -> Result<Clubs> {
    let (parties, mut seen) = (parties(store)?, HashSet::new());
    let has_unnamed = parties.iter().any(|(it, club)| it.closed && club.is_none());
    let named = parties.into_iter().rev().filter_map(|(it, club)| Some((club?, it.number)));
    Ok(Clubs {
        named: named.filter(|(club, _)| seen.insert(likeness(club))).collect(),
        has_unnamed,
    })
}

pub(crate) fn check_club(store: &Store, wanted: &str) -> Result<()> {
    let all: Vec<String> = clubs(store)?.named.into_iter().map(|(club, _)| club).collect();
    let known = if all.is_empty() {
        "no party names one".into()
    } else {
        format!("there is {}", listed(&all))
    };
    let is_known = all.iter().any(|club| likeness(club) == likeness(wanted));
    Ok(require(is_known, NoClub(wanted.into(), known))?)
}
