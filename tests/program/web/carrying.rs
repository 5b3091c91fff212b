//! A night or a club that moves to another laptop.

use serde_json::{Value, json};

use super::test_server::*;
use crate::support::TestDir;

impl TestServer {
    fn put_away(&self) {
        self.post("/api/host/put-away", &self.host, json!({})).ok();
    }

    fn play_round(&self, round: usize) {
        let scores = json!({"points": [21, 3]});
        self.act(&self.host, json!({"type": "start_round", "round": round})).ok();
        self.act(
            &self.host,
            json!({"type": "confirm", "round": round, "table": 1, "scores": scores}),
        )
        .ok();
    }

    /// Plays one round at a party of the club, and leaves it open or closes it.
    fn play_party(&mut self, club: &str, guests: [&str; 4], closes: bool) {
        let setup = json!({"guests": guests, "sets": 1, "dice": "manual", "club": club});
        self.open(
            "start",
            json!({"id": unique(), "kind": "party", "door": "asked", "setup": setup}),
        );
        self.act(&self.host, json!({"type": "draw_seats"})).ok();
        self.play_round(1);
        if closes {
            self.act(&self.host, json!({"type": "close"})).ok();
        }
        self.put_away();
    }

    fn club_file(&self) -> Vec<u8> {
        self.post("/api/host/club-file", &self.host, json!({"club": "dice"})).bytes
    }

    fn spell(&self, club: &str, spelling: &str, person: Option<&str>) {
        let change = json!({"club": club, "spelling": spelling, "person": person});
        self.post("/api/host/spelling", &self.host, change).ok();
    }

    fn season(&self) -> Value {
        serde_json::from_str(&self.dir.ok("season Dice --json", "")).unwrap()
    }
}

const CLUB: [&str; 4] = ["Ann", "Bo", "Cy", "Katie"];

fn laptop() -> TestServer {
    TestServer::in_lobby(TestDir::new())
}

#[test]
fn a_clubs_file_holds_no_other_night_and_no_secret_and_its_open_party_can_be_finished() {
    let mut ours = laptop();
    ours.play_party("Poker", ["Zebedee", "Zed", "Cy", "Di"], true);
    ours.spell("Poker", "Zed", Some("Zebedee"));
    ours.play_party("Dice", CLUB, false);
    ours.open("resume", json!({"night": 2}));
    let link = ours.link("guest 1");
    ours.post("/api/host/club-file", &ours.host, json!({"club": "Dice"}))
        .fails(409, "night_in_use");
    ours.put_away();
    ours.post("/api/host/club-file", &ours.host, json!({"club": "Di"}))
        .fails(404, "Dice and Poker");

    let (file, display) = (ours.club_file(), ours.view(&ours.host)["door"]["display_key"].take());
    let text = String::from_utf8_lossy(&file);
    assert!(text.contains("Katie"));
    for secret in ["Zebedee", "oker", &ours.host, &ours.code, &link, display.as_str().unwrap()] {
        assert!(!text.contains(secret), "{secret}");
    }
    let mut theirs = laptop();
    theirs.dir.restore(&file);
    theirs.open("resume", json!({"night": 1}));
    assert_eq!(theirs.view(&theirs.host)["door"]["admission"], "asked");
    theirs.act(&theirs.host, json!({"type": "close"})).ok();
    ours.open("resume", json!({"night": 2}));
    ours.put_away();
    assert!(ours.dir.restore(&theirs.club_file()).starts_with("Continued night 2"));
    ours.audit();
}

