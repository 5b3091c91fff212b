//! A night's guests: who they are, and whether they are here. A game keeps its purses or cards
//! beside this, under the same ids.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{InvalidEvent, require};
use crate::Name;
use crate::name::likeness;
use crate::plain_name::PlainName;

/// A guest's place in the order of joining, from 1.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GuestId(pub(crate) usize);

impl GuestId {
    /// Counts from 0. An id of 0 gives an index past every list, so that look-ups fail.
    pub(crate) fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) id: GuestId,
    /// Only a player from the console or a players file can be without one.
    pub(crate) name: Option<Name>,
    /// False until a listed guest arrives, and for one who has gone home.
    pub(crate) is_here: bool,
    pub(crate) is_removed: bool,
    /// Who brought them, if they were listed only as somebody's guest.
    pub(crate) plus_one_of: Option<Name>,
    /// The name that they were listed under, once it has been changed.
    pub(crate) former_name: Option<Name>,
    /// The guest whom they turned out to be. They count as removed, and appear in no list.
    pub(crate) merged_into: Option<GuestId>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum NameRefusal {
    #[error("someone here is already called {0}; add an initial or choose another name")]
    NameTaken(Name),
    #[error("a name cannot be empty")]
    EmptyName,
    #[error("choose two different guests who are both on the list")]
    CannotMerge,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    all: Vec<Listing>,
    /// How many listed guests go by each likeness of a name, so that no check reads the whole list.
    namesakes: HashMap<String, usize>,
}

impl Listing {
    pub(crate) fn shown_name(&self) -> String {
        self.name.as_ref().map_or_else(|| format!("Guest {}", self.id.0), Name::to_string)
    }

    /// Whether their name only stands in for one that they have yet to give.
    pub(crate) fn awaits_name(&self) -> bool {
        self.plus_one_of.is_some() && self.former_name.is_none()
    }

    fn likeness(&self) -> Option<String> {
        self.name.as_ref().filter(|_| !self.is_removed).map(|name| likeness(name.as_str()))
    }
}

impl Roster {
    /// Everyone in the order of joining, even those who have been removed.
    pub(crate) fn all(&self) -> &[Listing] {
        &self.all
    }

    /// The same, with anyone who was listed twice counted once.
    pub(crate) fn people(&self) -> impl DoubleEndedIterator<Item = &Listing> {
        self.all.iter().filter(|guest| guest.merged_into.is_none())
    }

    /// The guest whom `id` turned out to be.
    pub(crate) fn person(&self, id: GuestId) -> GuestId {
        std::iter::successors(Some(id), |&it| self.get(it)?.merged_into).last().unwrap_or(id)
    }

