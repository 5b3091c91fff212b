//! The names by which this server may be reached, and the one that guests are shown.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use crate::app::cli::ServeOptions;
use crate::app::shared_flags::usage;

/// How the interfaces of containers, virtual machines and VPNs begin on Linux, macOS and Windows.
const UNLIKELY_INTERFACES: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "vir",
    "vbox",
    "vmnet",
    "vmware",
    "tailscale",
    "tun",
    "utun",
    "wg",
];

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
    /// The one that was shown until the network changed.
    old: Option<String>,
}

impl Addresses {
    fn shown(&self) -> Option<&String> {
        self.chosen.as_ref().or(self.own.first())
    }

    /// Returns whether anything has changed.
    fn update(&mut self, own: Vec<String>) -> bool {
        let before = self.shown().cloned();
        // A name, or an address that was never ours such as a router's, cannot be seen to go.
        self.chosen.take_if(|chosen| self.own.contains(chosen) && !own.contains(chosen));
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
        let is_part_of_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-');
        if chosen.as_ref().is_some_and(|name| {
            !(1..=253).contains(&name.len()) || !name.chars().all(is_part_of_name)
        }) {
            return Err(usage(
                "--address",
                "give a name or IPv4 address alone, such as 192.168.1.20",
            ));
        }
        let addresses = Mutex::new(Addresses { chosen: chosen.clone(), ..Addresses::default() });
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

    pub(crate) fn is_on_lan(&self) -> bool {
        self.listens_on_lan && self.addresses().shown().is_some()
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
        }
        is_known
    }

    pub(crate) fn old_address(&self) -> Option<String> {
        self.addresses().old.clone()
    }

    /// For other devices.
    pub(crate) fn url(&self, path: &str) -> String {
        let addresses = self.addresses();
        format!("http://{}:{}{path}", addresses.shown().map_or("127.0.0.1", |it| it), self.port)
    }

    /// For the laptop itself, where it works whatever the Wi-Fi does.
    pub(crate) fn local_url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// Whether a `Host` header names this server, and not a site whose name was pointed at it.
    pub(crate) fn answers_to(&self, host: &str) -> bool {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        let addresses = self.addresses();
        let own = addresses.own.iter().chain(&self.given).map(String::as_str);
        let mut known = own.chain(["127.0.0.1", "localhost"]);
        known.any(|known| known.eq_ignore_ascii_case(name.map_or(host, |it| it.0)))
    }
}

/// The machine's addresses, the likeliest to be its Wi-Fi first.
fn lan_addresses() -> Vec<Ipv4Addr> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
        {
            // A VPN is point-to-point, and an unplugged cable may keep its address.
            let state = (!interface.is_oper_up(), interface.is_p2p());
            found.push(((state, doubts(&interface.name, address)), address));
        }
    }
    found.sort();
    found.into_iter().map(|(_, address)| address).collect()
}

/// Reasons to think that phones are not on this network, the weightiest first.
fn doubts(interface: &str, address: Ipv4Addr) -> [bool; 4] {
    let name = interface.to_lowercase();
    let is_virtual = UNLIKELY_INTERFACES.iter().any(|start| name.starts_with(start));
    // On Wi-Fi, an address that ends in 1 is the router's. If it is ours, the network is virtual.
    let is_gateway = address.octets()[3] == 1;
    [is_virtual, !address.is_private(), is_gateway, !address.octets().starts_with(&[192, 168])]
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
    }

    #[test]
    fn wifi_is_preferred_to_the_networks_of_virtual_machines_and_vpns() {
        let wifi = doubts("Wi-Fi", Ipv4Addr::new(10, 0, 0, 23));
        for (interface, address) in [
            ("docker0", [172, 17, 0, 1]),
            ("vEthernet (WSL)", [192, 168, 16, 5]),
            ("VMware Network Adapter VMnet8", [192, 168, 40, 2]),
            ("Ethernet 3", [192, 168, 56, 1]),
            ("bridge100", [192, 168, 64, 2]),
            ("utun4", [10, 8, 0, 2]),
        ] {
            assert!(wifi < doubts(interface, address.into()), "{interface}");
        }
    }
}
