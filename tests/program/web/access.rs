//! Other sites, other names for the server, and guesses at the code.

use super::test_server::*;

#[test]
fn another_sites_request_is_refused_even_with_the_hosts_key() {
    let server = TestServer::new(casino("drawn"));
    let client = server.process.client;
    let from = |origin: &str| {
        let message = client.message("POST /api/host/put-away", &server.host, "");
        client.raw(&message.replacen("\r\n", &format!("\r\nOrigin: {origin}\r\n"), 1)).unwrap()
    };
    let own = format!("http://127.0.0.1:{}", client.port);
    for origin in ["http://elsewhere.test", "null", "http://127.0.0.1", &format!("{own}.test")] {
        from(origin).fails(403, "other sites");
    }
    server.get("/api/door", &server.code).ok();
    from(&own).ok();
}

#[test]
fn an_unknown_host_name_is_refused() {
    let server = TestServer::new(casino("drawn"));
    let client = server.process.client;
    for route in ["GET /", "GET /api/door"] {
        let message = client.message(route, &server.code, "");
        let named = |name| client.raw(&message.replace("127.0.0.1", name)).unwrap();
        for name in ["elsewhere.test", "localhost.elsewhere.test", "127.0.0.1.test", ""] {
            named(name).fails(403, "that name");
        }
        assert_eq!(named("LocalHost").status, 200);
    }
}

#[test]
fn every_kind_of_reply_has_a_strict_content_security_policy() {
    let server = TestServer::new(casino("drawn"));
    for path in ["/", "/host", &server.asset("icon.svg"), "/api/events", "/api/door", "/nowhere"] {
        let response = server.get(path, &server.host);
        let policy = response.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none';"), "{path}: {policy}");
        let mut sources = policy.split(';').flat_map(|rule| rule.split_whitespace().skip(1));
        let socket = format!("ws://127.0.0.1:{}", server.process.client.port);
        assert!(
            sources.all(|source| ["'self'", "'none'", &socket].contains(&source)),
            "{path}: {policy}"
        );
        assert_eq!(response.header("x-content-type-options"), Some("nosniff"), "{path}");
    }
}

#[test]
fn wrong_codes_are_slowed_and_keys_still_work() {
    let (server, sue) = TestServer::with_sue(casino("drawn"));
    // No code has a zero.
    let guess = || server.get("/api/door", "000000").status;
    let statuses: Vec<u16> = (0..30).map(|_| guess()).collect();
    assert_eq!(statuses[..10], [401; 10]);
    assert!(statuses.contains(&429), "{statuses:?}");

    // The allowance trickles back, so one try at the right code might get through.
    let right_code_waits = || guess() == 429 && server.get("/api/door", &server.code).status == 429;
    assert!((0..5).any(|_| right_code_waits()));
    server.act(&sue, tap(1, "red", 5)).ok();
    server.act(&server.host, in_round("draw", 1)).ok();
}
