//! `parlor restore`, and backups that are put in place by hand.

use std::fs;
use std::time::Duration;

use crate::support::*;

/// Four rolls at Bunco. No game is over within three times that.
fn play(dir: &TestDir, opening: &str) {
    dir.ok("bunco", &format!("{opening}{}", "|".repeat(4)));
}

fn with_night(name: &str) -> TestDir {
    let dir = TestDir::new();
    play(&dir, &format!("2|{name}|Bo"));
    dir
}

fn journal(dir: &TestDir, night: usize) -> String {
    dir.ok(&format!("export {night} --format json"), "")
}

#[test]
fn a_night_is_added_skipped_continued_or_kept_beside_its_parted_copy() {
    let (first, second) = (with_night("Ann"), with_night("Cy"));
    let own = journal(&second, 1);
    let early = first.backup();
    assert!(second.restore(&early).starts_with("Added night 2 (night 1 in the file): Bunco at"));
    assert_eq!(second.restore(&early), "Skipped 1 night that was here already.");

    // Opening it and leaving again must not part it from its copy.
    second.ok("bunco", "");
    play(&first, "y");
    assert!(second.restore(&first.backup()).starts_with("Continued night 2 with "));
    assert_eq!(journal(&second, 2), journal(&first, 1));
    assert!(second.restore(&early).starts_with("Skipped 1 night"));

    play(&first, "y");
    play(&second, "y");
    let ours = journal(&second, 2);
    assert!(second.restore(&first.backup()).contains("both are kept"));
    assert_eq!([1, 2, 3].map(|it| journal(&second, it)), [own, ours, journal(&first, 1)]);

    let told = first.restore(&second.backup());
    assert_in_order(&told, ["Added night 2", "both are kept", "Skipped 1 night"]);
    assert!(second.restore(&first.backup()).starts_with("Skipped 3 nights"));
    for dir in [first, second] {
        (1..=3).for_each(|night| drop(dir.ok(&format!("audit {night}"), "")));
    }
}

#[test]
fn no_copy_of_a_night_repeats_its_rolls_unless_it_has_a_seed() {
    for (flags, is_repeated) in [("", false), ("--seed 7", true)] {
        let original = TestDir::new();
        original.ok(&format!("bunco {flags}"), "2|Ann|Bo");
        let (restored, copied) = (TestDir::new(), original.copy_of_database_alone());
        restored.restore(&original.backup());
        let [ours, others @ ..] = [original, restored, copied].map(|dir| {
            play(&dir, "y");
            dir.ok("bunco --new", "2|Cy|Di");
            assert!(dir.ok("audit 1", "").contains("drawn again, and the same"));
            dir.ok("export 1", "")
        });
        assert_eq!(others.map(|rolls| rolls == ours), [is_repeated; 2], "{ours}");
    }
}

