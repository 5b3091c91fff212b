//! `parlor simulate roulette`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::HumanDuration;
use serde::Serialize;
use serde_json::{Value, json};

use super::flags::RouletteTrials;
use super::outlook_text::{histograms, side_by_side, verdicts};
use super::runner::Runner;
use super::systems::SystemName;
use super::trace_text::print_spins;
use super::{chart, chosen_model, percent, show};
use crate::Money;
use crate::analysis::odds::roulette_odds::plainest_spot;
use crate::analysis::simulator::exact::exact;
use crate::analysis::simulator::one_stay::{replay, trace};
use crate::analysis::simulator::sampling::sample;
use crate::analysis::simulator::{
    MOST_WORK, NoExactSum, Outlook, Stay, Strategy, Terms, Trace, Tryout, Unplayable,
};
use crate::app::import::{self, UserFile};
use crate::app::output::{notify, wrapped};
use crate::app::shared_flags::usage;
use crate::roulette::{Limits, Model, OnZero, Pocket, Target, Wager};
use crate::words::counted;

const USUAL_UNIT: Money = Money::new(5);
const USUAL_SPINS: u64 = 200;
const USUAL_TIME: Duration = Duration::from_secs(12);
const SLOW: Duration = Duration::from_secs(5);

pub(super) fn run(runner: &Runner, flags: &RouletteTrials) -> Result<()> {
    let model = chosen_model(&flags.models, &flags.model)?;
    let history = flags
        .history
        .as_deref()
        .map(|path| read_history(path, &model, flags.column))
        .transpose()?;
    let spins = match &history {
        Some(pockets) => flags.spins.unwrap_or(u64::MAX).min(pockets.len() as u64),
        None => flags.spins.unwrap_or(USUAL_SPINS),
    };
    let stay = check(&model, flags, spins)?;
    let strategies: Vec<Strategy> =
        flags.strategy.iter().map(SystemName::load).collect::<Result<_>>()?;
    let tryouts: Vec<_> = strategies.iter().map(|it| Tryout::new(&stay, it)).collect();
    warn_of_rounding(&stay, &tryouts);
    for tryout in &tryouts {
        let name = &tryout.strategy.name;
        tryout.warning_of_maximum().inspect(|warning| notify(format!("{name}: {warning}")));
    }
    if history.is_some() || flags.trace {
        show_stays(runner, &stay, &tryouts, history.as_deref())
    } else {
        show_outlooks(runner, flags, &stay, &tryouts)
    }
}

fn read_history(path: &Path, model: &Model, column: Option<NonZeroUsize>) -> Result<Vec<Pocket>> {
    let loaded = import::history(&UserFile::read(path)?, model, column)?;
    loaded.notices.into_iter().for_each(notify);
    Ok(loaded.value)
}

fn warn_of_rounding(stay: &Stay, tryouts: &[Tryout<'_>]) {
    if stay.model.on_zero() == OnZero::LaPartage
        && let Some((bet, edge)) = tryouts.iter().find_map(Tryout::rounded_bet)
        && let Some(odds) = stay.model.odds(bet.spot)
    {
        notify(format!(
            "La partage rounds an odd stake's half down, so {} on {} costs {}, not {}.",
            bet.amount,
            bet.spot.spoken(),
            percent(edge),
            percent(odds.house_edge()),
        ));
    }
}

/// A long stay's spins are written as they stand, since a `Value` of them would take gigabytes.
#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    question: Value,
    results: &'a [Trace],
}

/// `trials` is `None` for an exact sum, and `seed` where nothing is drawn.
fn question(stay: &Stay, trials: Option<u64>, seed: Option<u64>) -> Value {
    json!({
        "model": stay.model.id(),
        "terms": stay.terms,
        "exact": trials.is_none(),
        "trials": trials,
        "seed": seed,
    })
}

fn show_stays(
    runner: &Runner,
    stay: &Stay,
    tryouts: &[Tryout<'_>],
    history: Option<&[Pocket]>,
) -> Result<()> {
    warn_if_slow(tryouts, 1);
    let play = |&Tryout { strategy, .. }: &Tryout<'_>| match history {
        Some(pockets) => replay(stay, strategy, pockets, runner.seed),
        None => trace(stay, strategy, runner.seed),
    };
    let traces: Vec<Trace> = tryouts.iter().map(play).collect::<Result<_, _>>()?;
    let is_drawn = history.is_none() || tryouts.iter().any(|it| it.strategy.may_choose_at_random());
    let seed = is_drawn.then_some(runner.seed);
    let result = Document { question: question(stay, Some(1), seed), results: &traces };
    show(runner.json, &result, || {
        let method = if history.is_some() { "Recorded spins" } else { "One stay" };
        let seed = seed.map(|it| format!(" with seed {it}")).unwrap_or_default();
        let verdicts = verdicts(traces.iter().map(|it| &it.outlook));
        format!("{verdicts}{}\n{method}{seed}.\n", wrapped(&describe(stay, tryouts)))
    })?;
    Ok(traces.iter().filter(|_| !runner.json).try_for_each(|trace| print_spins(stay, trace))?)
}

