//! The simulator against a hard-wired loop: `cargo bench --features bench --bench simulator`.

#![allow(clippy::print_stdout)]

mod support;

use std::fs;
use std::hint::{black_box, select_unpredictable};
use std::path::Path;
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
const CASES: [(&str, u8); 11] = [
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
    ("labouchere", 1),
];
/// Scripts in `benches/systems/` that look back or go by the profit, each with its trials. Those
/// named `asking` put their questions to the table, and the others work it all out themselves.
const LOOKING_BACK: [(&str, u64); 7] = [
    ("eight-levels", 5_000),
    ("eight-levels-asking", 100_000),
    ("hot-streets", 2_000),
    ("hot-streets-asking", 100_000),
    ("six-lines", 20_000),
    ("six-lines-asking", 100_000),
    ("outgrowing", 20_000),
];
const LOOKING_BACK_COMMAND: &str = "simulate roulette --model 100C --min 1 --max 500 --bankroll 2000 \
                                    --unit 2 --spins 200 --seed 1 --threads 1 --json";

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
        spins_in(folder, &args(strategy, trials, 2), trials)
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
    for (name, trials) in LOOKING_BACK {
        let script =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/systems/{name}.rhai"));
        fs::copy(script, folder.join("own.rhai"))?;
        let args = format!("{LOOKING_BACK_COMMAND} --strategy own.rhai --trials {trials}");
        let (spins, used) = (spins_in(folder, &args, trials)?, run(folder, &args, "")?);
        let speed = spins / used.seconds / 1e6;
        println!(
            "{name}: {speed:.3} million, 1/{:.0} of the baseline, {:.0} MB",
            baseline / speed,
            used.megabytes
        );
    }
    Ok(())
}

fn spins_in(folder: &Path, args: &str, trials: u64) -> Result<f64> {
    let result: serde_json::Value = serde_json::from_slice(&parlor(folder, args).output()?.stdout)?;
    Ok(result["results"][0]["mean_spins"].as_f64().context("no result")? * trials as f64)
}
