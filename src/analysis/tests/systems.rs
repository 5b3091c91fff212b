use super::*;
use crate::analysis::simulator::leaps::Budget;
use crate::analysis::simulator::one_stay::Ended;
use crate::analysis::simulator::one_stay::trace;
use crate::analysis::simulator::sampling::{by_asking, by_leaps};
use crate::casino::tests::{OneTable, regular, table};

/// It bets on red until it is far from the start, past any survey, and then tells pockets apart.
const LATE_CHANGE: &str = r#"
    fn bets(spins) { if spins < 205 { 1 } else { #{ "dozen 1": 2, "17": 1 } } }
    fn after(spins, spin) { if spins > 210 && spin.number == 3 { 205 } else { spins + 1 } }"#;

fn fussy(terms: &mut Terms) {
    (terms.spins, terms.bankroll, terms.goal) = (15, Money::new(160), Some(Money::new(200)));
    (terms.at_max, terms.when_short) = (AtMax::Reset, WhenShort::Stop);
    terms.stop_loss = Some(Money::new(140));
}

#[test]
fn the_exact_martingale_has_the_known_figures() {
    let figures = |change: fn(&mut Terms)| {
        exact(&stay("100B", change), &shipped("martingale")).unwrap().figures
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
fn systems_on_several_spots_have_the_known_figures() {
    let stay = stay("100C", |terms| {
        (terms.limits, terms.spins) = (Limits::new(Money::new(5), Money::new(200)).unwrap(), 40);
    });
    for (name, known) in [
        ("james-bond", "411.887025 0.391055 0.023109 3260.180060"),
        ("two-dozens", "474.516870 0.664726 0.000000 942.875821"),
        ("oscars-grind", "488.624644 0.651705 0.005290 420.888168"),
        ("wait-for-reds", "498.287282 0.813554 0.012798 63.370552"),
    ] {
        let it = exact(&stay, &shipped(name)).unwrap().figures;
        let figures = [it.mean_final, it.p_ahead, it.p_ruin, it.mean_wagered];
        assert_eq!(figures.map(|it| format!("{it:.6}")).join(" "), known, "{name}");
    }
}

#[test]
fn each_progression_wants_what_its_description_says() {
    for (name, units) in [
        ("flat", [1; 11]),
        ("martingale", [1, 2, 4, 8, 16, 1, 1, 1, 1, 2, 1]),
        ("grand-martingale", [1, 3, 7, 15, 31, 1, 1, 1, 1, 3, 1]),
        ("paroli", [1, 1, 1, 1, 1, 2, 4, 1, 2, 1, 2]),
        ("1-3-2-6", [1, 1, 1, 1, 1, 3, 2, 6, 1, 1, 3]),
        ("dalembert", [1, 2, 3, 4, 5, 4, 3, 2, 1, 2, 1]),
        ("reverse-dalembert", [1, 1, 1, 1, 1, 2, 3, 4, 5, 4, 5]),
        ("fibonacci", [1, 1, 2, 3, 5, 2, 1, 1, 1, 1, 1]),
        ("labouchere", [5, 6, 7, 8, 9, 9, 9, 9, 5, 6, 6]),
        ("oscars-grind", [1, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1]),
    ] {
        let trace = through("100B", &shipped(name), "2 2 2 2 1 1 1 1 2 1 1", |terms| {
            terms.limits = Limits::new(Money::new(5), Money::new(500)).unwrap();
        });
        assert_eq!(stakes(&trace), units.map(|units| units * 5), "{name}");
    }
}

#[test]
fn a_system_in_rust_plays_as_its_script_does() {
    for (name, text) in
        SHIPPED.into_iter().filter(|it| ["dalembert", "fibonacci", "labouchere"].contains(&it.0))
    {
        for at_max in [AtMax::Stay, AtMax::Reset] {
            let stay = stay("100D", |terms| {
                (terms.spins, terms.bankroll, terms.at_max) = (3000, Money::new(9000), at_max);
            });
            let [rust, rhai] =
                [shipped(name), script(text)].map(|it| trace(&stay, &it, 4).unwrap());
            assert!(rust.spins.len() > 500 && stakes(&rust) == stakes(&rhai), "{name}");
            assert_eq!(rust.outlook.figures, rhai.outlook.figures);
        }
    }
}

#[test]
fn a_long_run_of_losses_overflows_nothing() {
    for (name, _) in SHIPPED {
        let trace = through("100B", &shipped(name), &["00"; 2500].join(" "), |terms| {
            terms.bankroll = Money::new(1_000_000_000);
        });
        assert_eq!(trace.spins.len(), 2500, "{name}");
    }
}

#[track_caller]
fn assert_sampling_agrees(stay: &Stay, strategy: &Strategy) {
    let sampled = sample(stay, strategy, work(30_000, 2)).unwrap();
    let exact = exact(stay, strategy).unwrap();
    for (interval, truth) in sampled.ci95.unwrap().listed().into_iter().zip(exact.figures.listed())
    {
        assert_agrees(interval, truth);
    }
    assert!((sampled.std_dev_final / exact.std_dev_final - 1.0).abs() < 0.03, "{}", strategy.name);
    let near_the_median = exact.finals.percentile(48.5)..=exact.finals.percentile(51.5);
    assert!(near_the_median.contains(&sampled.finals.percentile(50.0)));
}

#[test]
fn sampling_agrees_with_the_exact_sum_for_every_system() {
    for (name, _) in plain_systems() {
        let spins = match name {
            "labouchere" => 15,
            "oscars-grind" => 60,
            _ => 100,
        };
        assert_sampling_agrees(&stay("100B", |terms| terms.spins = spins), &shipped(name));
        assert_sampling_agrees(&stay("100D", fussy), &shipped(name));
    }
    assert_sampling_agrees(&stay("100T", |terms| terms.spins = 230), &script(LATE_CHANGE));
}

#[test]
fn leaping_stepping_and_asking_the_script_give_one_result() {
    let roomy = Budget::shared_among(1);
    let (no_leaps, no_steps) = (Budget { rows: 0, ..roomy }, Budget { steps: 0, ..roomy });
    let cramped = Budget { table_bytes: 2000, ..roomy };
    for text in plain_systems().into_iter().map(|it| it.1).chain([LATE_CHANGE]) {
        let strategy = script(text);
        let long = stay("100B", |terms| terms.spins = 227);
        let bounded = stay("100D", |terms| {
            fussy(terms);
            terms.spins = 100;
        });
        for stay in [long, bounded] {
            let within = |trials, budget| {
                let totals = by_leaps(&stay, &strategy.script, work(trials, 1), budget).unwrap();
                totals.outlook(&stay, &strategy)
            };
            let trials = if text.contains("list") { 40 } else { 1500 };
            assert_eq!(within(trials, roomy), within(trials, no_leaps), "{text}");
            assert_eq!(within(trials, roomy), within(trials, no_steps), "{text}");
            assert_eq!(within(12, roomy), within(12, cramped), "{text}");
        }
    }
}

#[test]
fn what_is_remembered_changes_nothing_for_a_script_that_is_asked_as_it_goes() {
    let (stay, roomy) = (stay("100B", |terms| terms.spins = 60), Budget::shared_among(1));
    for (name, text) in SHIPPED {
        let strategy = script(text);
        let within = |table_bytes| {
            let totals =
                by_asking(&stay, &strategy.script, work(20, 1), Budget { table_bytes, ..roomy });
            totals.unwrap().outlook(&stay, &strategy)
        };
        assert_eq!(within(0), within(roomy.table_bytes), "{name}");
    }
}

#[test]
fn a_tryout_finds_which_scripts_are_slow_and_gives_them_fewer_trials() {
    let (stay, time) = (stay("100B", |_| ()), std::time::Duration::from_secs(10));
    let outgrowing =
        script("fn bets(all) { 1 } fn after(all, spin) { (all * 37 + spin.number) % (1 << 40) }");
    let pace = |strategy: &Strategy| {
        let tryout = Tryout::new(&stay, strategy);
        (tryout.fits_table, Tryout::trials_within(&[tryout], time))
    };
    assert_eq!(["martingale", "oscars-grind"].map(|it| pace(&shipped(it))), [(true, 100_000); 2]);
    assert!(matches!(pace(&outgrowing), (false, 1000..=20_000)), "{:?}", pace(&outgrowing));
}

#[test]
fn the_work_of_answering_counts_towards_the_time() {
    let stay = stay("100B", |terms| terms.spins = 2000);
    let time = |text| Tryout::new(&stay, &script(text)).time_for(1);
    let long_look = time(r#"fn bets(m, table) { table.hottest("dozens", 1000); 0 }"#);
    assert!(long_look > 5 * time("fn bets(m, table) { table.at_peak; 0 }"));
}

#[test]
fn a_stay_that_is_halted_plays_no_more() {
    let stay = stay("100B", |_| ());
    stay.halt().call();
    for name in ["martingale", "labouchere", "coin-toss"] {
        assert!(sample(&stay, &shipped(name), work(u64::from(u32::MAX), 2)).is_err());
    }
}

#[test]
fn a_stay_has_its_deepest_fall_and_its_largest_stake() {
    // 505, 510, 505, 495, 475, 515, 510.
    let outlook = through("100B", &shipped("martingale"), "1 1 2 2 2 1 2", |_| ()).outlook;
    assert_eq!((outlook.mean_drawdown, outlook.largest_stake), (Some(35.0), Some(40)));
    assert!(
        outlook
            .verdict
            .starts_with("You win $10 in 7 spins. Your deepest fall from a peak is $35,")
    );
}

#[test]
fn a_verdict_says_how_often_and_how_much() {
    let verdict = |bet: &str, spins| {
        let stay = stay("100C", |terms| (terms.bet, terms.spins) = (bet.parse().unwrap(), spins));
        exact(&stay, &shipped("flat")).unwrap().verdict
    };
    assert_eq!(
        verdict("100 17", 1),
        "You win on 3 nights in 100, by about $3,500. You lose on 97 nights in 100, by about $100. On average you lose $2.70 a night."
    );
    assert!(verdict("5 red", 2).contains("You break even on 50 nights in 100."));
}

#[test]
fn too_many_states_are_refused() {
    assert!(exact(&stay("100B", |terms| terms.spins = 5000), &shipped("labouchere")).is_err());
    let remembers_all =
        script("fn start() { [] } fn bets(all) { 1 } fn after(all, spin) { all + [spin.number] }");
    assert!(exact(&stay("100B", |terms| terms.spins = 5000), &remembers_all).is_err());
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let stay = stay("100B", |terms| terms.spins = 220);
    for strategy in SHIPPED.map(|it| shipped(it.0)).into_iter().chain([script(LATE_CHANGE)]) {
        let trials = if strategy.script.sees_table() { 600 } else { 3001 };
        let on = |threads| sample(&stay, &strategy, work(trials, threads)).unwrap();
        assert_eq!(on(1), on(2));
        assert_eq!(on(1), on(7));
    }
}

#[test]
fn a_replayed_history_and_a_real_table_pay_the_same_money() {
    let calls = r#"fn bets(memory) { #{ "voisins": 1, "neighbours 26": 1, "odd": 1 } }"#;
    let finals = r#"fn bets(memory) { #{ "final 7": 1, "17": 1, "0/00/000": 2 } }"#;
    let all = |id, bet| SHIPPED.map(|(name, _)| (id, bet, shipped(name)));
    let cases = [all("100T", "5 red"), all("100D", "7 odd"), all("100C", "5 17/20")];
    let own = [("100D", "5 red", script(calls)), ("100T", "5 red", script(finals))];
    for (seed, (id, bet, strategy)) in (0..).zip(cases.into_iter().flatten().chain(own)) {
        let mut chance = crate::Chance::seeded(seed);
        let wheel = model(id);
        let pockets: Vec<_> = (0..60).map(|_| wheel.spin(&mut chance).to_string()).collect();
        let trace =
            through(id, &strategy, &pockets.join(" "), |terms| terms.bet = bet.parse().unwrap());
        let mut table = OneTable::with(table(id, 5, 100, [9; 4]), regular(9500), 500);
        assert!(!trace.spins.is_empty());
        for (spin, pocket) in trace.spins.iter().zip(&pockets) {
            let bets: Vec<_> =
                spin.bets.iter().map(|it| format!("{} {}", it.amount, it.spot)).collect();
            if let Some((last, others)) = bets.split_last() {
                for bet in others {
                    table.bet(bet).unwrap();
                }
                table.play(last, pocket);
            }
            assert_eq!(table.ledger().stack.value(), spin.bankroll, "{id} {bet} {}", strategy.name);
        }
    }
}

#[test]
fn the_maximum_caps_each_spot_or_starts_the_system_again() {
    let ladder = |at_max| {
        stakes(&through("100B", &shipped("two-dozens"), "1 1 1 1 1", |terms| {
            (terms.bankroll, terms.at_max) = (Money::new(5000), at_max);
        }))
    };
    assert_eq!(ladder(AtMax::Stay), [10, 30, 90, 200, 200]);
    assert_eq!(ladder(AtMax::Reset), [10, 30, 90, 10, 30]);
    let always_over = script(r#"fn bets(memory) { #{ "red": 9223372036854775807, "0": 1 } }"#);
    assert_eq!(
        stakes(&through("100B", &always_over, "1 2", |it| it.at_max = AtMax::Reset)),
        [105, 105]
    );
}

#[test]
fn a_stay_ends_for_each_of_its_reasons() {
    let ending = |strategy: Strategy, change: fn(&mut Terms)| {
        let trace = through("100B", &strategy, "2 2 2 2 2 2 2 2 2", change);
        (trace.ended, trace.outlook.figures.mean_final, trace.outlook.figures.p_short)
    };
    let martingale = || shipped("martingale");
    assert_eq!(ending(martingale(), |_| ()), (Ended::Ruin, 0.0, 1.0));
    assert_eq!(
        ending(martingale(), |it| it.when_short = WhenShort::Stop),
        (Ended::Short, 45.0, 1.0)
    );
    assert_eq!(
        ending(martingale(), |it| it.stop_loss = Some(Money::new(35))),
        (Ended::StopLoss, 465.0, 0.0)
    );
    assert_eq!(
        ending(martingale(), |it| it.stop_loss = Some(Money::new(36))),
        (Ended::StopLoss, 425.0, 0.0)
    );
    assert_eq!(ending(shipped("two-dozens"), |_| ()), (Ended::Short, 170.0, 1.0));
    assert_eq!(
        ending(shipped("follow-the-colour"), |it| it.goal = Some(Money::new(510))),
        (Ended::Goal, 510.0, 0.0)
    );
    assert_eq!(ending(shipped("wait-for-reds"), |_| ()), (Ended::LastSpin, 500.0, 0.0));
    let two_and_out =
        script(r#"fn bets(n) { if n < 2 { 1 } else { "stop" } } fn after(n, spin) { n + 1 }"#);
    assert_eq!(ending(two_and_out, |_| ()), (Ended::Stopped, 490.0, 0.0));
}
