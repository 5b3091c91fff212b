//! A club's season over 200 parties: `cargo bench --features bench --bench season`.

#![allow(clippy::print_stdout)]

mod support;

use anyhow::Result;
use support::{folder, median, run};

fn main() -> Result<()> {
    for (dice, has_phone_dice) in [("real dice", false), ("phone dice", true)] {
        let folder = folder()?;
        parlor::__write_parties(folder.path(), 200, has_phone_dice)?;
        let cost = median(7, || run(folder.path(), "season", ""))?;
        println!("200 parties with {dice}: {cost}");
    }
    Ok(())
}
