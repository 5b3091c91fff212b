//! `parlor simulate roulette`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use super::bins::Bins;
use super::flags::RouletteTrials;
use super::runner::Runner;
use super::{chart, chosen_model, margin, percent, show};
use crate::analysis::exact::exact;
use crate::analysis::outlook::{Distribution, Figures, Outlook};
use crate::analysis::roulette_odds::plainest_spot;
use crate::analysis::sampling::{MOST_WORK, sample};
use crate::analysis::stay::{Stay, Terms, Unplayable};
use crate::app::output::{
    BAD, BOLD, COLUMNS, DIM, GOOD, Grid, cells, notify, styled, width, wrapped,
};
use crate::app::shared_flags::usage;
use crate::money::Money;
use crate::roulette::Model;
use crate::roulette::notation::{Target, Wager};
use crate::roulette::setup::Limits;
use crate::words::counted;

const USUAL_UNIT: Money = Money::new(5);

pub(super) fn run(runner: &Runner, flags: &RouletteTrials) -> Result<()> {
    let model = chosen_model(&flags.models, &flags.model)?;
    let stay = check(&model, flags)?;
    let outlook = |&strategy| match flags.exact {
        true => exact(&stay, strategy).map_err(|why| {
            usage("--exact", format!("{why}; use fewer --spins, or sample instead"))
        }),
        false => runner.run(strategy.name(), flags.trials, |work| sample(&stay, strategy, work)),
    };
    let outlooks: Vec<Outlook> = flags.strategy.iter().map(outlook).collect::<Result<_>>()?;

    let method = match flags.exact {
        true => "Exact figures.".to_owned(),
        false => format!(
            "{} with seed {}; ± is a 95% interval.",
            counted(flags.trials, "trial"),
            runner.seed
        ),
    };
    let question = describe(&model, &stay.terms);
    let sampled = |value: u64| (!flags.exact).then_some(value);
    let result = json!({
        "model": model.id(),
        "terms": stay.terms,
        "exact": flags.exact,
        "trials": sampled(flags.trials),
        "seed": sampled(runner.seed),
        "results": outlooks,
    });
    show(runner.json, &result, || {
        let (figures, histograms) = (side_by_side(&stay, &outlooks), histograms(&stay, &outlooks));
        format!("{}\n{method}\n\n{figures}{histograms}", wrapped(&question))
    })?;
    if let Some(path) = &flags.svg {
        let svg = chart::draw(&stay, &outlooks, [&question, &method], runner.seed);
        fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))?;
        notify(format!("The chart is in {}", path.display()));
    }
    Ok(())
}

fn check(model: &Model, flags: &RouletteTrials) -> Result<Stay> {
    let limits = Limits::new(flags.min, flags.max).map_err(|why| usage("--min and --max", why))?;
    let amount = USUAL_UNIT.clamp(limits.minimum(), limits.maximum());
    let usual_bet = plainest_spot(model).map(|spot| Wager { amount, on: Target::Spot(spot) });
    let bet = flags.bet.or(usual_bet).context("the model has no bets")?;
    let &RouletteTrials { bankroll, spins, goal, at_max, when_short, .. } = flags;
    let terms = Terms { limits, bankroll, bet, spins, goal, at_max, when_short };
    let stay = Stay::new(model, terms).map_err(|why| {
        let flag = match why {
            Unplayable::Bet(_) => "--bet",
            Unplayable::Bankroll(_) => "--bankroll",
            Unplayable::Goal(_) => "--goal",
            Unplayable::Spins => "--spins",
        };
        usage(flag, why)
    })?;
    if flags.trials * spins > MOST_WORK {
        return Err(usage("--trials", "trials times spins is at most 10,000,000,000,000"));
    }
    flags.svg.as_deref().map_or(Ok(()), check_writable).map_err(|why| usage("--svg", why))?;
    Ok(stay)
}

