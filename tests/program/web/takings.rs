//! Real money over HTTP, in the summary and in the workbook, at both kinds of night.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use super::test_server::*;
use crate::support::assert_in_order;

const NAME: &str = "=6*7";

fn both_kinds() -> [TestServer; 2] {
    let mut night = casino("drawn");
    let profile = json!({"tier": "regular", "name": NAME});
    night["setup"]["players"] = json!([{"profile": profile, "cash": 500, "paid": "25.50"}]);
    night["setup"]["house"] = json!({"currency": "€"});
    let setup = json!({
        "guests": [NAME, "007"], "sets": 1, "dice": "manual",
        "tickets": {NAME: {"paid": "25.50"}}, "terms": {"currency": "€"},
    });
    [night, json!({"id": unique(), "kind": "party", "setup": setup})].map(TestServer::new)
}

fn note(kind: &str, label: &str, amount: &str) -> Value {
    json!({"type": "note_money", "kind": kind, "label": label, "amount": amount})
}

#[test]
fn the_summary_and_the_workbook_say_what_was_raised() {
    for mut server in both_kinds() {
        for _ in 0..2 {
            server.act_once("gift", &server.host, note("donation", "Ann", "50.25")).ok();
        }
        server.act(&server.host, note("sponsor", "Acme", "200")).ok();
        server.act(&server.host, note("cost", "Hall", "-90.10")).fails(400, "no sign");
        server.act(&server.host, note("cost", "Hall", "9010000")).fails(409, "great deal");
        server.act(&server.host, note("sponsor", &"é".repeat(61), "5")).fails(409, "shorten it");
        server
            .act(&server.host, json!({"type": "set_goal", "goal": "90000"}))
            .fails(409, "great deal");
        server.act(&server.host, note("cost", "Hall", "90.10")).ok();
        server.kill_and_restart();
        server.act(&server.host, json!({"type": "close"})).ok();

        let summary: Value = serde_json::from_str(&server.dir.ok("summary --json", "")).unwrap();
        assert_eq!(summary["raised"], "185.65");
        let parts = [
            "Raised, net",
            "€185.65",
            "Tickets (1)",
            "Costs (1)",
            "-€90.10",
            "Paid ahead",
            "Guests",
        ];
        assert_in_order(&server.download("summary"), parts);

        let bytes = server.get("/api/host/records/xlsx", &server.host).bytes;
        let printed = server.dir.spawn("export --format xlsx").wait_with_output().unwrap().stdout;
        for bytes in [bytes, printed] {
            let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
            assert_eq!(workbook.sheet_names(), ["Summary", "Guests", "Takings", "Transactions"]);
            let mut cell =
                |sheet, at: (usize, usize)| workbook.worksheet_range(sheet).unwrap()[at].clone();
            assert_eq!(cell("Summary", (4, 1)), Data::Float(185.65));
            assert_eq!(cell("Guests", (1, 1)), Data::String(NAME.into()));
            assert_eq!(cell("Takings", (4, 3)), Data::Float(-90.1));
        }
        server.audit();
    }
}

#[test]
fn the_room_is_told_the_sponsors_but_no_amount_unless_there_is_a_goal() {
    for server in both_kinds() {
        server.act(&server.host, note("sponsor", "Acme", "224.50")).ok();
        let (tv, phone) = (server.view(&server.code), server.view(&server.join("Bo")));
        assert_eq!(tv["appeal"], json!({"progress": null, "sponsors": ["Acme"]}));
        assert!(!format!("{tv}{phone}").contains("224.50"));
        server.act(&server.host, json!({"type": "set_goal", "goal": "1000"})).ok();
        let progress = json!({"raised": "€250.00", "goal": "€1,000.00", "percent": 25});
        assert_eq!(server.view(&server.code)["appeal"]["progress"], progress);
    }
}

#[test]
fn a_removal_refunds_a_guests_tickets_only_if_asked_and_in_the_same_entry() {
    for (refund, raised) in [(false, "36.50"), (true, "6.00")] {
        for (server, key) in both_kinds().into_iter().zip(["player", "guest"]) {
            for (kind, amount, tickets) in [("ticket", "5", 0), ("raffle_tickets", "6", 3)] {
                let sale = json!({"type": "note_money", "kind": kind, "amount": amount, "guest": 1, "tickets": tickets, "sure": true});
                server.act(&server.host, sale).ok();
            }
            server.act(&server.host, json!({"type": "remove", key: 1, "refund": refund})).ok();
            assert_eq!(server.view(&server.host)["takings"]["raised"], raised);
            let events = server.journal().pop().unwrap()["events"].to_string();
            assert!(events.contains("removed") && events.contains("refunded") == refund);
            server.audit();
        }
    }
}

