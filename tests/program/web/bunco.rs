//! Bunco at one table.

use serde_json::{Value, json};

use super::hall::*;

fn game(people: &[&str], dice: &str) -> Hall {
    let setup = json!({"people": people, "mini": "ones", "dice": dice});
    Hall::new(json!({"id": "start", "kind": "bunco", "setup": setup}))
}

fn roll(seen: u64, dice: Value) -> Value {
    json!({"type": "roll", "seen": seen, "dice": dice})
}

#[test]
fn only_the_host_plays_and_the_display_follows() {
    let hall = game(&["Sue", "Bob"], "manual");
    let mut display = hall.screen(&hall.code);
    hall.knock(&unique(), "Cy").fails(409, "host's screen");
    let steps = [
        (roll(0, json!([1, 2, 3])), 200),
        (roll(0, json!([1, 2, 3])), 409),
        (json!({"type": "undo_roll", "seen": 1}), 200),
        (json!({"type": "play_again"}), 409),
        (roll(0, json!([4, 5, 6])), 200),
        (json!({"type": "close"}), 200),
    ];
    for (action, status) in steps {
        hall.act(&hall.code, action.clone()).fails(403, "not yours");
        hall.act(&unique(), action.clone()).fails(401, "not tonight's");
        assert_eq!(hall.act(&hall.host, action.clone()).status, status, "{action}");
    }
    let shown = display.until(|parts| parts["night"]["closed"] == true);
    assert_eq!(shown["game"]["last"]["dice"], json!([4, 5, 6]));
    hall.audit();
}

#[test]
fn drawn_dice_cannot_be_chosen_and_the_computer_rolls_by_itself() {
    let hall = game(&["Sue"], "drawn");
    hall.act(&hall.host, roll(0, json!([6, 6, 6]))).fails(409, "real dice");
    hall.act(&hall.host, roll(0, Value::Null)).ok();
    hall.screen(&hall.code).until(|parts| parts["game"]["last"]["player"] == 1);
    hall.audit();
}
