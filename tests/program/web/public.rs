//! A server behind a proxy, which the tests stand in for by sending its headers.

use std::net::TcpStream;

use serde_json::{Value, json};

use super::client::Response;
use super::process::ServerProcess;
use super::test_server::*;
use crate::support::TestDir;

const PUBLIC: &str = "https://party.example";
/// No code has a zero.
const WRONG: &str = "000000";

fn public_night() -> TestServer {
    let dir = TestDir::new();
    let mut command = dir.command(env!("CARGO_BIN_EXE_parlor"));
    let process = ServerProcess::start(command.args(["serve", "--port=0", "--public-url", PUBLIC]));
    let mut server = TestServer::around(process.unwrap(), dir);
    server.open("start", casino("drawn"));
    server
}

impl TestServer {
    fn with_headers(&self, headers: &str, route: &str, secret: &str, body: &str) -> Response {
        let client = self.process.client;
        let own = format!("Host: 127.0.0.1:{}", client.port);
        client.raw(&client.message(route, secret, body).replace(&own, headers)).unwrap()
    }

    fn proxied(&self, from: &str, route: &str, secret: &str, body: &str) -> Response {
        let headers = format!("Host: party.example\r\nOrigin: {PUBLIC}\r\nX-Forwarded-For: {from}");
        self.with_headers(&headers, route, secret, body)
    }

    fn try_code(&self, from: &str, code: &str) -> u16 {
        self.proxied(from, "GET /api/door", code, "").status
    }

    fn join_from(&self, from: &str, name: &str) -> Response {
        let body = json!({"key": unique(), "name": name}).to_string();
        self.proxied(from, "POST /api/join", &self.code, &body)
    }

    fn scanned_code(&self) -> String {
        let url = self.view(&self.host)["night"]["join"]["url"].take();
        url.as_str().unwrap().strip_prefix(&format!("{PUBLIC}/#code=")).unwrap().into()
    }
}

#[test]
fn links_carry_the_public_address_and_only_its_own_origin_is_accepted() {
    let server = public_night();
    let link = server.post("/api/host/link", &server.host, json!({"holder": "cashier"})).ok();
    assert!(link["url"].as_str().unwrap().starts_with(&format!("{PUBLIC}/cashier#key=")));
    assert_eq!(server.try_code("192.0.2.1", &server.scanned_code()), 200);
    assert_eq!(
        server.view(&server.host)["laptop"]["was_reached"],
        false,
        "no feed has got through"
    );

    let door = |headers: &str| server.with_headers(headers, "GET /api/door", &server.code, "");
    door(&format!("Host: 127.0.0.1\r\nOrigin: {PUBLIC}")).ok();
    for origin in ["http://party.example", "https://party.example:8443", "https://else.example"] {
        door(&format!("Host: party.example\r\nOrigin: {origin}")).fails(403, "other_site");
    }
    door("Host: else.example\r\nX-Forwarded-Host: party.example").fails(403, "unknown_host");
    assert!(
        door("Host: else.example\r\nAccept: text/html").body.contains("<h2>This server does not")
    );
}

#[test]
fn guessing_is_bounded_and_shuts_out_nobody_who_is_in_or_scans_the_code() {
    let server = public_night();
    let (sue, scanned) = (server.join("Sue"), server.scanned_code());
    // What comes before the proxy's own entry is the guesser's invention.
    let guess = |it| server.try_code(&format!("10.0.0.{it}, 192.0.2.1"), WRONG);
    assert!((0..12).all(|it| guess(it) == 401));
    assert_eq!(server.try_code("192.0.2.1", &server.code), 200);
    assert!((0..200).any(|it| guess(it) == 429));
    let door = server.proxied("192.0.2.2", "GET /api/door", &server.code, "").ok();
    assert_eq!(door["code"], scanned);

    let from_all_over =
        |it: u32| server.try_code(&format!("10.0.{}.{}", it / 256, it % 256), WRONG);
    assert!((0..5000).any(|it| from_all_over(it) == 429));
    assert_eq!(server.try_code("192.0.2.1", &scanned), 200);
    assert_eq!(server.feed_refusal(&sue), None);

    server.post("/api/host/code", &server.host, json!({})).ok();
    assert_eq!(server.try_code("192.0.2.1", &scanned), 401);
}

