//! Strategies' outlooks as tables and histograms for the terminal.

use super::{margin, percent};
use crate::Money;
use crate::analysis::simulator::bins::Bins;
use crate::analysis::simulator::{Distribution, Figures, Outlook, Stay};
use crate::app::output::{BAD, BOLD, COLUMNS, DIM, GOOD, Grid, cells, styled, width, wrapped};

/// Each names its strategy if there are several.
pub(super) fn verdicts<'a>(outlooks: impl ExactSizeIterator<Item = &'a Outlook>) -> String {
    let is_alone = outlooks.len() == 1;
    let paragraph = |it: &Outlook| {
        let name = if is_alone { String::new() } else { format!("{}: ", it.strategy) };
        wrapped(&format!("{name}{}", it.verdict)) + "\n\n"
    };
    outlooks.map(paragraph).collect()
}

/// As many strategies to a table as fit the screen.
pub(super) fn side_by_side(stay: &Stay, outlooks: &[Outlook]) -> String {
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
    row("", &|outlook| cells![styled(BOLD, &outlook.strategy), ""]);
    let lines = Figures {
        mean_final: ("Mean final bankroll", dollars),
        p_ruin: ("Chance of ruin", percent as Format),
        p_short: ("Chance of running short", percent),
        p_ahead: ("Chance of ending ahead", percent),
        p_goal: ("Chance of the goal", percent),
        mean_spins: ("Mean spins", count),
        mean_wagered: ("Mean wagered", dollars),
        loss_per_wagered: ("Loss over wagered", percent),
    };
    let only_ruin_is_short = outlooks.iter().all(|it| it.figures.p_short == it.figures.p_ruin);
    for (at, (label, format)) in lines.listed().into_iter().enumerate() {
        let says_nothing = (label == lines.p_goal.0 && stay.terms.goal.is_none())
            || (label == lines.p_short.0 && only_ruin_is_short);
        if !says_nothing {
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
    if outlooks.iter().all(|it| it.drawdowns.is_some()) {
        let whole = |amount: Option<u64>| cells![Money::of(amount.unwrap_or(0)), ""];
        row("Mean deepest fall", &|it| cells![dollars(it.mean_drawdown.unwrap_or(0.0)), ""]);
        for rank in [50, 95, 99] {
            let at =
                |it: &Outlook| whole(it.drawdowns.as_ref().map(|it| it.percentile(rank.into())));
            row(&format!("{rank}% fall at most"), &at);
        }
        row("Largest stake", &|it| whole(it.largest_stake));
    }
    grid.render()
}

pub(super) fn histograms(stay: &Stay, outlooks: &[Outlook]) -> String {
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
        let title = styled(BOLD, format!("Final bankroll, {}", outlook.strategy));
        format!("\n{title}\n{}", grid.render())
    };
    outlooks.iter().map(histogram).collect()
}
