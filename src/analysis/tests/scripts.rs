use super::*;
use crate::analysis::simulator::one_stay::Ended;
use crate::analysis::simulator::one_stay::trace;

/// The stakes, in units, of a script that bets on each spin what `told` made of the one before.
fn told(id: &str, told: &str, pockets: &str) -> Vec<u64> {
    let text =
        format!("fn start() {{ 1 }} fn bets(units) {{ units }} fn after(units, spin) {{ {told} }}");
    let trace = through(id, &script(&text), &format!("{pockets} 1"), |terms| {
        terms.limits = Limits::new(Money::new(1), Money::new(100)).unwrap();
        terms.bet = "1 red".parse().unwrap();
    });
    stakes(&trace).split_off(1)
}

#[test]
fn a_spin_tells_what_the_manual_says() {
    assert_eq!(told("100T", "spin.number", "17 0 00 000 36"), [17, 0, 0, 0, 36]);
    assert_eq!(told("100T", "spin.pocket.len()", "7 0 00 000"), [1, 1, 2, 3]);
    assert_eq!(told("100B", "spin.colour.len()", "1 2 00"), [3, 5, 5]);
    assert_eq!(told("100A", r#"if spin.colour == "red" { 1 } else { 2 }"#, "11 12"), [1, 2]);
    assert_eq!(
        told("100C", r#"if spin.hits("tiers") || spin.hits(4) { 1 } else { 2 }"#, "27 4 0"),
        [1, 1, 2]
    );
    // Half of an odd stake comes back on a zero, and the net is rounded down.
    assert_eq!(told("100D", "10 + spin.net", "1 0 0 2"), [11, 4, 8, 2]);
}

#[test]
fn net_is_what_was_really_won_at_the_maximum_and_all_in() {
    let text =
        "fn start() { 30 } fn bets(units) { units } fn after(units, spin) { units + spin.net + 2 }";
    assert_eq!(stakes(&through("100B", &script(text), "2 2", |_| ())), [100, 60]);
    let all_in = "fn start() { 9 } fn bets(units) { units } fn after(units, spin) { spin.net - 1 }";
    let short = |terms: &mut Terms| terms.bankroll = Money::new(17);
    assert_eq!(stakes(&through("100B", &script(all_in), "1 1", short)), [17, 10]);

    let one_unit_up = script(
        r#"fn start() { #{ size: 1, profit: 0 } }
        fn bets(m) { if m.profit >= 1 { "stop" } else { m.size } }
        fn after(m, spin) { #{ size: if spin.won { 1 } else { m.size * 2 }, profit: m.profit + spin.net } }"#,
    );
    for bankroll in [43, 500] {
        let stay = stay("100C", |terms| {
            (terms.limits, terms.spins) = (Limits::new(Money::new(1), Money::new(20)).unwrap(), 30);
            terms.bankroll = Money::new(bankroll);
        });
        for seed in 0..200 {
            let night = trace(&stay, &one_unit_up, seed).unwrap();
            assert!(
                night.ended != Ended::Stopped
                    || night.outlook.figures.mean_final >= bankroll as f64 + 5.0
            );
        }
        let sampled = sample(&stay, &one_unit_up, work(20_000, 2)).unwrap().ci95.unwrap();
        assert_agrees(
            sampled.mean_wagered,
            exact(&stay, &one_unit_up).unwrap().figures.mean_wagered,
        );
    }
}

#[test]
fn a_spot_can_be_named_in_a_script_as_it_is_spoken() {
    for spot in
        ["100B", "100C", "100T"].into_iter().flat_map(|id| Vec::from_iter(model(id).spots()))
    {
        assert_eq!(spot.spoken().parse(), Ok(crate::roulette::Target::Spot(spot)));
    }
}

#[test]
fn a_mistake_gives_its_cause_line_and_memory() {
    let after = |body: &str| {
        format!("fn start() {{ [7] }}\nfn bets(m) {{ 1 }}\nfn after(m, spin) {{ {body} }}")
    };
    let bets = |body: &str| format!("fn start() {{ [7] }}\nfn bets(m) {{ {body} }}");
    for (text, said) in [
        (String::new(), &["own.rhai: ", "fn bets(memory)"][..]),
        ("fn bets(m) { 1 } fn after(m) { m }".into(), &["fn after(memory, spin)"]),
        ("fn bets(m) { 1 } fn After(m, spin) { m }".into(), &["fn after(memory, spin)"]),
        (
            "fn bets(m) { 1 }\nfn afer(m, spin, table) { m }".into(),
            &["line 2", "fn afer is never used; name it after"],
        ),
        (
            "fn bets(m) { m } // from b\nfn b() { 1 }".into(),
            &["line 2", "fn b is never used; name it start"],
        ),
        ("fn one() { 1 } fn bets(m) { -one() }".into(), &["cannot be negative"]),
        ("//\nfn bets(m) { 1 + }".into(), &["own.rhai, line 2"]),
        (" ".repeat(100_001), &["100,000 bytes"]),
        (bets(&format!("{}1{}", "(".repeat(5000), ")".repeat(5000))), &["line 2", "complexity"]),
        ("const A = [1];\nfn bets(m) { A[0] }".into(), &["line 2", "A is unknown"]),
        (
            "fn bets(m, table) { table.bank }".into(),
            &["Unknown property 'bank'; “Writing a betting system”"],
        ),
        (bets("loop {}"), &["line 2", "never ends", "memory was [7]"]),
        (bets("try { loop {} } catch { return 1; }"), &["never ends"]),
        (bets("bets(m)"), &["calls itself", "memory was [7]"]),
        (bets(r#"let s = "x"; loop { s += s; }"#), &["line 2", "past 1,000"]),
        (bets("let a = []; a.pad(1 << 40, 0); 1"), &["past 1,000"]),
        (bets("blob(1 << 40).len()"), &["past 1,000"]),
        (bets("let a = []; loop { a = [a]; }"), &["past 1,000"]),
        (bets(r#"let s = ""; s.pad(5, ""); 1"#), &["single quotes"]),
        (bets(r#"let f = Fn("bets"); loop { f = f.curry(f); }"#), &["line 2", "Syntax error"]),
        (bets("sleep(100); 1"), &["line 2", "no clock"]),
        (bets(r#"eval("1")"#), &["line 2", "eval"]),
        (bets("print(1); 1"), &["line 2", "print"]),
        (bets("timestamp()"), &["line 2", "timestamp"]),
        (bets(r#"import "x" as x; 1"#), &["line 2"]),
        (bets("1.5"), &["line 2", "Numbers are whole"]),
        (bets("1 / (m[0] - 7)"), &["line 2", "zero", "memory was [7]"]),
        (bets("-1"), &["cannot be negative", "memory was [7]"]),
        (bets(r#"#{ "red": "two" }"#), &["whole number"]),
        (bets("\n#{ \"rde\": 1 }"), &["line 3", "rde", "no spot"]),
        (bets(r#"#{ "tiers": 1 }"#), &["100B has no bet tiers"]),
        (
            bets("let a = \"000\"; // \"000\": 1\n#{ \"000\": 1 }"),
            &["line 3", "100B has no bet 000"],
        ),
        (bets(r#""go""#), &["bets gave \"go\""]),
        (bets(r#"throw "oops""#), &["line 2: oops"]),
        (after("m[0] += 1;"), &["after gave nothing", "memory was [7]"]),
        (after("[36 / spin.number]"), &["line 3", "pocket being tried was 0"]),
        (after("spin"), &["the spin itself"]),
        (after("[m]"), &["16 deep"]),
        (after("m + m"), &["1,000"]),
        (after("[m[0] * 1000]"), &["line 3", "overflow", "min("]),
        (bets("table.profit"), &["line 2", "fn bets(memory, table)"]),
        ("fn bets(m, t) { t.random(0) }".into(), &["line 1", "1 to 1,000,000"]),
        ("fn bets(m, t) { t.count(1, 1001) }".into(), &["0 to 1,000 spins"]),
        (r#"fn bets(m, t) { t.hottest("rows", 9) }"#.into(), &["rows", "street"]),
        ("fn bets(m, t) { loop { t.random(2); } }".into(), &["2,000 questions"]),
        ("fn bets(m, t) { 1 } fn after(m, s, t) { t }".into(), &["the table"]),
        (after("if spin.pocket == 0 { [1] } else { m }"), &["line 3", "use spin.number"]),
        (after(r#"[spin.color != "red" || spin.colour != "Red"]"#), &["line 3", "write \"red\""]),
        (after(r#"/* spin.pocket == 0 */ spin.pocket == "0"; spin.wn"#), &["'wn'"]),
        (after("// spin.pocket == 0\n[spin.pocket == 0]"), &["line 4"]),
        (
            after(
                "let a_spin = #{ pocket: 0 }; a_spin.pocket == 0 || spin.pocket == 1.to_string(); spin.wn",
            ),
            &["'wn'"],
        ),
        (after("/* spin.pocket == 0 */\n[spin.pocket == 0]"), &["own.rhai: spin.pocket is text"]),
        (after("spin.wn"), &["line 3", "wn"]),
        (after(r#"spin.hits("rde")"#), &["line 3", "no spot"]),
        (after("#{ a: 1 }.b"), &["line 3", "b"]),
    ] {
        let play = |it: Strategy| sample(&stay("100B", |_| ()), &it, work(600, 2));
        let error =
            Strategy::scripted("own", "own.rhai", &text).and_then(play).unwrap_err().to_string();
        assert!(said.iter().all(|part| error.contains(part)), "{text:.80}: {error}");
    }
}

#[test]
fn a_mistake_that_no_stay_reaches_stops_nothing() {
    let unbounded = script(
        "fn start() { 1 } fn bets(n) { n } fn after(n, spin) { if spin.won { 1 } else { n * 2 } }",
    );
    let stay = stay("100B", |_| ());
    let figures = |strategy| sample(&stay, strategy, work(2000, 2)).unwrap().figures;
    assert_eq!(figures(&unbounded), figures(&shipped("martingale")));
}

#[test]
fn the_manuals_example_does_what_it_says() {
    let manual = include_str!("../../../docs/systems.md");
    let example = manual.split("```rhai").nth(1).unwrap().split("```").next().unwrap();
    let trace = through("100B", &script(example), &["20 20 20 20 20 1"; 5].join(" "), |_| ());
    assert_eq!(stakes(&trace), [0, 0, 0, 0, 5, 10].repeat(4));
}
