//! `parlor simulate bunco` and `parlor simulate party`.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::flags::{BuncoTrials, PartyTrials};
use super::runner::Runner;
use super::{margin, percent, show};
use crate::analysis::simulator::Pace;
use crate::analysis::simulator::bunco_games::play_games;
use crate::analysis::simulator::parties::{gathering, play_parties};
use crate::app::output::{Grid, cells, wrapped};
use crate::bunco::party::HouseRules;
use crate::bunco::{BuncoGame, MiniRule, Player};
use crate::words::counted;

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
            "{games} games with seed {seed}; ± is a 95% interval.\n\
             A mini Bunco is {mini}.\n\n{grid}"
        )
    })
}

pub(super) fn party(runner: &Runner, trials: &PartyTrials) -> Result<()> {
    let (&PartyTrials { guests, sets, parties, roll_seconds, break_seconds, .. }, seed) =
        (trials, runner.seed);
    let (rules, pace) = (HouseRules::from(&trials.rules), Pace { roll_seconds, break_seconds });
    let party = gathering(guests, sets.into(), rules)?;
    let outlook = runner.run("party", parties, |work| play_parties(&party, work))??;

    let minutes = pace.minutes(&party, &outlook);
    let question = json!({
        "guests": guests, "sets": sets, "parties": parties, "seed": seed,
        "roll_seconds": roll_seconds, "break_seconds": break_seconds, "minutes": minutes,
        "rules": rules,
    });
    show(runner.json, &Answer { question, outlook: &outlook }, || {
        let count = |value: f64| format!("{value:.2}");
        let (head_rolls, by_bunco) = (outlook.head_rolls_per_round, outlook.rounds_ended_by_bunco);
        let mut grid = Grid::new("<><");
        grid.row(cells![
            "Rolls a round at the head table",
            count(head_rolls),
            margin(outlook.head_rolls_per_round_ci95, count)
        ]);
        grid.row(cells![
            "Rounds ended by a Bunco",
            percent(by_bunco),
            margin(outlook.rounds_ended_by_bunco_ci95, percent)
        ]);
        grid.row(cells!["Buncos in the night", count(outlook.buncos_per_party)]);
        let spread = pace.minutes_rolling(outlook.rolls_per_party_std_dev);
        let length = wrapped(&format!(
            "Allow about {minutes:.0} minutes, with a standard deviation of {spread:.0}. \
             That assumes a roll every {roll_seconds} s and {break_seconds} s to change tables; \
             --roll-seconds and --break-seconds change them."
        ));
        let sets = counted(sets, "set");
        let rules: String = rules.describe().iter().map(|rule| wrapped(rule) + "\n").collect();
        format!(
            "{guests} guests and {sets}, {parties} times with seed {seed}; \
             ± is a 95% interval.\n{rules}\n{}\n{length}\n",
            grid.render()
        )
    })
}
