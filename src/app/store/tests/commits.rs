//! Many requests in one commit.

use super::*;

const JOIN: &str = r#"{"type":"join","entrant":{"profile":{"tier":"regular"},"cash":100}}"#;

#[test]
fn staged_requests_reach_the_disk_together_and_no_sooner() {
    let (folder, _store, mut hosted) = night(&[]);
    let reader = Store::open_to_read(folder.path()).unwrap().unwrap();
    for json in [BET, SPIN, JOIN] {
        hosted.stage(Origin::CONSOLE, &command(json)).unwrap();
    }
    assert!(matches!(hosted.stage(Origin::CONSOLE, &command(SPIN)), Err(Failure::Refused { .. })));
    assert_eq!(reader.night(1).unwrap().head.entries, 3);
    hosted.commit().unwrap();
    assert_eq!((reader.night(1).unwrap().head.entries, hosted.night()), (6, &on_disk(&reader)));
    assert_eq!(reader.night(1).unwrap().summary.unwrap(), "1 game, 1 bet, house -$1");
}

#[test]
fn when_one_staged_request_cannot_be_saved_none_is_and_memory_follows() {
    let (_folder, store, mut hosted) = night(&[]);
    let before = hosted.night().clone();
    store.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
    hosted.stage(Origin::CONSOLE, &command(BET)).unwrap();
    (0..1000).find_map(|_| hosted.stage(Origin::CONSOLE, &command(JOIN)).err()).unwrap();
    // This would fit again, but belongs to a commit that has already failed.
    assert!(matches!(hosted.stage(Origin::CONSOLE, &command(BET)), Err(Failure::Failed(_))));
    assert!(matches!(hosted.commit(), Err(Failure::Failed(_))));
    assert_eq!((hosted.night(), &on_disk(&store)), (&before, &before));
    hosted.submit(Origin::CONSOLE, &command(BET)).unwrap();
}

#[test]
#[cfg(unix)]
fn nothing_is_acknowledged_once_the_database_is_gone() {
    let (folder, store, mut hosted) = night(&[]);
    let before = hosted.night().clone();
    std::fs::remove_file(database_in(folder.path())).unwrap();
    let Err(Failure::Failed(error)) = hosted.submit(Origin::CONSOLE, &command(BET)) else {
        panic!("the bet was taken");
    };
    assert!(format!("{error:#}").contains("has been deleted"), "{error:#}");
    assert_eq!((hosted.night(), &on_disk(&store)), (&before, &before));
}

#[test]
fn a_reader_folds_in_the_log_with_a_full_sync() {
    let (folder, _store, _hosted) = night(&[]);
    let reader = Store::open_to_read(folder.path()).unwrap().unwrap();
    for (name, wanted) in [("fullfsync", 1), ("checkpoint_fullfsync", 1), ("synchronous", 2)] {
        let value = reader.connection.pragma_query_value(None, name, |row| row.get(0));
        assert_eq!(value, Ok(wanted), "{name}");
    }
}
