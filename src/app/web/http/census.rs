//! How many connections there are, and which must make way for another.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::app::web::limits;

#[derive(Clone, Default)]
pub(super) struct Census(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    open: usize,
    by_address: HashMap<IpAddr, usize>,
    /// All but the feeds of those who were let in, oldest first.
    dispensable: BTreeMap<u64, Arc<Notify>>,
    last_number: u64,
}

/// A connection's place in the census, which it gives up when this is dropped.
pub(super) struct Connection {
    pub(super) peer: IpAddr,
    number: u64,
    eviction: Arc<Notify>,
    census: Census,
}

impl Census {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A flood of idle connections pushes out only its own kind, so a request always gets its turn.
    pub(super) fn admit(&self, peer: IpAddr) -> Option<Connection> {
        let mut counts = self.counts();
        let own = counts.by_address.get(&peer).copied().unwrap_or(0);
        let has_share = peer.is_loopback() || own < limits::CONNECTIONS_PER_ADDRESS;
        if !has_share || counts.open >= limits::CONNECTIONS && !counts.evict() {
            return None;
        }
        let (number, eviction) = (counts.last_number + 1, Arc::default());
        (counts.open, counts.last_number) = (counts.open + 1, number);
        counts.by_address.insert(peer, own + 1);
        counts.dispensable.insert(number, Arc::clone(&eviction));
        Some(Connection { peer, number, eviction, census: self.clone() })
    }

    /// Returns whether there was a connection to close.
    pub(super) fn make_room(&self) -> bool {
        self.counts().evict()
    }
}

impl Counts {
    fn evict(&mut self) -> bool {
        self.dispensable.pop_first().inspect(|(_, eviction)| eviction.notify_one()).is_some()
    }
}

impl Connection {
    /// Does `work`, unless the connection must make way first.
    pub(super) async fn unless_evicted<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = work => Some(done),
            () = self.eviction.notified() => None,
        }
    }

    pub(super) fn keep(&self) {
        self.census.counts().dispensable.remove(&self.number);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut counts = self.census.counts();
        counts.open -= 1;
        counts.dispensable.remove(&self.number);
        let others = counts.by_address.remove(&self.peer).unwrap_or(1) - 1;
        counts.by_address.extend((others > 0).then_some((self.peer, others)));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection() {
        let (census, phone) = (Census::default(), IpAddr::from([192, 0, 2, 1]));
        let mut open: Vec<_> = (0..100).filter_map(|_| census.admit(phone)).collect();
        assert_eq!(open.len(), limits::CONNECTIONS_PER_ADDRESS);
        open.pop();
        assert!(census.admit(phone).is_some());
    }

    #[test]
    fn a_flood_through_a_proxy_closes_its_own_oldest_and_no_feed() {
        let census = Census::default();
        let admit = || census.admit([127, 0, 0, 1].into()).unwrap();
        let is_evicted = |it: &&Connection| it.eviction.notified().now_or_never().is_some();
        let feed = admit();
        feed.keep();
        let flood: Vec<_> = (0..limits::CONNECTIONS + 9).map(|_| admit()).collect();
        let evicted: Vec<_> =
            flood.iter().chain([&feed]).filter(is_evicted).map(|it| it.number).collect();
        assert_eq!(evicted, Vec::from_iter(2..12));
    }
}
