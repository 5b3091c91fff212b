//! A strategy's outlook, from playing many stays.

use std::num::NonZeroUsize;

use super::batches::FastBits;
use super::fast_wheel::FastWheel;
use super::leaps::{Budget, Leaper};
use super::patterns::Patterns;
use super::state_table::StateTable;
use super::stay::Progress;
use super::strategy::with_system;
use super::system::System;
use super::totals::Totals;
use super::{Outlook, Stay, Strategy, Work};
use crate::analysis::script::{Mistake, Script};

/// The most of trials times spins, below which no sum of squares overflows on a real model.
pub(crate) const MOST_WORK: u64 = 10_000_000_000_000;
/// Each has a table of its own, which may pass its share of memory by one state's successors.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub(crate) fn sample(stay: &Stay, strategy: &Strategy, work: Work<'_>) -> Result<Outlook, Mistake> {
    let work = Work { threads: work.threads.min(MOST_THREADS), ..work };
    let totals = with_system!(
        strategy, stay, system => by_spins(stay, &system, work),
        table => by_leaps(stay, &strategy.script, work, Budget::shared_among(work.threads.get()))
    );
    Ok(totals?.outlook(stay, strategy))
}

pub(crate) fn by_leaps(
    stay: &Stay,
    script: &Script,
    work: Work<'_>,
    budget: Budget,
) -> Result<Totals, Mistake> {
    let patterns = {
        let mut table = StateTable::new(stay, script, StateTable::MOST_BYTES)?;
        let sets = table.survey().flat_map(|state| table.outcomes(&state).collect::<Vec<_>>());
        Patterns::new(stay.balls.len(), sets)
    };
    work.run_with(
        || Leaper::new(stay, script, &patterns, budget),
        |leaper, totals: &mut Totals, mut bits, trials| {
            for _ in 0..trials {
                totals.add(stay, leaper.play(&mut bits)?);
            }
            totals.is_outgrown = leaper.times_outgrown > 0;
            Ok(())
        },
    )
}

fn by_spins<S: System + Clone + Sync>(
    stay: &Stay,
    system: &S,
    work: Work<'_>,
) -> Result<Totals, Mistake> {
    let wheel = FastWheel::new(stay.balls.len() as u64);
    work.run_with(
        || Ok(system.clone()),
        |system, totals: &mut Totals, mut bits, trials| {
            for _ in 0..trials {
                totals.add(stay, play_one(stay, system, &wheel, &mut bits)?);
            }
            Ok(())
        },
    )
}

/// Compiled apart from the statistics, so that the loop has every register to itself.
#[inline(never)]
fn play_one(
    stay: &Stay,
    system: &mut impl System,
    wheel: &FastWheel,
    bits: &mut FastBits,
) -> Result<Progress, Mistake> {
    let mut spin = wheel.spinner(bits);
    stay.play(system, |_, _, _| spin(), |_| ())
}
