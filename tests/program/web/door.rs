//! The door of a night whose host has given it rules, for a floor and a party alike.

use serde_json::{Value, json};

use super::client::Response;
use super::test_server::*;

/// A casino night and a party, each with Ann and her guest on its list.
fn nights(door: &str) -> [TestServer; 2] {
    let names = ["Ann", "Ann's guest"];
    let mut casino = casino("drawn");
    casino["setup"]["players"] =
        names.map(|name| json!({"profile": {"tier": "regular", "name": name}, "cash": 500})).into();
    casino["setup"]["players"][1]["plus_one_of"] = json!("Ann");
    let setup =
        json!({"guests": names, "plus_ones": {"Ann's guest": "Ann"}, "sets": 1, "dice": "drawn"});
    [casino, json!({"id": "a", "kind": "party", "setup": setup})].map(|mut night| {
        night["door"] = json!(door);
        TestServer::new(night)
    })
}

impl TestServer {
    fn try_door(&self, key: &str, mut who: Value) -> Response {
        who["key"] = json!(key);
        self.post("/api/join", &self.code, who)
    }

    /// Answers the one question that waits, and returns its words.
    fn answer(&self, yes: bool) -> String {
        let questions = self.view(&self.host)["door"]["questions"].take();
        assert_eq!(questions.as_array().unwrap().len(), 1, "{questions}");
        self.post(
            "/api/host/answer",
            &self.host,
            json!({"question": questions[0]["id"], "yes": yes}),
        )
        .ok();
        questions[0]["text"].as_str().unwrap().into()
    }

    fn remove(&self, guest: usize) {
        let is_party = self.view(&self.host)["night"]["kind"] == "party";
        let field = if is_party { "guest" } else { "player" };
        self.act(&self.host, json!({"type": "remove", field: guest})).ok();
    }
}

#[test]
fn the_host_chooses_who_gets_in_and_the_choice_outlasts_a_kill() {
    for mut server in nights("listed") {
        server.kill_and_restart();
        let bo = unique();
        server.knock(&bo, "Bo").fails(409, "not_listed");
        server.try_door(&unique(), json!({"guest": 1})).ok();

        server.post("/api/host/door", &server.host, json!({"door": "asked"})).ok();
        for yes in [false, true] {
            server.knock(&bo, "Bo").fails(409, "waiting_for_host");
            assert_eq!(server.answer(yes), "Bo asks to come in.");
            let reply = server.knock(&bo, "Bo");
            if yes { drop(reply.ok()) } else { reply.fails(409, "turned_away") }
        }
        let cy = unique();
        server.knock(&cy, "Cy").fails(409, "waiting_for_host");
        server.answer(true);
        server.knock(&cy, "Not Cy").fails(409, "waiting_for_host");

        server.post("/api/host/door", &server.host, json!({"door": "shut"})).ok();
        server.try_door(&unique(), json!({"guest": 2})).fails(409, "door_shut");
        assert_eq!(server.view(&bo)["me"]["name"], "Bo");
        server.audit();
    }
}

#[test]
fn a_removed_guest_comes_back_only_if_the_host_says_so() {
    for server in nights("anyone") {
        let bo = server.join("Bob");
        server.remove(3);
        assert_eq!(server.feed_refusal(&bo).unwrap(), "unknown_secret");
        assert_ne!(server.try_door(&unique(), json!({"guest": 3})).status, 200);
        server.knock(&bo, "Somebody else").fails(409, "waiting_for_host");
        let claim = &server.view(&server.host)["door"]["questions"][0]["claim"];
        assert_eq!(claim, &json!({"kind": "alike", "guests": [3]}));
        assert!(server.answer(false).contains("You removed them, as Bob"));
        server.try_door(&bo, json!({"guest": 1})).fails(409, "waiting_for_host");
        assert!(server.answer(false).contains("as Bob. This is the place of another name."));
        let as_a_plus_one = json!({"guest": 2, "own_name": "Bob"});
        server.try_door(&unique(), as_a_plus_one).fails(409, "waiting_for_host");
        server.answer(false);
        let private_tab = unique();
        server.knock(&private_tab, "B\u{43e}b").fails(409, "waiting_for_host");
        server.answer(true);
        server.knock(&private_tab, "B\u{43e}b").ok();
        assert!(server.view(&private_tab)["me"].is_object());
        server.audit();
    }
}

