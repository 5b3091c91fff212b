//! `parlor simulate bunco`.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::flags::BuncoTrials;
use super::simulate::Runner;
use super::{margin, percent, show};
use crate::analysis::bunco_games::play_games;
use crate::app::output::{Grid, cells};
use crate::bunco::{BuncoGame, MiniRule, Player};

/// What was asked beside what was found, as one JSON object.
#[derive(Serialize)]
struct Answer<'a, T> {
    #[serde(flatten)]
    question: serde_json::Value,
    #[serde(flatten)]
    outlook: &'a T,
}

pub(super) fn bunco(runner: &Runner, trials: &BuncoTrials) -> Result<()> {
    let (&BuncoTrials { players, games, .. }, seed) = (trials, runner.seed);
    let mini = MiniRule::from(trials.mini);
    let table = (1..=players).map(|number| Player::new(&number.to_string()));
    let game = BuncoGame::new(table.collect::<Result<_, _>>()?, mini)?;
    let outlook = runner.run("bunco", games, |work| play_games(&game, work))?;

    let question = json!({"players": players, "games": games, "mini": mini, "seed": seed});
    show(runner.json, &Answer { question, outlook: &outlook }, || {
        let mut grid =
            Grid::headed("<><>", &["Order", "Wins", "", "Points a game", "Buncos a game"]);
        for (order, label) in
            ["starter", "second", "third", "fourth"][..players.into()].iter().enumerate()
        {
            grid.row(cells![
                label,
                percent(outlook.wins_by_order[order]),
                margin(outlook.wins_by_order_ci95[order], percent),
                format!("{:.2}", outlook.mean_points_by_order[order]),
                format!("{:.4}", outlook.buncos_by_order[order]),
            ]);
        }
        grid.row(cells!["a tie", percent(outlook.tie), margin(outlook.tie_ci95, percent)]);
        let (mini, grid) = (mini.describe(), grid.render());
        format!(
            "{games} games with seed {seed}; ± is a 95% interval.\nA mini Bunco is {mini}.\n\n{grid}"
        )
    })
}
