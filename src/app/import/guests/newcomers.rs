//! Narrowing a newer copy of a list to the places that tonight's roster lacks.

use std::collections::{HashMap, HashSet};

use super::list::{GuestList, LeftOut, stem};
use crate::engine::Listing;
use crate::name::likeness;

impl GuestList {
    /// `tonight` is everyone who has ever been on the roster, even if removed, renamed or merged.
    pub(crate) fn keep_newcomers(&mut self, tonight: &[Listing]) {
        // A name that is in use comes last, and so wins.
        let (gone, listed): (Vec<_>, Vec<_>) = tonight.iter().partition(|it| it.is_removed);
        let known: HashMap<_, _> = gone
            .into_iter()
            .chain(listed)
            .flat_map(|guest| names_of(guest).map(move |it| (it, guest)))
            .collect();
        let in_list: HashSet<_> = self.guests.iter().map(|it| likeness(it.name.as_str())).collect();

        // A plus-one who is no longer in the list has been given a name there.
        let mut unclaimed = HashMap::<_, Vec<_>>::new();
        for guest in
            tonight.iter().rev().filter(|it| !names_of(it).any(|name| in_list.contains(&name)))
        {
            let bringer = guest.plus_one_of.iter().map(|it| likeness(it.as_str()));
            bringer.for_each(|it| unclaimed.entry(it).or_default().push(guest));
        }

        let withdrawn = self.left_out.iter().filter(|it| {
            let name = likeness(&it.text);
            !in_list.contains(&name) && known.get(&name).is_some_and(|it| !it.is_removed)
        });
        let notices = withdrawn.map(|it| {
            format!(
                "{} is on tonight's list, but is now {}. Remove them if need be.",
                it.text, it.why
            )
        });
        notices.collect::<Vec<_>>().into_iter().for_each(|it| self.notify(it));

        for guest in std::mem::take(&mut self.guests) {
            let same = known.get(&likeness(guest.name.as_str())).copied();
            let place =
                || unclaimed.get_mut(&likeness(&stem(guest.booking.buyer.as_ref()?)))?.pop();
            let why = match same.or_else(place) {
                None => {
                    self.guests.push(guest);
                    continue;
                }
                Some(it) if it.is_removed && it.merged_into.is_none() => "removed tonight".into(),
                Some(it) if it.is_removed || it.name.as_ref() == Some(&guest.name) => {
                    "on the list already".into()
                }
                Some(it) => format!("on the list already, as {}", it.shown_name()),
            };
            self.left_out.push(LeftOut::person(&guest.booking, guest.name.as_str(), &why));
        }
        self.left_out.sort_by_key(|it| it.line);
    }
}

fn names_of(guest: &Listing) -> impl Iterator<Item = String> {
    guest.former_name.iter().chain(&guest.name).map(|it| likeness(it.as_str()))
}