#[test]
fn a_removed_guest_who_is_let_in_is_the_same_guest_and_a_yes_serves_once() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let bo = server.join("Bob");
        server.remove(3);
        server.knock(&bo, "Bob").fails(409, "waiting_for_host");
        server.answer(true);
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        server.knock(&bo, "Bob").ok();
        server.remove(3);
        server.knock(&bo, "Bob").fails(409, "waiting_for_host");
        server.answer(true);
        server.knock(&bo, "Bob").ok();
        server.remove(3);
        server.knock(&bo, "Bob").fails(409, "waiting_for_host");
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        assert_eq!(server.view(&bo)["me"][field], 3);
        assert_eq!(server.view(&server.host)["door"]["questions"], json!([]));
        server.audit();
    }
}

#[test]
fn a_phone_that_waits_for_a_guest_who_is_put_back_still_needs_a_yes_for_that_name() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let [waiting, fickle] = [unique(), unique()];
        server.remove(1);
        for key in [&waiting, &fickle] {
            server.knock(key, "Ann").fails(409, "waiting_for_host");
        }
        server.act(&server.host, json!({"type": "return", field: 1})).ok();
        server.knock(&fickle, "Cy").ok();
        assert_eq!(server.view(&fickle)["me"][field], 3);
        server.knock(&waiting, "Ann").fails(409, "waiting_for_host");
        assert_eq!(server.answer(true), "A new phone asks to play as Ann.");
        server.knock(&waiting, "Ann").ok();
        assert_eq!(server.view(&waiting)["me"][field], 1);
        server.audit();
    }
}

#[test]
fn a_yes_to_a_comeback_lapses_once_the_guest_is_back_by_another_way() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let (bo, locked) = (server.join("Bob"), unique());
        server.remove(3);
        server.knock(&locked, "Bob").fails(409, "waiting_for_host");
        server.answer(true);
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        server.knock(&locked, "Bob").fails(409, "waiting_for_host");
        assert_eq!(server.view(&bo)["me"][field], 3);

        server.remove(3);
        server.knock(&locked, "Bob").fails(409, "waiting_for_host");
        server.answer(true);
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        server.remove(3);
        server.knock(&locked, "Bob").fails(409, "waiting_for_host");
    }
}

#[test]
fn a_yes_that_undoes_a_refund_is_for_the_phone_that_asked_and_no_other() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let (old, new) = (server.join("Bob"), unique());
        let ticket = json!({"type": "note_money", "kind": "ticket", "guest": 3, "amount": "20"});
        for action in [ticket, json!({"type": "remove", field: 3, "refund": true})] {
            server.act(&server.host, action).ok();
        }
        for key in [&new, &old] {
            server.knock(key, "Bob").fails(409, "waiting_for_host");
        }
        let question = &server.view(&server.host)["door"]["questions"][0]["id"];
        let answer = json!({"question": question, "yes": true, "undo_refund": true});
        server.post("/api/host/answer", &server.host, answer.clone()).ok();
        server.post("/api/host/answer", &server.host, answer).fails(409, "not_waiting");
        server.knock(&old, "Bob").fails(409, "waiting_for_host");
        server.knock(&new, "Bob").ok();
        assert_eq!(server.view(&new)["me"][field], 3);
        assert_eq!(server.view(&server.host)["takings"]["raised"], "20.00");
        server.audit();
    }
}

