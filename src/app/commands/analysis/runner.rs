//! The seed, the threads and the progress bar that every simulation has.

use std::num::NonZeroUsize;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::flags::SimulateOptions;
use crate::analysis::simulator::Work;
use crate::app::system::random_bytes;

pub(super) struct Runner {
    pub(super) seed: u64,
    pub(super) json: bool,
    threads: NonZeroUsize,
}

impl Runner {
    pub(super) fn new(options: &SimulateOptions) -> Result<Self> {
        // A drawn seed is kept short enough to type again.
        let drawn = || random_bytes().map(|bytes| u32::from_le_bytes(bytes).into());
        let threads = options.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(Self {
            seed: options.seed.map_or_else(drawn, Ok)?,
            json: options.json,
            threads: threads.unwrap_or_else(cores),
        })
    }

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
