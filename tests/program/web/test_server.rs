//! A server with a directory of its own, and the steps that most tests share.

use std::fs::File;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use serde_json::{Value, json};

use super::changes;
use super::client::{Feed, PATIENCE, Response};
use super::process::ServerProcess;
use crate::support::TestDir;

/// The first table of [`casino`].
pub const GAME: &str = "100C1";

pub struct TestServer {
    // Before the directory, so that it is dead by the time that its folder goes.
    pub process: ServerProcess,
    pub dir: TestDir,
    pub host: String,
    /// The night's code, once there is a night.
    pub code: String,
    night: Value,
}

/// What a page would show: the newest copy of each view of its feed.
pub struct Screen {
    pub feed: Feed,
    /// Every event so far.
    pub received: String,
    views: Value,
}

/// A phone's key or a request's id that nothing else has.
pub fn unique() -> String {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    format!("feed{:028x}", NEXT.fetch_add(1, Ordering::Relaxed))
}

pub fn table(dealing: Value) -> Value {
    json!({"model": "100C", "limits": [5, 50], "chips": [100, 400, 1000, 2000], "dealing": dealing})
}

pub fn roulette(wheel: &str, games: Vec<Value>) -> Value {
    let setup = json!({"games": games, "players": [], "wheel": wheel, "guest_cash": 500});
    json!({"id": unique(), "kind": "roulette", "setup": setup})
}

/// Two tables, each with a dealer, so that nothing happens unless a test asks for it.
pub fn casino(wheel: &str) -> Value {
    roulette(wheel, vec![table(json!({"by": "dealer"})); 2])
}

/// An action at the first table.
pub fn in_round(kind: &str, round: u64) -> Value {
    json!({"type": kind, "game": GAME, "round": round})
}

pub fn spin(round: u64, pocket: &str) -> Value {
    json!({"type": "spin", "game": GAME, "round": round, "pocket": pocket})
}

/// From the first seat of the first table.
pub fn tap(round: u64, on: &str, chip: u64) -> Value {
    json!({"type": "tap", "game": GAME, "seat": 1, "round": round, "on": on, "chip": chip})
}

pub fn serve(dir: &TestDir, port: u16) -> ServerProcess {
    let log = File::options().create(true).append(true).open(dir.path("log")).unwrap();
    let mut command = dir.command(env!("CARGO_BIN_EXE_parlor"));
    ServerProcess::start(command.args(["serve", "--port", &port.to_string()]).stderr(log))
        .unwrap_or_else(|error| panic!("{error}\n{}", dir.read("log")))
}

impl TestServer {
    pub fn in_lobby(dir: TestDir) -> Self {
        Self::around(serve(&dir, 0), dir)
    }

    pub fn around(process: ServerProcess, dir: TestDir) -> Self {
        Self { host: process.host_key.clone(), process, dir, code: String::new(), night: json!(1) }
    }

    pub fn new(night: Value) -> Self {
        let mut server = Self::in_lobby(TestDir::new());
        server.open("start", night);
        server
    }

    /// A night, and the key of Sue, who is in its first seat.
    pub fn with_sue(night: Value) -> (Self, String) {
        let server = Self::new(night);
        let sue = server.join("Sue");
        server.act(&server.host, json!({"type": "seat_next", "game": GAME})).ok();
        (server, sue)
    }

    /// `how` is `start` or `resume`.
    pub fn open(&mut self, how: &str, night: Value) {
        let mut night = self.post(&format!("/api/host/{how}"), &self.host, night).ok();
        self.code = night["code"].as_str().unwrap().to_owned();
        self.night = night["night"].take();
    }

    pub fn kill_and_restart(&mut self) {
        self.process.kill().unwrap();
        self.process = serve(&self.dir, self.process.client.port);
    }

    pub fn request(&self, route: &str, secret: &str, body: &str) -> Response {
        self.process.client.request(route, secret, body).unwrap()
    }

    pub fn get(&self, path: &str, secret: &str) -> Response {
        self.request(&format!("GET {path}"), secret, "")
    }

