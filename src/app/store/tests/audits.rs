//! What the audit catches under valid checksums.

use serde_json::{Value, from_value, json};

use super::*;
use crate::app::night::key::known_keys;
use crate::app::night::{KeyText, Summarised};
use crate::bunco::party::{Draw, Party};
use crate::bunco::series::{NextRoll, Series};
use crate::testing::HAS_PLANTED_FAULT;

fn empty() -> (TempDir, Rc<Store>) {
    let folder = TempDir::new().unwrap();
    let store = Rc::new(Store::open_to_write(folder.path()).unwrap());
    (folder, store)
}

fn start<N: Summarised>(store: &Rc<Store>, setup: Value) -> Hosted<N> {
    Hosted::start(store, Origin::CONSOLE, &from_value(setup).unwrap(), None, None).unwrap()
}

fn order<N: Summarised>(hosted: &mut Hosted<N>, command: Value) {
    hosted.submit(Origin::CONSOLE, &Request::Command(from_value(command).unwrap())).unwrap();
}

fn series(store: &Rc<Store>, dice: &str) -> Hosted<Series> {
    start(store, json!({"people": ["Ann", "Bo"], "mini": "ones", "dice": dice}))
}

fn assert_only_the_ledger_objects(store: &Store) {
    let error = audit_error(store, 1);
    HAS_PLANTED_FAULT.set(false);
    assert!(error.contains("the audit's own ledger"), "{error}");
}

#[test]
fn a_fault_in_the_rules_pay_fails_the_audit() {
    HAS_PLANTED_FAULT.set(true);
    let end = r#"{"type":"end_round","game":"100B1","round":1,"leaving":[]}"#;
    assert_only_the_ledger_objects(&night(&[BET, SPIN, end]).1);
}

#[test]
fn a_fault_in_the_rules_scoring_fails_the_audit_at_one_table_and_at_a_party() {
    let (_folder, store) = empty();
    HAS_PLANTED_FAULT.set(true);
    let mut hosted = series(&store, "manual");
    for dice in [[6, 6, 5], [1, 2, 3], [1, 1, 4]] {
        order(&mut hosted, json!({"type": "roll", "dice": dice}));
    }
    assert_only_the_ledger_objects(&store);

    let (_folder, store) = empty();
    HAS_PLANTED_FAULT.set(true);
    let setup = from_value(json!({"guests": ["Ann", "Bo"], "sets": 1, "dice": "drawn"})).unwrap();
    let mut hosted =
        Hosted::<Party>::start(&store, Origin::CONSOLE, &setup, Some(1), None).unwrap();
    hosted.submit(Origin::CONSOLE, &Request::Draw(Draw::DrawSeats {})).unwrap();
    for round in 1..=3 {
        order(&mut hosted, json!({"type": "start_round", "round": round}));
        while let Some(play) = hosted.night().current().map(|it| it.head()) {
            let roll = Draw::Roll { round, table: 1, seat: play.turn(), roll: play.rolls };
            hosted.submit(Origin::CONSOLE, &Request::Draw(roll)).unwrap();
        }
    }
    assert_only_the_ledger_objects(&store);
}

/// Night 1 again as night 2, with `change` made to each command and its events, by their place.
fn forge_closed(store: &Store, change: impl Fn(u32, &str) -> String) -> String {
    let mut entries = Vec::new();
    let collect = |entry: &Entry<'_>| -> Result<()> {
        let changed = |text| change(entry.sequence, text);
        entries.push((
            entry.content.actor.to_owned(),
            changed(entry.content.command),
            changed(entry.content.events),
        ));
        Ok(())
    };
    store.read_journal(1, collect).unwrap();
    let forged = store.write(|writing| {
        let (night, mut head, _) = writing.add_night(Kind::Bunco, None)?;
        for (actor, command, events) in &entries {
            head = writing.append(
                night,
                &head,
                &Origin { actor, request: None }.entry(command, events),
            )?;
        }
        writing.mark_closed(night)?;
        Ok(night)
    });
    audit(store, &store.night(forged.unwrap()).unwrap()).unwrap_or_else(|why| why.to_string())
}

fn roll(hosted: &mut Hosted<Series>) {
    hosted.submit(Origin::CONSOLE, &Request::Draw(NextRoll)).unwrap();
}

