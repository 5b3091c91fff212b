mod audits;
mod commits;
mod frozen;
mod planted;

use std::rc::Rc;

use tempfile::TempDir;

use super::folder::database_in;
use super::*;
use crate::app::night::replay::replay;
use crate::app::night::{Failure, Hosted, Origin};
use crate::app::records::audit;
use crate::casino::CasinoNight;
use crate::casino::tests::{regular, setup, table};
use crate::engine::{Kind, Request};

const BET: &str =
    r#"{"type":"bet","game":"100B1","seat":1,"round":1,"bets":[{"amount":1,"on":"R"}]}"#;
const SPIN: &str = r#"{"type":"spin","game":"100B1","round":1,"pocket":"1"}"#;

fn command(json: &str) -> Request<CasinoNight> {
    Request::Command(serde_json::from_str(json).unwrap())
}

/// Entries: 1 opens, 2 seats, 3 buys in, and then `more`.
fn night(more: &[&str]) -> (TempDir, Rc<Store>, Hosted<CasinoNight>) {
    let folder = TempDir::new().unwrap();
    let store = Rc::new(Store::open_to_write(folder.path()).unwrap());
    let setup = setup(vec![table("100B", 1, 20, [50; 4])], vec![regular(500)]);
    let mut hosted = Hosted::start(&store, Origin::CONSOLE, &setup, None, None).unwrap();
    let opening = [
        r#"{"type":"call","game":"100B1","player":1,"present":true}"#,
        r#"{"type":"buy_in","game":"100B1","seat":1,"amount":100}"#,
    ];
    for json in opening.iter().chain(more) {
        hosted.submit(Origin::CONSOLE, &command(json)).unwrap();
    }
    (folder, store, hosted)
}

fn on_disk(store: &Store) -> CasinoNight {
    replay(store, 1, &mut ()).unwrap().night
}

fn audit_error(store: &Store, night: u32) -> String {
    audit(store, &store.night(night).unwrap()).unwrap_err().to_string()
}

/// Copies night 1 with `from` changed to `to` in its events, and with valid checksums.
fn forge(store: &Store, from: &str, to: &str) -> u32 {
    let mut entries = Vec::new();
    let collect = |entry: &Entry<'_>| -> Result<()> {
        entries.push((entry.content.command.to_owned(), entry.content.events.replace(from, to)));
        Ok(())
    };
    store.read_journal(1, collect).unwrap();
    let forged = store.write(|writing| {
        let (night, mut head, _) = writing.add_night(Kind::Roulette, None)?;
        for (command, events) in &entries {
            head = writing.append(night, &head, &Origin::CONSOLE.entry(command, events))?;
        }
        Ok(night)
    });
    forged.unwrap()
}

#[test]
fn the_audit_names_an_altered_removed_or_reordered_entry() {
    for (tampering, first_bad) in [
        ("UPDATE entries SET events = replace(events, '100', '200') WHERE sequence = 3", 3),
        ("UPDATE entries SET command = replace(command, '500', '900') WHERE sequence = 1", 1),
        ("UPDATE entries SET time = '2001-01-01T00:00:00Z' WHERE sequence = 5", 5),
        ("UPDATE entries SET actor = 'host' WHERE sequence = 2", 2),
        ("DELETE FROM entries WHERE sequence = 4", 4),
        ("DELETE FROM entries WHERE sequence = 5", 5),
        ("DELETE FROM entries", 1),
        ("UPDATE nights SET entries = 4", 5),
        ("UPDATE nights SET closed = 1", 5),
        ("UPDATE nights SET seed = '9'", 1),
        (
            "UPDATE entries SET sequence = -sequence WHERE sequence IN (3, 4); \
             UPDATE entries SET sequence = 7 + sequence WHERE sequence < 0",
            3,
        ),
    ] {
        let (_folder, store, _hosted) = night(&[BET, SPIN]);
        audit(&store, &store.night(1).unwrap()).unwrap();
        store.connection.execute_batch(tampering).unwrap();
        let error = audit_error(&store, 1);
        assert!(error.contains(&format!("at entry {first_bad}:")), "{tampering}: {error}");
    }
}

#[test]
fn the_audit_finds_a_wrong_pay_under_valid_checksums() {
    let (_folder, store, _hosted) = night(&[BET, SPIN]);
    let forged =
        forge(&store, r#""pay":2,"pay_chips":[0,0,0,2]"#, r#""pay":3,"pay_chips":[0,0,0,3]"#);
    replay::<CasinoNight>(&store, forged, &mut ()).unwrap();
    let error = audit_error(&store, forged);
    assert!(error.contains("entry 5") && error.contains("the rules give"), "{error}");
}

#[test]
fn events_that_cannot_have_happened_are_an_error_and_no_panic() {
    let (_folder, store, _hosted) = night(&[BET, SPIN]);
    for (from, to) in [
        (r#""seat":1"#, r#""seat":0"#),
        (r#""seat":1"#, r#""seat":99"#),
        (r#""player":1"#, r#""player":7"#),
        ("100B1", "100B9"),
        ("[0,0,0,1]", "[9,0,0,0]"),
        ("[0,0,0,2]", "[18446744073709551615,0,0,0]"),
        (r#""amount":100"#, r#""amount":-100"#),
        ("spun", "exploded"),
    ] {
        let outcome = replay::<CasinoNight>(&store, forge(&store, from, to), &mut ());
        assert!(matches!(outcome, Err(StoreError::BadEntry { .. })), "{to}");
    }
}

#[test]
fn a_failed_commit_leaves_memory_and_disk_in_agreement() {
    let join = command(r#"{"type":"join","entrant":{"profile":{"tier":"regular"},"cash":100}}"#);
    for (fault, cure, message) in [
        ("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000", "full"),
        ("PRAGMA query_only = ON", "PRAGMA query_only = OFF", "cannot be written"),
    ] {
        let (_folder, store, mut hosted) = night(&[]);
        store.connection.execute_batch(fault).unwrap();
        let failure = (0..1000).find_map(|_| hosted.submit(Origin::CONSOLE, &join).err());
        let Some(Failure::Failed(error)) = failure else { panic!("{failure:?}") };
        assert!(format!("{error:#}").contains(message), "{error:#}");
        assert_eq!(hosted.night(), &on_disk(&store));

        store.connection.execute_batch(cure).unwrap();
        hosted.submit(Origin::CONSOLE, &join).unwrap();
        assert_eq!(hosted.night(), &on_disk(&store));
    }
}

#[test]
fn a_repeated_request_gets_its_first_answer_and_acts_once() {
    let (_folder, store, mut hosted) = night(&[]);
    let origin = Origin { actor: "guest 1", request: Some("tap") };
    let first = hosted.submit(origin, &command(BET)).unwrap();
    drop(hosted);
    let mut hosted = Hosted::<CasinoNight>::resume(&store, 1).unwrap();
    assert_eq!(hosted.submit(origin, &command(BET)).unwrap(), first);
    assert_eq!(store.night(1).unwrap().head.entries, 4);
}

#[test]
fn a_database_that_cannot_have_working_files_can_still_be_read() {
    let (folder, store, hosted) = night(&[BET]);
    let live = hosted.night().clone();
    drop((store, hosted));
    assert_eq!(on_disk(&Backup::open(&database_in(folder.path())).unwrap().store), live);
    assert!(!log::log_of(&database_in(folder.path())).exists());
}
