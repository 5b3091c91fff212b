//! A database written by each release that introduced a format. They must open for good.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::database_in;
use crate::app::night::{Hosted, Origin};
use crate::app::records::clubs::parties_of;
use crate::app::records::season::{SeasonOf, season};
use crate::app::records::{audit, csv, for_kind, guests, report, summary};
use crate::app::store::{Backup, Entry, Result, Store};
use crate::bunco::party::journal as party;
use crate::bunco::series;
use crate::casino::{self, Command};
use crate::engine::{Kind, Request};
use crate::testing::{read, type_of, variants};

const FORMATS: [u32; 3] = [1, 2, 3];

fn frozen(format: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/frozen/format-{format}/{name}"))
}

fn folder_with_copy(format: u32) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(database_in(folder.path()), fs::read(frozen(format, "parlor.db")).unwrap()).unwrap();
    folder
}

/// Opened to write, and so brought up to the current format.
pub(super) fn copy(format: u32) -> (TempDir, Rc<Store>) {
    let folder = folder_with_copy(format);
    let store = Rc::new(Store::open_to_write(folder.path()).unwrap());
    (folder, store)
}

fn records_of(store: &Store) -> String {
    let mut records = String::new();
    for night in store.nights().unwrap() {
        audit(store, &night).unwrap();
        records.extend([report(store, &night).unwrap(), csv(store, &night).unwrap()]);
    }
    records
}

fn assert_records_are_as_released(format: u32, store: &Store) {
    let released = fs::read_to_string(frozen(format, "records.txt")).unwrap();
    // Format 1's heading left out a guest who had gone home, above a table that has all eight.
    assert_eq!(records_of(store), released.replace("real dice: 7 guests", "real dice: 8 guests"));
}

#[test]
fn every_night_reports_and_audits_as_it_did_after_the_migration() {
    for format in FORMATS {
        assert_records_are_as_released(format, &copy(format).1);
    }
}

#[test]
fn every_guests_row_adds_up_and_only_one_table_of_bunco_has_none() {
    for format in FORMATS {
        let (_folder, store) = copy(format);
        for night in store.nights().unwrap() {
            assert_eq!(summary(&store, &night).is_ok(), night.kind() != Kind::Bunco);
            assert_eq!(guests(&store, &night).is_ok(), night.kind() != Kind::Bunco);
            if night.kind() != Kind::Roulette {
                continue;
            }
            let text = guests(&store, &night).unwrap();
            for row in csv::Reader::from_reader(text.as_bytes()).records() {
                let cell = |at: usize| row.as_ref().unwrap()[at].parse::<i64>().unwrap();
                assert_eq!([4, 5, 6, 7, 9, 10].map(cell).iter().sum::<i64>(), cell(11), "{text}");
            }
        }
    }
}

#[test]
fn the_season_agrees_with_the_cards_that_it_holds() {
    let folder = folder_with_copy(1);
    let store = Store::open_to_read(folder.path()).unwrap().unwrap();
    let mut by_the_cards: BTreeMap<String, [u64; 5]> = BTreeMap::new();
    for night in parties_of(&store, None).unwrap().iter().filter(|night| night.closed) {
        for row in csv::Reader::from_reader(csv(&store, night).unwrap().as_bytes()).records() {
            let row = row.unwrap();
            let [points, buncos, minis] = [5, 8, 9].map(|at| row[at].parse::<u64>().unwrap());
            let line =
                [(&row[7] == "win").into(), (&row[7] == "loss").into(), buncos, minis, points];
            let sums = by_the_cards.entry(row[3].to_owned()).or_default();
            *sums = std::array::from_fn(|at| sums[at] + line[at]);
        }
    }
    let all = season(&store, &SeasonOf { club: None, from: None, to: None }).unwrap();
    let row = |guest: &Value| {
        let sums =
            ["wins", "losses", "buncos", "minis", "points"].map(|it| guest[it].as_u64().unwrap());
        (guest["name"].as_str().unwrap().to_owned(), sums)
    };
    assert!(!by_the_cards.is_empty());
    assert_eq!(
        json!(all)["guests"].as_array().unwrap().iter().map(row).collect::<BTreeMap<_, _>>(),
        by_the_cards
    );
}

