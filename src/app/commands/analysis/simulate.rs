//! `parlor simulate`.

use anyhow::Result;

use super::flags::{SimulateOptions, Simulated};
use super::runner::Runner;
use super::{simulate_games, simulate_roulette};

pub(crate) fn simulate(options: &SimulateOptions) -> Result<()> {
    let runner = Runner::new(options)?;
    match &options.game {
        Simulated::Roulette(trials) => simulate_roulette::run(&runner, trials),
        Simulated::Party(trials) => simulate_games::party(&runner, trials),
        Simulated::Bunco(trials) => simulate_games::bunco(&runner, trials),
    }
}
