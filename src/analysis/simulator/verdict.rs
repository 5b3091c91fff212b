//! What a system comes to, in sentences for someone who will read no table.

use super::stay::{Progress, Swings};
use super::{Outlook, Stay};
use crate::words::{counted, grouped};

/// With fewer, a chance is not good to a few nights in 100.
const ENOUGH_TRIALS: u64 = 1000;

/// `trials` is `None` for an exact sum.
pub(super) fn verdict(stay: &Stay, outlook: &Outlook, trials: Option<u64>) -> String {
    let Outlook { figures, finals, ci95, .. } = outlook;
    if figures.mean_wagered == 0.0 {
        let is_short = figures.p_short > 0.0;
        let tried = trials.filter(|_| !is_short);
        let tried = tried.map(|it| format!(" That is from {}.", counted(it, "night")));
        return never_bets(is_short) + &tried.unwrap_or_default();
    }
    let opening = stay.opening();
    let side = |verb: &str, is_on_it: &dyn Fn(u64) -> bool| {
        let ends = finals.0.iter().filter(|it| is_on_it(it.0));
        let sum: f64 = ends.map(|&(end, chance)| end.abs_diff(opening) as f64 * chance).sum();
        match finals.chance(is_on_it) {
            0.0 if trials.is_some() => format!("You {verb} on none of the nights that were tried."),
            0.0 => format!("You {verb} on no night."),
            chance if trials.is_some() && chance > 0.999_999_999 => format!(
                "You {verb} on all the nights that were tried, by about {}.",
                dollars(sum / chance)
            ),
            chance => {
                format!("You {verb} on {}, by about {}.", how_often(chance), dollars(sum / chance))
            }
        }
    };
    let mut sentences = vec![side("win", &|end| end > opening), side("lose", &|end| end < opening)];
    let level = finals.chance(|end| end == opening);
    if level >= 0.005 {
        sentences.push(format!("You break even on {}.", how_often(level)));
    }
    if figures.p_short >= 0.0005 {
        sentences.push(format!(
            "You leave because you cannot cover the next bet on {}.",
            how_often(figures.p_short)
        ));
    }
    let gain = figures.mean_final - opening as f64;
    let margin = ci95.map(|it| (it.mean_final[1] - it.mean_final[0]) / 2.0);
    let doubt = margin
        .filter(|&it| it > gain.abs() / 10.0)
        .map(|it| format!(", give or take {}", dollars(it)));
    let average = match gain {
        ..=-0.005 => format!("lose {} a night", dollars(gain)),
        0.005.. => format!("win {} a night", dollars(gain)),
        _ => "break even".to_owned(),
    };
    sentences.push(format!("On average you {average}{}.", doubt.unwrap_or_default()));
    // Sampling can miss the rare night that pays for all the others.
    if gain > 0.0 && stay.model.spot_favouring_players().is_none() {
        sentences
            .push("That is luck in this sample, since no bet here favours the player.".to_owned());
    }
    if let Some(trials @ ..ENOUGH_TRIALS) = trials {
        sentences
            .push(format!("All this is rough, as it is from only {}.", counted(trials, "night")));
    }
    sentences.join(" ")
}

pub(super) fn of_one_stay(stay: &Stay, ending: Progress, swings: Swings, is_short: bool) -> String {
    if ending.wagered == 0 {
        return never_bets(is_short);
    }
    let whole = |amount: u64| format!("${}", grouped(&amount.to_string()));
    let gap = whole(ending.bankroll.abs_diff(stay.opening()));
    let result = match ending.bankroll.cmp(&stay.opening()) {
        std::cmp::Ordering::Less => format!("lose {gap}"),
        std::cmp::Ordering::Equal => "break even".to_owned(),
        std::cmp::Ordering::Greater => format!("win {gap}"),
    };
    format!(
        "You {result} in {}. Your deepest fall from a peak is {}, and your largest stake {}. One night says little about a system.",
        counted(stay.terms.spins - ending.spins_left, "spin"),
        whole(swings.deepest_fall),
        whole(swings.largest_stake),
    )
}

fn never_bets(is_short: bool) -> String {
    let why =
        if is_short { "The bankroll is too small for its first bet" } else { "It places no bet" };
    format!("{why}, so you neither win nor lose.")
}

/// Rounding must not turn a rare night into none, or most nights into all.
fn how_often(chance: f64) -> String {
    let one_in = |chance: f64| {
        let nights = (1.0 / chance).min(1e9);
        let step = 10_f64.powf(nights.log10().floor() - 1.0);
        grouped(&format!("{:.0}", (nights / step).round() * step))
    };
    match chance {
        ..1e-9 => "hardly any night".to_owned(),
        1e-9..0.015 => format!("1 night in {}", one_in(chance)),
        0.015..0.985 => format!("{:.0} nights in 100", chance * 100.0),
        0.985..0.999_999_999 => format!("all but 1 night in {}", one_in(1.0 - chance)),
        _ => "every night".to_owned(),
    }
}

fn dollars(amount: f64) -> String {
    let (amount, places) = (amount.abs(), if amount.abs() < 10.0 { 2 } else { 0 });
    format!("${}", grouped(&format!("{amount:.places$}")))
}