#[test]
fn backups_of_every_release_are_restored_under_new_numbers_with_the_same_records() {
    for (format, nights) in [(1, 7), (2, 4)] {
        let (dir, frozen) = (with_night("Ann"), project(&format!("tests/frozen/format-{format}")));
        dir.restore(&fs::read(frozen.join("parlor.db")).unwrap());
        let records = (2..=nights + 1).map(|night| {
            dir.ok(&format!("audit {night}"), "");
            dir.ok(&format!("report {night}"), "") + &dir.ok(&format!("export {night}"), "")
        });
        assert_eq!(
            records.collect::<String>(),
            // Format 1's heading left out a guest who had gone home.
            fs::read_to_string(frozen.join("records.txt"))
                .unwrap()
                .replace("dice: 7 guests", "dice: 8 guests")
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let source = with_night("Ann");
    source.ok("bunco --new", "2|Damaged|Bo|||");
    let sound = source.backup();
    let changed = |change: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = sound.clone();
        change(&mut bytes);
        bytes
    };
    let with_sql = |statements: &str| {
        source.write("edited.db", &sound);
        let file = rusqlite::Connection::open(source.path("edited.db")).unwrap();
        file.execute_batch(statements).unwrap();
        fs::read(source.path("edited.db")).unwrap()
    };
    let endless = "ALTER TABLE nights RENAME TO old; CREATE VIEW nights AS \
                   WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n FROM up) SELECT * FROM up, old";
    let (used, unused) = (with_night("Cy"), TestDir::new());
    let before = fs::read(used.path("data/parlor.db")).unwrap();
    for (bytes, cause) in [
        (Vec::new(), "not one of Parlor's"),
        (b"Ann,Bo\n".repeat(999), "not one of Parlor's"),
        (with_sql("PRAGMA application_id = 7; PRAGMA user_version = 99"), "not one of Parlor's"),
        (changed(&|bytes| bytes[63] = 99), "from a newer Parlor"),
        (changed(&|bytes| bytes.truncate(bytes.len() - 4096)), "damaged"),
        (changed(&|bytes| bytes[4096..].fill(0xaa)), "damaged"),
        (with_sql("UPDATE entries SET actor = 'host' WHERE night = 2"), "night 2, entry 1"),
        (with_sql("DELETE FROM entries WHERE night = 2 AND sequence = 3"), "night 2, entry 3"),
        (with_sql(endless), "its tables differ"),
    ] {
        for dir in [&used, &unused] {
            dir.write("file.db", &bytes);
            let said = dir.fails("restore file.db", "");
            assert!(said.contains(cause) && said.contains("Nothing was changed"), "{said}");
        }
        assert!(fs::read(used.path("data/parlor.db")).unwrap() == before, "{cause}");
        assert!(!unused.path("data").exists(), "{cause}");
    }
    assert!(used.fails("restore missing.db", "").contains("cannot open missing.db"));
    assert!(used.fails("restore data", "").contains("is not a file"));
}

#[test]
fn a_kill_in_mid_restore_leaves_all_of_it_or_none() {
    let source = TestDir::new();
    source.write("players.txt", "0 100 Somebody\n".repeat(20_000));
    (0..4).for_each(|_| drop(source.ok("roulette --new", "")));
    let backup = source.backup();
    // Each kill comes once the log has grown this far, and so in the middle of the one commit.
    let mut was_cut_short = false;
    for written in [1, backup.len() / 8, backup.len() / 3, backup.len() / 2, backup.len()] {
        let dir = with_night("Ann");
        dir.write("file.db", &backup);
        let mut child = dir.spawn("restore file.db");
        let log_length = || fs::metadata(dir.path("data/parlor.db-wal")).map_or(0, |it| it.len());
        while log_length() < written as u64 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        let nights = || dir.ok("nights", "").lines().count() - 1;
        assert!([1, 5].contains(&nights()), "{}", nights());
        was_cut_short |= nights() == 1;
        dir.ok("restore file.db", "");
        assert_eq!(nights(), 5);
        assert!(dir.ok("rescue", "").contains("is sound"));
    }
    assert!(was_cut_short, "no kill came in time");
}

#[test]
fn a_rescue_keeps_a_restored_night_whole_under_its_new_number() {
    let dir = with_night("Cy");
    dir.restore(&with_night("Ann").backup());
    dir.ok("delete 1 --yes", "");
    let (before, mut database) = (journal(&dir, 2), fs::read(dir.path("data/parlor.db")).unwrap());
    database[..4096].fill(0);
    dir.write("data/parlor.db", database);
    let told = dir.ok("rescue", "");
    assert!(told.contains("1 whole night") && !told.contains("lost"), "{told}");
    assert_eq!(journal(&dir, 2), before);
    dir.ok("audit 2", "");
}

#[test]
fn a_backup_brings_back_a_key_that_was_lost() {
    let dir = with_night("Ann");
    let backup = dir.backup();
    let database = rusqlite::Connection::open(dir.path("data/parlor.db")).unwrap();
    database.execute_batch("DELETE FROM secrets").unwrap();
    drop(database);
    assert!(dir.fails("audit", "").contains("a key is missing"));
    dir.restore(&backup);
    dir.ok("audit", "");
}

/// Version 1.1 drew the seats afresh when a latecomer called for another table.
#[test]
fn an_old_party_that_was_redrawn_at_a_rounds_end_passes_its_audit() {
    let dir = TestDir::new();
    dir.restore(include_bytes!("../frozen/format-2/redrawn-party.db"));
    assert!(journal(&dir, 1).contains(r#""how":"rotated"},{"type":"seated""#));
    assert!(dir.ok("audit", "").contains("drawn again, and the same"));
}
