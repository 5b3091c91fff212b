//! Where a newer list and tonight disagree about a ticket, which only the host can settle.

use std::collections::{BTreeMap, BTreeSet};

use super::Tonight;
use super::list::{GuestList, Invitee};
use crate::RealMoney;
use crate::engine::{GuestId, Listing};
use crate::words::{counted, listed};

const MOST_NAMED: usize = 20;

/// What the list and the takings have for one guest, and any who were merged into them.
struct Account<'a> {
    guest: &'a Listing,
    rows: Vec<&'a Invitee>,
    counted: Vec<RealMoney>,
    paid_ahead: usize,
}

impl Account<'_> {
    /// The rows whose price is not counted. One entry serves for one row.
    fn uncounted(&self, has_typed_price: impl Fn(&Invitee) -> bool) -> Vec<&Invitee> {
        let (mut spare, mut rows) = (self.counted.clone(), self.rows.clone());
        rows.retain(|row| {
            let entry = spare.iter().position(|&it| Some(it) == row.paid);
            entry.map(|at| spare.swap_remove(at)).is_none()
        });
        rows.retain(|row| match row.paid {
            // One who booked for nothing may well have paid at the door.
            Some(RealMoney::ZERO) => self.paid_ahead > 0 && !spare.is_empty(),
            Some(_) => true,
            None => has_typed_price(row) && spare.pop().is_none(),
        });
        rows
    }
}

/// Those of the guests who have not been removed.
fn accounts<'a>(tonight: &'a Tonight, found: &[(&'a Invitee, &Listing)]) -> Vec<Account<'a>> {
    let blank = |guest| Account { guest, rows: Vec::new(), counted: Vec::new(), paid_ahead: 0 };
    let listed = tonight.listed.iter().filter(|it| !it.is_removed);
    let mut all: BTreeMap<GuestId, _> = listed.map(|it| (it.id, blank(it))).collect();
    for place in &tonight.listed {
        all.entry(tonight.owner_of(place)).and_modify(|account| {
            account.counted.extend(&tonight.held_by(place).counted);
            account.paid_ahead += tonight.held_by(place).paid_ahead;
        });
    }
    for &(row, place) in found {
        all.entry(tonight.owner_of(place)).and_modify(|account| account.rows.push(row));
    }
    all.into_values().collect()
}

impl GuestList {
    /// `found` has each guest of the list who has a place already, with that place.
    pub(super) fn tell_of_new_types(&mut self, tonight: &Tonight, found: &[(&Invitee, &Listing)]) {
        let entry = if tonight.is_fundraiser { ", and their entry under Takings" } else { "" };
        for &(guest, place) in found.iter().filter(|it| !it.1.is_removed) {
            let (name, held) = (&guest.name, tonight.held_by(place));
            if let Some((given, ticket)) = held.types.first().zip(guest.ticket.as_ref())
                && !held.has_type_of(guest)
            {
                self.notify(format!(
                    "{name} came in with {given}, and now has {ticket}. If need be, correct any cash that they were given{entry}."
                ));
            }
        }
    }

    /// `is_withdrawn` says whether a guest's refund has a notice of its own. Each notice here speaks
    /// for many guests, so the limit on notices does not drop it.
    pub(super) fn tell_of_money(
        &mut self,
        tonight: &Tonight,
        found: &[(&Invitee, &Listing)],
        is_withdrawn: impl Fn(&Listing) -> bool,
    ) {
        let accounts = accounts(tonight, found);
        let paid_ahead = tonight.tickets.values().filter(|it| it.paid_ahead > 0);
        let priced_types: BTreeSet<_> = paid_ahead.map(|it| it.types.last()).collect();
        let has_typed_price = |it: &Invitee| priced_types.contains(&it.ticket.as_ref());
        let with_price = |Invitee { name, paid, .. }: &Invitee| {
            paid.map_or(name.to_string(), |price| format!("{name} ({price})"))
        };
        let uncounted = accounts.iter().flat_map(|it| it.uncounted(has_typed_price));
        if let Some(names) = first_of(uncounted.map(with_price)) {
            self.notices.push(format!(
                "Takings does not have the price of this list's ticket for {names}. If the list is right, note or correct it there."
            ));
        }

        // A list that names nobody who has paid is a further list, and no copy.
        let named = |it: &Account<'_>| it.rows.len() + usize::from(is_withdrawn(it.guest));
        let is_copy = accounts.iter().any(|it| it.paid_ahead > 0 && named(it) > 0);
        let is_short = |it: &&Account<'_>| it.paid_ahead > named(it);
        let short = accounts.iter().filter(is_short).map(|it| it.guest.shown_name());
        if let Some(names) = first_of(short).filter(|_| is_copy) {
            self.notices.push(format!(
                "This list lacks a ticket that Takings has for {names}. If it is a whole newer copy, and you have not changed the name, take that ticket back, or remove the guest with a refund. If it has only the later orders, use the whole list instead, or a repeat buyer's new ticket is missed."
            ));
        }
    }
}

fn first_of(mut names: impl Iterator<Item = String>) -> Option<String> {
    let mut first = Vec::from_iter(names.by_ref().take(MOST_NAMED));
    let others = names.count();
    first.extend((others > 0).then(|| counted(others, "other")));
    (!first.is_empty()).then(|| listed(first))
}