#[test]
fn reading_gives_the_same_records_and_changes_no_byte() {
    for format in FORMATS {
        let folder = folder_with_copy(format);
        assert_records_are_as_released(
            format,
            &Store::open_to_read(folder.path()).unwrap().unwrap(),
        );
        assert_eq!(
            fs::read(database_in(folder.path())).unwrap(),
            fs::read(frozen(format, "parlor.db")).unwrap()
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn it_opens_where_nothing_can_be_written() {
    for format in FORMATS {
        let alone = Backup::open(&frozen(format, "parlor.db")).unwrap();
        assert_records_are_as_released(format, &alone.store);
    }
}

#[test]
fn every_open_night_resumes_plays_on_and_closes() {
    let (_folder, store) = copy(1);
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
        let number = store.open_nights(kind).unwrap()[0].number;
        for_kind!(kind, N => {
            let mut hosted = Hosted::<N>::resume(&store, number).unwrap();
            for command in [next, json!({"type": "close"})] {
                // The program draws its own dice in place of these.
                let request = Request::behind(read(command), hosted.night());
                hosted.submit(Origin::CONSOLE, &request).unwrap();
            }
        });
        assert_moved_to_todays_rules(&store, number);
    }
    assert!(store.nights().unwrap().iter().all(|night| night.closed));
}

#[test]
fn the_open_nights_of_format_2_resume_and_close_with_their_keys() {
    let (_folder, store) = copy(2);
    for kind in [Kind::Roulette, Kind::Party] {
        assert_moved_to_todays_rules(&store, close_an_open_night(&store, kind));
    }
}

fn close_an_open_night(store: &Rc<Store>, kind: Kind) -> u32 {
    let number = store.open_nights(kind).unwrap()[0].number;
    for_kind!(kind, N => {
        let close = Request::Command(read(json!({"type": "close"})));
        Hosted::<N>::resume(store, number).unwrap().submit(Origin::CONSOLE, &close).unwrap();
    });
    number
}

#[test]
fn the_open_nights_of_format_3_resume_and_close_and_its_takings_stand() {
    let (_folder, store) = copy(3);
    for kind in [Kind::Roulette, Kind::Party] {
        let number = close_an_open_night(&store, kind);
        audit(&store, &store.night(number).unwrap()).unwrap();
    }
    // Tickets of 135, a re-buy of 20, 200 and 20 given, a raffle of 6, and costs of 65.50.
    assert_eq!(json!(summary(&store, &store.night(2).unwrap()).unwrap())["raised"], "315.50");
    // Two tickets were refunded, and their guest was put back with both.
    for number in [11, 12] {
        let night = store.night(number).unwrap();
        assert_eq!(json!(summary(&store, &night).unwrap())["raised"], "35.50");
    }
}

fn assert_moved_to_todays_rules(store: &Store, number: u32) {
    let moves = entries(store, number).into_iter().filter(|it| it.1.contains("new_rules")).count();
    assert_eq!(moves, 1);
    let said = audit(store, &store.night(number).unwrap()).unwrap();
    assert!(said.contains("not decided again"), "{said}");
}

/// Each entry's actor, command and events.
fn entries(store: &Store, number: u32) -> Vec<(String, String, String)> {
    let mut entries = Vec::new();
    let collect = |entry: &Entry<'_>| -> Result<()> {
        let it = &entry.content;
        entries.push((it.actor.into(), it.command.into(), it.events.into()));
        Ok(())
    };
    store.read_journal(number, collect).unwrap();
    entries
}

/// An entry's text with another pocket, or another first die.
fn rigged(text: &str) -> String {
    let Some((before, after)) = text.split_once(r#""pocket":""#) else {
        let (before, after) = text.split_once(r#""dice":["#).unwrap();
        let face = after[..1].parse::<u8>().unwrap() % 6 + 1;
        return format!(r#"{before}"dice":[{face}{}"#, &after[1..]);
    };
    let (pocket, after) = after.split_once('"').unwrap();
    format!(r#"{before}"pocket":"{}"{after}"#, if pocket == "1" { 3 } else { 1 })
}

#[test]
fn a_rigged_draw_fails_the_audit_whether_or_not_its_command_agrees() {
    for (format, number, drawn) in
        [(1, 1, "spun"), (1, 5, "rolled"), (1, 7, "rolled"), (2, 1, "spun")]
    {
        let (_folder, store) = copy(format);
        let night = store.night(number).unwrap();
        let honest = entries(&store, number);
        let at = honest.iter().position(|it| it.2.contains(&format!("{drawn}\""))).unwrap();
        for (rigs_command, rigs_events) in [(false, false), (true, true), (false, true)] {
            let forged = store.write(|writing| {
                let (forged, mut head, _) =
                    writing.add_night(night.kind(), night.beginning.seed)?;
                for (place, (actor, command, events)) in honest.iter().enumerate() {
                    let [command, events] =
                        [(command, rigs_command), (events, rigs_events)].map(|(text, rigs)| {
                            if rigs && place == at { rigged(text) } else { text.clone() }
                        });
                    let origin = Origin { actor, request: None };
                    head = writing.append(forged, &head, &origin.entry(&command, &events))?;
                }
                if night.closed {
                    writing.mark_closed(forged)?;
                }
                Ok(forged)
            });
            let said = audit(&store, &store.night(forged.unwrap()).unwrap())
                .unwrap_or_else(|why| why.to_string());
            let expected = if rigs_events {
                format!("entry {}: its outcome is not", at + 1)
            } else {
                "passes".into()
            };
            assert!(said.contains(&expected), "format {format}, night {number}: {said}");
        }
    }
}

/// This fails when a kind of entry is added, which calls for a new format and its own database.
#[test]
fn together_they_hold_every_kind_of_command_and_event() {
    let (copies, mut of_parlors_own) = (FORMATS.map(copy), BTreeSet::new());
    for kind in Kind::ALL {
        let (mut commands, mut events) = (BTreeSet::new(), BTreeSet::new());
        let mut note = |entry: &Entry<'_>| -> Result<()> {
            commands.insert(type_of(&serde_json::from_str(entry.content.command).unwrap()));
            events.extend(
                serde_json::from_str::<Vec<Value>>(entry.content.events)
                    .unwrap()
                    .iter()
                    .map(type_of),
            );
            Ok(())
        };
        for (_, store) in &copies {
            for night in store.nights().unwrap().iter().filter(|night| night.kind() == kind) {
                store.read_journal(night.number, &mut note).unwrap();
            }
        }
        assert!(commands.remove("open"));
        of_parlors_own
            .extend(["new_key", "new_rules"].into_iter().filter(|&it| commands.remove(it)));
        let known = match kind {
            Kind::Roulette => (variants::<Command>(), variants::<casino::Event>()),
            Kind::Bunco => (variants::<series::Command>(), variants::<series::Event>()),
            Kind::Party => (variants::<party::Command>(), variants::<party::Event>()),
        };
        assert_eq!((&known.0 ^ &commands, &known.1 ^ &events), Default::default(), "{kind:?}");
    }
    assert_eq!(of_parlors_own.len(), 2);
}
