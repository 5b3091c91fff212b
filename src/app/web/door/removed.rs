//! Knowing a removed guest at the door, and what the host is told of them.

use serde::Serialize;

use super::{Addresses, Applicant, Entrance, Guests, Questions};
use crate::app::web::access::Viewer;
use crate::engine::{GuestId, Listing, Roster};
use crate::name::{is_hasty_form, likeness};

/// What the name that an asker gave has to do with a guest who was removed.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "guest", rename_all = "snake_case")]
pub(crate) enum Claim {
    /// It is theirs, so a yes lists them again.
    Comeback(GuestId),
    /// It may be meant for theirs, but a yes makes a new guest.
    Alike(GuestId),
    /// It was either of those, and they have been put back since.
    PutBack(GuestId),
}

impl Claim {
    pub(crate) fn guest(self) -> GuestId {
        let (Self::Comeback(guest) | Self::Alike(guest) | Self::PutBack(guest)) = self;
        guest
    }
}

pub(super) fn claim(
    applicant: &Applicant,
    roster: &Roster,
    questions: &Questions,
) -> Option<Claim> {
    let Entrance::Named(name) = &applicant.entrance else { return None };
    let is_back = |&guest: &GuestId| {
        roster.is_listed(guest) && is_hasty_form(name.as_str(), &roster.shown_name(guest))
    };
    let put_back = questions.claim_of(&applicant.key).map(Claim::guest).filter(is_back);
    let comeback = roster.removed_as(name).map(Claim::Comeback);
    comeback.or(put_back.map(Claim::PutBack)).or(removed_like(applicant, roster).map(Claim::Alike))
}

/// A removed guest whom a new name could be meant for.
fn removed_like(applicant: &Applicant, roster: &Roster) -> Option<GuestId> {
    let Entrance::Named(typed) = &applicant.entrance else { return None };
    roster.check_name(typed, None).ok()?;
    let is_like = |it: &&Listing| is_hasty_form(typed.as_str(), &it.shown_name());
    roster.removed().find(is_like).map(|it| it.id)
}

/// A warning that this is a removed guest's browser, phone or name.
pub(super) fn recognition(
    applicant: &Applicant,
    guests: &Guests<'_>,
    addresses: &Addresses,
) -> Option<String> {
    let typed = match &applicant.entrance {
        Entrance::Named(name) => Some(name),
        Entrance::Listed(_) => applicant.own_name.as_ref(),
    };
    let is_theirs = |guest: &&Listing| {
        guests.keyring.holder_of(&applicant.key) == Some(Viewer::Guest(guest.id))
            || addresses.guests_at(applicant.source).any(|it| guests.roster.person(it) == guest.id)
            || typed.is_some_and(|name| likeness(name.as_str()) == likeness(&guest.shown_name()))
    };
    let guest = guests.roster.removed().find(is_theirs)?;
    Some(format!(" You removed them, as {}.", guest.shown_name()))
}

/// A warning that they were removed, and of what the name that they gave would do.
pub(super) fn warning(
    applicant: &Applicant,
    guests: &Guests<'_>,
    addresses: &Addresses,
) -> Option<String> {
    let removal = recognition(applicant, guests, addresses).or_else(|| {
        let name = guests.roster.shown_name(removed_like(applicant, guests.roster)?);
        Some(format!(" They may be {name}, whom you removed."))
    })?;
    let cost = match &applicant.entrance {
        Entrance::Named(name) if guests.roster.removed_as(name).is_some() => {
            guests.comeback_warning
        }
        Entrance::Named(name) if guests.roster.check_name(name, None).is_ok() => Some(
            "Under this name they are a new guest. For their old place, refuse, and have them type the old name.",
        ),
        _ => None,
    };
    Some(cost.map_or(removal.clone(), |cost| format!("{removal} {cost}")))
}
