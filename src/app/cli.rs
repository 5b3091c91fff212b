//! Commands and flags. Their doc comments are the program's help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::commands::analysis::flags::{OddsOptions, SimulateOptions};
use super::records::season::Day;
use super::shared_flags::{Mini, ModelFiles};
use crate::engine::Source;

/// Bunco and a play-money roulette floor. With no command, a menu of the games.
#[derive(Parser)]
#[command(name = "parlor", version, max_term_width = 80)]
pub(crate) struct Cli {
    /// Where nights are kept [default: PARLOR_DATA_DIR, else the system's folder for app data]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    pub(crate) data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play Bunco: alone against the computer, or two to four people
    Bunco(BuncoOptions),
    /// Run a roulette floor
    Roulette(RouletteOptions),
    /// Host a night in the browser: a laptop, guests' phones and a TV
    Serve(ServeOptions),
    /// List the stored nights
    Nights,
    /// Print a night's report
    Report {
        /// The night's number [default: the latest]
        night: Option<u32>,
    },
    /// Print a casino night's or a party's summary: what it raised, guests, prizes and standings
    Summary {
        /// The night's number [default: the latest]
        night: Option<u32>,
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a night's rows as CSV or a workbook, or its journal as JSON Lines
    Export {
        /// The night's number [default: the latest]
        night: Option<u32>,
        /// What to print
        #[arg(long, value_enum, default_value_t = Format::Csv)]
        format: Format,
    },
    /// Replay a night through the rules and account for every dollar and chip
    Audit {
        /// The night's number [default: the latest]
        night: Option<u32>,
    },
    /// Print a Bunco club's season, from its closed parties
    Season {
        /// The club [default: the parties that name none]
        club: Option<String>,
        /// The first day to count, such as 2026-01-31
        #[arg(long, value_name = "DATE", value_parser = |text: &str| Day::try_from(text.to_owned()))]
        from: Option<Day>,
        /// The last day to count
        #[arg(long, value_name = "DATE", value_parser = |text: &str| Day::try_from(text.to_owned()))]
        to: Option<Day>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show how a guest list would be read
    Guests(GuestListOptions),
    /// Copy every night to one new file, even while a night is being played
    Backup {
        /// The file to write
        file: PathBuf,
        /// Copy only this Bunco club, for its next host
        #[arg(long, value_name = "NAME")]
        club: Option<String>,
    },
    /// Add the nights of a backup or a club's file to those that are here
    Restore {
        /// The file to read
        file: PathBuf,
    },
    /// Delete a night for good, with the names in it
    Delete {
        /// The night's number
        night: u32,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Put a damaged database aside, and make a new one of all that is sound in it
    Rescue,
    /// List the roulette models, or print one as TOML to start your own from
    Models {
        /// The model to print
        id: Option<String>,
        #[command(flatten)]
        files: ModelFiles,
    },
    /// List the betting systems, or print one's script to start your own from
    Systems {
        /// The system to print
        name: Option<String>,
    },
    /// Work out exact odds
    Odds(OddsOptions),
    /// Play many trials and report what came of them
    Simulate(SimulateOptions),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub(crate) struct NightOptions {
    /// Make the same answers give the same outcomes
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Close any open night of this game and start another
    #[arg(long)]
    pub(crate) new: bool,
}

#[derive(Args, Default)]
pub(crate) struct BuncoOptions {
    /// Which triples are a mini Bunco [default: ones]
    #[arg(long, value_enum)]
    pub(crate) mini: Option<Mini>,
    /// Use real dice and type their faces [default: drawn]
    #[arg(long, value_enum)]
    pub(crate) dice: Option<Outcomes>,
    #[command(flatten)]
    pub(crate) night: NightOptions,
}

#[derive(Args, Default)]
pub(crate) struct RouletteOptions {
    /// Just play: one table, $500, and no menus
    #[arg(long, conflicts_with = "players")]
    pub(crate) solo: bool,
    /// The games to open [default: games.txt, else a sample]
    #[arg(long, value_name = "FILE")]
    pub(crate) games: Option<PathBuf>,
    /// The waiting list [default: players.txt, else a sample]
    #[arg(long, value_name = "FILE")]
    pub(crate) players: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) models: ModelFiles,
    /// Use a real wheel and type its numbers [default: drawn]
    #[arg(long, value_enum)]
    pub(crate) wheel: Option<Outcomes>,
    /// A new file for the report [default: roulette-report-DATE-TIME.txt]
    #[arg(long, value_name = "FILE")]
    pub(crate) report: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) night: NightOptions,
}

#[derive(Args, Default)]
pub(crate) struct ServeOptions {
    /// The port to listen on; 0 picks a free one [default: 7621]
    #[arg(long, value_name = "N")]
    pub(crate) port: Option<u16>,
    /// Let phones on the local network connect
    #[arg(long)]
    pub(crate) lan: bool,
    /// The address to show to guests, where the machine has several
    #[arg(long, value_name = "HOST")]
    pub(crate) address: Option<String>,
    /// Serve guests through an HTTPS proxy or tunnel on this machine, such as https://party.example
    #[arg(long, value_name = "URL")]
    #[allow(rustdoc::bare_urls, reason = "this is the flag's help")]
    pub(crate) public_url: Option<super::web::PublicUrl>,
    /// Open the host's page in a browser
    #[arg(long)]
    pub(crate) open: bool,
    #[command(flatten)]
    pub(crate) models: ModelFiles,
}

#[derive(Args)]
pub(crate) struct GuestListOptions {
    /// A list in any form: names, a chat, a mail's To line, vCards, a CSV export or a workbook
    pub(crate) file: PathBuf,
    /// Give a column, counted from 1, its role: name, first_name, surname, buyer, coming, refunded,
    /// quantity, plus_ones, plus_one_name, ticket_type, order, price or none
    #[arg(long, value_name = "N=ROLE")]
    pub(crate) role: Vec<String>,
    /// The same as --role N=name
    #[arg(long, value_name = "N")]
    pub(crate) column: Option<String>,
    /// Read this sheet of a workbook, counted from 1
    #[arg(long, value_name = "N")]
    pub(crate) sheet: Option<String>,
    /// Answer a question, as it shows
    #[arg(long, value_name = "ID=ANSWER")]
    pub(crate) answer: Vec<String>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

impl ServeOptions {
    /// Fixed, so that pages find a restarted server where they left it.
    pub(crate) const USUAL_PORT: u16 = 7621;
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Format {
    Csv,
    /// A workbook with the summary, guests, takings and transactions. Send it to a file
    Xlsx,
    Json,
    /// CSV with a row for each guest of a casino night or a party
    Guests,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Outcomes {
    Drawn,
    Manual,
}

impl From<Outcomes> for Source {
    fn from(flag: Outcomes) -> Self {
        match flag {
            Outcomes::Drawn => Self::Drawn,
            Outcomes::Manual => Self::Manual,
        }
    }
}