#[test]
fn an_unseeded_night_is_held_to_each_key_that_it_promised() {
    let (_folder, store) = empty();
    let mut hosted = series(&store, "drawn");
    roll(&mut hosted);
    let first = hosted.key_hash().unwrap();
    drop(hosted);
    let mut hosted = Hosted::<Series>::resume(&store, 1).unwrap();
    assert_eq!(store.night(1).unwrap().head.entries, 2, "looking changes nothing");
    roll(&mut hosted);
    let second = hosted.key_hash().unwrap();
    assert_ne!(first, second);
    assert!(audit(&store, &store.night(1).unwrap()).unwrap().contains("drawn again"));
    order(&mut hosted, json!({"type": "close"}));
    drop(hosted);
    let hosted = Hosted::<Series>::resume(&store, 1).unwrap();
    assert_eq!(hosted.key_hash().unwrap(), second);

    let keys = known_keys(&store, &store.night(1).unwrap()).unwrap();
    let (key, later) = (&keys[&first].0, &keys[&second].0);
    let other = KeyText::random().unwrap().0.hash();
    let unchecked = "a key is missing, or is not the one that its journal promised";
    for (from, to, verdict) in [
        (String::new(), String::new(), "passes its audit"),
        (r#""rules_version":3"#.into(), r#""rules_version":1"#.into(), unchecked),
        (first.clone(), other.clone(), unchecked),
        (second.clone(), other, unchecked),
        (format!(r#","key_hash":"{first}""#), String::new(), unchecked),
        (format!(r#","key":"{key}""#), String::new(), unchecked),
        (format!(r#","later_keys":["{later}"]"#), String::new(), unchecked),
        ("[]".into(), r#"[{"type":"junk"}]"#.into(), "entry 1: the first entry can have no"),
    ] {
        let said = forge_closed(&store, |_, text| text.replace(&from, &to));
        assert!(said.contains(verdict), "{from} to {to}: {said}");
    }
    for (roll, entry) in hosted.night().rolls().iter().zip([2, 4]) {
        let faces = roll.cup.faces();
        let [from, to] = [faces, faces.map(|face| face % 6 + 1)].map(|it| json!(it).to_string());
        let load =
            |at, text: &str| if at == entry { text.replace(&from, &to) } else { text.into() };
        let said = forge_closed(&store, load);
        assert!(said.contains(&format!("entry {entry}: its outcome is not")), "{said}");
    }
}

#[test]
fn a_key_whose_promise_was_not_saved_is_promised_by_the_next_entry() {
    let (_folder, store) = empty();
    drop(series(&store, "drawn"));
    let mut hosted = Hosted::<Series>::resume(&store, 1).unwrap();
    store.connection.execute_batch("PRAGMA query_only = ON").unwrap();
    hosted.submit(Origin::CONSOLE, &Request::Draw(NextRoll)).unwrap_err();
    store.connection.execute_batch("PRAGMA query_only = OFF").unwrap();
    hosted.stage(Origin::CONSOLE, &Request::Draw(NextRoll)).unwrap();
    hosted.stage_beside(|_, night| Err(StoreError::NoNight(night))).unwrap_err();
    hosted.commit().unwrap_err();
    (0..5).for_each(|_| roll(&mut hosted));
    let said = audit(&store, &store.night(1).unwrap()).unwrap();
    assert_eq!(said.matches("Key's hash").count(), 2, "{said}");
}

#[test]
fn an_unseeded_partys_seats_come_from_256_bits() {
    let (_folder, store) = empty();
    let guests: Vec<_> = (0..40).map(|number| format!("Guest {number}")).collect();
    let mut hosted: Hosted<Party> =
        start(&store, json!({"guests": guests, "sets": 1, "dice": "manual"}));
    let events = hosted.submit(Origin::CONSOLE, &Request::Draw(Draw::DrawSeats {})).unwrap();
    audit(&store, &store.night(1).unwrap()).unwrap();
    let mut command = serde_json::to_value(&events[0]).unwrap();
    command["type"] = "draw_seats".into();
    let seats = |command: &Value| {
        crate::engine::Night::decide(hosted.night(), &from_value(command.clone()).unwrap())
            .unwrap()
            .pop()
    };
    for word in 0..8 {
        let mut other = command.clone();
        other["wide_shuffle"][word] = (command["wide_shuffle"][word].as_u64().unwrap() ^ 1).into();
        assert_ne!(seats(&other), seats(&command), "word {word} is not used");
    }
}
