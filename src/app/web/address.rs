//! The names by which this server may be reached, and the one that guests are shown.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::Result;

use crate::app::cli::{ServeOptions, usage};

/// How the interfaces of containers, virtual machines and VPNs begin. Phones are not on those.
const UNLIKELY_INTERFACES: [&str; 8] =
    ["docker", "br-", "veth", "vir", "vmnet", "tun", "utun", "wg"];

pub(super) struct Site {
    port: u16,
    shown: String,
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
        Ok(Self { port, shown: known[0].clone(), known, on_lan })
    }

    pub(super) fn is_on_lan(&self) -> bool {
        self.on_lan
    }

    /// For other devices.
    pub(super) fn url(&self, path: &str) -> String {
        format!("http://{}:{}{path}", self.shown, self.port)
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
            let unlikely =
                UNLIKELY_INTERFACES.iter().any(|start| interface.name.starts_with(start));
            let is_home = address.octets().starts_with(&[192, 168]);
            found.push(((unlikely, !address.is_private(), !is_home), address));
        }
    }
    found.sort();
    found.into_iter().map(|(_, address)| address).collect()
}
