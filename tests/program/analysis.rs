//! `models`, `odds` and `simulate`.

use serde_json::Value;

use crate::support::*;

const MARTINGALE: &str = "simulate roulette --model 100B --min 5 --max 100 --bankroll 500 \
                          --strategy martingale --bet 5_red --spins 200";

pub fn json(dir: &TestDir, args: &str) -> Value {
    serde_json::from_str(&dir.ok(&format!("{args} --json"), "")).unwrap()
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, within: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < within, "{value} is not near {expected}");
}

#[test]
fn a_model_of_ones_own_is_listed_priced_played_and_stored() {
    let dir = TestDir::new();
    let model =
        dir.ok("models 100d", "").replace("100D", "7x").replace("straight = 35", "straight = 40");
    dir.write("own.toml", model);
    let listed = dir.run("models --models own.toml", "");
    assert!(listed.out.contains("7X") && listed.err.contains("favours the player"));
    let odds = json(&dir, "odds roulette --model 7X --models own.toml");
    assert_eq!(odds["bets"][0]["house_edge_fraction"], "-4/37");

    dir.write("games.txt", "7x 1 1 50 9 9 9 9");
    dir.ok("roulette --models own.toml --wheel manual", "1|7x1|1|y|2|100|2 neighbours 0|5 red");
    std::fs::remove_file(dir.path("own.toml")).unwrap();
    let played = dir.ok("roulette", "y|1|7X1|2|help||00|0|all");
    assert_in_order(&played, ["1 voisins", "no 00", "wins $80", "gets $2 back", "amount of $69."]);
    assert_in_order(
        &dir.ok("report", ""),
        ["Round 1 (Green 0)", "N3 ", "N26", "N0 ", "N32", "N15", "R "],
    );
    dir.ok("audit", "");
}

#[test]
fn a_mistake_in_a_model_file_names_the_file_and_line() {
    let dir = TestDir::new();
    dir.write("same.toml", dir.ok("models 100B", ""));
    assert!(dir.fails("models --models same.toml", "").contains("same.toml, line 1"));
    dir.write("odd.toml", dir.ok("models 100B", "").replace("seats", "chairs"));
    assert!(dir.fails("simulate roulette --models odd.toml", "").contains("odd.toml, line 6"));
}

#[test]
fn results_have_the_promised_fields() {
    let dir = TestDir::new();
    let straight = &json(&dir, "odds roulette")["bets"][0];
    assert_eq!((&straight["kind"], &straight["spots"]), (&"straight".into(), &38.into()));
    assert_near(&straight["house_edge"], 1.0 / 19.0, 1e-12);
    assert_near(&straight["std_dev"], 5.762617, 1e-6);
    assert_near(&json(&dir, "odds bunco")["starter_wins"], 0.459304, 1e-6);
    let games = json(&dir, "simulate bunco --games 20000 --seed 1");
    assert_near(&games["wins_by_order"][1], 0.4587, 0.015);
    assert_near(&games["tie"], 0.082, 0.01);
    for (method, within) in [("--exact", 1e-4), ("--trials 20000 --seed 1", 10.0)] {
        let result = &json(&dir, &format!("{MARTINGALE} {method}"))["results"][0];
        assert_eq!(result["strategy"], "martingale");
        assert_near(&result["mean_final"], 359.1948, within);
    }
}

#[test]
fn a_transcript_of_the_readable_results() {
    let dir = TestDir::new();
    let commands = [
        "models",
        "odds roulette --model 100D",
        "systems",
        "simulate roulette --strategy romanovsky,wait-for-reds --trace --spins 9 --seed 1",
        "odds rewards",
        "odds bunco",
        &format!("{MARTINGALE} --exact"),
        "simulate roulette --strategy paroli,labouchere --goal 700 --trials 2000 --seed 1",
        "simulate bunco --players 4 --games 2000 --seed 1",
        "simulate party --guests 14 --sets 2 --parties 20 --seed 1",
    ];
    let outputs = commands.map(|args| dir.ok(args, ""));
    assert!(outputs.concat().lines().all(|line| line.chars().count() <= 80));
    assert_transcript("analysis.txt", &outputs.join("\n"));
}

