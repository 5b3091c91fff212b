//! Noticing a member whom a new name has split in two in the season.

use std::collections::{BTreeMap, HashSet};

use super::spellings::Spellings;
use crate::bunco::party::Party;
use crate::name::likeness;

/// Short enough that Sue and Susan, or Kate and Katie, begin alike.
const LETTERS_ALIKE: usize = 2;
const MOST_HINTS: usize = 20;

/// One name's run of parties, which are counted from 0.
struct Run {
    name: String,
    first: usize,
    last: usize,
    /// The likeness of the name that they were listed under at their first party.
    listed_as: Option<String>,
}

/// Pairs in which one name's last party came before the other's first, where the host renamed
/// the one to the other, or where a like name took its place on the very next party's list.
pub(super) fn maybe_same(parties: &[Party], spellings: &Spellings) -> Vec<(String, String)> {
    let mut runs = BTreeMap::<String, Run>::new();
    for (at, party) in parties.iter().enumerate() {
        for guest in party.standings().into_iter().map(|it| it.guest).filter(|it| !it.is_sub) {
            let name = spellings.person(party.name_of(Some(guest.id)));
            let former = party.roster.get(guest.id).and_then(|it| it.former_name.as_ref());
            let listed_as = former.map(|it| likeness(spellings.person(it.as_str())));
            let run = Run { name: name.into(), first: at, last: at, listed_as };
            runs.entry(likeness(name)).or_insert(run).last = at;
        }
    }
    // Someone who is only absent is still on the list, so nobody has taken their place.
    let list_of = |party: &Party| -> HashSet<_> {
        party.roster.listed().map(|it| likeness(spellings.person(&it.shown_name()))).collect()
    };
    let lists = &Vec::from_iter(parties.iter().map(list_of));
    let pairs = runs.iter().filter(|(_, new)| new.first > 0).flat_map(|(new_key, new)| {
        let earlier = runs.iter().filter(move |&(old_key, old)| {
            old.last < new.first
                && (new.listed_as.as_ref() == Some(old_key)
                    || (old.last + 1 == new.first
                        && !lists[new.first].contains(old_key)
                        && are_alike(old_key, new_key)))
        });
        earlier.map(|(_, old)| (old.name.clone(), new.name.clone()))
    });
    pairs.take(MOST_HINTS).collect()
}

fn are_alike(old: &str, new: &str) -> bool {
    let surnames = [old, new].map(|it| it.rsplit_once(' ').map(|words| words.1));
    old.chars().take(LETTERS_ALIKE).eq(new.chars().take(LETTERS_ALIKE))
        // As Cathy and Kathy are.
        || old.chars().skip(1).eq(new.chars().skip(1))
        || (surnames[0].is_some() && surnames[0] == surnames[1])
}
