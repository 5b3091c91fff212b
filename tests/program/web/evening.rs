//! The finish and the books of a casino night, through kills and in the console.

use serde_json::{Value, json};

use super::test_server::*;
use crate::support::assert_in_order;

/// Sue has won $175 on the room's real wheel, and Bob has $100 out in real chips.
fn in_mid_spin() -> TestServer {
    let mut night = roulette("manual", vec![table(json!({"by": "room"}))]);
    let raffle = json!({"ticket_price": 100, "most_tickets": null});
    night["setup"]["house"] = json!({"prizes": ["Hamper"], "raffle": raffle});
    let server = TestServer::new(night);
    let sue = server.join("Sue");
    server.screen(&sue).until(|views| views["me"]["place"] == "seated");
    server.act(&sue, tap(1, "17", 5)).ok();
    server.join("Bob");
    for action in [
        json!({"type": "hand_out", "player": 2, "amount": 100}),
        json!({"type": "spin_room", "round": 1, "pocket": "17"}),
    ] {
        server.act(&server.host, action).ok();
    }
    server
}

#[test]
fn a_kill_at_any_step_of_the_finish_loses_nothing_and_a_retry_draws_nothing() {
    let mut server = in_mid_spin();
    let shown = |server: &TestServer| -> [Value; 3] {
        let views = server.view(&server.host);
        ["evening", "standings", "cashier"].map(|name| views[name].clone())
    };
    for (step, action) in [
        json!({"type": "call_last_spins"}),
        json!({"type": "end_room_round", "round": 1}),
        json!({"type": "end_room_round", "round": 2}),
        json!({"type": "count_in", "player": 2, "amount": 40}),
        json!({"type": "begin_prizes"}),
        json!({"type": "draw_prize", "prize": 1, "seen": 0}),
        json!({"type": "draw_prize", "prize": 1, "seen": 1}),
        json!({"type": "close"}),
    ]
    .into_iter()
    .enumerate()
    {
        server.act_once(&step.to_string(), &server.host, action.clone()).ok();
        let before = server.dir.ok("summary", "");
        server.kill_and_restart();
        let after = shown(&server);
        server.act_once(&step.to_string(), &server.host, action).ok();
        assert_eq!((shown(&server), server.dir.ok("summary", "")), (after, before));
    }
    assert_eq!(server.events("prize_awarded").len(), 2);
    assert_in_order(
        &server.dir.ok("audit", ""),
        ["passes", "Handed out", "$100", "Counted in", "$40"],
    );
}

#[test]
fn the_console_is_told_why_nobody_can_sit_once_the_prizes_have_begun() {
    let mut server = in_mid_spin();
    for kind in ["call_last_spins", "begin_prizes"] {
        server
            .act(
                &server.host,
                json!({"type": "invite", "entrant": {"profile": {"tier": "regular"}, "cash": 100}}),
            )
            .ok();
        server.act(&server.host, json!({"type": kind})).ok();
    }
    server.process.kill().unwrap();
    let output = server.dir.ok("roulette", "y|1|100C1|1|y|3|3");
    assert_in_order(&output, ["Play is over", "Game Menu", "Shutting down"]);
}

#[test]
fn the_console_resumes_such_a_night_plays_on_and_closes_it() {
    let mut server = in_mid_spin();
    server.process.kill().unwrap();
    let output = server.dir.ok("roulette", "y|1|100C1|2|undo|18||3|3");
    assert_in_order(&output, ["Black 17", "Red 18", "Bob still had $100", "Shutting down"]);
    server.audit();
    assert_eq!(
        server.dir.ok("export --format guests", ""),
        "guest,name,ticket,came,opening,top_ups,refills,packages,paid,result,rewards,final,rank,\
         tickets,prize,points,tickets_bought,removed\n1,Sue,,yes,500,0,0,0,0.00,-5,0,495,1,4,,,0,\n2,Bob,,yes,500,0,0,0,0.00,-100,0,400,2,4,,,0,\n"
    );
}

#[test]
fn standings_are_sent_while_a_last_bet_can_be_placed_and_then_not_until_the_last_prize() {
    let tables = [json!({"by": "room"}), json!({"by": "dealer"})].map(table);
    let mut night = roulette("manual", tables.into());
    night["setup"]["house"] = json!({"prizes": ["Hamper", "Candle"]});
    let server = TestServer::new(night);
    let host = |action: Value| server.act(&server.host, action).ok();
    let sue = server.join("Sue");
    server.screen(&sue).until(|views| views["me"]["place"] == "seated");
    host(json!({"type": "check_in", "name": "Bob"}));
    host(json!({"type": "pause", "paused": true}));
    let bob = server.link("guest 2");
    let at_second = |kind: &str| json!({"type": kind, "game": "100C2", "round": 1});
    host(json!({"type": "place", "game": "100C2", "player": 2}));
    host(json!({"type": "pause", "paused": false}));
    server.act(&sue, tap(1, "17", 5)).ok();
    host(json!({"type": "tap", "game": "100C2", "seat": 1, "round": 1, "on": "red", "chip": 5}));

    let mut spin_second = at_second("spin");
    spin_second["pocket"] = json!("0");
    for (action, is_public) in [
        (json!({"type": "call_last_spins"}), true),
        (json!({"type": "close_room_bets", "round": 1}), true),
        (at_second("close_bets"), false),
        (at_second("reopen_bets"), true),
        (spin_second, false),
        (json!({"type": "spin_room", "round": 1, "pocket": "17"}), false),
        (json!({"type": "end_room_round", "round": 1}), false),
        (json!({"type": "begin_prizes"}), false),
        (json!({"type": "draw_prize", "prize": 2, "seen": 0}), false),
        (json!({"type": "draw_prize", "prize": 1, "seen": 1}), true),
    ] {
        host(action.clone());
        for secret in [&sue, &bob, &server.code] {
            let views = server
                .screen(secret)
                .until(|it| it["standings"].is_array() == is_public && it["night"].is_object());
            if !is_public {
                let seats = ["table 0", "table 1"].map(|it| views[it]["seats"][0].clone());
                let figures = seats.iter().flat_map(|seat| [&seat["cash"], &seat["chips"]]);
                assert!(
                    figures.chain([&views["me"]["rank"]]).all(Value::is_null),
                    "{action}: {views}"
                );
            }
        }
    }
    assert_eq!(server.view(&sue)["me"]["rank"], 1);
}