#[test]
fn a_guest_who_is_put_back_has_their_ticket_and_only_a_refund_is_called_one() {
    for (server, key) in both_kinds().into_iter().zip(["player", "guest"]) {
        let act = |action| server.act(&server.host, action);
        let summary = || server.dir.ok("summary", "");
        act(json!({"type": "remove", key: 1})).ok();
        assert_eq!(server.view(&server.host)["removed"][0][key], 1);
        act(json!({"type": "correct_money", "number": 1, "take_back": true})).ok();
        assert!(!summary().contains("Refunded"));
        act(json!({"type": "correct_money", "number": 1})).ok();
        for _ in 0..2 {
            act(json!({"type": "return", key: 1})).ok();
        }
        let view = server.view(&server.host);
        assert_eq!((&view["removed"], &view["roster"][0][key]), (&json!([]), &json!(1)));
        assert_eq!(view["takings"]["raised"], "25.50");

        // Her name brings her back too, and she is not charged again unasked.
        let name = view["roster"][0]["name"].clone();
        act(json!({"type": "remove", key: 1})).ok();
        act(json!({"type": "check_in", "name": name})).ok();
        act(json!({"type": "note_money", "kind": "ticket", "amount": "9", "guest": 1}))
            .fails(409, "repeated_amount");
        assert_eq!(server.view(&server.host)["removed"], json!([]));
        server.audit();
    }
}

#[test]
fn putting_a_guest_back_undoes_all_of_that_removals_refund_and_no_earlier_one() {
    for (server, key) in both_kinds().into_iter().zip(["player", "guest"]) {
        let act = |action| server.act(&server.host, action).ok();
        let book = || server.view(&server.host)["takings"].take();
        let refund = || act(json!({"type": "remove", key: 1, "refund": true}));
        refund();
        act(json!({"type": "return", key: 1}));
        assert_eq!(book()["raised"], "0.00");
        for amount in ["5", "7"] {
            act(
                json!({"type": "note_money", "kind": "ticket", "amount": amount, "guest": 1, "sure": true}),
            );
        }
        assert_eq!(book()["undoable_refunds"], json!([]));
        refund();
        assert_eq!(book()["undoable_refunds"], json!([[1, "12.00"]]));
        for _ in 0..2 {
            act(json!({"type": "return", key: 1, "undo_refund": true}));
            assert_eq!(book()["raised"], "12.00");
        }
        refund();
        act(json!({"type": "correct_money", "number": 2}));
        assert_eq!(book()["undoable_refunds"], json!([[1, "7.00"]]));
        // Only a party takes a second removal.
        if key == "guest" {
            refund();
            assert_eq!(book()["undoable_refunds"], json!([[1, "12.00"]]));
        }
        act(json!({"type": "return", key: 1, "undo_refund": true}));
        assert_eq!(book()["raised"], "12.00");

        let phone = server.join("Bo");
        let me = server.view(&phone)["me"][key].take();
        let own_return = json!({"type": "return", key: me, "undo_refund": true});
        server.act(&phone, own_return).fails(403, "forbidden");
        server.audit();
    }
}

#[test]
fn a_kill_between_draws_repeats_none() {
    let prizes = vec![json!({"kind": "door", "reward": {"gift": "Basket"}}); 3];
    let setup = json!({"guests": ["Ann", "Bo", "Cy"], "sets": 1, "dice": "manual", "terms": {"prizes": prizes}});
    let mut server = TestServer::new(json!({"id": unique(), "kind": "party", "setup": setup}));
    server.act(&server.host, json!({"type": "end_early"})).ok();
    for seen in 0..3 {
        let (id, draw) = (unique(), json!({"type": "draw_lucky", "seen": seen}));
        server.act_once(&id, &server.host, draw.clone()).ok();
        server.kill_and_restart();
        server.act_once(&id, &server.host, draw.clone()).ok();
        assert_eq!(server.act(&server.host, draw).status, 409);
    }
    let mut winners: Vec<_> =
        server.events("lucky_drawn").iter().map(|it| it["guest"].as_u64()).collect();
    winners.sort();
    assert_eq!(winners, [1, 2, 3].map(Some));
    server.act(&server.host, json!({"type": "close"})).ok();
    server.audit();
}
