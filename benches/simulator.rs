//! The simulator against a hard-wired loop: `cargo bench --features bench --bench simulator`.

#![allow(clippy::print_stdout)]

mod support;

use std::fs;
use std::hint::{black_box, select_unpredictable};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use support::{parlor, run};

const TRIALS: u64 = 4_000_000;
const ROUNDS: usize = 5;
const COMMAND: &str = "simulate roulette --model 100B --min 5 --max 100 --bankroll 500 \
                       --bet $5_red --spins 200 --seed 1 --json";
/// Each with its threads. A file is the shipped script of that name, run as a user's own.
const CASES: [(&str, u8); 10] = [
    ("martingale", 1),
    ("martingale", 2),
    ("martingale.rhai", 1),
    ("oscars-grind.rhai", 1),
    ("two-dozens.rhai", 1),
    ("james-bond.rhai", 1),
    ("flat", 1),
    ("paroli", 1),
    ("dalembert", 1),
    ("fibonacci", 1),
];
/// Systems whose states have no useful bound, each with its trials.
const UNBOUNDED: [(&str, u64); 2] = [("labouchere", 400_000), ("outgrowing.txt", 5_000)];
/// It remembers its last forty results, so nearly every spin is a new state.
const OUTGROWING: &str = "fn bets(all) { 1 } fn after(all, spin) { (all * 2 + if spin.won { 1 } else { 0 }) % (1 << 40) }";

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

fn median_in_millions(mut speeds: Vec<f64>) -> f64 {
    speeds.sort_by(f64::total_cmp);
    speeds[speeds.len() / 2] / 1e6
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let args = |strategy: &str, trials: u64, threads: u8| {
        format!("{COMMAND} --strategy {strategy} --trials {trials} --threads {threads}")
    };
    let spins_of = |strategy: &str, trials: u64| -> Result<f64> {
        if let Some(name) = strategy.strip_suffix(".rhai") {
            fs::write(
                folder.join(strategy),
                parlor(folder, &format!("systems {name}")).output()?.stdout,
            )?;
        }
        let output = parlor(folder, &args(strategy, trials, 2)).output()?.stdout;
        let result: serde_json::Value = serde_json::from_slice(&output)?;
        Ok(result["results"][0]["mean_spins"].as_f64().context("no result")? * trials as f64)
    };
    let spins: Vec<f64> =
        CASES.iter().map(|case| spins_of(case.0, TRIALS)).collect::<Result<_>>()?;

    // Interleaved, so that a slow moment of the machine falls on all alike.
    let (mut baselines, mut speeds) = (Vec::new(), CASES.map(|_| Vec::new()));
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let (baseline_spins, finals) = baseline(black_box(TRIALS));
        baselines.push(baseline_spins as f64 / start.elapsed().as_secs_f64());
        ensure!(
            (finals as f64 / TRIALS as f64 - 359.19).abs() < 2.0,
            "the baseline is another game"
        );
        for (at, (strategy, threads)) in CASES.into_iter().enumerate() {
            speeds[at].push(spins[at] / run(folder, &args(strategy, TRIALS, threads), "")?.seconds);
        }
    }
    let (baseline, speeds) = (median_in_millions(baselines), speeds.map(median_in_millions));
    println!("baseline: {baseline:.0} million spins a second");
    for ((strategy, threads), speed) in CASES.into_iter().zip(speeds) {
        match threads {
            1 => {
                println!("{strategy}: {speed:.0} million, {:.2} of the baseline", speed / baseline)
            }
            _ => println!("  on two threads: {:.2} times one", speed / speeds[0]),
        }
    }
    for trials in [TRIALS, 10 * TRIALS] {
        println!(
            "{trials} trials: {:.1} MB",
            run(folder, &args("martingale", trials, 2), "")?.megabytes
        );
    }
    fs::write(folder.join("outgrowing.txt"), OUTGROWING)?;
    for (strategy, trials) in UNBOUNDED {
        let (spins, used) =
            (spins_of(strategy, trials)?, run(folder, &args(strategy, trials, 1), "")?);
        println!("{strategy}: {:.2} million, {:.0} MB", spins / used.seconds / 1e6, used.megabytes);
    }
    Ok(())
}
