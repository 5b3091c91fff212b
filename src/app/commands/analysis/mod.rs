//! The `models`, `systems`, `odds` and `simulate` commands.

mod chart;
pub(crate) mod flags;
mod models;
mod odds;
mod outlook_text;
mod rule_flags;
mod runner;
mod simulate;
mod simulate_games;
mod simulate_roulette;
mod systems;
mod trace_text;

use anyhow::Result;

use crate::app::output::show;
use crate::app::shared_flags::{ModelFiles, usage};
use crate::roulette::Model;
pub(crate) use models::models;
pub(crate) use odds::odds;
pub(crate) use simulate::simulate;
pub(crate) use systems::systems;

fn chosen_model(files: &ModelFiles, id: &str) -> Result<Model> {
    files.catalog()?.named(id).cloned().map_err(|unknown| usage("--model", unknown))
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

/// An interval's half-width, to stand after its figure.
fn margin([low, high]: [f64; 2], format: impl Fn(f64) -> String) -> String {
    format!("±{}", format((high - low) / 2.0))
}
