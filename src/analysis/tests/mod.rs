//! The constants here were worked out independently of this code.

use std::num::NonZeroUsize;

use super::batches::{FastBits, Work};
use super::bunco_games::play_games;
use super::bunco_odds::bunco_odds;
use super::exact::exact;
use super::fast_wheel::FastWheel;
use super::roulette_odds::{by_kind, stays};
use super::sampling::sample;
use super::stay::{AtMax, Stay, Terms, WhenShort};
use super::strategy::{Strategy, System, for_strategy};
use crate::bunco::{BuncoGame, MiniRule, Player};
use crate::casino::rewards::Tier;
use crate::casino::tests::{OneTable, regular, table};
use crate::money::Money;
use crate::roulette::model::BUILT_IN;
use crate::roulette::setup::Limits;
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

fn stay(id: &str, change: impl FnOnce(&mut Terms)) -> Stay {
    let mut terms = Terms {
        limits: Limits::new(Money::new(5), Money::new(100)).unwrap(),
        bankroll: Money::new(500),
        bet: "5 red".parse().unwrap(),
        spins: 200,
        goal: None,
        at_max: AtMax::Stay,
        when_short: WhenShort::AllIn,
    };
    change(&mut terms);
    Stay::new(&model(id), terms).unwrap()
}

#[test]
fn house_edges_and_deviations_are_the_known_ones() {
    for id in ["100A", "100B", "100C", "100D"] {
        for row in by_kind(&model(id)) {
            let edge = match (id, row.kind) {
                ("100B", "top line") => "3/38",
                ("100A" | "100B", _) => "1/19",
                ("100D", "even money") => "1/74",
                _ => "1/37",
            };
            assert_eq!(row.house_edge_fraction.to_string(), edge, "{id} {}", row.kind);
        }
    }
    assert_eq!(by_kind(&model("100B")).len(), 10);
    assert_rounds_to(by_kind(&model("100B"))[0].std_dev, "5.762617");
    assert_rounds_to(by_kind(&model("100C"))[0].std_dev, "5.837838");
}

#[test]
fn even_money_bets_that_pay_differently_have_a_row_each() {
    let document = BUILT_IN[1].replace("odd_even = 1", "odd_even = 2");
    let rows = by_kind(&document.parse().unwrap());
    let last: Vec<_> = rows[9..].iter().map(|row| (row.kind, row.pays)).collect();
    assert_eq!(last, [("red/black", 1), ("odd/even", 2), ("low/high", 1)]);
}

#[test]
fn the_house_loses_on_rewards_where_it_is_known_to() {
    let red = "red".parse().unwrap();
    let american = stays(&model("100A"), red);
    let case = |tier, bets, stake| {
        let key = (tier, bets, Money::new(stake));
        american.iter().find(|stay| (stay.tier, stay.bets, stay.stake) == key).unwrap()
    };
    assert_rounds_to(case(Tier::SuperVip, 21, 1).to_house, "-50.89");
    assert!(!case(Tier::Vip, 20, 100).house_loses);
    assert!(stays(&model("100C"), red).iter().all(|stay| stay.house_loses));
}

#[test]
fn the_exact_martingale_has_the_known_figures() {
    let figures = |change: fn(&mut Terms)| {
        exact(&stay("100B", change), Strategy::Martingale).unwrap().figures
    };
    let usual = figures(|_| ());
    assert_rounds_to(usual.mean_final, "359.1948");
    assert_rounds_to(usual.p_ruin, "0.378124");
    assert_rounds_to(usual.p_ahead, "0.385456");
    assert_rounds_to(usual.mean_spins, "162.065");
    assert_rounds_to(usual.mean_wagered, "2675.300");
    assert_rounds_to(usual.loss_per_wagered * 19.0, "1.000000000");
    let reset = figures(|terms| terms.at_max = AtMax::Reset);
    assert_rounds_to(reset.mean_final, "368.5280");
    assert_rounds_to(reset.p_ruin, "0.220240");
    let stop = figures(|terms| terms.when_short = WhenShort::Stop);
    assert_rounds_to(stop.mean_final, "367.3296");
    assert_rounds_to(stop.p_ruin, "0.015600");
}

#[test]
fn each_strategy_wants_what_its_description_says() {
    let expected: [[u64; 11]; 6] = [
        [1; 11],
        [1, 2, 4, 8, 16, 1, 1, 1, 1, 2, 1],
        [1, 1, 1, 1, 1, 2, 4, 1, 2, 1, 2],
        [1, 2, 3, 4, 5, 4, 3, 2, 1, 2, 1],
        [1, 1, 2, 3, 5, 2, 1, 1, 1, 1, 1],
        [5, 6, 7, 8, 9, 9, 9, 9, 5, 6, 6],
    ];
    for (strategy, expected) in Strategy::ALL.into_iter().zip(expected) {
        let wanted = for_strategy!(strategy, S => {
            let mut system = S::default();
            b"LLLLWWWWLWW".map(|result| (system.units(), system.advance(result == b'W')).0)
        });
        assert_eq!(wanted, expected, "{strategy:?}");
    }
}

