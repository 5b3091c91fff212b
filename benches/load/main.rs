//! A full house on loopback: `cargo bench --features bench --bench load`.
//! Add `--` and the names of some scenarios to run only those.
//!
//! A scenario sets up a night, opens its [`screen::Screen`]s and returns the actions that it sent.
//! Timing them and checking the books is the same for every scenario.

#![allow(clippy::print_stdout)]

#[path = "../../tests/program/web/changes.rs"]
mod changes;
#[path = "../../tests/program/web/client.rs"]
mod client;
mod load_server;
mod long_list;
mod outcome;
mod party;
mod party_page;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/program/web/process.rs"]
mod process;
mod room;
mod roulette;
mod screen;
#[path = "../support/mod.rs"]
mod support;
mod traffic;

use anyhow::{Result, ensure};
use load_server::Disk;

/// Each guest holds a feed, and another connection while acting.
const OPEN_FILES: u64 = 16384;

type Scenario = fn() -> Result<()>;
const SCENARIOS: [(&str, Scenario); 10] = [
    ("roulette", || roulette::run(500, Disk::Real)?.report()),
    ("party", || party::run()?.report()),
    ("slow-1000", || roulette::run(1000, Disk::Slow)?.report()),
    ("slow-2000", || roulette::run(2000, Disk::Slow)?.report()),
    ("room", || room::run()?.report()),
    ("traffic-300", || traffic::run(300, Disk::Real)?.report()),
    ("traffic-1000", || traffic::run(1000, Disk::Real)?.report()),
    ("traffic-3000", || traffic::run(3000, Disk::Real)?.report()),
    ("slow-3000", || traffic::run(3000, Disk::Slow)?.report()),
    ("list", long_list::run),
];

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(OPEN_FILES)?;
    // Cargo adds `--bench`.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    for name in &wanted {
        let known = SCENARIOS.map(|(known, _)| known);
        ensure!(known.contains(&name.as_str()), "{name} is no scenario; choose from {known:?}");
    }
    for (name, run) in SCENARIOS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            run()?;
        }
    }
    Ok(())
}
