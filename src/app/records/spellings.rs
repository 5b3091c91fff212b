//! The host's word that two spellings are one person. No party's journal is changed by it.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::Name;
use crate::app::store::{SpellingRow, Store, StoreError, Writing};
use crate::app::system::now;
use crate::engine::require;
use crate::name::likeness;

/// A club's spellings are looked through for every name in its season.
const MOST_IN_A_CLUB: usize = 1000;

/// One club's. A spelling may count under another spelling, but never in a circle.
pub(crate) struct Spellings {
    club: String,
    /// The latest word on each spelling, oldest first.
    rulings: Vec<Ruling>,
}

#[derive(Clone, PartialEq)]
struct Ruling {
    spelling: Name,
    /// The likeness of `spelling`.
    key: String,
    /// With none, the spelling is a person of its own again.
    person: Option<Name>,
    time: String,
}

pub(crate) type ByClub = BTreeMap<String, Spellings>;

pub(crate) fn by_club(store: &Store) -> Result<ByClub, StoreError> {
    let unreadable = || StoreError::Damaged("a club's spellings cannot be read".into());
    let name = |text: String| text.parse::<Name>().map_err(|_| unreadable());
    let mut all = ByClub::new();
    for SpellingRow { club, spelling, person, changed } in store.spellings()? {
        let ruling = Ruling::new(name(spelling)?, person.map(name).transpose()?, changed);
        let rulings = &mut all.entry(club.clone()).or_insert(Spellings::none(club)).rulings;
        rulings.push(ruling);
        require(rulings.len() <= MOST_IN_A_CLUB, unreadable())?;
    }
    Ok(all)
}

/// Takes in another folder's spellings, and returns how many were news. The later word stands.
pub(crate) fn merge(writing: &Writing<'_>, store: &Store, theirs: ByClub) -> Result<usize> {
    let (mut ours, mut news) = (by_club(store)?, 0);
    for (club, theirs) in theirs {
        let before = ours.remove(&club).map(|it| it.rulings).unwrap_or_default();
        let mut rulings = [theirs.rulings, before.clone()].concat();
        rulings.sort_by(|a, b| a.time.cmp(&b.time));
        let mut merged = Spellings::none(club);
        rulings.into_iter().for_each(|ruling| merged.add(ruling));
        news += merged.rulings.iter().filter(|it| !before.contains(it)).count();
        merged.keep(writing)?;
    }
    Ok(news)
}

impl Ruling {
    fn new(spelling: Name, person: Option<Name>, time: String) -> Self {
        Self { key: likeness(spelling.as_str()), spelling, person, time }
    }
}

impl Spellings {
    fn none(club: String) -> Self {
        Self { club, rulings: Vec::new() }
    }

    pub(crate) fn of(store: &Store, club: Option<&str>) -> Result<Self> {
        let club = club.map(likeness).unwrap_or_default();
        Ok(by_club(store)?.remove(&club).unwrap_or(Self::none(club)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rulings.is_empty()
    }

    /// Each spelling with the name that it counts under.
    pub(crate) fn pairs(&self) -> Vec<(Name, Name)> {
        self.rulings
            .iter()
            .filter_map(|it| Some((it.spelling.clone(), it.person.clone()?)))
            .collect()
    }

    pub(crate) fn person<'a>(&'a self, name: &'a str) -> &'a str {
        self.chain(name).last().unwrap_or(name)
    }

    /// A name, what it counts under, what that counts under, and so on.
    fn chain<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let counts_under = |name: &&str| {
            let key = likeness(name);
            self.rulings.iter().find(|it| it.key == key)?.person.as_ref().map(Name::as_str)
        };
        std::iter::successors(Some(name), counts_under).take(self.rulings.len() + 1)
    }

    fn add(&mut self, mut ruling: Ruling) {
        self.rulings.retain(|it| it.key != ruling.key);
        let leads_back =
            |person: &mut Name| self.chain(person.as_str()).any(|it| likeness(it) == ruling.key);
        ruling.person.take_if(leads_back);
        self.rulings.push(ruling);
    }

    /// Drops every unwanted name. Those that counted as one through it still do, under the first
    /// of them.
    pub(crate) fn retain(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let mut stand_ins: BTreeMap<String, Name> = BTreeMap::new();
        let mut kept = self.rulings.clone();
        kept.retain(|it| is_wanted(it.spelling.as_str()));
        for Ruling { spelling, person, .. } in &mut kept {
            let wanted = self.chain(spelling.as_str()).skip(1).find(|name| is_wanted(name));
            *person = wanted.and_then(|name| name.parse().ok()).or_else(|| {
                let lost = likeness(self.person(spelling.as_str()));
                Some(stand_ins.entry(lost).or_insert(spelling.clone()).clone())
                    .filter(|it| person.is_some() && it != spelling)
            });
        }
        self.rulings = kept;
    }

    /// Stores these in place of the club's.
    pub(crate) fn keep(&self, writing: &Writing<'_>) -> Result<()> {
        anyhow::ensure!(
            self.rulings.len() <= MOST_IN_A_CLUB,
            "a club can have at most {MOST_IN_A_CLUB} spellings"
        );
        writing.forget_spellings(&self.club)?;
        for Ruling { spelling, person, time, .. } in &self.rulings {
            writing.keep_spelling(&SpellingRow {
                club: self.club.clone(),
                spelling: spelling.to_string(),
                person: person.as_ref().map(Name::to_string),
                changed: time.clone(),
            })?;
        }
        Ok(())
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
            all.add(Ruling::new(spelling, person, now()));
            all.keep(writing)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_counted_as_one_still_do_when_another_of_them_is_dropped() {
        let names = ["Sue", "Susie", "Suze", "Susan"];
        for dropped in names {
            let mut all = Spellings::none(String::new());
            for (spelling, person) in [("Sue", "Susan"), ("Susie", "Susan"), ("Suze", "Susie")] {
                all.add(Ruling::new(spelling.parse().unwrap(), person.parse().ok(), now()));
            }
            all.retain(|name| name != dropped);
            let left = names.iter().filter(|&&name| name != dropped);
            let mut people: Vec<_> = left.map(|name| all.person(name)).collect();
            people.dedup();
            assert!(people.len() == 1 && people != [dropped], "{people:?} without {dropped}");
        }
    }
}
