//! The program: all I/O, the clock and the system's randomness.

mod cli;
mod commands;
mod console;
mod import;
mod interrupt;
#[cfg(feature = "bench")]
pub(crate) mod long_night;
mod night;
mod output;
mod records;
mod safekeeping;
mod shared_flags;
mod store;
mod system;
mod web;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use commands::{analysis, guest_list, season};
use output::{BAD, notify, print, styled};
use records::season::SeasonOf;
#[cfg(test)]
pub(crate) use {
    night::replay::Observer,
    records::{CasinoLedger, PartyLedger},
};

const WRONG_USAGE: u8 = 2;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    interrupt::install(matches!(cli.command, Some(Command::Serve(_))));
    let outcome = dispatch(cli);
    interrupt::yield_to_handler();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<console::Interrupted>() => {
            interrupt::acknowledge();
            interrupt::INTERRUPTED.into()
        }
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            for line in format!("{error:#}").lines() {
                notify(format!("{} {line}", styled(BAD, "error:")));
            }
            if error.is::<shared_flags::Usage>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn dispatch(cli: Cli) -> Result<()> {
    let folder = || system::data_folder(cli.data_dir.clone());
    let folder_to_play = || folder().inspect(|folder| interrupt::tidy_up(folder));
    let command = match cli.command {
        Some(command) => command,
        None => match console::choose_game()? {
            Some(command) => command,
            None => return Ok(()),
        },
    };
    match command {
        Command::Bunco(options) => console::play_bunco(&folder_to_play()?, &options),
        Command::Roulette(options) => console::run_casino(&folder_to_play()?, &options),
        Command::Models { id, files } => analysis::models(&files, id.as_deref()),
        Command::Systems { name } => analysis::systems(name.as_deref()),
        Command::Odds(options) => analysis::odds(&options),
        Command::Simulate(options) => analysis::simulate(&options),
        Command::Serve(options) => web::serve(&folder_to_play()?, &options),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "parlor", &mut script);
            Ok(print(&String::from_utf8_lossy(&script))?)
        }
        Command::Season { club, from, to, json } => {
            season::show(&folder()?, &SeasonOf { club, from, to }, json)
        }
        Command::Guests(options) => guest_list::show(&options),
        Command::Backup { file, club } => {
            commands::safekeeping::backup(&folder()?, &file, club.as_deref())
        }
        Command::Restore { file } => commands::safekeeping::restore(&folder()?, &file),
        Command::Delete { night, yes } => commands::safekeeping::delete(&folder()?, night, yes),
        Command::Rescue => commands::safekeeping::rescue(&folder()?),
        Command::Nights => records::print_nights(&folder()?),
        Command::Report { night } => commands::records::report(&folder()?, night),
        Command::Summary { night, json } => commands::records::summary(&folder()?, night, json),
        Command::Export { night, format } => commands::records::export(&folder()?, night, format),
        Command::Audit { night } => commands::records::audit(&folder()?, night),
    }
}
