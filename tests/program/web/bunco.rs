//! Bunco at one table.

use serde_json::{Value, json};

use super::party::*;

fn game(people: &[&str], dice: &str) -> Party {
    let setup = json!({"people": people, "mini": "ones", "dice": dice});
    Party::new(json!({"id": "start", "kind": "bunco", "setup": setup}))
}

fn roll(seen: u64, dice: Value) -> Value {
    json!({"type": "roll", "seen": seen, "dice": dice})
}

#[test]
fn only_the_host_plays_and_the_display_follows() {
    let party = game(&["Sue", "Bob"], "manual");
    let mut display = party.screen(&party.code);
    party.knock(&unique(), "Cy").fails(409, "host's screen");
    let steps = [
        (roll(0, json!([1, 2, 3])), 200),
        (roll(0, json!([1, 2, 3])), 409),
        (json!({"type": "undo_roll", "seen": 1}), 200),
        (json!({"type": "play_again"}), 409),
        (roll(0, json!([4, 5, 6])), 200),
        (json!({"type": "close"}), 200),
    ];
    for (action, status) in steps {
        party.act(&party.code, action.clone()).fails(403, "not yours");
        party.act(&unique(), action.clone()).fails(401, "not tonight's");
        assert_eq!(party.act(&party.host, action.clone()).status, status, "{action}");
    }
    let shown = display.until(|parts| parts["night"]["closed"] == true);
    assert_eq!(shown["game"]["last"]["dice"], json!([4, 5, 6]));
    party.audit();
}

#[test]
fn drawn_dice_cannot_be_chosen_and_the_computer_rolls_by_itself() {
    let party = game(&["Sue"], "drawn");
    party.act(&party.host, roll(0, json!([6, 6, 6]))).fails(409, "real dice");
    party.act(&party.host, roll(0, Value::Null)).ok();
    party.screen(&party.code).until(|parts| parts["game"]["last"]["player"] == 1);
    party.audit();
}