fn check_writable(path: &Path) -> std::io::Result<()> {
    let existed = path.exists();
    fs::File::options().append(true).create(true).open(path)?;
    if existed { Ok(()) } else { fs::remove_file(path) }
}

fn describe(model: &Model, terms: &Terms) -> String {
    let Terms { limits, bankroll, bet, .. } = terms;
    let goal = terms.goal.map(|goal| format!(" or until {goal}")).unwrap_or_default();
    let spins = counted(terms.spins, "spin");
    format!("{model}, limits {limits}: a unit of {bet}, from {bankroll}, for {spins}{goal}.")
}

/// As many strategies to a table as fit the screen.
fn side_by_side(stay: &Stay, outlooks: &[Outlook]) -> String {
    let tables = |across: usize| {
        outlooks.chunks(across).map(|some| figures(stay, some)).collect::<Vec<_>>().join("\n")
    };
    let fits = |text: &String| text.lines().all(|line| width(line) <= COLUMNS);
    (2..=outlooks.len()).rev().map(tables).find(fits).unwrap_or_else(|| tables(1))
}

fn figures(stay: &Stay, outlooks: &[Outlook]) -> String {
    type Format = fn(f64) -> String;
    let (dollars, count): (Format, Format) =
        (|value| format!("${value:.2}"), |n| format!("{n:.2}"));
    let mut grid = Grid::new("<>");
    let mut row = |label: &str, pair: &dyn Fn(&Outlook) -> [String; 2]| {
        grid.row([label.to_owned()].into_iter().chain(outlooks.iter().flat_map(pair)));
    };
    row("", &|outlook| cells![styled(BOLD, outlook.strategy.name()), ""]);
    let lines = Figures {
        mean_final: ("Mean final bankroll", dollars),
        p_ruin: ("Chance of ruin", percent as Format),
        p_ahead: ("Chance of ending ahead", percent),
        p_goal: ("Chance of the goal", percent),
        mean_spins: ("Mean spins", count),
        mean_wagered: ("Mean wagered", dollars),
        loss_per_wagered: ("Loss over wagered", percent),
    };
    for (at, (label, format)) in lines.listed().into_iter().enumerate() {
        if label != lines.p_goal.0 || stay.terms.goal.is_some() {
            row(label, &|outlook| {
                let margin = outlook.ci95.map(|all| styled(DIM, margin(all.listed()[at], format)));
                [format(outlook.figures.listed()[at]), margin.unwrap_or_default()]
            });
        }
    }
    row("Standard deviation", &|outlook| cells![dollars(outlook.std_dev_final), ""]);
    for rank in Distribution::PERCENTILES {
        let at = |outlook: &Outlook| cells![Money::of(outlook.finals.percentile(rank.into())), ""];
        row(&format!("{rank}% end at or below"), &at);
    }
    grid.render()
}

fn histograms(stay: &Stay, outlooks: &[Outlook]) -> String {
    const LONGEST_BAR: f64 = 40.0;
    let bins = Bins::covering(outlooks, 18);
    let tallest = bins.tallest(outlooks);
    let histogram = |outlook: &Outlook| {
        let mut grid = Grid::new(">><");
        for (bin, share) in (0..).zip(bins.shares(outlook)) {
            let (low, high) = (bins.lower_edge(bin), bins.lower_edge(bin + 1) - 1);
            let range = match bin {
                _ if bin + 1 == bins.count && bin > 0 => format!("${low} or more"),
                0 if low > 0 => format!("up to ${high}"),
                _ => format!("${low} to ${high}"),
            };
            let bar = "█".repeat((share / tallest * LONGEST_BAR).round() as usize);
            let style = if low >= stay.opening() { GOOD } else { BAD };
            grid.row(cells![
                range,
                percent(share),
                if bar.is_empty() { bar } else { styled(style, bar) }
            ]);
        }
        let title = styled(BOLD, format!("Final bankroll, {}", outlook.strategy.name()));
        format!("\n{title}\n{}", grid.render())
    };
    outlooks.iter().map(histogram).collect()
}
