//! Telling a list's new tickets from those that tonight's guests came in with.

use std::collections::HashMap;

use super::list::{GuestList, Invitee, stem};
use crate::words::{counted, listed};
use crate::{Label, RealMoney};

const MOST_NAMED: usize = 5;

/// What tonight knows of the ticket that a guest came in with, or of several after a merge.
pub(crate) struct Held {
    pub(crate) types: Vec<Label>,
    /// A free ticket has none.
    pub(crate) prices: Vec<RealMoney>,
}

/// Whether a guest of the list has the ticket that is held.
pub(super) type Fit = fn(&Held, &Invitee) -> bool;

/// Surest first. The host may have typed a price of their own, and then the type must do.
pub(super) const FITS: [Fit; 2] = [Held::is_ticket_of, Held::has_type_of];

impl Held {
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
        by_name.entry(stem(name.as_str())).or_default().push(at);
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
    /// A night that notes no prices has none that could be wrong.
    pub(super) fn tell_of_changed_tickets(
        &mut self,
        guests: &[Invitee],
        held: &[Option<&Held>],
        has_prices: bool,
    ) {
        let mut repriced = Vec::new();
        for (guest, held) in guests.iter().zip(held).filter_map(|it| Some((it.0, (*it.1)?))) {
            let name = &guest.name;
            if let Some((given, ticket)) = held.types.first().zip(guest.ticket.as_ref())
                && !held.has_type_of(guest)
            {
                self.notify(format!(
                    "{name} came in with {given}, and now has {ticket}. Change what they were given if need be."
                ));
            }
            if has_prices && guest.paid.is_some() && !held.has_price_of(guest) {
                repriced.push(name.to_string());
            }
        }
        if repriced.len() > MOST_NAMED {
            let others = repriced.drain(MOST_NAMED..).len();
            repriced.push(counted(others, "other"));
        }
        if !repriced.is_empty() {
            self.notify(format!(
                "Takings does not have the list's price for {}. If the list is right, note or correct it there.",
                listed(repriced)
            ));
        }
    }
}
