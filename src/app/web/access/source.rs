//! Where a request comes from, and what that allows it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use super::{Throttle, Viewer};
use crate::app::web::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// It may let in any number of people.
    Laptop,
    /// A device on the local network, which has that address to itself.
    Phone(IpAddr),
    /// An address on the internet, which a whole room may share. The proxy need not say which.
    Shared(Option<IpAddr>),
}

impl Source {
    pub(crate) fn direct(peer: IpAddr) -> Self {
        if peer == Ipv4Addr::LOCALHOST { Self::Laptop } else { Self::Phone(peer) }
    }

    /// The proxy adds the last entry of `X-Forwarded-For`. Any before it are the sender's own word.
    pub(crate) fn forwarded(header: &[u8]) -> Self {
        let last = header.rsplit(|&it| it == b',').next().and_then(|it| str::from_utf8(it).ok());
        let address = last.and_then(|it| it.trim().parse::<IpAddr>().ok());
        Self::Shared(address.map(|it| match it.to_canonical() {
            // One subscriber has every address that begins with these 64 bits.
            IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
            plain => plain,
        }))
    }

    /// Its address, if that tells one phone from another.
    pub(crate) fn phone(self) -> Option<IpAddr> {
        if let Self::Phone(address) = self { Some(address) } else { None }
    }
}

/// Who shares an allowance of requests and open pages.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Bearer(String, Option<Source>);

impl Bearer {
    /// The whole room has the night's code, so one who misuses it spends only their address's share.
    pub(crate) fn of(viewer: Viewer, secret: &str, source: Source) -> Self {
        Self(secret.into(), (viewer == Viewer::Display).then_some(source))
    }
}

/// Slows those who try one code after another.
#[derive(Default)]
pub(crate) struct Guesses {
    each: Throttle<Source>,
    /// Someone on the internet may have any number of addresses.
    internet: Throttle<()>,
}

impl Guesses {
    pub(crate) fn are_spent(&self, source: Source) -> bool {
        match source {
            Source::Shared(_) => {
                self.each.is_spent(&source, limits::SHARED_GUESS_RATE)
                    || self.internet.is_spent(&(), limits::ALL_GUESSES_RATE)
            }
            _ => self.each.is_spent(&source, limits::GUESS_RATE),
        }
    }

    pub(crate) fn note_wrong(&mut self, source: Source) {
        if let Source::Shared(_) = source {
            self.each.take(source, limits::SHARED_GUESS_RATE);
            self.internet.take((), limits::ALL_GUESSES_RATE);
        } else {
            self.each.take(source, limits::GUESS_RATE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_proxys_own_entry_counts() {
        for (header, address) in [
            (&b"127.0.0.1, 192.0.2.7"[..], "192.0.2.7"),
            (b"\xff,::ffff:192.0.2.7", "192.0.2.7"),
            (b"2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
            (b"192.0.2.7, unknown", ""),
            (b"", ""),
        ] {
            assert_eq!(Source::forwarded(header), Source::Shared(address.parse().ok()));
        }
    }
}
