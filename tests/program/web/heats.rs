//! A party game over HTTP.

use serde_json::{Value, json};

use super::casting::Role::*;
use super::casting::perform;
use super::test_server::*;

fn party_game(wheel: &str, count: usize, spins: usize) -> Value {
    let mut night = roulette(wheel, vec![table(json!({"by": "room"}))]);
    night["setup"]["heats"] = json!({"count": count, "spins": spins});
    night
}

/// The keys of Sue and Bob, once they can bet.
fn seat_two(server: &TestServer) -> [String; 2] {
    ["Sue", "Bob"].map(|name| {
        let key = server.join(name);
        server.screen(&key).until(|views| views["me"]["place"] == "seated");
        key
    })
}

#[test]
fn only_the_host_runs_the_heats() {
    let server = TestServer::new(party_game("manual", 3, 1));
    let cast = [
        (Stranger, unique()),
        (Display, server.code.clone()),
        (Guest, server.join("Sue")),
        (Dealer, server.link("dealer 1")),
        (Host, server.host.clone()),
    ];
    let script =
        [json!({"type": "begin_heat", "heat": 1}), json!({"type": "set_heats", "count": 2})];
    perform(&server, &cast, script.map(|it| ([Host], it)), &[]);
}

#[test]
fn a_kill_at_any_step_loses_no_points_and_the_records_have_them() {
    let mut server = TestServer::new(party_game("manual", 2, 1));
    let ([sue, bob], host) = (seat_two(&server), server.host.clone());
    server.act(&host, json!({"type": "pause", "paused": true})).ok();
    server.act(&sue, tap(1, "red", 5)).fails(409, "between_heats");
    for (heat, pocket) in [(1, "1"), (2, "2")] {
        let on_black = json!({"type": "tap", "game": GAME, "seat": 2, "round": heat, "on": "black", "chip": 25});
        for (who, action) in [
            (&host, json!({"type": "begin_heat", "heat": heat})),
            (&sue, tap(heat, "red", 25)),
            (&bob, on_black),
            (&host, json!({"type": "spin_room", "round": heat, "pocket": pocket})),
            (&host, json!({"type": "end_room_round", "round": heat})),
        ] {
            server.act(who, action).ok();
            server.kill_and_restart();
        }
        server.act(&host, json!({"type": "begin_heat", "heat": heat})).fails(409, "heat_has_begun");
    }
    // Until the podium, no page is sent the final points.
    for secret in [&host, &sue, &server.code] {
        let view = server.view(secret);
        assert!(view["heats"]["leaders"].is_null() && view["me"]["heats"]["points"].is_null());
        assert!(view["roster"][0]["points"].is_null() && view["me"]["rank"].is_null());
    }
    server.act(&host, json!({"type": "pause", "paused": false})).ok();
    let end = server.screen(&sue).until(|views| !views["heats"]["leaders"].is_null());
    assert_eq!(
        end["heats"]["podium"][0],
        json!({"who": {"player": 2, "name": "Bob"}, "place": 1, "points": 5, "is_tied": false})
    );
    server.act(&host, json!({"type": "close"})).ok();
    let guests = server.dir.ok("export --format guests", "");
    let rows: Vec<_> = guests.lines().skip(1).collect();
    assert!(guests.lines().next().unwrap().ends_with(",prize,points,tickets_bought,removed"));
    assert_eq!(rows[0], "1,Sue,,yes,500,-25,0,0,0.00,0,0,475,2,0,Second prize,4,0,");
    assert_eq!(rows[1], "2,Bob,,yes,500,25,0,0,0.00,0,0,525,1,0,First prize,5,0,");
    let summary = server.dir.ok("summary", "");
    assert!(
        ["Bob (5 points)", "Seal "].iter().all(|it| summary.contains(it))
            && !summary.contains("Play money"),
        "{summary}"
    );
    server.audit();
}

/// Sue bets on red and Bob on `other`, in a heat of one spin that comes up red.
fn play_first_heat(server: &TestServer, other: &str) {
    let [sue, bob] = seat_two(server);
    for (who, action) in [
        (&server.host, json!({"type": "pause", "paused": true})),
        (&server.host, json!({"type": "begin_heat", "heat": 1})),
        (&sue, tap(1, "red", 5)),
        (&bob, json!({"type": "tap", "game": GAME, "seat": 2, "round": 1, "on": other, "chip": 5})),
        (&server.host, json!({"type": "spin_room", "round": 1, "pocket": "1"})),
        (&server.host, json!({"type": "end_room_round", "round": 1})),
    ] {
        server.act(who, action).ok();
    }
}

#[test]
fn with_no_prizes_the_points_wait_for_the_podium_and_a_tie_is_shared() {
    let mut night = party_game("manual", 1, 1);
    night["setup"]["house"] = json!({"prizes": []});
    let server = TestServer::new(night);
    play_first_heat(&server, "red");
    assert!(server.view(&server.code)["heats"]["leaders"].is_null());
    server.act(&server.host, json!({"type": "begin_prizes"})).ok();
    let podium = &server.view(&server.code)["heats"]["podium"];
    assert_eq!([&podium[0]["place"], &podium[1]["place"]], [1, 1]);
}

#[test]
fn a_heat_whose_winner_is_removed_still_has_one_to_show() {
    let server = TestServer::new(party_game("manual", 2, 1));
    play_first_heat(&server, "black");
    server.act(&server.host, json!({"type": "remove", "player": 1})).ok();
    assert_eq!(server.view(&server.code)["heats"]["heat_leaders"][0]["who"]["name"], "Bob");
}

#[test]
fn a_drawn_spin_stands_after_a_kill() {
    let mut server = TestServer::new(party_game("drawn", 1, 2));
    let ([sue, _], host) = (seat_two(&server), server.host.clone());
    server.act(&host, json!({"type": "pause", "paused": true})).ok();
    server.act(&host, json!({"type": "begin_heat", "heat": 1})).ok();
    server.act(&sue, tap(1, "red", 5)).ok();
    let draw = json!({"type": "draw_room", "round": 1});
    server.act(&host, draw.clone()).ok();
    let balls = server.view(&host)["room"]["recent"].clone();
    server.kill_and_restart();
    drop(server.act(&host, draw));
    assert_eq!(server.view(&host)["room"]["recent"], balls);
    assert_eq!(server.events("room_spun").len(), 1);
}

#[test]
fn a_length_out_of_range_is_refused() {
    let server = TestServer::in_lobby(crate::support::TestDir::new());
    for (count, spins) in [(0, 7), (8, 0), (1000, 7)] {
        let night = party_game("drawn", count, spins);
        server.post("/api/host/start", &server.host, night).fails(409, "1 to 30 heats");
    }
}