#[test]
fn putting_a_guest_back_neither_hides_a_warning_nor_undoes_a_no() {
    let [_, server] = nights("anyone");
    let [bo, cy] = ["Bob", "Cy"].map(|name| server.join(name));
    for guest in [1, 3, 4] {
        server.remove(guest);
    }
    let put_back = |guest| {
        server.act(&server.host, json!({"type": "return", "guest": guest, "absent": true})).ok()
    };
    server.knock(&bo, "Ann").fails(409, "waiting_for_host");
    put_back(1);
    server.knock(&bo, "Ann").fails(409, "waiting_for_host");
    assert_eq!(server.answer(false), "A new phone asks to play as Ann. You removed them, as Bob.");

    server.knock(&cy, "Cy").fails(409, "waiting_for_host");
    server.answer(false);
    put_back(4);
    server.knock(&cy, "Cy").ok();
    assert_eq!(server.view(&cy)["me"]["here"], false);
}

#[test]
fn the_host_is_not_asked_about_a_guest_whom_the_game_would_refuse() {
    let [server, _] = nights("anyone");
    let [early, late] = [unique(), unique()];
    server.remove(1);
    server.knock(&early, "Ann").fails(409, "waiting_for_host");
    for kind in ["call_last_spins", "begin_prizes"] {
        server.act(&server.host, json!({"type": kind})).ok();
    }
    for key in [&early, &late] {
        server.knock(key, "Ann").fails(409, "play_is_over");
    }
    assert_eq!(server.view(&server.host)["door"]["questions"], json!([]));
    for server in nights("asked") {
        server.try_door(&late, json!({"guest": 2, "own_name": "Ann"})).fails(409, "name_taken");
    }
}

#[test]
fn the_host_is_asked_about_a_removed_guests_name_in_a_hurry() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        server.join("Rosa Núñez");
        server.remove(3);
        for name in ["Rosa Nunez", "Rosa"] {
            server.knock(&unique(), name).fails(409, "waiting_for_host");
            let warning = "They may be Rosa Núñez, whom you removed.";
            assert!(server.answer(false).contains(warning));
        }
        server.join("Rosa Diaz");

        // Once she is back, no phone is taken for hers on a guess, and each answer stands.
        let [refused, newcomer, waiting] = [unique(), unique(), unique()];
        for (key, answer) in [(&refused, Some(false)), (&newcomer, Some(true)), (&waiting, None)] {
            server.knock(key, "Rosa").fails(409, "waiting_for_host");
            if let Some(yes) = answer {
                server.answer(yes);
            }
        }
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        server.post("/api/host/door", &server.host, json!({"door": "listed"})).ok();
        server.knock(&refused, "Rosa").fails(409, "turned_away");
        server.knock(&waiting, "Rosa").fails(409, "waiting_for_host");
        let as_herself = json!({"name": "Rosa Núñez", "returning": true});
        let impostor = unique();
        server.remove(3);
        server.knock(&impostor, "Nunez").fails(409, "waiting_for_host");
        let question = &server.view(&server.host)["door"]["questions"][1]["id"];
        server
            .post("/api/host/answer", &server.host, json!({"question": question, "yes": true}))
            .ok();
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        server.try_door(&impostor, as_herself).fails(409, "waiting_for_host");
        server.knock(&newcomer, "Rosa").ok();
        assert_eq!(server.view(&newcomer)["me"][field], 5);
    }
}

#[test]
fn a_yes_to_one_name_serves_for_no_other() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let phone = unique();
        for name in ["Rosa Núñez", "Rosa"] {
            server.join(name);
        }
        (3..=4).for_each(|guest| server.remove(guest));
        server.knock(&phone, "Nunez").fails(409, "waiting_for_host");
        server.answer(true);
        server.act(&server.host, json!({"type": "return", field: 3})).ok();
        server.knock(&phone, "Rosa").fails(409, "waiting_for_host");
        assert!(server.answer(false).starts_with("Rosa asks"));
    }
}

/// Bob, who is guest 3, has been put back since.
fn phone_that_was_bobs_and_is_dees(server: &TestServer, field: &str) -> String {
    let phone = server.join("Bob");
    server.remove(3);
    server.knock(&phone, "Dee").fails(409, "waiting_for_host");
    server.answer(true);
    server.knock(&phone, "Dee").ok();
    server.act(&server.host, json!({"type": "return", field: 3})).ok();
    phone
}

