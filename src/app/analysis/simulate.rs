//! `parlor simulate`: the seed, the threads and the progress bar that every simulation has.

use std::num::NonZeroUsize;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::flags::{SimulateOptions, Simulated};
use super::{simulate_games, simulate_roulette};
use crate::analysis::batches::Work;
use crate::app::system::random_bytes;

pub(super) struct Runner {
    pub(super) seed: u64,
    pub(super) json: bool,
    threads: NonZeroUsize,
}

pub(crate) fn simulate(options: &SimulateOptions) -> Result<()> {
    // A drawn seed is kept short enough to type again.
    let drawn = || random_bytes().map(|bytes| u32::from_le_bytes(bytes).into());
    let threads = options.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let runner = Runner {
        seed: options.seed.map_or_else(drawn, Ok)?,
        json: options.json,
        threads: threads.unwrap_or_else(cores),
    };
    match &options.game {
        Simulated::Roulette(trials) => simulate_roulette::run(&runner, trials),
        Simulated::Party(trials) => simulate_games::party(&runner, trials),
        Simulated::Bunco(trials) => simulate_games::bunco(&runner, trials),
    }
}

impl Runner {
    /// Runs `trials` under a progress bar, which only a terminal is shown.
    pub(super) fn run<T>(
        &self,
        label: &str,
        trials: u64,
        job: impl FnOnce(Work<'_>) -> T,
    ) -> Result<T> {
        let style = ProgressStyle::with_template("{msg} {bar:40} {percent:>3}% {eta} left")?;
        let bar = ProgressBar::new(trials).with_style(style).with_message(label.to_owned());
        let progress = |done| bar.inc(done);
        let result =
            job(Work { trials, seed: self.seed, threads: self.threads, progress: &progress });
        bar.finish_and_clear();
        Ok(result)
    }
}
