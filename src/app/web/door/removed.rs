//! Knowing a removed guest at the door, and what the host is told of them.

use serde::Serialize;

use super::questions::turned_away;
use super::{Addresses, Applicant, Entrance, Guests, Questions};
use crate::Name;
use crate::app::web::access::Viewer;
use crate::app::web::problem::Reply;
use crate::engine::{GuestId, Listing, Roster};
use crate::name::likeness;
use crate::plain_name::PlainName;
use crate::words::joined;

/// What a name has to do with the guests who were removed.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Claim {
    /// It is this one's, so a yes lists them again.
    Comeback { guest: GuestId },
    /// It may be meant for any of these, but a plain yes makes a new guest.
    Alike { guests: Vec<GuestId> },
    /// It is this one's, and they have been put back since it was given.
    PutBack { guest: GuestId },
}

impl Claim {
    /// By each name alone, as when the host types it.
    pub(crate) fn of_each(names: &[Name], roster: &Roster) -> Vec<Option<Self>> {
        let removed_like = roster.removed_like();
        let claim = |name| {
            let alike = Self::alike(&removed_like(name))?;
            Some(roster.removed_as(name).map_or(alike, |guest| Self::Comeback { guest }))
        };
        names.iter().map(claim).collect()
    }

    fn alike(guests: &[&Listing]) -> Option<Self> {
        let guests = Vec::from_iter(guests.iter().map(|it| it.id));
        (!guests.is_empty()).then_some(Self::Alike { guests })
    }

    /// Whether anyone whom it may mean is on the list again.
    pub(super) fn is_back(&self, roster: &Roster) -> bool {
        match self {
            Self::Comeback { guest } | Self::PutBack { guest } => roster.is_listed(*guest),
            Self::Alike { guests } => guests.iter().any(|&it| roster.is_listed(it)),
        }
    }
}

/// A phone at the door, beside all that a removed guest could be known by.
pub(super) struct Recognition<'a> {
    pub(super) applicant: &'a Applicant,
    pub(super) guests: &'a Guests<'a>,
    /// The removed guests whose browser or phone this is.
    owners: Vec<&'a Listing>,
    /// The removed guests whom a new name is likeliest to be meant for.
    likeliest: Vec<&'a Listing>,
}

impl<'a> Recognition<'a> {
    pub(super) fn new(
        applicant: &'a Applicant,
        guests: &'a Guests<'a>,
        addresses: &Addresses,
    ) -> Self {
        let (roster, holder) = (guests.roster, guests.keyring.holder_of(&applicant.key));
        let is_owner = |guest: &&Listing| {
            holder == Some(Viewer::Guest(guest.id))
                || addresses.guests_at(applicant.source).any(|it| roster.person(it) == guest.id)
        };
        let owners = Vec::from_iter(roster.removed().filter(is_owner));
        let typed = applicant.entrance.name();
        let likeliest = typed.map(|it| likeliest(it, &owners, roster)).unwrap_or_default();
        Self { applicant, guests, owners, likeliest }
    }

    /// It fails if the host said no, and the guest has come back since.
    pub(super) fn claim(&self, questions: &Questions) -> Reply<Option<Claim>> {
        let Some(name) = self.applicant.entrance.name() else { return Ok(None) };
        let roster = self.guests.roster;
        if let Some(guest) = roster.removed_as(name) {
            return Ok(Some(Claim::Comeback { guest }));
        }
        let earlier = questions.claim_of(&self.applicant.key, name);
        match earlier.filter(|(claim, _)| claim.is_back(roster)) {
            Some((_, Some(false))) => Err(turned_away()),
            Some((Claim::Comeback { guest } | Claim::PutBack { guest }, _)) => {
                Ok(Some(Claim::PutBack { guest }))
            }
            // It is still only a guess that they are that guest.
            Some((claim @ Claim::Alike { .. }, _)) if roster.check_name(name, None).is_ok() => {
                Ok(Some(claim))
            }
            _ => Ok(Claim::alike(&self.likeliest)),
        }
    }

    /// A warning that this is a removed guest's browser, phone or name.
    pub(super) fn removal(&self) -> Option<String> {
        let typed = self.applicant.entrance.name().or(self.applicant.own_name.as_ref());
        let looks = typed.map(|it| likeness(it.as_str()));
        let is_theirs = |guest: &&Listing| {
            self.owners.iter().any(|it| it.id == guest.id)
                || looks == Some(likeness(&guest.shown_name()))
        };
        let guest = self.guests.roster.removed().find(is_theirs)?;
        Some(format!(" You removed them, as {}.", guest.shown_name()))
    }

    /// A warning that they were removed, or may have been, and of what their name would do.
    pub(super) fn warning(&self) -> Option<String> {
        let roster = self.guests.roster;
        let removal = self.removal().or_else(|| {
            let names = joined(self.likeliest.iter().map(|it| it.shown_name()), " or ");
            (!names.is_empty()).then(|| format!(" They may be {names}, whom you removed."))
        })?;
        let cost = match &self.applicant.entrance {
            Entrance::Named(name) if roster.removed_as(name).is_some() => {
                self.guests.comeback_warning
            }
            // The host's page then offers both ways in.
            _ if self.likeliest.len() == 1 => None,
            Entrance::Named(name) if roster.check_name(name, None).is_ok() => Some(
                "Under this name they are a new guest. For their old place, refuse, and have them type the old name.",
            ),
            _ => Some(
                "This is the place of another name. If they want their old one, refuse, and have them type the old name.",
            ),
        };
        Some(cost.map_or(removal.clone(), |cost| format!("{removal} {cost}")))
    }
}

/// The phone's own guests come first, under any name, and then any whose name has no other words.
fn likeliest<'a>(typed: &Name, owners: &[&'a Listing], roster: &'a Roster) -> Vec<&'a Listing> {
    let plain = PlainName::new(typed.as_str());
    let likelihood = |it: &Listing| {
        let name = PlainName::new(&it.shown_name());
        (plain.could_mean(&name), name.could_mean(&plain))
    };
    let mut alike = match owners {
        [_, ..] if roster.check_name(typed, None).is_ok() => owners.to_vec(),
        _ => roster.removed_like()(typed),
    };
    let best = alike.iter().map(|it| likelihood(it)).max();
    alike.retain(|it| Some(likelihood(it)) == best);
    alike
}