fn show_outlooks(
    runner: &Runner,
    flags: &RouletteTrials,
    stay: &Stay,
    tryouts: &[Tryout<'_>],
) -> Result<()> {
    let trials = flags.trials.unwrap_or_else(|| Tryout::trials_within(tryouts, USUAL_TIME));
    if trials * stay.terms.spins > MOST_WORK {
        return Err(usage("--trials", "trials times spins is at most 10,000,000,000,000"));
    }
    flags.svg.as_deref().map_or(Ok(()), check_writable).map_err(|why| usage("--svg", why))?;
    if !flags.exact {
        warn_if_slow(tryouts, trials);
    }
    let outlook = |tryout: &Tryout<'_>| match flags.exact {
        true => exact(stay, tryout.strategy).map_err(|why| match why {
            NoExactSum::Mistake(mistake) => mistake.into(),
            _ => usage("--exact", format!("{why}; use fewer --spins, or sample instead")),
        }),
        false => Ok(runner.run(&tryout.strategy.name, trials, |work| sample(tryout, work))??),
    };
    let outlooks: Vec<Outlook> = tryouts.iter().map(outlook).collect::<Result<_>>()?;

    let method = match flags.exact {
        true => "Exact figures.".to_owned(),
        false => {
            format!("{} with seed {}; ± is a 95% interval.", counted(trials, "trial"), runner.seed)
        }
    };
    let sampled = |value: u64| (!flags.exact).then_some(value);
    let mut result = question(stay, sampled(trials), sampled(runner.seed));
    result["results"] = json!(outlooks);
    let question = describe(stay, tryouts);
    show(runner.json, &result, || {
        let (figures, histograms) = (side_by_side(stay, &outlooks), histograms(stay, &outlooks));
        format!(
            "{}{}\n{method}\n\n{figures}{histograms}",
            verdicts(outlooks.iter()),
            wrapped(&question)
        )
    })?;
    if let Some(path) = &flags.svg {
        let svg = chart::draw(stay, tryouts, &outlooks, [&question, &method], runner.seed)?;
        fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))?;
        notify(format!("The chart is in {}", path.display()));
    }
    Ok(())
}

fn warn_if_slow(tryouts: &[Tryout<'_>], trials: u64) {
    for tryout in tryouts.iter().filter(|it| it.time_for(trials) > SLOW) {
        let why = if tryout.fits_table { "" } else { ", as its script must be asked as it goes" };
        notify(format!(
            "{} will be slow{why}. {} may take {} on one thread; use fewer --trials or --spins for less.",
            tryout.strategy.name,
            counted(trials, "trial"),
            HumanDuration(tryout.time_for(trials)),
        ));
    }
}

fn check(model: &Model, flags: &RouletteTrials, spins: u64) -> Result<Stay> {
    let limits = Limits::new(flags.min, flags.max).map_err(|why| usage("--min and --max", why))?;
    let amount = USUAL_UNIT.clamp(limits.minimum(), limits.maximum());
    let usual_bet = plainest_spot(model).map(|spot| Wager { amount, on: Target::Spot(spot) });
    let bet = flags.bet.or(usual_bet).context("the model has no bets")?;
    let bet = Wager { amount: flags.unit.unwrap_or(bet.amount), ..bet };
    let &RouletteTrials { bankroll, goal, stop_loss, at_max, when_short, .. } = flags;
    let terms = Terms { limits, bankroll, bet, spins, goal, stop_loss, at_max, when_short };
    Stay::new(model, terms).map_err(|why| {
        let flag = match why {
            Unplayable::Unit(..) if flags.unit.is_some() => "--unit",
            Unplayable::Unit(..) | Unplayable::Bet(_) => "--bet",
            Unplayable::Bankroll(_) => "--bankroll",
            Unplayable::Goal(_) => "--goal",
            Unplayable::StopLoss => "--stop-loss",
            Unplayable::Spins => "--spins",
        };
        usage(flag, why)
    })
}

fn check_writable(path: &Path) -> std::io::Result<()> {
    let existed = path.exists();
    fs::File::options().append(true).create(true).open(path)?;
    if existed { Ok(()) } else { fs::remove_file(path) }
}

fn describe(Stay { model, terms, .. }: &Stay, tryouts: &[Tryout<'_>]) -> String {
    let Terms { limits, bankroll, bet, .. } = terms;
    let bet = if tryouts.iter().all(Tryout::keeps_to_spot) {
        bet.to_string()
    } else {
        bet.amount.to_string()
    };
    let goal = terms.goal.map(|goal| format!(" or until {goal}")).unwrap_or_default();
    let stop = terms.stop_loss.map(|loss| format!(" or until {loss} down")).unwrap_or_default();
    let spins = counted(terms.spins, "spin");
    format!("{model}, limits {limits}: a unit of {bet}, from {bankroll}, for {spins}{goal}{stop}.")
}