#[test]
fn a_key_that_becomes_a_new_guests_is_not_the_removed_guests_link() {
    for (mut server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let phone = phone_that_was_bobs_and_is_dees(&server, field);
        let kept = json!({"holder": "guest 3", "keep": true});
        let link = server.post("/api/host/link", &server.host, kept).ok();
        assert!(!link["url"].as_str().unwrap().contains(&phone));
        server.kill_and_restart();
        assert_eq!(server.view(&phone)["me"][field], 4);
    }
}

#[test]
fn a_key_that_was_two_guests_in_turn_stays_ended_after_a_kill() {
    for (mut server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        let phone = phone_that_was_bobs_and_is_dees(&server, field);
        server.link("guest 4");
        server.kill_and_restart();
        assert_eq!(server.feed_refusal(&phone).unwrap(), "unknown_secret");
    }
}

#[test]
fn of_several_removed_guests_the_likeliest_is_offered() {
    let [server, _] = nights("anyone");
    let phones = ["Rosa Diaz", "Rosa Lée", "Rosa Lee Wu"].map(|name| server.join(name));
    (3..=5).for_each(|guest| server.remove(guest));
    for (key, name, guest) in [(&phones[0], "Rosa", 3), (&unique(), "Rosa Lee", 4)] {
        server.knock(key, name).fails(409, "waiting_for_host");
        let claim = &server.view(&server.host)["door"]["questions"][0]["claim"];
        assert_eq!(claim, &json!({"kind": "alike", "guests": [guest]}));
        server.answer(false);
    }
    server.knock(&unique(), "Rosa").fails(409, "waiting_for_host");
    assert_eq!(
        server.view(&server.host)["door"]["questions"][0]["claim"]["guests"],
        json!([3, 4, 5])
    );
    let all =
        "Rosa Diaz or Rosa Lée or Rosa Lee Wu, whom you removed. Under this name they are a new";
    assert!(server.answer(false).contains(all));
    let names = json!({"names": ["Lee", "Ann", "rosa diaz"]});
    assert_eq!(
        server.post("/api/host/comebacks", &server.host, names).ok(),
        json!([{"kind": "alike", "guests": [4, 5]}, null, {"kind": "comeback", "guest": 3}])
    );
}

#[test]
fn a_name_that_fits_two_removed_guests_keeps_its_question_as_they_are_put_back() {
    for (server, field) in nights("anyone").into_iter().zip(["player", "guest"]) {
        for name in ["Mary Lee", "Mary Wu"] {
            server.join(name);
        }
        (3..=4).for_each(|guest| server.remove(guest));
        let [refused, waiting] = [unique(), unique()];
        server.knock(&refused, "Mary").fails(409, "waiting_for_host");
        server.answer(false);
        server.knock(&waiting, "Mary").fails(409, "waiting_for_host");
        let asked = server.view(&server.host)["door"]["questions"].take();
        for guest in 3..=4 {
            server.act(&server.host, json!({"type": "return", field: guest})).ok();
            server.knock(&waiting, "Mary").fails(409, "waiting_for_host");
            assert_eq!(server.view(&server.host)["door"]["questions"], asked);
        }
        server.knock(&refused, "Mary").fails(409, "turned_away");
        let as_either = json!({"question": asked[0]["id"], "yes": true, "undo_refund": false});
        server.post("/api/host/answer", &server.host, as_either).fails(409, "not_waiting");
        server.answer(true);
        server.knock(&waiting, "Mary").ok();
        assert_eq!(server.view(&waiting)["me"][field], 5);
    }
}

#[test]
fn the_rows_of_guests_say_who_was_removed() {
    for server in nights("anyone") {
        server.remove(1);
        let rows = server.dir.ok("export --format guests", "");
        let last_column: Vec<_> = rows.lines().filter_map(|it| it.rsplit(',').next()).collect();
        assert_eq!(last_column, ["removed", "yes", ""]);
    }
}

