//! Runs the real program and measures it.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fmt;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use tempfile::{TempDir, tempdir_in};
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s, {:.0} MB", self.seconds, self.megabytes)
    }
}

/// On the project's disk, since the system's temporary folder may be in memory.
pub fn folder() -> Result<TempDir> {
    Ok(tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// An underscore in an argument stands for a space.
pub fn parlor(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.current_dir(folder).env("PARLOR_DATA_DIR", folder);
    command.args(args.split(' ').map(|arg| arg.replace('_', " ")));
    command
}

/// Wall time and peak memory of one run, from start to exit.
pub fn run(folder: &Path, args: &str, answers: &str) -> Result<Cost> {
    let input = folder.join("answers");
    fs::write(&input, answers)?;
    let mut command = parlor(folder, args);
    command.stdin(File::open(input)?).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let used = command.spawn()?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(used.status.success(), "parlor {args} failed");
    Ok(Cost { seconds, megabytes: used.rusage.maxrss as f64 / 1e6 })
}

pub fn median(runs: usize, mut measure: impl FnMut() -> Result<Cost>) -> Result<Cost> {
    let mut costs = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(costs[runs / 2])
}
