//! The flags of `odds` and `simulate`. Their doc comments are the program's help.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};

use super::rule_flags::RuleFlags;
use super::systems::SystemName;
use crate::Money;
use crate::analysis::simulator::{AtMax, Pace, WhenShort};
use crate::app::shared_flags::{Mini, ModelFiles};
use crate::roulette::Wager;

const TRIALS: std::ops::RangeInclusive<u64> = 1..=1_000_000_000_000;

#[derive(Subcommand)]
pub(crate) enum OddsOf {
    /// Each kind of bet: its pay, chance, house edge and standard deviation
    Roulette {
        /// The roulette model, by its id or its title, such as european
        #[arg(long, default_value = "100B")]
        model: String,
    },
    /// What VIP stays are worth to the house, and where it loses
    Rewards {
        /// The roulette model, by its id or its title, such as european
        #[arg(long, default_value = "100A")]
        model: String,
    },
    /// Each roll, the mean of a turn, and who wins a two-player game
    Bunco {
        /// Which triples are a mini Bunco
        #[arg(long, value_enum, default_value_t = Mini::Ones)]
        mini: Mini,
    },
}

#[derive(Args)]
pub(crate) struct OddsOptions {
    #[command(subcommand)]
    pub(crate) of: OddsOf,
    #[command(flatten)]
    pub(crate) models: ModelFiles,
    /// Print one JSON document
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct SimulateOptions {
    #[command(subcommand)]
    pub(crate) game: Simulated,
    /// Make the result repeatable [default: a random seed, which is shown]
    #[arg(long, global = true, value_name = "N", display_order = 90)]
    pub(crate) seed: Option<u64>,
    /// Threads to use; the result is the same on any number [default: every core]
    #[arg(long, global = true, value_name = "N", display_order = 91)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    pub(crate) threads: Option<u16>,
    /// Print one JSON document
    #[arg(long, global = true, display_order = 92)]
    pub(crate) json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Simulated {
    /// What a betting system really does
    Roulette(Box<RouletteTrials>),
    /// Who wins at one table, by playing order
    Bunco(BuncoTrials),
    /// How long a Bunco party will take
    Party(PartyTrials),
}

#[derive(Args)]
pub(crate) struct PartyTrials {
    /// Guests, 2 to 400
    #[arg(long, default_value_t = 12, value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(2..=400))]
    pub(crate) guests: u16,
    /// Sets, 1 to 6
    #[arg(long, default_value_t = 4, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(1..=6))]
    pub(crate) sets: u8,
    /// How many parties to play
    #[arg(long, default_value_t = 1000, value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(TRIALS))]
    pub(crate) parties: u64,
    /// Seconds that a table takes over each roll
    #[arg(long, default_value_t = Pace::USUAL.roll_seconds, value_name = "N")]
    pub(crate) roll_seconds: u16,
    /// Seconds between rounds, for changing tables
    #[arg(long, default_value_t = Pace::USUAL.break_seconds, value_name = "N")]
    pub(crate) break_seconds: u16,
    #[command(flatten)]
    pub(crate) rules: RuleFlags,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct RouletteTrials {
    /// The roulette model, by its id or its title, such as european
    #[arg(long, default_value = "100B")]
    pub(crate) model: String,
    #[command(flatten)]
    pub(crate) models: ModelFiles,
    /// The table's minimum bet
    #[arg(long, default_value = "1", value_name = "DOLLARS")]
    pub(crate) min: Money,
    /// The table's maximum bet
    #[arg(long, default_value = "500", value_name = "DOLLARS")]
    pub(crate) max: Money,
    /// What the player starts with
    #[arg(long, default_value = "500", value_name = "DOLLARS")]
    pub(crate) bankroll: Money,
    /// A system that `parlor systems` lists, or a FILE.rhai; several, joined by commas, are compared
    #[arg(long, value_delimiter = ',', default_value = "flat")]
    pub(crate) strategy: Vec<SystemName>,
    /// The spot and the unit, such as "5 red" [default: $5 on red, within the limits]
    #[arg(long)]
    pub(crate) bet: Option<Wager>,
    /// What one unit of a system is worth [default: the amount of --bet]
    #[arg(long, value_name = "DOLLARS")]
    pub(crate) unit: Option<Money>,
    /// The longest that a stay lasts [default: 200, or a whole --history]
    #[arg(long, value_name = "N")]
    pub(crate) spins: Option<u64>,
    /// Leave on reaching this bankroll
    #[arg(long, value_name = "DOLLARS")]
    pub(crate) goal: Option<Money>,
    /// Leave on being this much down, or more
    #[arg(long, value_name = "DOLLARS")]
    pub(crate) stop_loss: Option<Money>,
    /// When the strategy wants more than the maximum: bet the maximum, or start again
    #[arg(long, value_enum, default_value = "stay")]
    pub(crate) at_max: AtMax,
    /// When the stake is more than the bankroll: bet what is left, or leave
    #[arg(long, value_enum, default_value = "all-in")]
    pub(crate) when_short: WhenShort,
    /// How many stays to play [default: 100000, or as many as take about ten seconds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(TRIALS))]
    pub(crate) trials: Option<u64>,
    /// Work out the true distribution in place of sampling
    #[arg(long)]
    pub(crate) exact: bool,
    /// Play one stay through recorded spins: a list of pockets, or a column of a sheet
    #[arg(long, value_name = "FILE", conflicts_with_all = ["exact", "trace", "svg"])]
    pub(crate) history: Option<PathBuf>,
    /// The column of the history that has the pockets, counted from 1
    #[arg(long, value_name = "N", requires = "history")]
    pub(crate) column: Option<NonZeroUsize>,
    /// Play one sampled stay, and show every spin
    #[arg(long, conflicts_with_all = ["exact", "svg"])]
    pub(crate) trace: bool,
    /// Also draw the distribution and some bankrolls over time
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct BuncoTrials {
    /// Players at the table, 2 to 4
    #[arg(long, default_value_t = 2, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(2..=4))]
    pub(crate) players: u8,
    /// How many games to play
    #[arg(long, default_value_t = 100_000, value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(TRIALS))]
    pub(crate) games: u64,
    /// Which triples are a mini Bunco
    #[arg(long, value_enum, default_value_t = Mini::Ones)]
    pub(crate) mini: Mini,
}
