//! Knowing a removed guest at the door, and what the host is told of them.

use serde::Serialize;

use super::questions::turned_away;
use super::{Addresses, Applicant, Entrance, Guests, Questions};
use crate::app::web::access::Viewer;
use crate::app::web::problem::Reply;
use crate::engine::{GuestId, Listing};
use crate::name::{is_hasty_form, likeness};
use crate::words::joined;

/// What the name that an asker gave has to do with a guest who was removed.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "guest", rename_all = "snake_case")]
pub(crate) enum Claim {
    /// It is theirs, so a yes lists them again.
    Comeback(GuestId),
    /// It may be meant for theirs, but a plain yes makes a new guest.
    Alike(GuestId),
    /// It is theirs, and they have been put back since it was given.
    PutBack(GuestId),
}

impl Claim {
    pub(crate) fn guest(self) -> GuestId {
        let (Self::Comeback(guest) | Self::Alike(guest) | Self::PutBack(guest)) = self;
        guest
    }
}

/// A phone at the door, beside all that a removed guest could be known by.
pub(super) struct Recognition<'a> {
    pub(super) applicant: &'a Applicant,
    pub(super) guests: &'a Guests<'a>,
    pub(super) addresses: &'a Addresses,
}

impl Recognition<'_> {
    /// It fails if the host said no, and the guest has come back since.
    pub(super) fn claim(&self, questions: &Questions) -> Reply<Option<Claim>> {
        let Some(name) = self.applicant.entrance.name() else { return Ok(None) };
        let roster = self.guests.roster;
        if let Some(guest) = roster.removed_as(name) {
            return Ok(Some(Claim::Comeback(guest)));
        }
        let earlier = questions.claim_of(&self.applicant.key, name);
        match earlier.filter(|(claim, _)| roster.is_listed(claim.guest())) {
            Some((_, Some(false))) => Err(turned_away()),
            Some((Claim::Comeback(guest) | Claim::PutBack(guest), _)) => {
                Ok(Some(Claim::PutBack(guest)))
            }
            // It is still only a guess that they are that guest.
            Some((claim @ Claim::Alike(_), _)) if roster.check_name(name, None).is_ok() => {
                Ok(Some(claim))
            }
            _ => Ok(self.alike().map(Claim::Alike)),
        }
    }

    /// A warning that this is a removed guest's browser, phone or name.
    pub(super) fn removal(&self) -> Option<String> {
        let typed = self.applicant.entrance.name().or(self.applicant.own_name.as_ref());
        let looks = typed.map(|it| likeness(it.as_str()));
        let is_theirs = |guest: &&Listing| {
            self.is_phone_of(guest.id) || looks == Some(likeness(&guest.shown_name()))
        };
        let guest = self.guests.roster.removed().find(is_theirs)?;
        Some(format!(" You removed them, as {}.", guest.shown_name()))
    }

    /// A warning that they were removed, or may have been, and of what their name would do.
    pub(super) fn warning(&self) -> Option<String> {
        let (roster, alike) = (self.guests.roster, self.alike());
        let removal = self.removal().or_else(|| {
            let names = joined(self.likeliest().iter().map(|it| it.shown_name()), " or ");
            (!names.is_empty()).then(|| format!(" They may be {names}, whom you removed."))
        })?;
        let cost = match &self.applicant.entrance {
            Entrance::Named(name) if roster.removed_as(name).is_some() => {
                self.guests.comeback_warning
            }
            // The host's page then offers both ways in.
            _ if alike.is_some() => None,
            Entrance::Named(name) if roster.check_name(name, None).is_ok() => Some(
                "Under this name they are a new guest. For their old place, refuse, and have them type the old name.",
            ),
            _ => Some(
                "This is the place of another name. If they want their old one, refuse, and have them type the old name.",
            ),
        };
        Some(cost.map_or(removal.clone(), |cost| format!("{removal} {cost}")))
    }

    /// The removed guest whom a new name is likeliest to be meant for, unless several are as likely.
    fn alike(&self) -> Option<GuestId> {
        match self.likeliest()[..] {
            [guest] => Some(guest.id),
            _ => None,
        }
    }

    /// This phone's own guest comes first, under any name, and then any whose name has no other words.
    fn likeliest(&self) -> Vec<&Listing> {
        let Some(typed) = self.applicant.entrance.name() else { return Vec::new() };
        let likelihood = |it: &Listing| {
            let name = it.shown_name();
            (is_hasty_form(typed.as_str(), &name), is_hasty_form(&name, typed.as_str()))
        };
        let roster = self.guests.roster;
        let is_free = roster.check_name(typed, None).is_ok();
        let mut alike =
            Vec::from_iter(roster.removed().filter(|it| is_free && self.is_phone_of(it.id)));
        if alike.is_empty() {
            alike.extend(roster.removed_like(typed));
        }
        let best = alike.iter().map(|it| likelihood(it)).max();
        alike.retain(|it| Some(likelihood(it)) == best);
        alike
    }

    fn is_phone_of(&self, guest: GuestId) -> bool {
        let Self { applicant, guests, addresses } = self;
        guests.keyring.holder_of(&applicant.key) == Some(Viewer::Guest(guest))
            || addresses.guests_at(applicant.source).any(|it| guests.roster.person(it) == guest)
    }
}
