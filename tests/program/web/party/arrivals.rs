//! Guests who come and go in mid-round.

use super::*;

#[test]
fn a_table_that_everyone_left_rolls_by_itself() {
    let (server, [_, deserters]) = two_tables("drawn");
    for phone in &deserters {
        server.act(&phone.key, for_guest("leave", phone)).ok();
    }
    server.screen(&server.code).until(|views| views["table 1"]["rolls"].as_u64() >= Some(2));

    let is_roll = |entry: &Value| entry["events"][0]["type"] == "rolled";
    let rolls: Vec<_> = server.journal().into_iter().filter(is_roll).collect();
    assert!(rolls.len() >= 2);
    for roll in rolls {
        assert_eq!((&roll["actor"], &roll["events"][0]["table"]), (&json!("table"), &json!(2)));
    }
    server.audit();
}

#[test]
fn a_latecomer_is_seated_when_the_round_ends() {
    let (server, _) = two_tables("manual");
    let ivy = server.join("Ivy");
    let mut phone = server.screen(&ivy);
    server.act(&ivy, result("confirm", 1, 3)).fails(403, "not yours");
    server.act(&server.host, result("confirm", 1, 3)).ok();
    let waiting = server.view(&ivy);
    assert_eq!((&waiting["me"]["here"], &waiting["me"]["table"]), (&json!(true), &Value::Null));
    assert_eq!(waiting["game"]["tables"], 2);

    server.act(&server.host, result("confirm", 2, 3)).ok();
    let seated = phone.until(|views| views["game"]["stage"] == "between");
    let index = |field: &str| seated["me"][field].as_u64().unwrap() as usize - 1;
    assert_eq!(seated[format!("table {}", index("table"))]["seats"][index("seat")]["name"], "Ivy");
    assert_eq!((&seated["game"]["tables"], &seated["me"]["card"]), (&json!(3), &json!([])));
    server.audit();
}
