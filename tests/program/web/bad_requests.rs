//! Malformed and oversized requests, which change nothing and stop nobody.

use serde_json::json;

use super::hall::*;

/// Runs `misbehave` with Sue's key in the middle of a round, which must then go on.
fn mid_round(misbehave: impl FnOnce(&Hall, &str)) {
    let (hall, sue) = Hall::with_sue(floor("drawn"));
    hall.act(&sue, tap(1, "red", 5)).ok();
    let before = hall.journal();
    misbehave(&hall, &sue);
    assert_eq!(hall.journal(), before);
    hall.act(&sue, tap(1, "red", 5)).ok();
    hall.act(&hall.host, in_round("draw", 1)).ok();
    hall.audit();
}

#[test]
fn a_malformed_body_is_refused() {
    mid_round(|hall, sue| {
        let host = &hall.host;
        for path in ["act", "join", "host/start", "host/resume", "host/link", "host/plan"] {
            for body in ["", "{", "{}", "null", "\u{0}", &"[".repeat(10_000)] {
                hall.request(&format!("POST /api/{path}"), host, body).fails(400, "error");
            }
        }
        for id in ["", "two words", &"x".repeat(65)] {
            hall.act_once(id, sue, tap(1, "red", 5)).fails(400, "1 to 64");
        }
        for name in ["", "Bell\u{7}", &"x".repeat(1000)] {
            hall.knock(&unique(), name).fails(400, "error");
        }
        for key in ["", "short", host] {
            hall.knock(key, "Bob").fails(400, "32 hexadecimal");
        }
        hall.request("POST /api/host/read/games", host, "100Z one").fails(422, "list of games");
    });
}

#[test]
fn an_action_with_an_absurd_field_is_refused() {
    mid_round(|hall, _| {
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
                    let status = hall.act(&hall.host, action.clone()).status;
                    assert!([400, 409].contains(&status), "{action}: {status}");
                }
            }
        }
        let top_up = json!({"type": "top_up", "player": 1, "amount": u64::MAX});
        assert!([400, 409].contains(&hall.act(&hall.host, top_up).status));
    });
}

#[test]
fn a_request_that_is_not_for_this_server_or_night_is_refused() {
    mid_round(|hall, sue| {
        assert_eq!(hall.server.client.raw("good evening\r\n\r\n").unwrap().status, 400);
        hall.get("/api/act", sue).fails(405, "error");
        hall.get("/assets/%ff", sue).fails(400, "error");
        for path in ["/nowhere", "/assets/../page.html", "/api/host/records/secrets"] {
            hall.get(path, &hall.host).fails(404, "no such page");
        }
        let stale = json!({"id": "a", "night": 2, "action": tap(1, "red", 5)});
        hall.post("/api/act", sue, stale).fails(409, "another night");
    });
}

#[test]
fn an_oversized_request_is_refused() {
    mid_round(|hall, sue| {
        let client = hall.server.client;
        let padded = json!({"id": "a", "night": 1, "action": tap(1, "red", 5)}).to_string()
            + &" ".repeat(17 << 10);
        hall.request("POST /api/act", sue, &padded).fails(413, "16 KiB");

        let framed = |route, secret, framing| {
            client.message(route, secret, "").replace("Content-Length: 0", framing)
        };
        let chunked = framed("POST /api/act", sue, "Transfer-Encoding: chunked");
        let chunks = format!("{:x}\r\n{padded}\r\n0\r\n\r\n", padded.len());
        client.raw(&(chunked + &chunks)).unwrap().fails(413, "16 KiB");

        // These are answered although their bodies never come.
        for route in ["POST /api/host/start", "POST /api/host/read/players"] {
            let promise = |secret| framed(route, secret, "Content-Length: 9000000000");
            client.raw(&promise(&hall.host)).unwrap().fails(413, "limit");
            client.raw(&promise(sue)).unwrap().fails(403, "not yours");
        }
        assert_eq!(hall.get("/", &"x".repeat(64 << 10)).status, 431);
    });
}
