//! The simulator against a hard-wired loop: `cargo bench --features bench --bench simulator`.

#![allow(clippy::print_stdout)]

mod support;

use std::hint::{black_box, select_unpredictable};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use support::{parlor, run};

const TRIALS: u64 = 1_000_000;
const ROUNDS: usize = 9;
const COMMAND: &str = "simulate roulette --model 100B --min 5 --max 100 --bankroll 500 \
                       --strategy martingale --bet $5_red --spins 200 --seed 1";

/// The same Martingale and nothing else: no statistics, no overflow checks, no rejection of
/// biased draws, and no branch within a spin. It returns the spins and the sum of final bankrolls.
fn baseline(trials: u64) -> (u64, u64) {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut all_spins, mut all_finals) = (0, 0);
    for _ in 0..trials {
        let (mut bankroll, mut wanted, mut spins) = (500_u64, 5_u64, 0_u64);
        while spins < 200 && bankroll >= 5 {
            let stake = wanted.min(bankroll);
            let won = (generator.next_u64() >> 32).wrapping_mul(38) >> 32 < 18;
            bankroll =
                bankroll.wrapping_add(select_unpredictable(won, stake, stake.wrapping_neg()));
            wanted = select_unpredictable(won, 5, (wanted << 1).min(100));
            spins = spins.wrapping_add(1);
        }
        all_spins += spins;
        all_finals += bankroll;
    }
    (all_spins, all_finals)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let args = |trials, threads| format!("{COMMAND} --trials {trials} --threads {threads} --json");
    let output = parlor(folder.path(), &args(TRIALS, 2)).output()?.stdout;
    let result: serde_json::Value = serde_json::from_slice(&output)?;
    let spins = result["results"][0]["mean_spins"].as_f64().context("no result")? * TRIALS as f64;

    // Interleaved, so that a slow moment of the machine falls on all three alike.
    let mut speeds = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let (baseline_spins, finals) = baseline(black_box(TRIALS));
        speeds[0].push(baseline_spins as f64 / start.elapsed().as_secs_f64());
        ensure!(
            (finals as f64 / TRIALS as f64 - 359.19).abs() < 2.0,
            "the baseline is another game"
        );
        for threads in [1, 2] {
            speeds[threads].push(spins / run(folder.path(), &args(TRIALS, threads), "")?.seconds);
        }
    }
    let [baseline, one, two] = speeds.map(|mut speeds| {
        speeds.sort_by(f64::total_cmp);
        speeds[ROUNDS / 2] / 1e6
    });
    println!("baseline: {baseline:.0} million spins a second");
    println!("one thread: {one:.0} million, {:.2} of the baseline", one / baseline);
    println!("two threads: {two:.0} million, {:.2} times one thread", two / one);
    for trials in [TRIALS, 30 * TRIALS] {
        println!("{trials} trials: {:.1} MB", run(folder.path(), &args(trials, 2), "")?.megabytes);
    }
    Ok(())
}
