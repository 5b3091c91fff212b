//! Many trials on many threads, with the same result on any number of them.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use crate::analysis::fast_bits::FastBits;

const BATCH: u64 = 256;

/// Totals over trials. They are whole numbers, since sums of floats depend on their order.
pub(crate) trait Tally: Default + Send {
    fn merge(&mut self, other: Self);
}

#[derive(Clone, Copy)]
pub(crate) struct Work<'a> {
    pub(crate) trials: u64,
    pub(crate) seed: u64,
    pub(crate) threads: NonZeroUsize,
    /// Told how many more trials are done.
    pub(crate) progress: &'a (dyn Fn(u64) + Sync),
}

impl Work<'_> {
    /// `run_batch` adds the given number of trials to a tally.
    pub(crate) fn run<T: Tally>(&self, run_batch: impl Fn(&mut T, FastBits, u64) + Sync) -> T {
        let Ok(tally) = self.run_with(
            || Ok::<(), Infallible>(()),
            |(), tally, bits, trials| {
                run_batch(tally, bits, trials.end - trials.start);
                Ok(())
            },
        );
        tally
    }

    /// As [`Self::run`], where each thread has a `tool` of its own, and a batch knows its trials'
    /// numbers and may fail.
    pub(crate) fn run_with<Tool, T: Tally, E: Send>(
        &self,
        tool: impl Fn() -> Result<Tool, E> + Sync,
        run_batch: impl Fn(&mut Tool, &mut T, FastBits, Range<u64>) -> Result<(), E> + Sync,
    ) -> Result<T, E> {
        let next_batch = AtomicU64::new(0);
        let worker = || {
            let (mut tool, mut tally) = (tool().map_err(|why| (0, why))?, T::default());
            loop {
                let batch = next_batch.fetch_add(1, Ordering::Relaxed);
                let trials = self.trials.saturating_sub(batch * BATCH).min(BATCH);
                if trials == 0 {
                    return Ok(tally);
                }
                let bits = FastBits::for_batch(self.seed, batch);
                let numbers = batch * BATCH..batch * BATCH + trials;
                if let Err(why) = run_batch(&mut tool, &mut tally, bits, numbers) {
                    // No batch is left for the others.
                    next_batch.store(self.trials, Ordering::Relaxed);
                    return Err((batch, why));
                }
                (self.progress)(trials);
            }
        };
        let mut results: Vec<Result<T, (u64, E)>> = thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
            let helpers: Vec<_> = (1..self.threads.get()).filter_map(spawn).collect();
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|it| resume_unwind(it)));
            [worker()].into_iter().chain(joined).collect()
        });
        // The earliest failure is the one that a single thread would meet.
        results.sort_by_key(|result| result.as_ref().err().map_or(u64::MAX, |(batch, _)| *batch));
        results.into_iter().try_fold(T::default(), |mut all, result| {
            all.merge(result.map_err(|(_, why)| why)?);
            Ok(all)
        })
    }
}
