//! Telling a list's new tickets from those that tonight's guests came in with.

use std::collections::HashMap;

use super::list::{Invitee, stem};
use crate::engine::{GuestId, Roster};
use crate::name::likeness;
use crate::takings::{Payment, Status, Takings};
use crate::{Label, RealMoney};

/// What tonight knows of the ticket that a guest came in with.
#[derive(Default)]
pub(crate) struct Held {
    pub(super) types: Vec<Label>,
    /// A free ticket has none. One that was refunded or taken back is still not a new one.
    pub(super) prices: Vec<RealMoney>,
    /// The prices that count now.
    pub(super) counted: Vec<RealMoney>,
    /// How many of those were paid before the night.
    pub(super) paid_ahead: usize,
    /// Whose it is now, if a merge has passed it on.
    pub(super) passed_to: Option<GuestId>,
}

/// Whether a guest of the list has the ticket that is held.
pub(super) type Fit = fn(&Held, &Invitee) -> bool;

/// Surest first. The host may have typed a price of their own, and then the type must do.
pub(super) const FITS: [Fit; 2] = [Held::is_ticket_of, Held::has_type_of];

impl Held {
    /// `listed_with` gives the type of a guest's ticket, if the game keeps any.
    pub(crate) fn by_each<'a>(
        roster: &Roster,
        takings: &Takings,
        listed_with: impl Fn(GuestId) -> Option<&'a Label>,
    ) -> HashMap<GuestId, Self> {
        let admissions = takings.admissions();
        let held = |guest| {
            let entries = admissions.get(&guest).into_iter().flatten();
            // What is noted at the door has any words for a label.
            let ahead = entries.clone().filter(|it| it.0.paid_by == Some(Payment::Ahead));
            let standing = entries.clone().filter(|it| it.1 == Status::Stands);
            let labels = ahead.clone().filter_map(|it| it.0.label.clone());
            Self {
                types: listed_with(guest).cloned().into_iter().chain(labels).collect(),
                prices: entries.map(|it| it.0.amount).collect(),
                counted: standing.map(|it| it.0.amount).collect(),
                paid_ahead: ahead.filter(|it| it.1 == Status::Stands).count(),
                passed_to: Some(roster.person(guest)).filter(|&it| it != guest),
            }
        };
        roster.all().iter().map(|it| (it.id, held(it.id))).collect()
    }

    pub(super) fn has_type_of(&self, guest: &Invitee) -> bool {
        let Some(ticket) = &guest.ticket else { return false };
        self.types.contains(ticket) || self.types.contains(&ticket.as_1_1_stored_it())
    }

    fn is_ticket_of(&self, guest: &Invitee) -> bool {
        let paid = guest.paid.unwrap_or_default();
        (self.prices.contains(&paid) || self.prices.is_empty() && paid == RealMoney::ZERO)
            && (self.types.is_empty() || self.has_type_of(guest))
    }
}

/// Of the tickets under one name, which is Ada's and which her guest's depends on how the list is
/// sorted. This gives each who has `held` one theirs, so that the new places get the new tickets.
pub(super) fn share_out(guests: &mut [Invitee], held: &[Option<&Held>]) {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (at, guest) in guests.iter().enumerate() {
        let name = guest.plus_one_of.as_ref().unwrap_or(&guest.name);
        by_name.entry(likeness(&stem(name.as_str()))).or_default().push(at);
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
