//! The constants here were worked out independently of this code.

mod odds;
mod questions;
mod scripts;
mod systems;

use std::num::NonZeroUsize;

use super::script::Mistake;
use super::simulator::exact::exact;
use super::simulator::one_stay::replay;
use super::simulator::{
    AtMax, Outlook, SHIPPED, Stay, Strategy, Terms, Trace, Tryout, WhenShort, Work,
};
use crate::Money;
use crate::roulette::Limits;
use crate::roulette::tests::model;

/// `expected` is written to as many places as are known.
#[track_caller]
fn assert_rounds_to(value: f64, expected: &str) {
    let places = expected.split_once('.').unwrap().1.len();
    assert_eq!(format!("{value:.places$}"), expected);
}

/// The interval, doubled to about four standard errors, holds `truth`.
#[track_caller]
fn assert_agrees([low, high]: [f64; 2], truth: f64) {
    let slack = (high - low) / 2.0 + 1e-9;
    assert!((low - slack..=high + slack).contains(&truth), "{truth} is not in {low}..{high}");
}

fn work(trials: u64, threads: usize) -> Work<'static> {
    Work { trials, seed: 1, threads: NonZeroUsize::new(threads).unwrap(), progress: &|_| () }
}

fn sample(stay: &Stay, strategy: &Strategy, work: Work<'_>) -> Result<Outlook, Mistake> {
    super::simulator::sampling::sample(&Tryout::new(stay, strategy), work)
}

/// The shipped systems that go by their memory and the spin alone.
fn plain_systems() -> Vec<(&'static str, &'static str)> {
    SHIPPED.into_iter().filter(|it| !shipped(it.0).script.sees_table()).collect()
}

fn stay(id: &str, change: impl FnOnce(&mut Terms)) -> Stay {
    let mut terms = Terms {
        limits: Limits::new(Money::new(5), Money::new(100)).unwrap(),
        bankroll: Money::new(500),
        bet: "5 red".parse().unwrap(),
        spins: 200,
        goal: None,
        stop_loss: None,
        at_max: AtMax::Stay,
        when_short: WhenShort::AllIn,
    };
    change(&mut terms);
    Stay::new(&model(id), terms).unwrap()
}

fn shipped(name: &str) -> Strategy {
    Strategy::shipped(name).unwrap()
}

fn script(text: &str) -> Strategy {
    Strategy::scripted("own", "own.rhai", text).unwrap()
}

fn through(id: &str, strategy: &Strategy, pockets: &str, change: impl FnOnce(&mut Terms)) -> Trace {
    let pockets: Vec<_> = pockets.split(' ').map(|it| it.parse().unwrap()).collect();
    let stay = stay(id, |terms| {
        terms.spins = pockets.len() as u64;
        change(terms);
    });
    replay(&stay, strategy, &pockets, 1).unwrap()
}

fn stakes(trace: &Trace) -> Vec<u64> {
    trace.spins.iter().map(|spin| spin.bets.iter().map(|bet| bet.amount.dollars()).sum()).collect()
}