#[test]
fn the_latest_party_and_the_latest_word_on_a_spelling_stand_in_whatever_order_files_arrive() {
    let (mut first, mut second) = (laptop(), laptop());
    first.play_party("Dice", CLUB, true);
    first.spell("Dice", "Katy", Some("Katie"));
    let january = first.club_file();
    second.play_party("Dice", ["Ann", "Bo", "Cy", "Katy"], true);
    second.dir.restore(&january);
    second.screen(&second.host).until(|it| it["lobby"]["nights"][1].is_object());
    assert_eq!(second.view(&second.host)["lobby"]["clubs"][0]["last_night"], 1);
    assert_eq!(second.season()["guests"].as_array().unwrap().len(), 4);

    second.spell("Dice", "Katy", None);
    second.dir.restore(&january);
    first.dir.restore(&second.club_file());
    assert_eq!(first.season(), second.season());
    assert_eq!(first.season()["guests"].as_array().unwrap().len(), 5);

    first.spell("Dice", "Katy", Some("Katie"));
    second.spell("Dice", "Katie", Some("Katy"));
    first.dir.restore(&second.club_file());
    second.dir.restore(&first.club_file());
    assert_eq!(first.season(), second.season());
    assert_eq!(first.season()["guests"].as_array().unwrap().len(), 4);

    first.post("/api/host/delete", &first.host, json!({"night": 2})).ok();
    assert_eq!(first.dir.files_holding("Katy"), [""; 0]);
    assert_eq!(first.dir.files_holding("katy"), [""; 0]);
}

#[test]
fn a_party_that_was_finished_on_two_laptops_counts_once_and_a_deleted_copy_stays_away() {
    let mut laptops = [laptop(), laptop()];
    laptops[0].play_party("Dice", CLUB, false);
    laptops[1].dir.restore(&laptops[0].club_file());
    for (server, rounds) in laptops.iter_mut().zip([1, 2]) {
        server.open("resume", json!({"night": 1}));
        if rounds == 2 {
            server.play_round(2);
        } else {
            (0..9).for_each(|at| {
                drop(
                    server
                        .act(
                            &server.host,
                            json!({"type": "check_in", "name": format!("Late {at}")}),
                        )
                        .ok(),
                )
            });
        }
        server.act(&server.host, json!({"type": "close"})).ok();
        server.put_away();
    }
    let [ours, theirs] = laptops;
    let stale = ours.club_file();
    assert!(ours.dir.restore(&theirs.club_file()).contains("both are kept"));
    assert_eq!(ours.season(), theirs.season());

    ours.dir.ok("delete 1 --yes", "");
    assert_eq!(ours.dir.restore(&stale), "Left out 1 night that you deleted.");
}

#[test]
fn of_two_copies_with_the_same_rounds_the_season_counts_the_one_that_was_put_right() {
    let mut laptops = [laptop(), laptop()];
    laptops[0].play_party("Dice", CLUB, false);
    laptops[1].dir.restore(&laptops[0].club_file());
    for (server, is_put_right) in laptops.iter_mut().zip([false, true]) {
        server.open("resume", json!({"night": 1}));
        if is_put_right {
            server.act(&server.host, json!({"type": "rename", "guest": 1, "name": "Helen"})).ok();
        }
        server.act(&server.host, json!({"type": "close"})).ok();
        server.put_away();
    }
    let [ours, theirs] = laptops;
    let right = theirs.season();
    assert_ne!(ours.season(), right);
    theirs.dir.restore(&ours.club_file());
    ours.dir.restore(&theirs.club_file());
    assert_eq!([ours.season(), theirs.season()], [right.clone(), right]);
}

#[test]
fn the_season_takes_no_member_who_missed_a_night_for_a_newcomer() {
    for missing in ["leave", "remove"] {
        let mut server = laptop();
        server.play_party("Dice", ["Ann", "Bo", "Cathy", "Karen"], true);
        let guests = ["Ann", "Bo", "Kathy", "Karen", "Di"];
        let setup = json!({"guests": guests, "sets": 1, "dice": "manual", "club": "Dice"});
        server.open("start", json!({"id": unique(), "kind": "party", "setup": setup}));
        server.act(&server.host, json!({"type": missing, "guest": 4})).ok();
        server.act(&server.host, json!({"type": "draw_seats"})).ok();
        server.play_round(1);
        server.act(&server.host, json!({"type": "close"})).ok();
        assert_eq!(server.season()["maybe_same"], json!([["Cathy", "Kathy"]]), "{missing}");
    }
}

