//! Telling a buyer's new tickets from those that tonight's guests came in with.

use std::collections::{HashMap, HashSet};

use super::list::{GuestList, Invitee};
use crate::engine::Listing;
use crate::plain_name::PlainName;
use crate::words::{counted, listed};
use crate::{Label, RealMoney};

const MOST_NAMED: usize = 5;

/// What tonight knows of the ticket that a guest came in with.
#[derive(Default)]
pub(crate) struct Held {
    /// Its type, if the game keeps any.
    pub(crate) ticket: Option<Label>,
    /// There is none for a free ticket, and may be several after a merge.
    pub(crate) prices: Vec<RealMoney>,
}

impl Held {
    fn has_type_of(&self, guest: &Invitee) -> bool {
        let is_stored = |it: &Label, held: &Label| it == held || it.as_1_1_stored_it() == *held;
        guest
            .ticket
            .as_ref()
            .zip(self.ticket.as_ref())
            .is_some_and(|(it, held)| is_stored(it, held))
    }

    fn has_price_of(&self, guest: &Invitee) -> bool {
        let paid = guest.paid.unwrap_or_default();
        self.prices.contains(&paid) || self.prices.is_empty() && paid == RealMoney::ZERO
    }

    fn is_ticket_of(&self, guest: &Invitee) -> bool {
        self.has_price_of(guest) && (self.ticket.is_none() || self.has_type_of(guest))
    }
}

/// The place that a guest of the list has already, and its ticket.
pub(super) type Place<'a> = Option<(&'a Listing, &'a Held)>;

/// A newer list may have a buyer's tickets in another order. This gives each place the one that it
/// came in with, so that the new places are left the new tickets.
pub(super) fn share_out(guests: &mut [Invitee], places: &[Place<'_>]) {
    for mut unsettled in interchangeable(guests, places) {
        // The host may have typed a price of their own, so at last the type must do.
        for fits in [Held::is_ticket_of, Held::has_type_of] {
            let fits = |at: usize, guest: &Invitee| places[at].is_some_and(|it| fits(it.1, guest));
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

/// Each buyer's guests, but for any whose own name is on their place and on just one ticket.
fn interchangeable(
    guests: &[Invitee],
    places: &[Place<'_>],
) -> impl Iterator<Item = Vec<usize>> + use<> {
    let bringers: HashSet<_> =
        guests.iter().filter_map(|it| Some(it.plus_one_of.as_ref()?.as_str())).collect();
    let mut by_buyer = HashMap::<_, Vec<_>>::new();
    for (at, guest) in guests.iter().enumerate() {
        let is_certain = guest.plus_one_of.is_none()
            && !bringers.contains(guest.name.as_str())
            && places[at].is_some_and(|it| it.0.name.as_ref() == Some(&guest.name));
        if let Some(buyer) = guest.booking.buyer.as_ref().filter(|_| !is_certain) {
            by_buyer.entry(PlainName::new(buyer)).or_default().push(at);
        }
    }
    by_buyer.into_values()
}

impl GuestList {
    pub(super) fn tell_of_changed_tickets(&mut self, guests: &[Invitee], places: &[Place<'_>]) {
        let mut repriced = Vec::new();
        for (guest, (_, held)) in guests.iter().zip(places).filter_map(|it| Some((it.0, (*it.1)?)))
        {
            let name = &guest.name;
            if let Some((given, ticket)) = held.ticket.as_ref().zip(guest.ticket.as_ref())
                && !held.has_type_of(guest)
            {
                self.notify(format!(
                    "{name} came in with {given}, and now has {ticket}. Change their cash or type if need be."
                ));
            }
            if guest.paid.is_some() && !held.prices.is_empty() && !held.has_price_of(guest) {
                repriced.push(name.to_string());
            }
        }
        if repriced.len() > MOST_NAMED {
            let others = repriced.drain(MOST_NAMED..).len();
            repriced.push(counted(others, "other"));
        }
        if !repriced.is_empty() {
            self.notify(format!(
                "The list's price is not the one under Takings for {}. If the list is right, correct it there.",
                listed(repriced)
            ));
        }
    }
}
