//! Which guests have come from each address, which a private tab does not change. It is kept among
//! the night's secrets, so that it outlasts a restart.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;

use crate::app::web::access::Source;
use crate::engine::GuestId;

/// How the name of each row begins. A row holds one guest's number, and ends with their address.
const HOLDER: &str = "address of ";

#[derive(Default)]
pub(crate) struct Addresses(HashMap<IpAddr, BTreeSet<GuestId>>);

impl Addresses {
    pub(crate) fn from_secrets(secrets: &[(String, String)]) -> Self {
        let read = |(holder, guest): &(String, String)| {
            let (_, address) = holder.strip_prefix(HOLDER)?.split_once(' ')?;
            Some((address.parse().ok()?, GuestId(guest.parse().ok()?)))
        };
        let mut addresses = Self::default();
        for (address, guest) in secrets.iter().filter_map(read) {
            addresses.note(address, guest);
        }
        addresses
    }

    /// Returns a row's name and its text, if this is news that must be kept.
    pub(super) fn note(&mut self, address: IpAddr, guest: GuestId) -> Option<[String; 2]> {
        let is_new = self.0.entry(address).or_default().insert(guest);
        is_new.then(|| [format!("{HOLDER}{} {address}", guest.0), guest.0.to_string()])
    }

    pub(super) fn guests_at(&self, source: Source) -> impl Iterator<Item = GuestId> {
        source.phone().and_then(|it| self.0.get(&it)).into_iter().flatten().copied()
    }
}
