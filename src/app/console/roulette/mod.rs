//! The menus of a roulette night, and how it begins and ends.

mod at_table;
mod help;
mod loading;
mod players;
mod report_file;
mod round;
mod screens;
mod solo;

use std::path::Path;
use std::rc::Rc;

use at_table::AtTable;
use report_file::ReportFile;

use super::halt::Flow;
use super::resuming::{self, Earlier};
use super::{Console, Halt, retry};
use crate::app::cli::RouletteOptions;
use crate::app::night::{Hosted, Origin};
use crate::app::output::notify;
use crate::app::store::Store;
use crate::casino::CasinoNight;
use crate::casino::finish::FinishCommand;
use crate::casino::tables::TablesCommand;
use crate::engine::{Night, Source};
use crate::roulette::{Colouring, Table};
use crate::words::{joined, sentence};

const MAIN_MENU: [&str; 4] =
    ["Select a game", "Add a new player to the list", "Quit", "Stop now and resume later"];
const TABLE_MENU: [&str; 5] = [
    "Add a player to the game",
    "Play one round",
    "Return to the main menu",
    "Show the table",
    "Refill chips",
];

pub(super) fn run(console: &mut Console, folder: &Path, options: &RouletteOptions) -> Flow {
    let report = ReportFile::check(options.report.as_deref())?;
    if options.solo {
        return solo::play(console, folder, options, &report);
    }
    let mut hosted = open(console, folder, options)?;
    console.line("All games are ready.")?;
    console.line(format!("Available games: {}", table_ids(hosted.night())))?;
    screens::unfinished_rounds(console, hosted.night())?;
    console.parting = Some(resuming::parting(&hosted));
    console.has_menus = true;
    loop {
        let step = match console.menu("Main Menu", &MAIN_MENU) {
            Ok(1) => select_table(console, &mut hosted),
            Ok(2) => players::add_to_list(console, &mut hosted),
            Ok(3) => match confirm_quit(console, hosted.night()) {
                Ok(true) => break,
                declined => declined.map(drop),
            },
            Ok(_) => return console.line(resuming::parting(&hosted)),
            Err(halt) => Err(halt),
        };
        stop_at_menu(console, step)?;
    }
    close(console, &mut hosted, &report)?;
    console.line("Shutting down all games.")
}

fn open(
    console: &mut Console,
    folder: &Path,
    options: &RouletteOptions,
) -> Flow<Hosted<CasinoNight>> {
    let store = Rc::new(Store::open_to_write(folder)?);
    let earlier = resuming::offer::<CasinoNight>(console, &store, &options.night)?;
    console.line("Initialize games. Please wait ...")?;
    match earlier {
        Earlier::Resume(hosted) if hosted.night().heats.is_some() => {
            Err(Halt::Failed(anyhow::anyhow!(
                "night {} is a party game, which is played on a TV and phones; to resume it, run {}",
                hosted.number(),
                resuming::command_for(&store, "serve --lan")
            )))
        }
        Earlier::Resume(hosted) => {
            loading::note_ignored(console, &hosted, options)?;
            Ok(hosted)
        }
        Earlier::Replace(open) => {
            let setup = loading::load(console, options)?;
            if let Some(mut open) = open {
                console.line(format!("Closing night {}.", open.number()))?;
                match close(console, &mut open, &ReportFile::default()) {
                    // `parlor report` can still print the old night, so a failed file stops nothing.
                    Err(Halt::Failed(why)) if open.night().is_closed() => notify(why),
                    closed => closed?,
                }
            }
            Ok(Hosted::start(&store, Origin::CONSOLE, &setup, options.night.seed, None)?)
        }
    }
}

/// Neither `back` nor a refusal goes further than the nearest menu.
fn stop_at_menu(console: &Console, step: Flow) -> Flow {
    match step {
        Err(Halt::Back) => Ok(()),
        Err(Halt::Retry(reason)) => console.warn(sentence(reason)),
        step => step,
    }
}

fn table_ids(casino: &CasinoNight) -> String {
    joined(casino.tables().iter().map(|table| &table.id), ", ")
}

fn select_table(console: &mut Console, hosted: &mut Hosted<CasinoNight>) -> Flow {
    let casino = hosted.night();
    if console.is_terminal() {
        console.lines(&screens::tables(casino))?;
    }
    let index = console.ask("Select a game", |answer| {
        let is_named = |table: &Table| table.id.as_str().eq_ignore_ascii_case(answer);
        let unknown = || retry(format!("type one of {}, its number, or back", table_ids(casino)));
        let by_row = (1..=casino.tables().len()).position(|row| answer.parse() == Ok(row));
        casino.tables().iter().position(is_named).or(by_row).ok_or_else(unknown)
    })?;
    let mut at = AtTable { hosted, index };
    console.say(screens::terms(at.table()))?;
    if at.wheel() == Source::Manual && at.table().model.colours() != Colouring::Real {
        console.warn(
            "Notice: this game's colours are not a real wheel's. Odd numbers are red and even \
             numbers are black, whatever the wheel shows.",
        )?;
    }
    loop {
        let step = match console.menu("Game Menu", &TABLE_MENU)? {
            1 => players::seat_next(console, &mut at),
            2 => round::play(console, &mut at),
            3 => return Ok(()),
            4 => console.lines(&screens::table(at.casino(), at.table())),
            _ => refill(console, &mut at),
        };
        stop_at_menu(console, step)?;
    }
}

fn refill(console: &Console, at: &mut AtTable<'_>) -> Flow {
    let events =
        at.hosted.order(&TablesCommand::FillTray { game: at.table().id.clone() }.into())?;
    if events.is_empty() {
        console.line("No size of chip is below its opening count.")?;
    }
    screens::narrate(console, at.casino(), &events)
}

fn confirm_quit(console: &mut Console, casino: &CasinoNight) -> Flow<bool> {
    if !console.is_attended() || casino.tables().iter().all(Table::is_empty) {
        return Ok(true);
    }
    console.confirm("Players are still seated. Have them leave and close the night?")
}

fn close(console: &Console, hosted: &mut Hosted<CasinoNight>, report: &ReportFile) -> Flow {
    let events = hosted.order(&FinishCommand::Close.into())?;
    screens::narrate_closing(console, hosted.night(), &events)?;
    console.line("Generating report ...")?;
    let path = report.write(hosted)?;
    console.line(format!("The report is in {}", crate::words::printable(&path.to_string_lossy())))
}
