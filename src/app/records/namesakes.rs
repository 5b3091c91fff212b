//! Noticing a member whom a new name has split in two in the season.

use std::collections::{BTreeMap, HashSet};

use super::spellings::Spellings;
use crate::bunco::party::Party;
use crate::name::likeness;

/// Short enough that Sue and Susan, or Kate and Katie, begin alike.
const LETTERS_ALIKE: usize = 2;
/// Shorter names that differ in their first letter, as Dan and Jan do, are different names.
const SPELT_TWO_WAYS: usize = 4;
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
    // Someone who is absent, or removed for the night, is still a member, so nobody has their place.
    let list_of = |party: &Party| -> HashSet<_> {
        party.roster.people().map(|it| likeness(spellings.person(&it.shown_name()))).collect()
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
        // As Carl and Karl are.
        || (old.chars().count() >= SPELT_TWO_WAYS && old.chars().skip(1).eq(new.chars().skip(1)))
        || (surnames[0].is_some() && surnames[0] == surnames[1])
}

#[cfg(test)]
mod tests {
    use super::are_alike;

    #[test]
    fn short_names_need_more_than_their_end_in_common() {
        assert!(are_alike("carl", "karl") && are_alike("sue", "susan"));
        for (old, new) in [("a", "b"), ("dan", "jan"), ("王明", "李明"), ("王小明", "李小明")]
        {
            assert!(!are_alike(old, new), "{old} and {new}");
        }
    }
}