    /// Everyone who has not been removed.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Listing> {
        self.all.iter().filter(|guest| !guest.is_removed)
    }

    /// Those who were removed, and could be put back.
    pub(crate) fn removed(&self) -> impl DoubleEndedIterator<Item = &Listing> {
        self.people().filter(|guest| guest.is_removed)
    }

    pub(crate) fn get(&self, id: GuestId) -> Option<&Listing> {
        self.all.get(id.index())
    }

    pub(crate) fn next_id(&self) -> GuestId {
        GuestId(self.all.len() + 1)
    }

    pub(crate) fn is_listed(&self, id: GuestId) -> bool {
        self.get(id).is_some_and(|guest| !guest.is_removed)
    }

    pub(crate) fn is_here(&self, id: GuestId) -> bool {
        self.get(id).is_some_and(|guest| guest.is_here)
    }

    pub(crate) fn name(&self, id: GuestId) -> Option<&Name> {
        self.get(id)?.name.as_ref()
    }

    pub(crate) fn shown_name(&self, id: GuestId) -> String {
        self.get(id).map(Listing::shown_name).unwrap_or_default()
    }

    /// The guest's name, with their number if anyone else is shown under the same one.
    pub(crate) fn label(&self, id: GuestId) -> String {
        let name = self.shown_name(id);
        let looks = likeness(&name);
        let numbered =
            looks.strip_prefix("guest ").and_then(|it| self.get(GuestId(it.parse().ok()?)));
        let nameless = numbered.filter(|it| it.name.is_none() && !it.is_removed);
        let sharing = self.namesakes.get(&looks).unwrap_or(&0) + nameless.iter().count();
        if sharing > 1 { format!("{name} (no. {})", id.0) } else { name }
    }

    /// Everyone who is shown under a name like this one, removed or not.
    pub(crate) fn called(&self, name: &Name) -> impl DoubleEndedIterator<Item = &Listing> {
        let looks = likeness(name.as_str());
        self.people().filter(move |guest| likeness(&guest.shown_name()) == looks)
    }

    /// The latest guest of this name who was removed, unless a listed guest has it now.
    pub(crate) fn removed_as(&self, name: &Name) -> Option<GuestId> {
        self.check_name(name, None).ok()?;
        let looks = likeness(name.as_str());
        self.removed().rfind(|it| likeness(&it.shown_name()) == looks).map(|it| it.id)
    }

    /// Finds the removed guests who had a name or could be meant by it, unless a listed guest has
    /// it. Their own names are read once, since a whole list may be tried against them.
    pub(crate) fn removed_like<'a>(&'a self) -> impl Fn(&Name) -> Vec<&'a Listing> {
        let removed =
            Vec::from_iter(self.removed().map(|it| (it, PlainName::new(&it.shown_name()))));
        move |name| {
            if self.check_name(name, None).is_err() {
                return Vec::new();
            }
            let typed = PlainName::new(name.as_str());
            // "Ann's guest" has nothing in it of that guest's own name.
            let meant = removed.iter().filter(|(guest, theirs)| {
                typed.could_mean(theirs) && (!guest.awaits_name() || typed.is_same(theirs))
            });
            meant.map(|it| it.0).collect()
        }
    }

    pub(crate) fn check_visible(name: &Name) -> Result<(), NameRefusal> {
        require(
            name.as_str().is_ascii() || !likeness(name.as_str()).is_empty(),
            NameRefusal::EmptyName,
        )
    }

    /// Refuses a name that a listed guest other than `owner` has. A removed guest's name is free.
    pub(crate) fn check_name(
        &self,
        name: &Name,
        owner: Option<GuestId>,
    ) -> Result<(), NameRefusal> {
        Self::check_visible(name)?;
        let looks = likeness(name.as_str());
        let is_theirs = owner.and_then(|id| self.get(id)?.likeness()).as_ref() == Some(&looks);
        let is_free = self.namesakes.get(&looks).is_none_or(|&count| count == 0);
        require(is_theirs || is_free, NameRefusal::NameTaken(name.clone()))
    }

    /// Lists a guest who is not here yet.
    pub(crate) fn add(
        &mut self,
        id: GuestId,
        name: Option<Name>,
        plus_one_of: Option<Name>,
    ) -> Result<(), InvalidEvent> {
        require(id == self.next_id(), InvalidEvent("the guest's number is out of order"))?;
        let guest = Listing {
            id,
            name,
            is_here: false,
            is_removed: false,
            plus_one_of,
            former_name: None,
            merged_into: None,
        };
        guest.likeness().into_iter().for_each(|it| *self.namesakes.entry(it).or_default() += 1);
        self.all.push(guest);
        Ok(())
    }

    pub(crate) fn set_here(&mut self, id: GuestId, is_here: bool) -> Result<(), InvalidEvent> {
        self.get_mut(id).map(|guest| guest.is_here = is_here)
    }

    pub(crate) fn set_removed(
        &mut self,
        id: GuestId,
        is_removed: bool,
    ) -> Result<(), InvalidEvent> {
        self.recount(id, |guest| guest.is_removed = is_removed)
    }

    pub(crate) fn rename(&mut self, id: GuestId, name: Option<Name>) -> Result<(), InvalidEvent> {
        self.recount(id, |guest| {
            if guest.name != name {
                let old = std::mem::replace(&mut guest.name, name);
                guest.former_name = guest.former_name.take().or(old);
            }
        })
    }

    pub(crate) fn check_merge(&self, guest: GuestId, listed: GuestId) -> Result<(), NameRefusal> {
        require(
            guest != listed && self.is_listed(guest) && self.is_listed(listed),
            NameRefusal::CannotMerge,
        )
    }

    /// A name that only stood in for the guest's own gives way to the one that they typed.
    pub(crate) fn merge(&mut self, guest: GuestId, listed: GuestId) -> Result<(), InvalidEvent> {
        self.check_merge(guest, listed).or(Err(InvalidEvent("those two cannot be made one")))?;
        let was_here = self.is_here(guest) || self.is_here(listed);
        self.recount(guest, |it| {
            (it.is_removed, it.is_here, it.merged_into) = (true, false, Some(listed))
        })?;
        if let Some(name) = self.name(guest).filter(|_| self.all[listed.index()].awaits_name()) {
            self.rename(listed, Some(name.clone()))?;
        }
        self.set_here(listed, was_here)
    }

    /// Takes each guest for the plus-one of whomever `bringer` finds in their name.
    pub(crate) fn find_plus_ones(&mut self, bringer: impl Fn(&Name) -> Option<Name>) {
        for guest in &mut self.all {
            guest.plus_one_of = guest.name.as_ref().and_then(&bringer);
            guest.former_name.take_if(|_| guest.plus_one_of.is_some());
        }
    }

    fn get_mut(&mut self, id: GuestId) -> Result<&mut Listing, InvalidEvent> {
        self.all.get_mut(id.index()).ok_or(InvalidEvent("there is no such guest"))
    }

    /// Makes a change that may alter or free a name.
    fn recount(
        &mut self,
        id: GuestId,
        change: impl FnOnce(&mut Listing),
    ) -> Result<(), InvalidEvent> {
        let guest = self.get_mut(id)?;
        let before = guest.likeness();
        change(guest);
        let after = guest.likeness();
        before.into_iter().for_each(|it| *self.namesakes.entry(it).or_insert(1) -= 1);
        after.into_iter().for_each(|it| *self.namesakes.entry(it).or_default() += 1);
        Ok(())
    }
}
