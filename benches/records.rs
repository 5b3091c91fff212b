//! Start-up, long nights and long lists: `cargo bench --features bench --bench records`.

#![allow(clippy::print_stdout)]

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use support::{folder, median, parlor, run};
use tempfile::TempDir;

fn main() -> Result<()> {
    for game in ["bunco", "roulette"] {
        let cost = median(21, || run(folder()?.path(), game, ""))?;
        println!("{game}, new folder to first prompt and exit: {:.1} ms", cost.seconds * 1e3);
    }

    let (short, long, longer) = (night(15)?, night(100_000)?, night(1_000_000)?);
    for (name, args, answers) in
        [("resume", "roulette", "y\n"), ("report", "report", ""), ("audit", "audit", "")]
    {
        // Interleaved, so that a slow moment of the machine falls on both alike.
        let mut short_runs = Vec::new();
        let tenfold = median(7, || {
            short_runs.push(median(3, || run(long.path(), args, answers))?);
            run(longer.path(), args, answers)
        })?;
        let once = median(7, || short_runs.pop().context("a run is missing"))?;
        println!(
            "{name}, 100,000 transactions: {}; \
             ten times as many: {:.1}x the time, {:.1}x the memory",
            once,
            tenfold.seconds / once.seconds,
            tenfold.megabytes / once.megabytes,
        );
    }

    let (early, late) = (action(short.path())?, action(longer.path())?);
    println!("an action: {:.2} ms early, {:.2}x that after 1,000,000", early * 1e3, late / early);

    let list: String = (0..100_000).map(player).collect();
    let cost = median(3, || {
        let folder = folder()?;
        fs::write(folder.path().join("players.txt"), &list)?;
        run(folder.path(), "roulette", "")
    })?;
    println!("100,000 players read and committed: {cost}");
    Ok(())
}

fn night(transactions: u64) -> Result<TempDir> {
    let folder = folder()?;
    parlor::__write_long_nights(folder.path(), 1, transactions)?;
    Ok(folder)
}

fn player(number: u32) -> String {
    match number % 10 {
        0 => format!("1 500 {:04} Member {number}\n", number / 10),
        _ => format!("0 200 Visitor {number}\n"),
    }
}

/// The median seconds from typing a bet, or its undo, to the next prompt.
fn action(folder: &Path) -> Result<f64> {
    let mut command = parlor(folder, "roulette");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = child.stdin.take().context("no input")?;
    let mut output = BufReader::new(child.stdout.take().context("no output")?);
    let mut prompt = || -> Result<()> {
        ensure!(output.skip_until(b'>')? > 0, "the program ended early");
        Ok(())
    };
    prompt()?;
    let mut times = Vec::new();
    let (to_the_bet, bets) = (["y", "1", "100B1", "2"], ["5 red", "undo"].repeat(500));
    for answer in to_the_bet.iter().chain(&bets) {
        let start = Instant::now();
        input.write_all(format!("{answer}\n").as_bytes())?;
        prompt()?;
        times.push(start.elapsed().as_secs_f64());
    }
    drop(input);
    child.wait()?;
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}
