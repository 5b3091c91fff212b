//! A full house on loopback: `cargo bench --features bench --bench load`.
//!
//! A scenario sets up a night, opens its [`screen::Screen`]s and returns the actions that it sent.
//! Timing them and checking the books is the same for every scenario.

#![allow(clippy::print_stdout)]

#[path = "../../tests/program/web/client.rs"]
mod client;
mod outcome;
mod roulette;
mod screen;
#[path = "../../tests/program/web/server.rs"]
mod server;
#[path = "../support/mod.rs"]
mod support;
mod venue;

use anyhow::Result;

/// Each guest holds a feed, and another connection while acting.
const OPEN_FILES: u64 = 4096;

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(OPEN_FILES)?;
    roulette::run()?.report()
}
