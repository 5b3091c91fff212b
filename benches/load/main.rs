//! A full house on loopback: `cargo bench --features bench --bench load`.
//! Add `-- roulette` or `-- party` to run only that scenario.
//!
//! A scenario sets up a night, opens its [`screen::Screen`]s and returns the actions that it sent.
//! Timing them and checking the books is the same for every scenario.

#![allow(clippy::print_stdout)]

#[path = "../../tests/program/web/client.rs"]
mod client;
mod load_server;
mod outcome;
mod party;
mod party_page;
#[path = "../../tests/program/web/process.rs"]
mod process;
mod roulette;
mod screen;
#[path = "../support/mod.rs"]
mod support;

use anyhow::{Result, ensure};
use outcome::Outcome;

/// Each guest holds a feed, and another connection while acting.
const OPEN_FILES: u64 = 4096;

type Scenario = fn() -> Result<Outcome>;
const SCENARIOS: [(&str, Scenario); 2] = [("roulette", roulette::run), ("party", party::run)];

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(OPEN_FILES)?;
    // Cargo adds `--bench`.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    for name in &wanted {
        let is_known = SCENARIOS.iter().any(|(known, _)| known == name);
        ensure!(is_known, "there is no scenario called {name}; choose roulette or party");
    }
    for (name, run) in SCENARIOS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            run()?.report()?;
        }
    }
    Ok(())
}
