//! The names by which this server may be reached, and the one that guests are shown.

use std::net::Ipv4Addr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use serde::Serialize;

use super::PublicUrl;
use super::interfaces::lan_addresses;
use crate::app::cli::ServeOptions;
use crate::app::shared_flags::usage;
use crate::money::all_digits;

/// From where guests can get to the server.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reach {
    /// It listens to this machine alone.
    Laptop,
    /// It would listen to a network, but has none.
    NoNetwork,
    Wifi,
    Internet,
}

pub(crate) struct Site {
    port: u16,
    listens_on_lan: bool,
    /// From `--address`.
    given: Option<String>,
    addresses: Mutex<Addresses>,
}

#[derive(Default)]
struct Addresses {
    /// The machine's own, the likeliest to be its Wi-Fi first.
    own: Vec<String>,
    /// By the flag, or by the host on the page.
    chosen: Option<String>,
    /// The chosen one was ours, and has gone. It is shown again if it comes back.
    is_chosen_gone: bool,
    public: Option<PublicUrl>,
    /// The one that was shown until the network changed.
    old: Option<String>,
}

impl Addresses {
    fn shown(&self) -> Option<&String> {
        self.chosen.as_ref().filter(|_| !self.is_chosen_gone).or(self.own.first())
    }

    /// Returns whether anything has changed.
    fn update(&mut self, own: Vec<String>) -> bool {
        let before = self.shown().cloned();
        // A name, or an address that was never ours such as a router's, cannot be seen to go.
        self.is_chosen_gone = self.chosen.as_ref().is_some_and(|chosen| {
            (self.is_chosen_gone || self.own.contains(chosen)) && !own.contains(chosen)
        });
        let has_changed = std::mem::replace(&mut self.own, own) != self.own;
        if self.shown() != before.as_ref() {
            self.old = self.old.take().or(before).filter(|old| Some(old) != self.shown());
        }
        has_changed
    }
}

impl Site {
    pub(crate) fn find(port: u16, options: &ServeOptions) -> Result<Self> {
        let chosen = options.address.as_deref().map(str::to_ascii_lowercase);
        if chosen.as_ref().is_some_and(|name| !is_host_name(name)) {
            return Err(usage(
                "--address",
                "give a name or IPv4 address alone, such as 192.168.1.20",
            ));
        }
        let addresses = Mutex::new(Addresses {
            chosen: chosen.clone(),
            public: options.public_url.clone(),
            ..Addresses::default()
        });
        let site = Self { port, listens_on_lan: options.lan, given: chosen, addresses };
        site.look_again();
        Ok(site)
    }

    fn addresses(&self) -> MutexGuard<'_, Addresses> {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Follows a change of network, and returns whether there was one.
    pub(crate) fn look_again(&self) -> bool {
        self.listens_on_lan && {
            let own = lan_addresses().iter().map(Ipv4Addr::to_string).collect();
            self.addresses().update(own)
        }
    }

    pub(crate) fn port(&self) -> u16 {
        self.port
    }

    pub(crate) fn reach(&self) -> Reach {
        let addresses = self.addresses();
        match addresses.shown() {
            _ if addresses.public.is_some() => Reach::Internet,
            _ if !self.listens_on_lan => Reach::Laptop,
            Some(_) => Reach::Wifi,
            None => Reach::NoNetwork,
        }
    }

    pub(crate) fn public(&self) -> Option<PublicUrl> {
        self.addresses().public.clone()
    }

    pub(crate) fn set_public(&self, url: Option<PublicUrl>) {
        self.addresses().public = url;
    }

    /// What guests could be shown, beginning with what they are.
    pub(crate) fn choices(&self) -> Vec<String> {
        let addresses = self.addresses();
        let others = addresses.own.iter().filter(|&it| Some(it) != addresses.shown());
        addresses.shown().into_iter().chain(others).cloned().collect()
    }

    /// Returns whether it is one of the choices. Choosing also says that the host knows of a change.
    pub(crate) fn choose(&self, address: &str) -> bool {
        let is_known = self.choices().iter().any(|it| it == address);
        if is_known {
            let mut addresses = self.addresses();
            (addresses.chosen, addresses.old) = (Some(address.to_owned()), None);
            addresses.is_chosen_gone = false;
        }
        is_known
    }

    pub(crate) fn old_address(&self) -> Option<String> {
        Some(self.addresses()).filter(|it| it.public.is_none())?.old.clone()
    }

    /// For other devices.
    pub(crate) fn url(&self, path: &str) -> String {
        let addresses = self.addresses();
        match (&addresses.public, addresses.shown()) {
            (Some(public), _) => format!("{public}{path}"),
            (None, Some(address)) => format!("http://{address}:{}{path}", self.port),
            (None, None) => self.local_url(path),
        }
    }

    /// For the laptop itself, where it works whatever the Wi-Fi does.
    pub(crate) fn local_url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// Whether a `Host` header names this machine, and not a site whose name was pointed at it.
    pub(crate) fn is_own(&self, host: &str) -> bool {
        let addresses = self.addresses();
        let own = addresses.own.iter().chain(&self.given).map(String::as_str);
        own.chain(["127.0.0.1", "localhost"]).any(|it| it.eq_ignore_ascii_case(name_in(host)))
    }

    /// Whether it names the public address. Some proxies leave out its port.
    pub(crate) fn is_public(&self, host: &str) -> bool {
        self.public().is_some_and(|it| name_in(it.authority()).eq_ignore_ascii_case(name_in(host)))
    }
}

/// A `Host` header without its port.
pub(super) fn name_in(host: &str) -> &str {
    let is_port = |it: &str| all_digits(it) && it.parse::<u16>().is_ok();
    host.rsplit_once(':').filter(|it| is_port(it.1)).map_or(host, |it| it.0)
}

pub(super) fn is_host_name(name: &str) -> bool {
    (1..=253).contains(&name.len())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '.' | '-'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_network_is_followed_and_the_old_address_noted_until_it_returns() {
        let mut addresses = Addresses::default();
        let mut change = |own: &[&str], chosen: Option<&str>| {
            addresses.chosen = chosen.map(String::from).or(addresses.chosen.take());
            addresses.update(own.iter().map(|&it| it.into()).collect());
            [addresses.shown().cloned(), addresses.old.clone()].map(Option::unwrap_or_default)
        };
        assert_eq!(change(&["home"], None), ["home", ""]);
        assert_eq!(change(&[], None), ["", "home"]);
        assert_eq!(change(&["hotspot"], None), ["hotspot", "home"]);
        assert_eq!(change(&["home", "cable"], None), ["home", ""]);
        assert_eq!(change(&["home", "cable"], Some("cable")), ["cable", ""]);
        assert_eq!(change(&["home"], None), ["home", "cable"]);
        assert_eq!(change(&[], None), ["", "cable"]);
        assert_eq!(change(&["home", "cable"], None), ["cable", ""]);
    }
}
