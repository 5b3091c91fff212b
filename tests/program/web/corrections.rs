//! What the records say after a slip has been put right.

use serde_json::{Value, json};

use super::test_server::*;

fn night_with(pocket: &str, afterwards: &[Value]) -> TestServer {
    let (server, _) = TestServer::with_sue(casino("manual"));
    let end = json!({"type": "end_round", "game": GAME, "round": 1, "leaving": []});
    let round = [tap(1, "17", 5), tap(1, "red", 25), spin(1, pocket), end, tap(2, "odd", 5)];
    for action in round.iter().chain(afterwards).chain(&[spin(2, "1"), json!({"type": "close"})]) {
        server.act(&server.host, action.clone()).ok();
    }
    server.audit();
    server
}

#[test]
fn a_corrected_number_gives_the_rows_and_the_rounds_of_the_right_one() {
    let correction = json!({"type": "correct_spin", "game": GAME, "round": 1, "pocket": "7"});
    let (right, mended) = (night_with("7", &[]), night_with("17", &[correction]));
    for kind in ["csv", "guests"] {
        assert_eq!(mended.download(kind), right.download(kind));
    }
    let round = |it: &TestServer| {
        it.download("report").split("\n\n").find(|it| it.starts_with("Round 1")).unwrap().to_owned()
    };
    assert_eq!(round(&mended), round(&right));
    assert!(
        mended
            .download("report")
            .contains("Correction: round 1 was Red 7, not Black 17\nSue returns")
    );
}

#[test]
fn the_summary_says_what_never_came_back() {
    let server = night_with("7", &[json!({"type": "hand_out", "player": 1, "amount": 300})]);
    let summary = server.download("summary");
    let line = summary.lines().find(|line| line.contains("never brought back")).unwrap();
    assert!(line.ends_with("$300") && !summary.contains("still out"), "{summary}");
}

#[test]
fn a_party_with_no_round_played_is_no_night_of_the_season() {
    let setup = json!({"guests": ["Ann", "Bo"], "sets": 1, "dice": "manual", "club": "Dice"});
    let server = TestServer::new(json!({"id": unique(), "kind": "party", "setup": setup}));
    server.act(&server.host, json!({"type": "close"})).ok();
    assert_eq!(
        server.post("/api/host/season", &server.host, json!({"club": "Dice"})).ok()["parties"],
        0
    );
}

#[test]
fn a_closed_night_that_the_host_looks_up_is_not_shown_to_the_room() {
    let mut server = night_with("7", &[]);
    let display = server.view(&server.host)["door"]["display_key"].as_str().unwrap().to_owned();
    let old_code = server.code.clone();
    server.open("start", casino("drawn"));
    let bo = server.join("Bo");
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    server.open("resume", json!({"night": 1}));
    assert_eq!(server.view(&server.host)["night"]["number"], 1);
    for _ in 0..2 {
        assert_eq!(server.view(&display)["night"], Value::Null);
        server.get("/api/door", &bo).fails(401, "paused");
        server.get("/api/door", &old_code).fails(401, "unknown_secret");
        server.kill_and_restart();
    }
}