#[test]
fn a_room_behind_one_address_gets_in_and_a_flood_is_slowed() {
    let server = public_night();
    server.join_from("192.0.2.1", "Rude").ok();
    server.act(&server.host, json!({"type": "remove", "player": 1})).ok();
    let joins = |it: &u32| server.join_from("192.0.2.1", &format!("Guest {it}")).status == 200;
    let let_in = (0..2000).take_while(joins).count();
    assert!((990..2000).contains(&let_in), "{let_in}");
    server.join_from("192.0.2.2", "Elsewhere").ok();
}

#[test]
fn one_address_cannot_keep_others_from_asking_the_host() {
    let server = public_night();
    server.post("/api/host/door", &server.host, json!({"door": "asked"})).ok();
    let waits = |it: &u32| server.join_from("192.0.2.1", &format!("Pest {it}")).status == 409;
    assert_eq!((0..600).take_while(waits).count(), 500);
    server.join_from("192.0.2.2", "Sue").fails(409, "waiting_for_host");
    server.join_from("192.0.2.1", "Pest").fails(429, "too_fast");
}

#[test]
fn idle_connections_make_way_for_those_who_are_in() {
    const FLOOD: u64 = 8200;
    assert!(rlimit::increase_nofile_limit(2 * FLOOD).unwrap() > FLOOD, "too few open files");
    let server = public_night();
    let sue = server.join("Sue");
    let mut phone = server.screen(&sue);
    phone.until(|views| views["me"]["place"] == "waiting");
    let connect = |it| {
        // A request now and then lets the server catch up, so that its backlog never overflows.
        if it % 100 == 0 {
            server.get("/api/door", &server.code).ok();
        }
        TcpStream::connect(("127.0.0.1", server.process.client.port)).unwrap()
    };
    let _idle: Vec<_> = (0..FLOOD).map(connect).collect();
    server.act(&server.host, json!({"type": "seat_next", "game": GAME})).ok();
    server.act(&sue, tap(1, "red", 5)).ok();
    phone.until(|views| views["table 0"]["seats"][0]["staked"] == 5);
}

#[test]
fn without_a_public_address_forwarded_headers_are_ignored() {
    let server = TestServer::new(casino("drawn"));
    server.proxied("192.0.2.1", "GET /api/door", &server.code, "").fails(403, "unknown_host");
    let guess = |it| {
        let headers = format!("Host: 127.0.0.1\r\nX-Forwarded-For: 192.0.2.{it}");
        server.with_headers(&headers, "GET /api/door", WRONG, "").status
    };
    assert!((0..25).any(|it| guess(it) == 429));
}

#[test]
fn what_the_host_says_of_the_network_outlasts_a_restart_and_is_in_no_file_that_is_sent_on() {
    let (mut server, sue) = TestServer::with_sue(casino("drawn"));
    let set =
        |route: &str, body: Value| server.post(&format!("/api/host/{route}"), &server.host, body);
    set("public-url", json!({"url": "http://party.example"})).fails(400, "https://");
    set("public-url", json!({"url": "Party.example/"})).ok();
    set("wifi", json!({"wifi": {"name": "Hall", "password": "short"}})).fails(400, "8 to 64");
    set("wifi", json!({"wifi": {"name": "Hall;2", "password": "open:sesame\\"}})).ok();
    server.kill_and_restart();

    let tv = server.view(&server.code);
    assert_eq!(tv["night"]["address"], PUBLIC);
    assert_eq!(tv["wifi"]["join"]["url"], r"WIFI:T:WPA;S:Hall\;2;P:open\:sesame\\;;");
    let backup = server.get("/api/host/backup", &server.host).body;
    let export = server.dir.ok("export --format json", "");
    for text in [server.view(&sue).to_string(), backup, export] {
        assert!(text.contains("Sue") && !text.contains("sesame") && !text.contains("Hall"));
    }

    server.post("/api/host/public-url", &server.host, json!({"url": null})).ok();
    assert_eq!(server.try_code("192.0.2.1", &server.code), 403);
}
