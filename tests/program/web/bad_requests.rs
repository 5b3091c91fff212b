//! Malformed and oversized requests, which change nothing and stop nobody.

use serde_json::json;

use super::test_server::*;

/// Runs `misbehave` with Sue's key in the middle of a round, which must then go on.
fn mid_round(misbehave: impl FnOnce(&TestServer, &str)) {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    server.act(&sue, tap(1, "red", 5)).ok();
    let before = server.journal();
    misbehave(&server, &sue);
    assert_eq!(server.journal(), before);
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
    server.audit();
}

#[test]
fn a_malformed_body_is_refused() {
    mid_round(|server, sue| {
        let host = &server.host;
        for path in ["act", "join", "host/start", "host/resume", "host/link", "host/plan"] {
            for body in ["", "{", "{}", "null", "\u{0}", &"[".repeat(10_000)] {
                server.request(&format!("POST /api/{path}"), host, body).fails(400, "malformed");
            }
        }
        for id in ["", "two words", &"x".repeat(65)] {
            server.act_once(id, sue, tap(1, "red", 5)).fails(400, "1 to 64");
        }
        for name in ["", "Bell\u{7}", &"x".repeat(1000)] {
            server.knock(&unique(), name).fails(400, "malformed");
        }
        for key in ["", "short", host] {
            server.knock(key, "Bob").fails(400, "32 hexadecimal");
        }
        server.request("POST /api/host/read/games", host, "100Z one").fails(422, "list of games");
    });
}

#[test]
fn an_action_with_an_absurd_field_is_refused() {
    mid_round(|server, _| {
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
                    let status = server.act(&server.host, action.clone()).status;
                    assert!([400, 409].contains(&status), "{action}: {status}");
                }
            }
        }
        let top_up = json!({"type": "top_up", "player": 1, "amount": u64::MAX});
        assert!([400, 409].contains(&server.act(&server.host, top_up).status));
    });
}

#[test]
fn a_request_that_is_not_for_this_server_or_night_is_refused() {
    mid_round(|server, sue| {
        assert_eq!(server.process.client.raw("good evening\r\n\r\n").unwrap().status, 400);
        server.get("/api/act", sue).fails(405, "wrong_method");
        server.get("/assets/%ff", sue).fails(400, "malformed");
        for path in ["/nowhere", "/assets/../page.html", "/api/host/records/secrets"] {
            server.get(path, &server.host).fails(404, "no such page");
        }
        let stale = json!({"id": "a", "night": 2, "action": tap(1, "red", 5)});
        server.post("/api/act", sue, stale).fails(409, "another night");
    });
}

#[test]
fn an_oversized_request_is_refused() {
    mid_round(|server, sue| {
        let client = server.process.client;
        let padded = json!({"id": "a", "night": 1, "action": tap(1, "red", 5)}).to_string()
            + &" ".repeat(17 << 10);
        server.request("POST /api/act", sue, &padded).fails(413, "16 KiB");

        let framed = |route, secret, framing| {
            client.message(route, secret, "").replace("Content-Length: 0", framing)
        };
        let chunked = framed("POST /api/act", sue, "Transfer-Encoding: chunked");
        let chunks = format!("{:x}\r\n{padded}\r\n0\r\n\r\n", padded.len());
        client.raw(&(chunked + &chunks)).unwrap().fails(413, "16 KiB");

        // These are answered although their bodies never come.
        for route in ["POST /api/host/start", "POST /api/host/read/players"] {
            let promise = |secret| framed(route, secret, "Content-Length: 9000000000");
            client.raw(&promise(&server.host)).unwrap().fails(413, "limit");
            client.raw(&promise(sue)).unwrap().fails(403, "not yours");
        }
        assert_eq!(server.get("/", &"x".repeat(64 << 10)).status, 431);
    });
}

#[test]
fn a_failure_has_a_code_beside_its_words() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    let code = |response: super::client::Response| {
        serde_json::from_str::<serde_json::Value>(&response.body).unwrap()["code"].take()
    };
    assert_eq!(code(server.act(&sue, tap(1, "red", 100))), "above_maximum");
    assert_eq!(code(server.act(&server.host, spin(1, "17"))), "outcome_is_drawn");
    assert_eq!(code(server.act(&sue, in_round("draw", 1))), "forbidden");
    assert_eq!(code(server.knock(&unique(), "Sue")), "name_taken");
    assert_eq!(code(server.get("/api/act", &sue)), "wrong_method");
}