    pub fn post(&self, path: &str, secret: &str, body: Value) -> Response {
        self.request(&format!("POST {path}"), secret, &body.to_string())
    }

    pub fn act(&self, secret: &str, action: Value) -> Response {
        self.act_once(&unique(), secret, action)
    }

    pub fn act_once(&self, id: &str, secret: &str, action: Value) -> Response {
        self.post("/api/act", secret, json!({"id": id, "night": self.night, "action": action}))
    }

    pub fn knock(&self, key: &str, name: &str) -> Response {
        self.post("/api/join", &self.code, json!({"key": key, "name": name}))
    }

    /// The new guest's key.
    #[track_caller]
    pub fn join(&self, name: &str) -> String {
        let key = unique();
        self.knock(&key, name).ok();
        key
    }

    /// A new key for `holder`, such as `dealer 1`.
    pub fn link(&self, holder: &str) -> String {
        let link = self.post("/api/host/link", &self.host, json!({"holder": holder})).ok();
        link["url"].as_str().unwrap().split_once("#key=").unwrap().1.to_owned()
    }

    pub fn screen(&self, secret: &str) -> Screen {
        let feed = self.process.client.feed(secret).unwrap();
        Screen { feed, received: String::new(), views: json!({}) }
    }

    /// The code with which a feed is refused, if it is.
    pub fn feed_refusal(&self, secret: &str) -> Option<String> {
        let first = self.process.client.feed(secret).unwrap().event().unwrap().unwrap();
        serde_json::from_str::<Value>(&first).unwrap()["code"].as_str().map(String::from)
    }

    /// What a page shows when it is loaded.
    pub fn view(&self, secret: &str) -> Value {
        self.screen(secret).until(|views| views.get("night").is_some())
    }

    /// Where the pages find one of their files.
    pub fn asset(&self, name: &str) -> String {
        let page = self.get("/", "").body;
        let version = page.split("/assets/").nth(1).unwrap().split('/').next().unwrap();
        format!("/assets/{version}/{name}")
    }

    /// `kind` is `report` or `csv`.
    pub fn download(&self, kind: &str) -> String {
        self.get(&format!("/api/host/records/{kind}"), &self.host).body
    }

    pub fn journal(&self) -> Vec<Value> {
        let lines = self.dir.ok("export --format json", "");
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The journal's events of one type.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let events = |entry: Value| entry["events"].as_array().unwrap().clone();
        self.journal().into_iter().flat_map(events).filter(|event| event["type"] == kind).collect()
    }

    #[track_caller]
    pub fn audit(&self) {
        assert!(self.dir.ok("audit", "").contains("passes its audit"));
    }
}

impl Screen {
    /// Reads on until the views are as wanted.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        while !is_wanted(&self.views) {
            assert!(start.elapsed() < PATIENCE, "the screen is stuck at {}", self.views);
            let event = self.feed.event().unwrap().unwrap();
            let mut news: serde_json::Map<_, _> = serde_json::from_str(&event).unwrap();
            assert!(!news.contains_key("error"), "the feed was refused: {event}");
            for name in news.remove("gone").iter().flat_map(|it| it.as_array().unwrap()) {
                self.views.as_object_mut().unwrap().remove(name.as_str().unwrap()).unwrap();
            }
            changes::apply(&mut self.views, news.into());
            self.received += &event;
        }
        self.views.clone()
    }

    #[track_caller]
    pub fn until_ended(&mut self) {
        let start = Instant::now();
        while self.feed.event().unwrap().is_some() {
            assert!(start.elapsed() < PATIENCE, "the feed goes on");
        }
    }
}

impl Response {
    /// The JSON of a reply that must be a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn fails(self, status: u16, reason: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        let reply: Value = serde_json::from_str(&self.body).unwrap();
        let is_given = reply["code"] == reason || reply["error"].as_str().unwrap().contains(reason);
        assert!(is_given, "{reason:?} is neither the code nor in the words of {reply}");
    }
}
