//! Malformed and oversized requests, which change nothing and stop nobody.

use serde_json::json;

use super::party::*;

/// Runs `misbehave` with Sue's key in the middle of a round, which must then go on.
fn mid_round(misbehave: impl FnOnce(&Party, &str)) {
    let (party, sue) = Party::with_sue(floor("drawn"));
    party.act(&sue, tap(1, "red", 5)).ok();
    let before = party.journal();
    misbehave(&party, &sue);
    assert_eq!(party.journal(), before);
    party.act(&sue, tap(1, "red", 5)).ok();
    party.act(&party.host, in_round("draw", 1)).ok();
    party.audit();
}

#[test]
fn a_malformed_body_is_refused() {
    mid_round(|party, sue| {
        let host = &party.host;
        for path in ["act", "join", "host/start", "host/resume", "host/link", "host/plan"] {
            for body in ["", "{", "{}", "null", "\u{0}", &"[".repeat(10_000)] {
                party.request(&format!("POST /api/{path}"), host, body).fails(400, "error");
            }
        }
        for id in ["", "two words", &"x".repeat(65)] {
            party.act_once(id, sue, tap(1, "red", 5)).fails(400, "1 to 64");
        }
        for name in ["", "Bell\u{7}", &"x".repeat(1000)] {
            party.knock(&unique(), name).fails(400, "error");
        }
        for key in ["", "short", host] {
            party.knock(key, "Bob").fails(400, "32 hexadecimal");
        }
        party.request("POST /api/host/read/games", host, "100Z one").fails(422, "list of games");
    });
}

#[test]
fn an_action_with_an_absurd_field_is_refused() {
    mid_round(|party, _| {
        let absurd = [json!(null), json!(-1), json!(0), json!(1.5), json!(u64::MAX), json!("?")];
        let actions = [
            tap(1, "red", 5),
            tap(1, "voisins", 5),
            in_round("draw", 1),
            json!({"type": "buy_in", "game": GAME, "seat": 1, "amount": 100}),
            json!({"type": "sit", "game": GAME, "seat": 2, "player": 1}),
        ];
        for action in actions {
            for field in action.as_object().unwrap().keys() {
                for value in &absurd {
                    let mut action = action.clone();
                    action[field] = value.clone();
                    let status = party.act(&party.host, action.clone()).status;
                    assert!([400, 409].contains(&status), "{action}: {status}");
                }
            }
        }
        let top_up = json!({"type": "top_up", "player": 1, "amount": u64::MAX});
        assert!([400, 409].contains(&party.act(&party.host, top_up).status));
    });
}

#[test]
fn a_request_that_is_not_for_this_server_or_night_is_refused() {
    mid_round(|party, sue| {
        assert_eq!(party.server.client.raw("good evening\r\n\r\n").unwrap().status, 400);
        assert_eq!(party.get("/api/act", sue).status, 405);
        for path in ["/nowhere", "/assets/../page.html", "/api/host/records/secrets"] {
            party.get(path, &party.host).fails(404, "no such page");
        }
        let stale = json!({"id": "a", "night": 2, "action": tap(1, "red", 5)});
        party.post("/api/act", sue, stale).fails(409, "another night");
    });
}

#[test]
fn an_oversized_request_is_refused() {
    mid_round(|party, sue| {
        let client = party.server.client;
        let padded = json!({"id": "a", "night": 1, "action": tap(1, "red", 5)}).to_string()
            + &" ".repeat(17 << 10);
        party.request("POST /api/act", sue, &padded).fails(413, "16 KiB");

        let framed = |route, secret, framing| {
            client.message(route, secret, "").replace("Content-Length: 0", framing)
        };
        let chunked = framed("POST /api/act", sue, "Transfer-Encoding: chunked");
        let chunks = format!("{:x}\r\n{padded}\r\n0\r\n\r\n", padded.len());
        client.raw(&(chunked + &chunks)).unwrap().fails(413, "16 KiB");

        // These are answered although their bodies never come.
        for route in ["POST /api/host/start", "POST /api/host/read/players"] {
            let promise = |secret| framed(route, secret, "Content-Length: 9000000000");
            client.raw(&promise(&party.host)).unwrap().fails(413, "limit");
            client.raw(&promise(sue)).unwrap().fails(403, "not yours");
        }
        assert_eq!(party.get("/", &"x".repeat(64 << 10)).status, 431);
    });
}
