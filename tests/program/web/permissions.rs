//! Every route and every action, tried by everyone.

use serde_json::{Value, json};

use super::casting::Role::{self, *};
use super::casting::{assert_has_every_kind, perform};
use super::test_server::*;

const ADMITTED: &[Role] = &[Host, Dealer, OtherDealer, Guest, OtherGuest, Cashier, Display];
const DESK: &[Role] = &[Host, Cashier];
const STAFF: &[Role] = &[Host, Dealer, OtherDealer, Cashier];
const HOST: &[Role] = &[Host];
const TABLE: &[Role] = &[Host, Dealer];
const SEAT: &[Role] = &[Host, Dealer, Guest];
const PLAYER: &[Role] = &[Host, Guest];

/// Everyone's secret. The host is last, since some of the host's requests end the others' keys.
fn cast(server: &TestServer) -> [(Role, String); 9] {
    [
        (Stranger, String::new()),
        (Stranger, unique()),
        (Display, server.code.clone()),
        (Guest, server.join("Sue")),
        (OtherGuest, server.join("Bob")),
        (Dealer, server.link("dealer 1")),
        (OtherDealer, server.link("dealer 2")),
        (Cashier, server.link("cashier")),
        (Host, server.host.clone()),
    ]
}

#[test]
fn each_route_answers_only_those_it_is_for() {
    let night = casino("drawn");
    let server = TestServer::new(night.clone());
    let everyone = &[ADMITTED, &[Stranger]].concat()[..];
    let top_up = json!({"type": "top_up", "player": 1, "amount": 100});
    let icon = format!("GET {}", server.asset("icon.svg"));
    let routes = [
        ("GET /", String::new(), everyone),
        ("GET /host", String::new(), everyone),
        ("GET /dealer", String::new(), everyone),
        ("GET /cashier", String::new(), everyone),
        ("GET /display", String::new(), everyone),
        (icon.as_str(), String::new(), everyone),
        ("GET /api/door", String::new(), &[Display]),
        ("POST /api/join", json!({"key": unique(), "name": "Cy"}).to_string(), &[Display]),
        ("POST /api/act", json!({"id": "a", "night": 1, "action": top_up}).to_string(), HOST),
        ("POST /api/host/start", night.to_string(), HOST),
        ("POST /api/host/resume", json!({"night": 1}).to_string(), HOST),
        ("POST /api/host/plan", json!({"guests": 10}).to_string(), HOST),
        ("POST /api/host/read/games", "100A 1\n1 20 50 100 200 1000".into(), HOST),
        ("POST /api/host/read/players", "0 100".into(), HOST),
        ("GET /api/host/records/report", String::new(), HOST),
        ("GET /api/host/records/csv", String::new(), HOST),
        ("GET /api/host/records/guests", String::new(), HOST),
        ("GET /api/host/records/summary", String::new(), HOST),
        ("POST /api/host/summary", String::new(), HOST),
        ("GET /api/host/backup", String::new(), HOST),
        ("GET /api/host/records/xlsx", String::new(), HOST),
        ("POST /api/host/read/guests", "Ann".into(), HOST),
        ("POST /api/host/season", "{}".into(), HOST),
        ("POST /api/host/season.csv", "{}".into(), HOST),
        ("POST /api/host/spelling", json!({"spelling": "Sue"}).to_string(), HOST),
        ("POST /api/host/systems", "{}".into(), HOST),
        ("POST /api/host/test", json!({"script": "", "model": "100C", "limits": [1, 9], "bankroll": 9, "unit": 1, "spins": 1, "seed": 1}).to_string(), HOST),
        ("POST /api/host/spins/100C/0", "17".into(), HOST),
        ("POST /api/host/estimate", json!({"guests": 4, "sets": 1, "rules": {}}).to_string(), HOST),
        ("POST /api/host/again", json!({"night": 1}).to_string(), HOST),
        ("POST /api/host/door", json!({"door": "anyone"}).to_string(), HOST),
        ("POST /api/host/answer", json!({"question": 1, "yes": true}).to_string(), HOST),
        ("POST /api/host/let-back-in", String::new(), HOST),
        ("POST /api/host/pass-over", json!({"names": ["Cy"]}).to_string(), HOST),
        ("POST /api/host/comebacks", json!({"names": ["Cy"]}).to_string(), HOST),
        ("POST /api/host/wifi", json!({"wifi": null}).to_string(), HOST),
        ("POST /api/host/public-url", json!({"url": null}).to_string(), HOST),
        ("POST /api/host/unpair", String::new(), HOST),
        (
            "POST /api/pair",
            json!({"key": server.view(&server.host)["door"]["display_key"]}).to_string(),
            &[Display],
        ),
        ("POST /api/withdraw", json!({"key": "0"}).to_string(), &[Display]),
        ("POST /api/host/link", json!({"holder": "guest 3"}).to_string(), HOST),
        ("POST /api/host/put-away", String::new(), HOST),
    ];
    let cast = cast(&server);
    for (role, secret) in &cast {
        assert_eq!(server.feed_refusal(secret).is_none(), ADMITTED.contains(role), "{role:?}");
        // On loopback there is no address to choose, and only the host gets as far as hearing so.
        let response = server.post("/api/host/address", secret, json!({"address": "192.0.2.1"}));
        assert_eq!(response.status, if *role == Host { 400 } else { role.refusal() }, "{role:?}");
        // With this night in play and no club, the host is refused too, but for another reason.
        let (night, club) = (json!({"night": 1}), json!({"club": "A"}));
        for (route, body, status) in [
            ("rehearse", &json!({"id": "r", "kind": "party"}), 409),
            ("restore", &club, 409),
            ("delete", &night, 409),
            ("club-file", &club, 404),
        ] {
            let response = server.post(&format!("/api/host/{route}"), secret, body.clone());
            assert_eq!(response.status, if *role == Host { status } else { role.refusal() });
        }
        // The host's own try would end the cast's code, so it is among the door's tests.
        if *role != Host {
            assert_eq!(server.post("/api/host/code", secret, json!({})).status, role.refusal());
        }
    }
    for (route, body, allowed) in routes {
        for (role, secret) in &cast {
            let response = server.request(route, secret, &body);
            let expected = if allowed.contains(role) { 200 } else { role.refusal() };
            assert_eq!(response.status, expected, "{route} as {role:?}: {}", response.body);
        }
    }
}