#[test]
fn an_impossible_request_is_refused_by_its_flag() {
    let dir = TestDir::new();
    for (flags, at_fault) in [
        ("--model 100A --bet 5_odd", "--bet"),
        ("--model 100C --bet 5_tiers", "--bet"),
        ("--model 900Z", "--model"),
        ("--min 50 --max 10", "--min"),
        ("--min 10 --bet 5_red", "--bet"),
        ("--trials 0", "--trials"),
        ("--trials 1000000000000", "--trials"),
        ("--spins 0", "--spins"),
        ("--bankroll -5", "--bankroll"),
        ("--bankroll 0", "--bankroll"),
        ("--goal 500", "--goal"),
        ("--unit 501", "--unit"),
        ("--stop-loss 0", "--stop-loss"),
        ("--strategy martingal", "martingale"),
        ("--trace --exact", "--trace"),
        ("--threads 0", "--threads"),
        ("--svg no/such/folder.svg", "--svg"),
    ] {
        let run = dir.run(&format!("simulate roulette {flags}"), "");
        assert!(
            run.code == Some(2) && run.out.is_empty() && run.err.contains(at_fault),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_chart_is_drawn_even_of_a_stay_that_never_bets() {
    let dir = TestDir::new();
    for flags in
        ["--strategy flat,martingale", "--strategy labouchere --bankroll 5 --when-short stop"]
    {
        let table = dir.ok(&format!("simulate roulette --trials 50 --svg chart.svg {flags}"), "");
        let chart = dir.read("chart.svg");
        assert!(chart.contains("<polyline") && !chart.contains("NaN") && !table.contains("NaN"));
    }
}

#[test]
fn simulated_parties_agree_with_the_known_values() {
    // Each margin is about three standard errors of these 12,000 rounds.
    let outlook =
        json(&TestDir::new(), "simulate party --guests 5 --sets 4 --parties 500 --seed 1");
    assert_near(&outlook["head_rolls_per_round"], 49.860, 0.5);
    assert_near(&outlook["rounds_ended_by_bunco"], 0.23083, 0.012);
}

#[test]
fn a_model_file_cannot_take_a_built_in_id() {
    let dir = TestDir::new();
    dir.write("own.toml", dir.ok("models 100C", "").replace("100C", "100T"));
    assert!(dir.fails("odds roulette --model 100T --models own.toml", "").contains("is taken"));
    dir.write("own.toml", dir.ok("models 100C", "").replace("100C", "200C"));
    assert!(dir.fails("models --models own.toml --models own.toml", "").contains("is taken"));
}

#[test]
fn a_printed_system_is_a_script_that_plays_alike_and_a_mistake_exits_with_1() {
    let dir = TestDir::new();
    dir.write("mine.rhai", dir.ok("systems Oscars-Grind", ""));
    let both =
        json(&dir, "simulate roulette --strategy mine.rhai,oscars-grind --trials 500 --unit 10");
    assert_eq!(
        (&both["results"][0]["strategy"], &both["terms"]["bet"]["amount"]),
        (&"mine".into(), &10.into())
    );
    assert_eq!(both["results"][0]["mean_final"], both["results"][1]["mean_final"]);

    dir.write("bad.rhai", "fn start() { #{ up: 1 } }\nfn bets(memory) { loop {} }");
    for method in ["", " --exact", " --trace"] {
        let run = dir.run(&format!("simulate roulette --strategy flat,bad.rhai{method}"), "");
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
        assert_in_order(&run.err, ["bad.rhai, line 2", "#{\"up\": 1}"]);
    }
    assert!(
        dir.fails("simulate roulette --strategy none.rhai", "")
            .contains("none.rhai: cannot be read")
    );
}

#[test]
fn a_history_is_read_from_lines_or_from_a_column_of_a_sheet() {
    let dir = TestDir::new();
    let command = "simulate roulette --strategy martingale --history spins.txt";
    for text in [
        "2\n00\n1\n",
        "Friday at the club\r\nBlack 2\r\n# a break\r\n'00\r\n1.0",
        "Spin;Number;Colour\n1;2;black\n2;00;green\n3;1;red\n",
        "table,result,at\n4,2,20:01\n4,00,20:02\n4,1,20:03\n",
        "Spin,Result\n1,2B\n2,00G\n3,1R\n",
        "number,result\n2,5\n00,0\n1,10\n",
        "1\t2\n2\t00\n3\t1\n",
        "Tuesday 12 3 26\n2 00 1",
        "2, 00, 1",
        "2 00 1",
        "2 00\n1",
        "Spin,Number,Winning\n1,2,5\n2,00,0\n3,1,10",
        "Ball,Number\n1,2\n2,00\n3,1",
        "[2, 00, 1]",
        "Spins: 2, 00, 1.",
        "2-00-1",
        "2 black 00 green 1 red",
        "black 2 green 00\n1 red",
        "1 2 black\n2 00 green\n3 1 red",
        "1. 2 2. 00 3. 1",
        "2. 00. 1.",
        "2. 00. 1",
        "0:15 2 0:48 00 1:20 1",
        "Spin 1: 2 Spin 2: 00 Spin 3: 1",
        "Table 4 spin 1: 2\nTable 4 spin 2: 00\n3. 21:03 1",
        "2,\n00,new dealer\n1,late",
        "1. 2 black\n2. 00 green\n3. 1 red",
        "Spin 1: 2\nSpin 2: 00\n21:03 1",
        "Red,Black,Green\n,2,\n,,00\n1,,",
        "Friday at the club\n2;00;1;\n",
        "Spin,Winning No,Colour\n1,2,Black\n2,00,Green\n4,1,Red\n",
    ] {
        dir.write("spins.txt", text);
        let result = &json(&dir, command)["results"][0];
        assert_eq!(
            (&result["mean_final"], &result["mean_spins"]),
            (&505.0.into(), &3.0.into()),
            "{text}"
        );
        assert_eq!(
            (&result["spins"][1]["pocket"], &result["spins"][1]["bankroll"]),
            (&"00".into(), &485.into())
        );
    }
    assert_in_order(
        &dir.ok(command, ""),
        ["Black 2", "$495", "$5 on red", "ends on $505 after 3 spins"],
    );
    for (text, said) in [
        ("", "no spins"),
        ("1O\n2", "line 1"),
        ("1\n37", "line 2"),
        ("1\n000", "100B has no 000"),
        ("Spin,Result\n1,two\n2,six", "line 2"),
        ("Spin,Black,Zero,Red\n1,2,,\n2,,0,\n3,,,1", "no column"),
        ("pocket,bet\n36,5\n37,5", "line 3"),
        ("spin,colour\n1,red\n2,black", "no column"),
        ("17,4\n22,9\n3,30", "several columns could be the pockets: 1 and 2"),
        ("Spin,Table\n17,4\n22,9\n3,30", "--column"),
        ("17, 4, 2x, 9", "2x"),
        ("17 win\n0 lose", "\"0 lose\" is no pocket"),
        ("17, 32, 5. 4, 6, 23", "\"5. 4\": is this one spin or two?"),
        ("5, 30, 0, 14, 36 2", "\"36 2\": is this one spin or two?"),
        ("17 32 0. 4", "\"0. 4\""),
        ("17\n32\n5: 4", "line 3"),
        ("17 32 5 99 0 12", "\"99\""),
        ("17 32 5 8\n3 1O 4 26", "line 2: \"1O\""),
        ("17,1,2,5\n32,2,2,10\n5,3,2,20", "several columns"),
        ("1,2,3,4,5\n17,32,5,9,11", "several columns"),
    ] {
        dir.write("spins.txt", text);
        assert!(dir.fails(command, "").contains(said), "{text}");
    }
    dir.write("spins.txt", "1\n41");
    assert!(dir.fails(command, "").contains("from 0 to 36, or 00"));
    let single_zero = "simulate roulette --history spins.txt --model 100C";
    assert!(dir.fails(single_zero, "").trim_end().ends_with("from 0 to 36"));
    let pockets = |text: &str, flags: &str| {
        dir.write("spins.txt", text);
        let result = json(&dir, &format!("{command} --bankroll 9000{flags}"));
        let spins = result["results"][0]["spins"].as_array().unwrap().iter();
        spins.map(|it| it["pocket"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(pockets("4,19,0,33,8\n26,3,3\n20,1,16,27\n", ""), "4 19 0 33 8 26 3 3 20 1 16 27");
    assert_eq!(pockets("Baden, table three\n4,19,0,33,\n26,3,3,18,\n", ""), "4 19 0 33 26 3 3 18");
    assert_eq!(pockets("Spin,Zahl\n1,17\n2,5\n4,22\n5,0\n6,34\n", ""), "17 5 22 0 34");
    assert_eq!(pockets("4,19,8\n26,3\n20,1,9\n", ""), "4 19 8 26 3 20 1 9");
    assert_eq!(pockets("17,4\n22,9\n3,30", " --column 2"), "4 9 30");
    for text in ["Tuesday 12 22 0 31\n5 7 9", "Tuesday 12-22\n5-7-9", "Tuesday 12 red\n5 red"] {
        dir.write("spins.txt", text);
        assert!(dir.run(command, "").err.contains("as a title; if it holds spins"), "{text}");
    }
    dir.write("spins.txt", "1\n2\n0\n".repeat(100));
    assert!(dir.run(command, "").err.contains("no 00 in 300 spins"));
    assert_eq!(json(&dir, command)["results"][0]["mean_spins"], 300.0);
}

#[test]
fn it_warns_where_rounding_changes_the_edge() {
    let warning =
        |flags| TestDir::new().run(&format!("simulate roulette --trials 9 {flags}"), "").err;
    assert!(warning("--model 100D").contains("$5 on red costs 1.62%, not 1.35%"));
    for flags in ["--model 100D --unit 6", "--model 100D --bet 5_17", "--model 100C"] {
        assert_eq!(warning(flags), "");
    }
}

#[test]
fn it_warns_where_the_maximum_cuts_a_systems_first_bet() {
    let command = "simulate roulette --trials 9 --strategy james-bond --bankroll 5000 --max 500";
    let warning = |unit| TestDir::new().run(&format!("{command} --unit {unit}"), "").err;
    assert!(warning(36).contains("maximum of $500 cuts even the first bet"));
    assert_eq!(warning(35), "");
}

#[test]
fn names_work_as_people_write_them() {
    let names = "James_Bond,d'Alembert,Labouchère,The_Oscar’s_Grind_system,1326";
    let result = json(
        &TestDir::new(),
        &format!("simulate roulette --model european --trials 9 --strategy {names}"),
    );
    let read =
        result["results"].as_array().unwrap().iter().map(|it| it["strategy"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(read),
        ["james-bond", "dalembert", "labouchere", "oscars-grind", "1-3-2-6"]
    );
    assert_eq!(result["model"], "100C");
}

#[test]
fn a_result_opens_with_its_verdict_and_names_no_bet_that_was_not_made() {
    let text = TestDir::new().ok("simulate roulette --strategy two-dozens --goal 600 --exact", "");
    let text = text.replace('\n', " ");
    assert!(text.starts_with("You win on 69 nights in 100") && !text.contains("on red"), "{text}");
    assert_in_order(
        &text,
        ["You lose on 31 nights", "cannot cover the next bet", "On average you lose $41 a night"],
    );
}

#[test]
fn a_verdict_from_few_nights_says_that_it_is_rough() {
    let verdict = |flags| {
        json(&TestDir::new(), &format!("simulate roulette --seed 1 {flags}"))["results"][0]["verdict"].to_string()
    };
    assert_in_order(
        &verdict("--bet 5_17 --trials 100"),
        ["give or take $", "from only 100 nights"],
    );
    assert!(!verdict("").contains("give or take") && !verdict("").contains("only"));
}
