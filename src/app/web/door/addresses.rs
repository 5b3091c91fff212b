//! Which guests have come from each address, which a private tab does not change. It is kept among
//! the night's secrets, so that it outlasts a restart.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;

use crate::engine::GuestId;
use crate::words::joined;

/// How each address's name begins among the secrets.
const HOLDER: &str = "guests at ";

#[derive(Default)]
pub(crate) struct Addresses(HashMap<IpAddr, BTreeSet<GuestId>>);

impl Addresses {
    pub(crate) fn from_secrets(secrets: &[(String, String)]) -> Self {
        let read = |(holder, guests): &(String, String)| {
            let guests = guests.split(' ').flat_map(str::parse).map(GuestId).collect();
            Some((holder.strip_prefix(HOLDER)?.parse().ok()?, guests))
        };
        Self(secrets.iter().filter_map(read).collect())
    }

    /// Returns a secret's name and its text, if this is news that must be kept.
    pub(super) fn note(&mut self, address: IpAddr, guest: GuestId) -> Option<[String; 2]> {
        let guests = self.0.entry(address).or_default();
        guests
            .insert(guest)
            .then(|| [format!("{HOLDER}{address}"), joined(guests.iter().map(|it| it.0), " ")])
    }

    pub(super) fn guests_at(&self, address: IpAddr) -> impl Iterator<Item = GuestId> {
        self.0.get(&address).into_iter().flatten().copied()
    }
}
