//! The machine's own addresses, and which of them phones are likeliest to share a network with.

use std::net::Ipv4Addr;

use if_addrs::IfAddr;

/// How the interfaces of containers, virtual machines and VPNs begin on Linux, macOS and Windows.
const VIRTUAL_STARTS: [&str; 13] = [
    "docker", "br-", "bridge", "veth", "vir", "vbox", "vmnet", "vmware", "tun", "utun", "tap",
    "wg", "zt",
];
/// Windows names a VPN's adapter after its maker.
const VPN_WORDS: [&str; 9] = [
    "vpn",
    "wintun",
    "wireguard",
    "tailscale",
    "zerotier",
    "nordlynx",
    "mullvad",
    "proton",
    "warp",
];
const WIFI_STARTS: [&str; 4] = ["wi-fi", "wifi", "wl", "wireless"];

/// The likeliest to be its Wi-Fi first.
pub(super) fn lan_addresses() -> Vec<Ipv4Addr> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IfAddr::V4(own) = &interface.addr
            && is_reachable(own.ip)
        {
            // A VPN is often point-to-point, and an unplugged cable may keep its address.
            let state = (!interface.is_oper_up(), interface.is_p2p());
            found.push(((state, doubts(&interface.name, own.ip, own.prefixlen)), own.ip));
        }
    }
    found.sort();
    found.into_iter().map(|(_, address)| address).collect()
}

/// A machine gives itself a link-local address when it has found no network, and one in
/// 192.0.0.0/29 when its network has only IPv6, as on some hotspots.
fn is_reachable(address: Ipv4Addr) -> bool {
    !address.is_loopback()
        && !address.is_link_local()
        && !matches!(address.octets(), [192, 0, 0, ..8])
}

/// Reasons to think that phones are not on this network, the weightiest first.
fn doubts(interface: &str, address: Ipv4Addr, prefix: u8) -> [bool; 5] {
    let name = interface.to_lowercase();
    let is_virtual = VIRTUAL_STARTS.iter().any(|it| name.starts_with(it))
        || VPN_WORDS.iter().any(|it| name.contains(it))
        // It has no room for a router and a phone.
        || prefix >= 30;
    // On Wi-Fi, an address that ends in 1 is the router's. If it is ours, the network is virtual.
    let is_gateway = address.octets()[3] == 1;
    // A VPN may have any name at all, so a name that says Wi-Fi counts for more than the address.
    let is_wifi = WIFI_STARTS.iter().any(|it| name.starts_with(it));
    [
        is_virtual,
        !is_wifi,
        !address.is_private(),
        is_gateway,
        !address.octets().starts_with(&[192, 168]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_is_preferred_to_the_networks_of_virtual_machines_and_vpns() {
        let own = |name| doubts(name, Ipv4Addr::new(10, 0, 0, 23), 24);
        for (interface, address, prefix) in [
            ("docker0", [172, 17, 0, 1], 16),
            ("vEthernet (WSL)", [192, 168, 16, 5], 20),
            ("VMware Network Adapter VMnet8", [192, 168, 40, 2], 24),
            ("Ethernet 3", [192, 168, 56, 1], 24),
            ("bridge100", [192, 168, 64, 2], 24),
            ("utun4", [10, 8, 0, 2], 24),
            ("OpenVPN Wintun", [192, 168, 255, 6], 24),
            ("office", [192, 168, 9, 2], 32),
        ] {
            let other = doubts(interface, address.into(), prefix);
            assert!(own("Wi-Fi") < other && own("en0") < other, "{interface}");
        }
        assert!(own("WLAN") < doubts("office", [192, 168, 9, 2].into(), 24));
    }

    #[test]
    fn an_address_that_no_phone_can_reach_is_never_offered() {
        let addresses = [[169, 254, 3, 4], [192, 0, 0, 2], [192, 0, 0, 7], [192, 0, 0, 8]];
        assert_eq!(addresses.map(|it| is_reachable(it.into())), [false, false, false, true]);
    }
}
