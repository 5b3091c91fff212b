//! `parlor delete`.

use std::fs;

use crate::support::*;

#[test]
fn it_asks_first_and_only_a_yes_will_do() {
    let dir = TestDir::new();
    dir.ok("bunco", "1|Ann");
    for answers in ["n", " ", "maybe|no"] {
        let said = dir.ok("delete 1", answers);
        assert_in_order(&said, ["Ann", "still open", "(y/N)", "Nothing was deleted"]);
    }
    assert!(dir.fails("delete 1", "").contains("--yes"));
    assert!(dir.fails("delete 2 --yes", "").contains("no night 2"));
    assert_eq!(dir.run("delete", "y").code, Some(2));
    dir.ok("audit 1", "");
    assert!(dir.ok("delete 1", "y").contains("Night 1 is deleted"));
    assert!(dir.fails("audit 1", "").contains("no night 1"));
}

#[test]
fn no_file_keeps_its_names_the_other_nights_are_whole_and_its_number_is_not_used_again() {
    let dir = TestDir::new();
    let rolls = "|".repeat(40);
    dir.write("players.txt", "0 100 Zebedee\n".repeat(900));
    dir.ok("bunco", &format!("2|Ann|Bo{rolls}"));
    dir.ok("roulette", "");
    dir.ok("bunco", &format!("y{rolls}"));
    // What a rescue and a killed backup leave behind.
    let mut database = fs::read(dir.path("data/parlor.db")).unwrap();
    database[..4096].fill(0);
    dir.write("data/parlor.db", database);
    dir.ok("rescue", "");
    fs::create_dir(dir.path("data/scratch-left")).unwrap();
    let (backup, kept) = (dir.backup(), dir.ok("export 1 --format json", ""));
    dir.write("data/scratch-left/nights.db", &backup);
    assert_eq!(dir.files_holding("Zebedee").len(), 3);

    assert!(dir.ok("delete 2", "y").contains("parlor-damaged-"));
    assert_eq!(dir.files_holding("Zebedee"), [""; 0]);
    assert_eq!(dir.ok("export 1 --format json", ""), kept);
    dir.ok("audit 1", "");
    assert!(dir.ok("bunco --new", "1|Cy").contains("Night 3 is saved"));
    assert!(dir.restore(&backup).starts_with("Added night 4 (night 2 in the file)"));
}

#[test]
fn a_deletion_that_was_cut_short_is_finished_at_the_next_start() {
    let dir = TestDir::new();
    dir.write("players.txt", "0 100 Zebedee\n".repeat(900));
    dir.ok("roulette", "");
    let as_after_its_commit = "DELETE FROM entries; DELETE FROM secrets; DELETE FROM nights; \
                               INSERT INTO retired VALUES (1, 0, NULL)";
    let database = rusqlite::Connection::open(dir.path("data/parlor.db")).unwrap();
    database.execute_batch(as_after_its_commit).unwrap();
    drop(database);
    assert_eq!(dir.files_holding("Zebedee"), ["parlor.db"]);
    dir.ok("bunco", "1|Ann");
    assert_eq!(dir.files_holding("Zebedee"), [""; 0]);
}
