//! The games in a terminal: answers become commands, and events become lines.

mod bunco;
mod bunco_screens;
mod dialogue;
mod halt;
mod input;
mod resuming;
mod roulette;

use std::path::Path;

use anyhow::Result;
use dialogue::Console;
pub(crate) use halt::Interrupted;
use halt::{Halt, retry};

use super::cli::{BuncoOptions, Command, RouletteOptions, ServeOptions};

pub(crate) fn play_bunco(folder: &Path, options: &BuncoOptions) -> Result<()> {
    Console::run(|console| bunco::play(console, folder, options)).map(drop)
}

pub(crate) fn run_casino(folder: &Path, options: &RouletteOptions) -> Result<()> {
    Console::run(|console| roulette::run(console, folder, options)).map(drop)
}

/// Asks a question to which only a typed yes agrees. It is `None` if the input ends first.
pub(crate) fn ask_to_be_sure(question: &str) -> Result<Option<bool>> {
    Console::run(|console| console.yes_or_no(question, false))
}

/// The menu that `parlor` alone opens.
pub(crate) fn choose_game() -> Result<Option<Command>> {
    let options = [
        "Play Bunco",
        "Run a roulette floor",
        "Host a night in the browser, on this computer alone",
        "Host a night in the browser, with guests' phones on this Wi-Fi",
        "Play roulette by yourself",
        "Quit",
    ];
    let serve = |lan| Command::Serve(ServeOptions { lan, open: true, ..ServeOptions::default() });
    Ok(match Console::run(|console| console.menu("Welcome to Parlor", &options))? {
        Some(1) => Some(Command::Bunco(BuncoOptions::default())),
        Some(2) => Some(Command::Roulette(RouletteOptions::default())),
        Some(3) => Some(serve(false)),
        Some(4) => Some(serve(true)),
        Some(5) => {
            Some(Command::Roulette(RouletteOptions { solo: true, ..RouletteOptions::default() }))
        }
        _ => None,
    })
}
