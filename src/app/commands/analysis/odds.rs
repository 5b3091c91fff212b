//! `parlor odds`.

use anyhow::{Context, Result};
use serde_json::json;

use super::flags::{OddsOf, OddsOptions};
use super::{chosen_model, percent, show};
use crate::analysis::odds::bunco_odds::bunco_odds;
use crate::analysis::odds::{
    BET_COUNTS, BuncoOdds, KindOdds, RoundOdds, STAKES, StayWorth, roulette_odds,
};
use crate::app::output::{BAD, BOLD, Grid, cells, styled, wrapped};
use crate::bunco::Score;
use crate::roulette::{Model, OnZero, Spot};
use crate::words::counted;

pub(crate) fn odds(options: &OddsOptions) -> Result<()> {
    match &options.of {
        OddsOf::Roulette { model } => {
            let model = chosen_model(&options.models, model)?;
            let rows = roulette_odds::by_kind(&model);
            let assumes_even_stakes = model.on_zero() == OnZero::LaPartage;
            let result = json!({
                "model": model.id(),
                "assumes_even_stakes": assumes_even_stakes,
                "bets": rows,
            });
            show(options.json, &result, || bets(&model, &rows))
        }
        OddsOf::Rewards { model } => {
            let model = chosen_model(&options.models, model)?;
            let spot = roulette_odds::plainest_spot(&model).context("the model has no bets")?;
            let stays = roulette_odds::stays(&model, spot);
            let result = json!({"model": model.id(), "bet": spot, "stays": stays});
            show(options.json, &result, || rewards(&model, spot, &stays))
        }
        OddsOf::Bunco { mini } => {
            let odds = bunco_odds((*mini).into());
            show(options.json, &odds, || bunco(&odds))
        }
    }
}

fn bets(model: &Model, rows: &[KindOdds]) -> String {
    let headings = ["Bet", "Spots", "Pays", "Chance", "", "House edge", "", "Std dev"];
    let mut grid = Grid::headed("<>", &headings);
    for row in rows {
        grid.row(cells![
            row.kind,
            row.spots,
            format!("{}:1", row.pays),
            row.chance_fraction,
            percent(row.chance),
            row.house_edge_fraction,
            percent(row.house_edge),
            format!("{:.4}", row.std_dev),
        ]);
    }
    let partage = match model.on_zero() {
        OnZero::Lose => "",
        OnZero::LaPartage => {
            "Even money assumes even stakes: la partage rounds an odd one's half down.\n"
        }
    };
    let (title, grid) = (styled(BOLD, model), grid.render());
    format!("{title}\n\n{grid}\nThe standard deviation is for a bet of $1.\n{partage}")
}

fn rewards(model: &Model, spot: Spot, stays: &[StayWorth]) -> String {
    let spot = spot.spoken();
    let mut text = format!(
        "{}\nWhat the house expects from a stay of equal bets on {spot}, after rewards.\n\
         * marks where the house loses.\n",
        styled(BOLD, model)
    );
    for tier in stays.chunks(BET_COUNTS.len() * STAKES.len()) {
        let headings: Vec<String> = [tier[0].tier.describe().to_owned()]
            .into_iter()
            .chain(STAKES.map(|stake| format!("${stake} ")))
            .collect();
        let mut grid = Grid::headed(">", &headings);
        for row in tier.chunks(STAKES.len()) {
            let worth = row.iter().map(|stay| match format!("{:+.2}", stay.to_house) {
                amount if stay.house_loses => styled(BAD, amount + "*"),
                amount => amount + " ",
            });
            grid.row([counted(row[0].bets, "bet")].into_iter().chain(worth));
        }
        text += &format!("\n{}", grid.render());
    }
    let losses: Vec<&StayWorth> = stays.iter().filter(|stay| stay.house_loses).collect();
    let per_dollar = |stay: &StayWorth| stay.to_house / stay.stake.dollars() as f64;
    let Some(worst) = losses.iter().min_by(|a, b| per_dollar(a).total_cmp(&per_dollar(b))) else {
        return text + "\nThe house wins on every one of these stays.\n";
    };
    let verdict = format!(
        "The house loses on {} of these {} stays. For instance, {} of {} on {spot} are worth \
         +${:.2} to a {}.",
        losses.len(),
        stays.len(),
        counted(worst.bets, "bet"),
        worst.stake,
        -worst.to_house,
        worst.tier.describe(),
    );
    format!("{text}\n{}\n", wrapped(&verdict))
}

fn bunco(odds: &BuncoOdds) -> String {
    // Rounds 2 to 6 are alike.
    let shown = &odds.rounds[..2];
    let mut grid = Grid::headed("<>", &["Roll", "Points", "Round 1", "", "Rounds 2 to 6", ""]);
    for (index, score) in Score::ALL.into_iter().enumerate() {
        let chance = |round: &RoundOdds| {
            let roll = &round.rolls[index];
            cells![format!("{}/216", roll.ways), percent(roll.chance)]
        };
        grid.row(
            cells![score.describe(), score.points()]
                .into_iter()
                .chain(shown.iter().flat_map(chance)),
        );
    }
    let mean =
        |round: &RoundOdds| cells![round.mean_turn_fraction, format!("{:.4}", round.mean_turn)];
    grid.row(cells!["mean of a turn", ""].into_iter().chain(shown.iter().flat_map(mean)));

    let mut game = Grid::headed("<>", &["Two players", "Chance"]);
    for (label, chance) in
        [("starter wins", odds.starter_wins), ("tie", odds.tie), ("second wins", odds.second_wins)]
    {
        game.row(cells![label, format!("{:.4}%", chance * 100.0)]);
    }
    format!("A mini Bunco is {}.\n\n{}\n{}", odds.mini.describe(), grid.render(), game.render())
}