/// A night in which each action is legal in its turn, with those who may ask for it.
fn script(wheel: &str) -> Vec<(&'static [Role], Value)> {
    let at_seat = |kind, round| json!({"type": kind, "game": GAME, "seat": 1, "round": round});
    let bets = json!([{"amount": 5, "on": "17"}]);
    let named = |name| json!({"tier": "regular", "name": name});
    let mut steps = vec![
        (TABLE, json!({"type": "call", "game": GAME, "player": 1, "present": true})),
        (TABLE, json!({"type": "seat_next", "game": GAME})),
        (SEAT, json!({"type": "buy_in", "game": GAME, "seat": 1, "amount": 100})),
        (SEAT, json!({"type": "bet", "game": GAME, "seat": 1, "round": 1, "bets": bets})),
        (SEAT, at_seat("undo_bet", 1)),
        (SEAT, tap(1, "red", 5)),
        (SEAT, at_seat("double", 1)),
        (SEAT, at_seat("undo_press", 1)),
        (TABLE, in_round("close_bets", 1)),
        (TABLE, in_round("reopen_bets", 1)),
        (SEAT, at_seat("done", 1)),
        (TABLE, in_round("close_bets", 1)),
    ];
    let spins = match wheel {
        "drawn" => vec![in_round("draw", 1)],
        _ => vec![spin(1, "2"), in_round("undo_spin", 1), spin(1, "1")],
    };
    steps.extend(spins.into_iter().map(|action| (TABLE, action)));
    steps.extend([(TABLE, json!({"type": "end_round", "game": GAME, "round": 1, "leaving": []}))]);
    let correction = json!({"type": "correct_spin", "game": GAME, "round": 1, "pocket": "3"});
    steps.extend((wheel == "manual").then_some((TABLE, correction)));
    steps.extend([
        (TABLE, json!({"type": "refill", "game": GAME})),
        (SEAT, at_seat("rebet", 2)),
        (SEAT, at_seat("clear_bets", 2)),
        (SEAT, at_seat("repeat", 2)),
        (SEAT, json!({"type": "leave", "game": GAME, "seat": 1})),
        (PLAYER, json!({"type": "rejoin", "player": 1})),
        (PLAYER, json!({"type": "leave_line", "player": 1})),
        (PLAYER, json!({"type": "sit", "game": GAME, "seat": 1, "player": 1})),
        (HOST, json!({"type": "join", "entrant": {"profile": named("Cy"), "cash": 100}})),
        (STAFF, json!({"type": "check_in", "name": "Di"})),
        (TABLE, json!({"type": "place", "game": GAME, "player": 4})),
        (HOST, json!({"type": "arrive", "player": 1})),
        (HOST, json!({"type": "set_profile", "player": 1, "profile": named("Susan")})),
        (HOST, json!({"type": "set_cash", "player": 1, "cash": 900})),
        (HOST, json!({"type": "top_up", "player": 1, "amount": 100})),
        (HOST, json!({"type": "remove", "player": 3})),
        (HOST, json!({"type": "return", "player": 3})),
        (HOST, json!({"type": "invite", "entrant": {"profile": named("Ed"), "cash": 100}})),
        (HOST, json!({"type": "merge", "guest": 4, "listed": 5})),
        (HOST, json!({"type": "name_table", "game": GAME, "name": "Monaco"})),
        (HOST, json!({"type": "open_game", "game": table(json!({"by": "dealer"}))})),
        (HOST, json!({"type": "set_dealing", "game": GAME, "dealing": {"by": "dealer"}})),
    ]);
    steps.extend(evening(wheel));
    steps
}