#[test]
fn a_million_losses_running_overflow_nothing() {
    for strategy in Strategy::ALL {
        let wanted = for_strategy!(strategy, S => {
            let mut system = S::default();
            (0..1_000_000).for_each(|_| system.advance(false));
            system.units()
        });
        assert!((1..4_000_000).contains(&wanted), "{strategy:?}");
    }
}

#[test]
fn sampling_agrees_with_the_exact_sum_for_every_strategy() {
    for strategy in Strategy::ALL {
        let spins = if strategy == Strategy::Labouchere { 15 } else { 100 };
        let plain = stay("100B", |terms| terms.spins = spins);
        let fussy = stay("100D", |terms| {
            (terms.spins, terms.bankroll, terms.goal) = (15, Money::new(60), Some(Money::new(90)));
            (terms.at_max, terms.when_short) = (AtMax::Reset, WhenShort::Stop);
        });
        for stay in [plain, fussy] {
            let (sampled, exact) =
                (sample(&stay, strategy, work(30_000, 2)), exact(&stay, strategy).unwrap());
            let (intervals, truth) = (sampled.ci95.unwrap(), exact.figures);
            assert_agrees(intervals.mean_final, truth.mean_final);
            assert_agrees(intervals.p_ruin, truth.p_ruin);
            assert_agrees(intervals.p_ahead, truth.p_ahead);
            assert_agrees(intervals.p_goal, truth.p_goal);
            assert_agrees(intervals.mean_spins, truth.mean_spins);
            assert_agrees(intervals.mean_wagered, truth.mean_wagered);
            assert_agrees(intervals.loss_per_wagered, truth.loss_per_wagered);
            assert!((sampled.std_dev_final / exact.std_dev_final - 1.0).abs() < 0.03);
            let near_the_median = exact.finals.percentile(48.5)..=exact.finals.percentile(51.5);
            assert!(near_the_median.contains(&sampled.finals.percentile(50.0)));
        }
    }
}

#[test]
fn too_many_states_are_refused() {
    assert!(exact(&stay("100B", |terms| terms.spins = 5000), Strategy::Labouchere).is_err());
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let on = |threads| sample(&stay("100B", |_| ()), Strategy::Fibonacci, work(3001, threads));
    assert_eq!(on(1), on(2));
    assert_eq!(on(1), on(7));
}

#[test]
fn the_simulator_and_a_real_table_pay_the_same_money() {
    for (id, bet) in
        [("100B", "5 red"), ("100D", "7 odd"), ("100C", "5 17/20"), ("100B", "6 top line")]
    {
        let stay = stay(id, |terms| terms.bet = bet.parse().unwrap());
        for (batch, strategy) in (0..).zip(Strategy::ALL) {
            let mut bits = FastBits::for_batch(3, batch);
            let pockets: Vec<_> = model(id).wheel().pockets().collect();
            let wheel = FastWheel::new(pockets.len() as u64);
            for_strategy!(strategy, S => {
                let mut bankrolls = Vec::new();
                stay.play::<S>(&mut bits.clone(), |bankroll| bankrolls.push(bankroll));
                let mut spin = wheel.spinner(&mut bits);

                let mut table = OneTable::with(table(id, 5, 100, [9; 4]), regular(9500), 500);
                let (mut system, mut held) = (S::default(), 500);
                for simulated in bankrolls {
                    let stake = stay.stake(&mut system, held).unwrap();
                    let pocket = pockets[spin()].to_string();
                    let pay = table.play(&format!("{stake} {}", stay.terms.bet.on), &pocket);
                    system.advance(pay > stake);
                    held = table.ledger().stack.value().dollars();
                    assert_eq!(held, simulated, "{id} {bet} {strategy:?}");
                }
            });
        }
    }
}

#[test]
fn bunco_has_the_known_odds_and_sampling_agrees() {
    let means = |mini| {
        bunco_odds(mini).rounds.iter().map(|r| r.mean_turn_fraction.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(means(MiniRule::Ones), ["1", "131/125", "131/125", "131/125", "131/125", "131/125"]);
    assert_eq!(means(MiniRule::Any), ["151/121"; 6]);
    let odds = bunco_odds(MiniRule::Ones);
    assert_rounds_to(odds.starter_wins, "0.459304");
    assert_rounds_to(odds.tie, "0.082042");
    assert_rounds_to(odds.second_wins, "0.458654");

    for mini in [MiniRule::Ones, MiniRule::Any] {
        let game =
            BuncoGame::new(vec![Player::new("Ann").unwrap(), Player::default()], mini).unwrap();
        let (sampled, odds) = (play_games(&game, work(40_000, 2)), bunco_odds(mini));
        assert_agrees(sampled.wins_by_order_ci95[0], odds.starter_wins);
        assert_agrees(sampled.wins_by_order_ci95[1], odds.second_wins);
        assert_agrees(sampled.tie_ci95, odds.tie);
    }
}
