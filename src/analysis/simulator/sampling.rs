//! A strategy's outlook, from playing many stays.

use std::num::NonZeroUsize;

use super::answers::{Answers, MOST_BYTES};
use super::asker::Asker;
use super::fast_wheel::FastWheel;
use super::leaps::{Budget, Leaper};
use super::patterns::Patterns;
use super::state_table::StateTable;
use super::stay::{Progress, Swings};
use super::strategy::with_system;
use super::system::System;
use super::totals::Totals;
use super::{Outlook, Stay, Tryout, Work};
use crate::analysis::fast_bits::FastBits;
use crate::analysis::script::{Luck, Mistake, Script};

/// The most of trials times spins, below which no sum of squares overflows on a real model.
pub(crate) const MOST_WORK: u64 = 10_000_000_000_000;
/// Following a stay's swings slows it by a third or more, so only so many are followed.
const MOST_WATCHED: u64 = 100_000;
/// Each has a table of its own, which may pass its share of memory by one state's successors.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub(crate) fn sample(tryout: &Tryout<'_>, work: Work<'_>) -> Result<Outlook, Mistake> {
    let &Tryout { stay, strategy, fits_table, .. } = tryout;
    let work = Work { threads: work.threads.min(MOST_THREADS), ..work };
    let (script, budget) = (&strategy.script, Budget::shared_among(work.threads.get()));
    let totals = with_system!(
        strategy, stay, system => by_spins(stay, || Ok(system.clone()), work),
        script => if fits_table { by_leaps(stay, script, work, budget) } else { by_asking(stay, script, work, budget) }
    );
    Ok(totals?.outlook(stay, strategy))
}

pub(crate) fn by_leaps(
    stay: &Stay,
    script: &Script,
    work: Work<'_>,
    budget: Budget,
) -> Result<Totals, Mistake> {
    let sets = StateTable::new(Answers::new(stay, script, MOST_BYTES)?).survey();
    let patterns = Patterns::new(stay.pockets(), sets);
    work.run_with(
        || Leaper::new(stay, script, &patterns, budget),
        |leaper, totals: &mut Totals, mut bits, trials| {
            for trial in trials {
                let is_watched = trial < MOST_WATCHED;
                let ending = if is_watched {
                    leaper.play::<true>(&mut bits)
                } else {
                    leaper.play::<false>(&mut bits)
                }?;
                if is_watched {
                    totals.add_swings(leaper.swings);
                }
                totals.add(stay, ending);
            }
            check_wanted(stay)
        },
    )
}

pub(crate) fn by_asking(
    stay: &Stay,
    script: &Script,
    work: Work<'_>,
    budget: Budget,
) -> Result<Totals, Mistake> {
    by_spins(stay, || Answers::new(stay, script, budget.table_bytes).map(Asker::new), work)
}

fn by_spins<S: System>(
    stay: &Stay,
    system: impl Fn() -> Result<S, Mistake> + Sync,
    work: Work<'_>,
) -> Result<Totals, Mistake> {
    let wheel = FastWheel::new(stay.pockets() as u64);
    work.run_with(system, |system, totals: &mut Totals, mut bits, trials| {
        let mut luck = Luck::beside(&bits);
        for trial in trials {
            let (mut swings, dice) = (Swings::default(), (&wheel, &mut bits, &mut luck));
            let ending = if trial < MOST_WATCHED {
                let ending = play_one(stay, system, dice, |staked, returned, _| {
                    swings.add_spin(staked, returned)
                });
                totals.add_swings(swings);
                ending
            } else {
                play_one(stay, system, dice, |_, _, _| ())
            };
            totals.add(stay, ending?);
            check_wanted(stay)?;
        }
        Ok(())
    })
}

fn check_wanted(stay: &Stay) -> Result<(), Mistake> {
    if stay.setting.halt.is_called() { Err(Mistake::halted()) } else { Ok(()) }
}

/// Compiled apart from the statistics, so that the loop has every register to itself.
#[inline(never)]
fn play_one(
    stay: &Stay,
    system: &mut impl System,
    (wheel, bits, luck): (&FastWheel, &mut FastBits, &mut Luck),
    watch: impl FnMut(u64, u64, u64),
) -> Result<Progress, Mistake> {
    let mut spin = wheel.spinner(bits);
    stay.play(system, luck, |_, _, _| spin(), watch)
}