#[test]
fn the_season_tells_of_a_party_that_is_not_finished() {
    let mut server = laptop();
    server.play_party("Dice", ["Ann", "Bo", "Cy", "Di"], true);
    assert_eq!(server.season()["unfinished"], Value::Null);
    server.play_party("Dice", ["Ann", "Bo", "Cy", "Di"], false);
    let season = server.season();
    assert_eq!(season["parties"], 1);
    assert!(season["unfinished"].as_str().unwrap().starts_with("The party set up on 2"));
    assert!(server.dir.ok("season Dice", "").contains("is not finished, so it does not count"));
    assert!(!server.dir.ok("season Dice --to 2000-01-01", "").contains("is not finished"));
    server.play_party("Dice", ["Ann", "Bo", "Cy", "Di"], false);
    assert_eq!(
        server.season()["unfinished"],
        "2 parties are not finished, so they do not count yet."
    );
}

#[test]
fn a_night_in_play_is_neither_continued_nor_deleted() {
    let mut first = TestServer::new(casino("drawn"));
    let mut second = laptop();
    second.dir.restore(&first.dir.backup());
    second.open("resume", json!({"night": 1}));
    second.join("Sue");
    first.dir.write("file.db", second.dir.backup());
    for args in ["restore file.db", "delete 1 --yes"] {
        assert!(first.dir.fails(args, "").contains("night 1 is in use"));
    }
    for route in ["/api/host/restore", "/api/host/delete"] {
        first.post(route, &first.host, json!({"night": 1})).fails(409, "night_in_play");
    }
    first.process.kill().unwrap();
    first.dir.ok("delete 1 --yes", "");
    first.process = serve(&first.dir, first.process.client.port);
    assert_eq!(first.view(&first.host)["lobby"]["nights"], json!([]));
    assert_eq!(first.dir.read("log"), "");
}

#[test]
fn after_a_move_the_hosts_key_stays_and_one_press_lets_each_guest_back_in_once() {
    let mut night = casino("drawn");
    night["door"] = json!("anyone");
    let (old, sue) = TestServer::with_sue(night);
    let bob = old.join("Bob");
    old.join("Cy");
    old.post("/api/host/door", &old.host, json!({"door": "shut"})).ok();
    let returning = |server: &TestServer| {
        let view = server.view(&server.host)["door"]["returning"].take();
        (view["has_moved"].as_bool().unwrap(), view["missing"].as_u64().unwrap())
    };
    assert_eq!(returning(&old), (false, 0));

    let mut new = laptop();
    new.dir.restore(&old.dir.backup());
    new.kill_and_restart();
    assert_eq!(new.process.host_key, new.host);
    assert_eq!(new.feed_refusal(&old.host).unwrap(), "unknown_secret");
    new.open("resume", json!({"night": 1}));
    assert_eq!(returning(&new), (true, 3));
    // Bob's browser still has its key.
    new.view(&bob);

    let (phone, claim) = (unique(), |key: &str, guest: usize| {
        new.post("/api/join", &new.code, json!({"key": key, "guest": guest, "returning": true}))
    });
    claim(&phone, 1).fails(409, "waiting_for_host");
    new.post("/api/host/let-back-in", &new.host, json!({})).ok();
    let listed = new.get("/api/door", &new.code).ok()["unclaimed"].take();
    assert_eq!(
        listed.as_array().unwrap().iter().map(|it| &it["name"]).collect::<Vec<_>>(),
        ["Sue", "Cy"]
    );
    claim(&phone, 1).ok();
    assert_eq!(new.view(&phone)["me"], old.view(&sue)["me"]);
    new.post("/api/join", &new.code, json!({"key": unique(), "name": "cy", "returning": true}))
        .ok();
    assert_eq!(new.view(&new.host)["door"]["questions"], json!([]));
    assert_eq!(returning(&new), (true, 0));
    (1..=3).for_each(|guest| claim(&unique(), guest).fails(409, "waiting_for_host"));
    new.knock(&unique(), "Di").fails(409, "door_shut");
}