#[test]
fn neither_a_dealer_nor_the_cashier_can_undo_a_removal() {
    let [server, _] = nights("anyone");
    server.remove(1);
    let add = |secret: &str, name| server.act(secret, json!({"type": "check_in", "name": name}));
    for (holder, newcomer) in [("dealer 1", "Bo"), ("cashier", "Cy")] {
        let staff = server.link(holder);
        add(&staff, "ann").fails(403, "forbidden");
        add(&staff, "Ánn").fails(403, "forbidden");
        add(&staff, newcomer).ok();
    }
    add(&server.host, "ann").ok();
    assert_eq!(server.view(&server.host)["removed"], json!([]));
    server.remove(1);
    let namesake = json!({"tier": "regular", "name": "Ann"});
    server.act(&server.host, json!({"type": "set_profile", "player": 2, "profile": namesake})).ok();
    add(&server.link("cashier"), "ann").fails(409, "name_taken");
}

#[test]
fn a_forgotten_guest_gets_their_own_place_back_and_the_old_phone_works_until_then() {
    for server in nights("anyone") {
        let (old, new) = (server.join("Zoé"), unique());
        server.knock(&new, "zoe\u{301}").fails(409, "name_taken");
        let thats_me = || server.try_door(&new, json!({"name": "zoé", "returning": true}));
        thats_me().fails(409, "waiting_for_host");
        assert_eq!(server.answer(true), "A new phone asks to play as Zoé.");
        let me = server.view(&old)["me"].take();
        thats_me().ok();
        assert_eq!(server.view(&new)["me"], me);
        assert_eq!(server.feed_refusal(&old).unwrap(), "unknown_secret");
        server.knock(&unique(), "\u{3164}").fails(409, "empty_name");
        server.join("Zoe");
    }
}

#[test]
fn claiming_someone_who_has_played_needs_the_host() {
    let [casino, party] = nights("anyone");
    casino.act(&casino.host, json!({"type": "place", "game": GAME, "player": 1})).ok();
    party.act(&party.host, json!({"type": "draw_seats"})).ok();
    party.act(&party.host, json!({"type": "start_round", "round": 1})).ok();
    casino.act(&casino.host, json!({"type": "check_in", "name": "No phone"})).ok();
    casino.try_door(&unique(), json!({"guest": 3})).fails(409, "waiting_for_host");
    for server in [casino, party] {
        server.try_door(&unique(), json!({"guest": 1})).fails(409, "waiting_for_host");
    }
}

#[test]
fn only_somebodys_guest_gives_a_name_of_their_own() {
    for server in nights("listed") {
        for (guest, name) in [(1, "Ann"), (2, "Cy")] {
            let key = unique();
            server.try_door(&key, json!({"guest": guest, "own_name": "Cy"})).ok();
            assert_eq!(server.view(&key)["me"]["name"], name);
        }
    }
}

#[test]
fn a_paired_display_outlasts_a_new_code_a_crowd_and_the_night() {
    let [mut server, _] = nights("anyone");
    let (bo, tv) = (server.join("Bo"), unique());
    let pair = || server.post("/api/pair", &server.code, json!({"key": tv}));
    pair().fails(409, "waiting_for_host");
    server.answer(true);
    pair().ok();
    let (mut display, mut phone) = (server.screen(&tv), server.screen(&bo));
    let _crowd: Vec<_> = (0..20).map(|_| server.screen(&server.code)).collect();

    server.post("/api/host/code", &server.host, json!({})).ok();
    for screen in [&mut display, &mut phone] {
        screen.until(|views| views["night"]["code"].as_str().is_some_and(|it| it != server.code));
    }
    server.get("/api/door", &server.code).fails(401, "unknown_secret");
    server.post("/api/host/put-away", &server.host, json!({})).ok();
    assert!(server.view(&tv).get("lobby").is_none());
    server.kill_and_restart();
    server.open("start", casino("drawn"));
    assert_eq!(server.view(&tv)["night"]["number"], 2);
    server.post("/api/host/unpair", &server.host, json!({})).ok();
    assert_eq!(server.feed_refusal(&tv).unwrap(), "unknown_secret");
}
