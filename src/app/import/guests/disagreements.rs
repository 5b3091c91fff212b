//! Where a newer list and tonight disagree about a ticket, which only the host can settle.

use std::collections::{BTreeSet, HashSet};

use super::Tonight;
use super::list::{GuestList, Invitee};
use crate::RealMoney;
use crate::engine::Listing;
use crate::words::{counted, listed};

const MOST_NAMED: usize = 20;

// A notice that speaks for many guests is pushed past the limit on notices.
impl GuestList {
    /// `found` has each guest of the list who has a place already, with that place.
    pub(super) fn tell_of_changed_tickets(
        &mut self,
        tonight: &Tonight,
        found: &[(&Invitee, &Listing)],
    ) {
        let paid_ahead = tonight.tickets.values().filter(|it| it.is_paid_ahead);
        let priced_types: BTreeSet<_> = paid_ahead.map(|it| it.types.last()).collect();
        let mut uncounted = Vec::new();
        for &(guest, place) in found.iter().filter(|it| is_still_in(it.1)) {
            let (name, held) = (&guest.name, tonight.held_by(place));
            if let Some((given, ticket)) = held.types.first().zip(guest.ticket.as_ref())
                && !held.has_type_of(guest)
            {
                self.notify(format!(
                    "{name} came in with {given}, and now has {ticket}. If need be, correct any cash that they were given, and any entry under Takings."
                ));
            }
            let is_counted = match guest.paid {
                Some(RealMoney::ZERO) => held.prices.is_empty() || held.counted.is_empty(),
                Some(price) => held.counted.contains(&price),
                // The host typed the prices.
                None => !held.counted.is_empty() || !priced_types.contains(&guest.ticket.as_ref()),
            };
            if tonight.is_fundraiser && !is_counted {
                uncounted.push(guest.paid.map_or(name.to_string(), |it| format!("{name} ({it})")));
            }
        }
        if !uncounted.is_empty() {
            self.notices.push(format!(
                "Takings does not have the price of this list's ticket for {}. If the list is right, note or correct it there.",
                first_of(uncounted)
            ));
        }
    }

    /// `is_told_of` says whether a guest's refund has a notice of its own.
    pub(super) fn tell_of_missing_tickets(
        &mut self,
        tonight: &Tonight,
        found: &[(&Invitee, &Listing)],
        is_told_of: impl Fn(&Listing) -> bool,
    ) {
        // A guest may be in the list under the name of one who had no ticket, and was merged.
        let stands_for =
            |it: &Listing| it.merged_into.filter(|_| tonight.held_by(it).prices.is_empty());
        let found: HashSet<_> =
            found.iter().map(|it| stands_for(it.1).unwrap_or(it.1.id)).collect();
        let paid =
            tonight.listed.iter().filter(|it| is_still_in(it) && tonight.held_by(it).is_paid_ahead);
        let (named, missing): (Vec<_>, Vec<_>) =
            paid.partition(|it| found.contains(&it.id) || is_told_of(it));
        // A list that names none of them is a further list, and no copy.
        if !named.is_empty() && !missing.is_empty() {
            self.notices.push(format!(
                "This list has no ticket for {}, whose money is in the takings. If it is a whole newer copy, and you have not changed the name, take that money back under Takings. If it has only the later orders, use the whole list instead, or a repeat buyer's new ticket is missed.",
                first_of(missing.iter().map(|it| it.shown_name()).collect())
            ));
        }
    }
}

/// A merged guest is still in, under another's name.
fn is_still_in(place: &Listing) -> bool {
    !place.is_removed || place.merged_into.is_some()
}

fn first_of(mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMED {
        let others = names.drain(MOST_NAMED..).len();
        names.push(counted(others, "other"));
    }
    listed(names)
}
