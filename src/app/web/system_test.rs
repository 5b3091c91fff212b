//! What the page for testing a system asks, and all that it is told.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::problem::{Problem, Reply};
use crate::Money;
use crate::analysis::odds::roulette_odds::plainest_spot;
use crate::analysis::script::Mistake;
use crate::analysis::simulator::bins::Bins;
use crate::analysis::simulator::one_stay::{paths, replay, trace};
use crate::analysis::simulator::sampling::sample;
use crate::analysis::simulator::{
    AtMax, Outlook, Path, SHIPPED, Stay, Strategy, Terms, Trace, Tryout, Unplayable, WhenShort,
    Work,
};
use crate::app::import::Catalog;
use crate::engine::require;
use crate::roulette::{Ball, Limits, Pocket, Target, Wager};

pub(super) const MOST_SPINS: u64 = 10_000;
const TIME: Duration = Duration::from_millis(700);
const BARS: u64 = 30;
/// A few huge wins would squeeze every other night into one bar, so the end bars take them in.
const TAIL_PERCENT: f64 = 4.0;
const NIGHTS_DRAWN: u64 = 20;
const POINTS_A_NIGHT: u64 = 200;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct SystemQuestion {
    script: String,
    model: String,
    limits: Limits,
    bankroll: Money,
    unit: Money,
    spins: u64,
    goal: Option<Money>,
    stop_loss: Option<Money>,
    seed: u32,
    /// Recorded spins, to play in place of sampled ones.
    pockets: Option<Vec<Pocket>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "what", rename_all = "snake_case")]
