//! Bunco at one table.

use serde_json::{Value, json};

use super::test_server::*;

fn game(people: &[&str], dice: &str) -> TestServer {
    let setup = json!({"people": people, "mini": "ones", "dice": dice});
    TestServer::new(json!({"id": "start", "kind": "bunco", "setup": setup}))
}

fn roll(seen: u64, dice: Value) -> Value {
    json!({"type": "roll", "seen": seen, "dice": dice})
}

#[test]
fn only_the_host_plays_and_the_display_follows() {
    let server = game(&["Sue", "Bob"], "manual");
    let mut display = server.screen(&server.code);
    server.knock(&unique(), "Cy").fails(409, "host's screen");
    let steps = [
        (roll(0, json!([1, 2, 3])), 200),
        (roll(0, json!([1, 2, 3])), 409),
        (json!({"type": "undo_roll", "seen": 1}), 200),
        (json!({"type": "play_again"}), 409),
        (roll(0, json!([4, 5, 6])), 200),
        (json!({"type": "close"}), 200),
    ];
    for (action, status) in steps {
        server.act(&server.code, action.clone()).fails(403, "not yours");
        server.act(&unique(), action.clone()).fails(401, "not tonight's");
        assert_eq!(server.act(&server.host, action.clone()).status, status, "{action}");
    }
    let shown = display.until(|views| views["night"]["closed"] == true);
    assert_eq!(shown["game"]["last"]["dice"], json!([4, 5, 6]));
    server.audit();
}

#[test]
fn drawn_dice_cannot_be_chosen_and_the_computer_rolls_by_itself() {
    let server = game(&["Sue"], "drawn");
    server.act(&server.host, roll(0, json!([6, 6, 6]))).fails(409, "real dice");
    server.act(&server.host, roll(0, Value::Null)).ok();
    server.screen(&server.code).until(|views| views["game"]["last"]["player"] == 1);
    server.audit();
}
