//! The server draws the dice and the seats, whatever a page sends.

use super::*;

#[test]
fn a_page_cannot_choose_its_dice() {
    let (server, [[opener, ..], _]) = two_tables("drawn");
    let mut loaded = first_roll(1);
    loaded["dice"] = json!([1, 1, 1]);
    let tally = json!({"type": "tally", "round": 1, "table": 1, "seat": 1, "throw": "bunco"});
    for secret in [&opener.key, &server.host] {
        server.act(secret, loaded.clone()).fails(400, "Unknown field `dice`");
        for entry in [tally.clone(), result("confirm", 1, 0), for_round("ring_bell", 1)] {
            server.act(secret, entry).fails(409, "the program keeps the score");
        }
    }
    // The roll's number picks the dice, so only the next one will do.
    let mut later = first_roll(1);
    later["roll"] = 5.into();
    server.act(&opener.key, later).fails(409, "that roll");

    server.act(&opener.key, first_roll(1)).ok();
    assert_eq!(server.events("rolled").len(), 1);
}

#[test]
fn a_page_cannot_choose_the_shuffle() {
    let server = TestServer::new(night("drawn", &["Ann", "Bo"]));
    let rigged = json!({"type": "draw_seats", "shuffle": 1});
    server.act(&server.host, rigged).fails(400, "Unknown field `shuffle`");
    server.act(&server.host, bare("draw_seats")).ok();
    assert_eq!(server.events("shuffled").len(), 1);
}

#[test]
fn an_action_sent_as_a_list_cannot_carry_an_outcome_either() {
    // Serde also reads a command from a list, which has no `type` field to look at.
    let server = TestServer::new(night("drawn", &["Ann", "Bo"]));
    assert_eq!(server.act(&server.host, json!(["draw_seats", 1])).status, 400);

    let (server, [[opener, ..], _]) = two_tables("drawn");
    assert_eq!(server.act(&opener.key, json!(["roll", 1, 1, 1, 0, [1, 1, 1]])).status, 400);
}
