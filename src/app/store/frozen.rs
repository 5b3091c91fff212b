//! A database written by the release that introduced format 1. It must open for good.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Entry, Result, Store};
use crate::app::hosting::{Hosted, Origin};
use crate::app::records::{audit, csv, for_kind, report};
use crate::night::{Kind, Night};

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/format-1").join(name)
}

fn copy() -> (TempDir, Rc<Store>) {
    let folder = TempDir::new().unwrap();
    fs::write(Store::path_in(folder.path()), fs::read(frozen("parlor.db")).unwrap()).unwrap();
    let store = Rc::new(Store::open_to_write(folder.path()).unwrap());
    (folder, store)
}

#[test]
fn every_night_reports_and_audits_as_it_did() {
    let (_folder, store) = copy();
    let mut records = String::new();
    for night in store.nights().unwrap() {
        audit(&store, &night).unwrap();
        records.extend([report(&store, &night).unwrap(), csv(&store, &night).unwrap()]);
    }
    assert_eq!(records, fs::read_to_string(frozen("records.txt")).unwrap());
}

#[test]
fn every_open_night_resumes_plays_on_and_closes() {
    let (_folder, store) = copy();
    for (kind, next) in [
        (Kind::Roulette, json!({"type": "undo_spin", "game": "100D1", "round": 2})),
        (Kind::Bunco, json!({"type": "roll", "dice": [2, 2, 2]})),
        (
            Kind::Party,
            json!({
                "type": "roll",
                "round": 2,
                "table": 2,
                "seat": 2,
                "roll": 0,
                "dice": [2, 2, 2],
            }),
        ),
    ] {
        let number = store.latest_open(kind).unwrap().unwrap().number;
        for_kind!(kind, N => {
            let mut hosted = Hosted::<N>::resume(&store, number).unwrap();
            for command in [next, json!({"type": "close"})] {
                hosted.submit(Origin::CONSOLE, &serde_json::from_value(command).unwrap()).unwrap();
            }
        });
        audit(&store, &store.night(number).unwrap()).unwrap();
    }
    assert!(store.nights().unwrap().iter().all(|night| night.closed));
}

/// The names of an enum's variants, as its own error message lists them.
fn variants<T: DeserializeOwned>() -> BTreeSet<String> {
    let message = serde_json::from_value::<T>(json!({"type": ""})).err().unwrap().to_string();
    message.split('`').skip(3).step_by(2).map(String::from).collect()
}

/// This fails when a kind of entry is added, which calls for a new format and its own database.
#[test]
fn it_holds_every_kind_of_command_and_event() {
    let (_folder, store) = copy();
    for kind in Kind::ALL {
        let (mut commands, mut events) = (BTreeSet::new(), BTreeSet::new());
        let name = |json: &Value| json["type"].as_str().unwrap().to_owned();
        for night in store.nights().unwrap().iter().filter(|night| night.kind == kind) {
            let note = |entry: &Entry<'_>| -> Result<()> {
                commands.insert(name(&serde_json::from_str(entry.content.command).unwrap()));
                events.extend(
                    serde_json::from_str::<Vec<Value>>(entry.content.events)
                        .unwrap()
                        .iter()
                        .map(name),
                );
                Ok(())
            };
            store.read_journal(night.number, note).unwrap();
        }
        assert!(commands.remove("open"));
        let known = for_kind!(kind, N => {
            (variants::<<N as Night>::Command>(), variants::<<N as Night>::Event>())
        });
        assert_eq!((commands, events), known, "{kind:?}");
    }
}
