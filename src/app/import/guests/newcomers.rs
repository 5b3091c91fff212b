//! Narrowing a newer copy of a list to the places that tonight's roster lacks.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::list::{GuestList, Invitee, LeftOut, stem};
use super::tickets::{FITS, Fit, Held, share_out};
use crate::Name;
use crate::engine::{GuestId, Listing};
use crate::name::likeness;
use crate::plain_name::NameKeys;

/// What has become of the lists that were read earlier tonight.
#[derive(Default)]
pub(crate) struct Tonight {
    /// Everyone who has ever been on the roster, even if removed, renamed or merged.
    pub(crate) listed: Vec<Listing>,
    pub(crate) tickets: HashMap<GuestId, Held>,
    pub(crate) is_fundraiser: bool,
    /// Names that the host changed or cleared before a list was used.
    pub(crate) passed_over: Vec<Name>,
}

impl Tonight {
    pub(super) fn held_by(&self, place: &Listing) -> &Held {
        static UNKNOWN: LazyLock<Held> = LazyLock::new(Held::default);
        self.tickets.get(&place.id).unwrap_or(&UNKNOWN)
    }

    pub(super) fn owner_of(&self, place: &Listing) -> GuestId {
        self.held_by(place).passed_to.unwrap_or(place.id)
    }

    /// For each of `guests`, the place that they have already. No place goes to two.
    fn places_of(
        &self,
        guests: &[Invitee],
        left_out: &HashSet<String>,
        keys: &NameKeys,
    ) -> Vec<Option<&Listing>> {
        let mut places = Places { of: vec![None; guests.len()], taken: HashSet::new() };
        let (in_use, gone): (Vec<_>, Vec<_>) = self.listed.iter().partition(|it| !it.is_removed);
        // Exact names go first, so that a list can have both José and Jose.
        let keys_in_turn: [&dyn Fn(&str) -> String; 2] = [&likeness, &|name| keys.of(name)];
        for key in keys_in_turn {
            for listed in [&in_use, &gone] {
                places.match_names(guests, listed, key);
            }
        }
        // A place that went under its buyer's name has since been given a name of its own.
        let is_open = |it: &&Listing| {
            let mut names = it.former_name.iter().chain(&it.name);
            it.merged_into.is_none() && !names.any(|it| left_out.contains(&keys.of(it.as_str())))
        };
        let open: Vec<_> = self.listed.iter().filter(is_open).collect();
        let holder = |it: &Listing| {
            let name = it.plus_one_of.as_ref().or(it.former_name.as_ref()).or(it.name.as_ref())?;
            Some(keys.of(&stem(name.as_str())))
        };
        let buyer = |it: &Invitee| it.booking.buyer.as_ref().map(|it| keys.of(&stem(it)));
        // Who leads an order depends on how the export is sorted.
        let orders: HashMap<_, _> = guests
            .iter()
            .filter_map(|it| Some((keys.of(&stem(it.name.as_str())), it.booking.order.clone()?)))
            .collect();
        let order = |it: &Listing| orders.get(&holder(it)?).cloned();
        for fit in FITS.into_iter().chain([(|_, _| true) as Fit]) {
            let fits = |guest: &Invitee, place: &Listing| fit(self.held_by(place), guest);
            places.match_up(guests, buyer, &open, holder, fits);
            places.match_up(guests, |it| it.booking.order.clone(), &open, order, fits);
        }
        places.of
    }
}

struct Places<'a> {
    of: Vec<Option<&'a Listing>>,
    taken: HashSet<GuestId>,
}

