//! The names by which this server may be reached, and the one that guests are shown.

use std::net::{IpAddr, Ipv4Addr};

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

pub(super) struct Site {
    port: u16,
    /// The first is the one that guests are shown.
    known: Vec<String>,
    on_lan: bool,
}

impl Site {
    pub(super) fn find(port: u16, options: &ServeOptions) -> Result<Self> {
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
        let own = if options.lan { lan_addresses() } else { Vec::new() };
        let mut known: Vec<String> =
            chosen.into_iter().chain(own.iter().map(Ipv4Addr::to_string)).collect();
        let on_lan = options.lan && !known.is_empty();
        known.extend(["127.0.0.1", "localhost"].map(String::from));
        Ok(Self { port, known, on_lan })
    }

    pub(super) fn is_on_lan(&self) -> bool {
        self.on_lan
    }

    /// For other devices.
    pub(super) fn url(&self, path: &str) -> String {
        format!("http://{}:{}{path}", self.known[0], self.port)
    }

    /// For the laptop itself, where it works whatever the Wi-Fi does.
    pub(super) fn local_url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// Whether a `Host` header names this server, and not a site whose name was pointed at it.
    pub(super) fn answers_to(&self, host: &str) -> bool {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        self.known.iter().any(|known| known.eq_ignore_ascii_case(name.map_or(host, |n| n.0)))
    }
}

/// The machine's addresses, the likeliest to be its Wi-Fi first.
fn lan_addresses() -> Vec<Ipv4Addr> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
        {
            found.push((doubts(&interface.name, address), address));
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