pub(crate) enum SystemAnswer {
    Mistake {
        line: Option<usize>,
        text: String,
        /// The part of the text that is not about the script.
        cause: String,
    },
    Tested {
        /// How many nights each result is from.
        trials: [u64; 2],
        /// Where each bar of the spread begins, and where the last ends.
        edges: Vec<u64>,
        /// The system, and then flat betting.
        results: Vec<SystemResult>,
        night: Vec<SpinShown>,
        ended: &'static str,
        warning: Option<String>,
        /// Whether it names no spot, or only red.
        is_on_red: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SystemResult {
    verdict: String,
    mean_final: f64,
    p_ahead: f64,
    p_short: f64,
    mean_wagered: f64,
    loss_per_wagered: f64,
    mean_drawdown: Option<f64>,
    largest_stake: Option<u64>,
    shares: Vec<f64>,
    paths: Vec<Path>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SpinShown {
    bets: Vec<(String, Money)>,
    ball: Ball,
    bankroll: Money,
}

impl SystemQuestion {
    pub(super) fn stay(&self, catalog: &Catalog) -> Reply<Stay> {
        let &Self { limits, bankroll, unit, goal, stop_loss, .. } = self;
        let model = catalog.find(&self.model).map_err(Problem::malformed)?;
        let spins = self.pockets.as_ref().map_or(self.spins, |it| it.len() as u64);
        require(
            spins <= MOST_SPINS,
            Problem::malformed("this page plays at most 10,000 spins a night"),
        )?;
        if let Some(pocket) = self.pockets.iter().flatten().find(|&&it| model.ball(it).is_none()) {
            return Err(Problem::malformed(format!(
                "the recorded spins have a {pocket}, and this wheel has none; choose another"
            )));
        }
        let spot =
            plainest_spot(model).ok_or_else(|| Problem::malformed("the model has no bets"))?;
        let (bet, at_max, when_short) =
            (Wager { amount: unit, on: Target::Spot(spot) }, AtMax::Stay, WhenShort::AllIn);
        let terms = Terms { limits, bankroll, bet, spins, goal, stop_loss, at_max, when_short };
        Stay::new(model, terms).map_err(|why| match why {
            Unplayable::Unit(..) => {
                Problem::malformed(format!("a unit of {why}; change it, or the table's limits"))
            }
            _ => Problem::malformed(why),
        })
    }

    pub(super) fn answer(&self, stay: &Stay) -> SystemAnswer {
        self.test(stay).unwrap_or_else(|it| SystemAnswer::Mistake {
            line: it.line(),
            text: it.to_string(),
            cause: it.cause().into(),
        })
    }

    fn test(&self, stay: &Stay) -> Result<SystemAnswer, Mistake> {
        let known =
            SHIPPED.iter().find(|it| it.1 == self.script).and_then(|it| Strategy::shipped(it.0));
        let own =
            known.map_or_else(|| Strategy::scripted("yours", "The script", &self.script), Ok)?;
        let (strategies, seed) =
            (Vec::from_iter([own].into_iter().chain(Strategy::shipped("flat"))), self.seed.into());
        let tryout = Tryout::new(stay, &strategies[0]);
        let (trials, outlooks, night) = match &self.pockets {
            Some(pockets) => {
                let traces = strategies.iter().map(|it| replay(stay, it, pockets, seed));
                let mut traces: Vec<Trace> = traces.collect::<Result<_, _>>()?;
                let outlooks =
                    traces.iter().map(|it| (it.outlook.clone(), vec![path_of(stay, it)])).collect();
                ([1, 1], outlooks, traces.swap_remove(0))
            }
            None => {
                let flat = Tryout::new(stay, &strategies[1]);
                let (trials, outlooks) = sampled(stay, [&tryout, &flat], seed)?;
                (trials, outlooks, trace(stay, &strategies[0], seed)?)
            }
        };
        let (outlooks, paths): (Vec<_>, Vec<_>) = Vec::into_iter(outlooks).unzip();
        let bins = Bins::covering_all_but(TAIL_PERCENT, &outlooks, BARS);
        let result = |(it, paths): (Outlook, Vec<Path>)| SystemResult {
            shares: bins.shares(&it),
            verdict: it.verdict,
            mean_final: it.figures.mean_final,
            p_ahead: it.figures.p_ahead,
            p_short: it.figures.p_short,
            mean_wagered: it.figures.mean_wagered,
            loss_per_wagered: it.figures.loss_per_wagered,
            mean_drawdown: it.mean_drawdown,
            largest_stake: it.largest_stake,
            paths,
        };
        let spins = night.spins.iter().map(|spin| SpinShown {
            bets: spin.bets.iter().map(|it| (it.spot.spoken(), it.amount)).collect(),
            ball: spin.ball,
            bankroll: spin.bankroll,
        });
        Ok(SystemAnswer::Tested {
            trials,
            edges: (0..=bins.count).map(|bin| bins.lower_edge(bin)).collect(),
            results: outlooks.into_iter().zip(paths).map(result).collect(),
            night: spins.collect(),
            ended: night.ended.in_words(),
            warning: tryout.warning_of_maximum(),
            is_on_red: tryout.keeps_to_spot(),
        })
    }
}

/// An outlook, and some of its nights.
type Charted = (Outlook, Vec<Path>);

/// How many trials there was time for, and what they came to.
fn sampled(
    stay: &Stay,
    tryouts: [&Tryout<'_>; 2],
    seed: u64,
) -> Result<([u64; 2], Vec<Charted>), Mistake> {
    // Flat betting is quick, so a slow system does not make that rough too.
    let trials_of = |it: &Tryout<'_>| Tryout::trials_within(std::slice::from_ref(it), TIME);
    let trials = tryouts.map(trials_of);
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN);
    let drawn = (NIGHTS_DRAWN.min(trials[0]) as usize, stay.terms.spins.div_ceil(POINTS_A_NIGHT));
    let chart = |(tryout, trials): (&Tryout<'_>, u64)| {
        let outlook = sample(tryout, Work { trials, seed, threads, progress: &|_| () })?;
        Ok((outlook, paths(stay, tryout.strategy, seed, drawn)?))
    };
    Ok((trials, tryouts.into_iter().zip(trials).map(chart).collect::<Result<_, _>>()?))
}

fn path_of(stay: &Stay, trace: &Trace) -> Path {
    let bankrolls = trace.spins.iter().map(|it| it.bankroll.dollars());
    (0..).zip([stay.opening()].into_iter().chain(bankrolls)).collect()
}