impl<'a> Places<'a> {
    /// By the name that a place has, or else by the one that it had.
    fn match_names(
        &mut self,
        guests: &[Invitee],
        listed: &[&'a Listing],
        key: &dyn Fn(&str) -> String,
    ) {
        let key = |name: &Name| Some(key(name.as_str()));
        let own_name = |it: &Invitee| key(&it.name);
        self.match_up(guests, own_name, listed, |it| key(it.name.as_ref()?), |_, _| true);
        self.match_up(guests, own_name, listed, |it| key(it.former_name.as_ref()?), |_, _| true);
    }

    /// Gives each guest without a place the first free one that has the same key, and fits.
    fn match_up(
        &mut self,
        guests: &[Invitee],
        guests_key: impl Fn(&Invitee) -> Option<String>,
        listed: &[&'a Listing],
        places_key: impl Fn(&Listing) -> Option<String>,
        fits: impl Fn(&Invitee, &Listing) -> bool,
    ) {
        let mut free = HashMap::<_, Vec<_>>::new();
        for &place in listed.iter().rev().filter(|it| !self.taken.contains(&it.id)) {
            places_key(place).into_iter().for_each(|it| free.entry(it).or_default().push(place));
        }
        for (guest, place) in guests.iter().zip(&mut self.of).filter(|it| it.1.is_none()) {
            *place = guests_key(guest).and_then(|key| {
                let free = free.get_mut(&key)?;
                Some(free.remove(free.iter().rposition(|it| fits(guest, it))?))
            });
            self.taken.extend(place.map(|it| it.id));
        }
    }
}

impl GuestList {
    pub(crate) fn keep_newcomers(&mut self, tonight: &Tonight) {
        let keys = NameKeys::default();
        let in_list: HashSet<_> = self.guests.iter().map(|it| likeness(it.name.as_str())).collect();
        let is_missing = |name: &str| !in_list.contains(&likeness(name));
        let names = self.left_out.iter().filter(|it| !it.is_for_goods() && is_missing(&it.text));
        let left_out: HashSet<_> = names.map(|it| keys.of(&it.text)).collect();

        let mut guests = std::mem::take(&mut self.guests);
        let places = tonight.places_of(&guests, &left_out, &keys);
        let held = Vec::from_iter(places.iter().map(|it| it.map(|it| tonight.held_by(it))));
        share_out(&mut guests, &held);
        let found =
            Vec::from_iter(guests.iter().zip(&places).filter_map(|it| Some((it.0, (*it.1)?))));
        // One who has another ticket in the list, as after a merge, is still coming.
        let coming: HashSet<_> = found.iter().map(|it| tonight.owner_of(it.1)).collect();
        let withdrawn_as = |guest: &Listing| {
            let names = guest.former_name.iter().chain(&guest.name).map(Name::as_str);
            let mut names = names.filter(|it| is_missing(it)).map(|it| keys.of(it));
            let could_withdraw = !guest.is_removed && !coming.contains(&guest.id);
            names.find(|it| could_withdraw && left_out.contains(it))
        };
        self.tell_of_withdrawals(tonight.listed.iter().filter_map(withdrawn_as), &keys);
        self.tell_of_new_types(tonight, &found);
        if tonight.is_fundraiser {
            self.tell_of_money(tonight, &found, |it| withdrawn_as(it).is_some());
        }
        let passed_over: HashSet<_> =
            tonight.passed_over.iter().map(|it| keys.of(it.as_str())).collect();
        for (guest, place) in guests.into_iter().zip(places) {
            let removed = place.filter(|it| it.is_removed && it.merged_into.is_none());
            let why = match place {
                Some(it) if removed.is_some() && it.name.as_ref() == Some(&guest.name) => {
                    "removed tonight, and would come back as they were".into()
                }
                Some(it) if removed.is_some() => {
                    format!("removed tonight, and would come back as {}", it.shown_name())
                }
                Some(it) if it.is_removed || it.name.as_ref() == Some(&guest.name) => {
                    "on the list already".into()
                }
                Some(it) => format!("on the list already, as {}", it.shown_name()),
                None if passed_over.contains(&keys.of(guest.name.as_str())) => {
                    "changed or cleared in an earlier list".into()
                }
                None => {
                    self.guests.push(guest);
                    continue;
                }
            };
            let person = LeftOut::person(&guest.booking, guest.name.as_str(), &why);
            // Only the name that they had last brings them back.
            let name = removed.and_then(|it| it.name.clone()).or(person.name);
            self.left_out.push(LeftOut { name, ticket: guest.ticket, paid: guest.paid, ..person });
        }
        self.left_out.sort_by_key(|it| it.line);
    }

    /// `withdrawn` has a key for each guest, and two guests may share one.
    fn tell_of_withdrawals(&mut self, withdrawn: impl Iterator<Item = String>, keys: &NameKeys) {
        let mut untold = HashMap::<_, usize>::new();
        withdrawn.for_each(|key| *untold.entry(key).or_default() += 1);
        let lines = self.left_out.iter().filter(|it| !it.is_for_goods()).filter(|it| {
            let count = untold.get_mut(&keys.of(&it.text)).filter(|count| **count > 0);
            count.map(|count| *count -= 1).is_some()
        });
        let notice = |LeftOut { text, why, .. }: &LeftOut| {
            format!(
                "{text} is on tonight's list, but this list leaves them out ({why}). Remove them if need be."
            )
        };
        lines.map(notice).collect::<Vec<_>>().into_iter().for_each(|it| self.notify(it));
    }
}
