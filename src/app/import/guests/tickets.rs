//! Telling a list's new tickets from those that tonight's guests came in with.

use std::collections::{BTreeSet, HashMap};

use super::Tonight;
use super::list::{GuestList, Invitee, stem};
use crate::engine::Listing;
use crate::plain_name::PlainName;
use crate::takings::{Entry, Payment, Status};
use crate::words::{counted, listed};
use crate::{Label, RealMoney};

const MOST_NAMED: usize = 20;

/// What tonight knows of the ticket that a guest came in with.
#[derive(Default)]
pub(crate) struct Held {
    pub(super) types: Vec<Label>,
    /// A free ticket has none. One that was refunded or taken back is still not a new one.
    pub(super) prices: Vec<RealMoney>,
    /// Whether money that was paid before the night still counts for it.
    pub(super) is_paid_ahead: bool,
}

/// Whether a guest of the list has the ticket that is held.
pub(super) type Fit = fn(&Held, &Invitee) -> bool;

/// Surest first. The host may have typed a price of their own, and then the type must do.
pub(super) const FITS: [Fit; 2] = [Held::is_ticket_of, Held::has_type_of];

impl Held {
    pub(crate) fn new(listed_with: Option<&Label>, entries: &[(&Entry, Status)]) -> Self {
        let labels = entries.iter().filter_map(|it| it.0.label.as_ref());
        Self {
            types: listed_with.into_iter().chain(labels).cloned().collect(),
            prices: entries.iter().map(|it| it.0.amount).collect(),
            is_paid_ahead: entries.iter().any(|(entry, status)| {
                (entry.paid_by, *status) == (Some(Payment::Ahead), Status::Stands)
            }),
        }
    }

    fn has_type_of(&self, guest: &Invitee) -> bool {
        let Some(ticket) = &guest.ticket else { return false };
        self.types.contains(ticket) || self.types.contains(&ticket.as_1_1_stored_it())
    }

    fn has_price_of(&self, guest: &Invitee) -> bool {
        let paid = guest.paid.unwrap_or_default();
        self.prices.contains(&paid) || self.prices.is_empty() && paid == RealMoney::ZERO
    }

    fn is_ticket_of(&self, guest: &Invitee) -> bool {
        self.has_price_of(guest) && (self.types.is_empty() || self.has_type_of(guest))
    }
}

/// Of the tickets under one name, which is Ada's and which her guest's depends on how the list is
/// sorted. This gives each who has `held` one theirs, so that the new places get the new tickets.
pub(super) fn share_out(guests: &mut [Invitee], held: &[Option<&Held>]) {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (at, guest) in guests.iter().enumerate() {
        let name = guest.plus_one_of.as_ref().unwrap_or(&guest.name);
        by_name.entry(PlainName::new(&stem(name.as_str())).spelling).or_default().push(at);
    }
    for mut unsettled in by_name.into_values() {
        for fit in FITS {
            let fits = |at: usize, guest: &Invitee| held[at].is_some_and(|it| fit(it, guest));
            unsettled.retain(|&at| !fits(at, &guests[at]));
            for at in unsettled.clone() {
                if let Some(&from) = unsettled.iter().find(|&&it| fits(at, &guests[it])) {
                    if let Ok([one, other]) = guests.get_disjoint_mut([at, from]) {
                        std::mem::swap(&mut one.ticket, &mut other.ticket);
                        std::mem::swap(&mut one.paid, &mut other.paid);
                    }
                    unsettled.retain(|&it| it != at);
                }
            }
        }
    }
}

impl GuestList {
    pub(super) fn tell_of_changed_tickets(
        &mut self,
        guests: &[Invitee],
        held: &[Option<&Held>],
        tonight: &Tonight,
    ) {
        let paid_for = tonight.tickets.values().filter(|it| !it.prices.is_empty());
        let priced_types: BTreeSet<_> = paid_for.flat_map(|it| &it.types).collect();
        let mut repriced = Vec::new();
        for (guest, held) in guests.iter().zip(held).filter_map(|it| Some((it.0, (*it.1)?))) {
            let name = &guest.name;
            if let Some((given, ticket)) = held.types.first().zip(guest.ticket.as_ref())
                && !held.has_type_of(guest)
            {
                self.notify(format!(
                    "{name} came in with {given}, and now has {ticket}. If need be, change their cash, or their ticket under Takings."
                ));
            }
            let lacks_price = match (guest.paid, &guest.ticket) {
                (Some(_), _) => !held.has_price_of(guest),
                (None, Some(ticket)) => held.prices.is_empty() && priced_types.contains(ticket),
                (None, None) => false,
            };
            if tonight.is_fundraiser && lacks_price {
                repriced.push(name.to_string());
            }
        }
        if !repriced.is_empty() {
            // It is one notice for all, so the limit on notices does not drop it.
            self.notices.push(format!(
                "Takings does not have the price of this list's ticket for {}. If the list is right, note or correct it there.",
                first_of(repriced)
            ));
        }
    }

    /// A list that lacks most of those who paid ahead is no newer copy, but a further list.
    pub(super) fn tell_of_missing_tickets(
        &mut self,
        tonight: &Tonight,
        is_in_list: impl Fn(&Listing) -> bool,
    ) {
        let paid =
            tonight.listed.iter().filter(|it| !it.is_removed && tonight.held_by(it).is_paid_ahead);
        let (found, missing): (Vec<_>, Vec<_>) = paid.partition(|it| is_in_list(it));
        if (1..=found.len()).contains(&missing.len()) {
            self.notices.push(format!(
                "This list does not name {}, whose money is in the takings. Unless you changed the name, a ticket may have been given up or passed on. If so, remove that guest with a refund.",
                first_of(missing.iter().map(|it| it.shown_name()).collect())
            ));
        }
    }
}

fn first_of(mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMED {
        let others = names.drain(MOST_NAMED..).len();
        names.push(counted(others, "other"));
    }
    listed(names)
}
