//! A closed night in the lobby, in a spreadsheet and as the start of another.

use serde_json::json;

use super::test_server::*;

#[test]
fn a_closed_night_is_listed_opens_read_only_and_says_who_is_who() {
    let mut night = floor("drawn");
    night["title"] = json!("Spring Gala");
    let (mut server, sue) = TestServer::with_sue(night);
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
    let profile = json!({"tier": "regular", "name": "Zoë"});
    server.act(&server.host, json!({"type": "set_profile", "player": 1, "profile": profile})).ok();
    server.act(&server.host, json!({"type": "close"})).ok();
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    server.kill_and_restart();

    let listed = server.view(&server.host)["lobby"]["nights"][0].take();
    assert_eq!((&listed["title"], &listed["closed"]), (&json!("Spring Gala"), &json!(true)));
    let again = server.post("/api/host/again", &server.host, json!({"night": 1})).ok();
    assert_eq!((&again["guests"], &again["setup"]["guest_cash"]), (&json!(["Zoë"]), &json!(500)));
    server.open("resume", json!({"night": 1}));
    server.act(&server.host, json!({"type": "check_in", "name": "Bo"})).fails(409, "closed");
    assert!(server.download("report").starts_with("Spring Gala\n"));

    let (csv, sheet) = (server.download("csv"), server.download("sheet"));
    assert_eq!(sheet, server.dir.ok("export --format sheet", ""));
    let (heading, row) = csv.split_once('\n').unwrap();
    let (date, row) = (&listed["started"].as_str().unwrap()[..10], row.replace(",Sue,", ",Zoë,"));
    assert!(csv.contains(",Sue,"));
    assert_eq!(sheet, format!("\u{feff}night,date,guest_number,{heading}\n1,{date},1,{row}"));
    server.audit();
}