/// The rest of the night, from where the first table joins the room's wheel.
fn evening(wheel: &str) -> Vec<(&'static [Role], Value)> {
    let room = |kind| json!({"type": kind, "round": 1});
    let spin = json!({"type": "spin_room", "round": 1, "pocket": "1"});
    let package = json!({"name": "Re-buy", "price": "20", "gives": 100});
    let house = json!({"packages": [package], "prizes": ["Hamper"], "when_broke": {"policy": "ask"}, "real_chips": true});
    let mut steps = vec![
        (HOST, json!({"type": "set_dealing", "game": GAME, "dealing": {"by": "room"}})),
        (HOST, json!({"type": "pause", "paused": true})),
        (HOST, json!({"type": "set_room_wheel", "wheel": "manual"})),
        (SEAT, tap(2, "red", 5)),
        (TABLE, room("close_room_bets")),
        (TABLE, room("reopen_room_bets")),
    ];
    match wheel {
        "drawn" => steps.extend([
            (HOST, json!({"type": "set_room_wheel", "wheel": wheel})),
            (TABLE, room("draw_room")),
        ]),
        _ => steps.extend([spin.clone(), room("undo_room_spin"), spin].map(|it| (TABLE, it))),
    }
    steps.push((TABLE, room("end_room_round")));
    let correction = json!({"type": "correct_room_spin", "round": 1, "pocket": "3"});
    steps.extend((wheel == "manual").then_some((TABLE, correction)));
    steps.extend([
        (HOST, json!({"type": "set_house", "house": house})),
        (HOST, json!({"type": "announce", "message": "Dinner"})),
        (SEAT, json!({"type": "leave", "game": GAME, "seat": 1})),
        (DESK, json!({"type": "cash_out", "player": 1})),
        (DESK, json!({"type": "sell", "player": 1, "package": package, "paid_by": "cash"})),
        (DESK, json!({"type": "undo_deal", "number": 2})),
        (DESK, json!({"type": "hand_out", "player": 1, "amount": 100})),
        (DESK, json!({"type": "count_in", "player": 1, "amount": 0})),
        (DESK, json!({"type": "correct_deal", "number": 3, "amount": 90})),
        (DESK, json!({"type": "note_money", "kind": "raffle_tickets", "amount": "5", "guest": 1, "tickets": 3})),
        (DESK, json!({"type": "correct_money", "number": 1, "take_back": true})),
        (HOST, json!({"type": "note_money", "kind": "donation", "label": "Acme", "amount": "5"})),
        (HOST, json!({"type": "correct_money", "number": 2, "take_back": true})),
        (HOST, json!({"type": "set_goal", "goal": "100"})),
        (HOST, json!({"type": "invite", "entrant": {"profile": {"tier": "regular", "name": "Flo"}, "cash": 100}})),
        (DESK, json!({"type": "welcome", "player": 6})),
        (HOST, json!({"type": "invite", "entrant": {"profile": {"tier": "regular", "name": "Gus"}, "cash": 100}})),
        (HOST, json!({"type": "arrive", "player": 7})),
        (DESK, json!({"type": "undo_arrival", "player": 7})),
        (HOST, json!({"type": "fill_envelopes"})),
        (HOST, json!({"type": "set_cash", "player": 1, "cash": 0})),
        (PLAYER, json!({"type": "ask_for_refill", "player": 1})),
        (HOST, json!({"type": "answer_refill", "player": 1, "yes": true})),
        (HOST, json!({"type": "set_finish", "at": null})),
        (HOST, json!({"type": "call_last_spins"})),
        (HOST, json!({"type": "begin_prizes"})),
        (HOST, json!({"type": "correct_deal", "number": 3, "amount": 80})),
        (HOST, json!({"type": "put_back", "player": 2})),
        (HOST, json!({"type": "strike", "player": 2, "struck": true})),
        (HOST, json!({"type": "draw_prize", "prize": 1, "seen": 0})),
        (HOST, json!({"type": "close"})),
    ]);
    steps
}

/// `performer` takes each step that they may, and the host the rest.
fn play(wheel: &str, performer: Role) {
    let server = TestServer::new(casino(wheel));
    perform(&server, &cast(&server), script(wheel), &[performer]);
}

#[test]
fn each_action_is_only_for_those_whose_business_it_is() {
    for wheel in ["drawn", "manual"] {
        [Host, Dealer, Guest, Cashier].into_iter().for_each(|performer| play(wheel, performer));
    }
}

#[test]
fn the_script_has_every_kind_of_action() {
    let (server, mut script) = (TestServer::new(casino("manual")), script("manual"));
    // A prize is always drawn, so the script asks for it as a draw, and nobody may name a winner.
    let named = json!({"type": "award_prize", "prize": 1, "seen": 0, "player": 1});
    server.act(&server.host, named.clone()).fails(409, "outcome_is_drawn");
    script.retain(|(_, action)| action["type"] != "draw_prize");
    script.push((HOST, named));
    // These have a cast of their own, at a party game.
    script.extend(["begin_heat", "set_heats"].map(|kind| (HOST, json!({"type": kind}))));
    assert_has_every_kind(&server, &script);
}
