use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::casino::guests::NewGuest;
use crate::roulette::TableSetup;
use crate::testing::seeded;

fn read_players(bytes: impl Into<Vec<u8>>) -> Result<Loaded<Vec<NewGuest>>, String> {
    players(&UserFile::new("file", bytes)).map_err(|faults| faults.to_string())
}

fn read_games(bytes: impl Into<Vec<u8>>) -> Result<Loaded<Vec<TableSetup>>, String> {
    games(&UserFile::new("file", bytes), &Catalog::built_in()).map_err(|faults| faults.to_string())
}

fn input(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs").join(path)).unwrap()
}

#[test]
fn the_sample_files_read_alike_in_every_form() {
    let clean = read_games(UserFile::sample_games().bytes).unwrap().value;
    assert_eq!(clean.len(), 5);
    for name in ["one-line.txt", "sheet.csv", "titled.txt"] {
        assert_eq!(read_games(input(&format!("same/games-{name}"))).unwrap().value, clean);
    }
    let clean = read_players(UserFile::sample_players().bytes).unwrap().value;
    assert_eq!(clean.len(), 8);
    for name in ["one-line.txt", "sheet.csv", "utf16.txt"] {
        assert_eq!(read_players(input(&format!("same/players-{name}"))).unwrap().value, clean);
    }
}

#[test]
fn the_refused_samples_name_their_line_and_cause() {
    for (name, line, cause) in [
        ("games-min-above-max", 2, "above the maximum"),
        ("games-too-few", 1, "expected 3 games"),
        ("games-unknown-model", 1, "unknown model"),
        ("players-cents", 3, "cents"),
        ("players-duplicate-id", 3, "also on line 2"),
        ("players-no-id", 2, "four digits"),
    ] {
        let bytes = input(&format!("refused/{name}.txt"));
        let error = if name.starts_with("games") {
            read_games(bytes).err()
        } else {
            read_players(bytes).err()
        };
        let error = error.unwrap();
        assert!(error.starts_with(&format!("file, line {line}: ")), "{error}");
        assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
    }
}

const PLAYERS: &str = "0 100\n2 1000 0042 Zoë O'Neil, Jr\n0 200 Bo\n";

#[test]
fn players_read_alike_however_they_were_typed_or_saved() {
    let clean = read_players(PLAYERS).unwrap().value;
    assert_eq!(clean[1].profile.name().unwrap().as_str(), "Zoë O'Neil, Jr");
    for (text, notices) in [
        ("0 100\r2 1000 0042 Zoë O'Neil, Jr\r0 200 Bo", 0),
        ("# list\n\n0\u{a0}100\n  2\t\t1000  0042 Zoë\u{a0}O'Neil, Jr \n0 200\tBo\n\x1a", 0),
        ("Regular $100 super VIP $1,000.00 0042 \"Zoë O'Neil, Jr\" regular 200 Bo", 0),
        ("VIP night\ntype cash id name\n0 100\n2 1000 0042 Zoë O'Neil, Jr\n0 200 Bo", 2),
        ("0,100,,\n2,\"1,000\",42,\"Zoë O'Neil, Jr\"\n0,200,,Bo\n,,,\n", 1),
        ("# a,\"b\n0,100\n2,1000,0042,\"Zoë O'Neil, Jr\"\n#,\"c\n0,200,Bo", 0),
        ("type\tcash\tid\tname\n0 100\n2\t\t1000\t0042\tZoë O'Neil, Jr\n0 200 Bo", 0),
        ("#,Player,Type,Cash,ID\n1,,0,100\n2,\"Zoë O'Neil, Jr\",2,1000,0042\n3,Bo,0,200", 1),
        ("0 100 # late\n2 1000 0042 Zoë O'Neil, Jr\n0 200 Bo # paid", 0),
        ("sep=;\n0;100,00\n2;1.000,00;=\"0042\";Zoë O'Neil, Jr\n0;200;Bo\n", 1),
        ("0\t100\nSuper VIP\t1000\t42\tZoë O'Neil, Jr\n0\t200\t\tBo\n", 1),
        (
            "Guests;;\n\nCash ($);Player type;Notes;VIP ID;Name\n100;0.0\n1000;2;\"a\nb\";42.0;Zoë O'Neil, Jr\n200;0;;;Bo",
            3,
        ),
    ] {
        let loaded = read_players(text).unwrap();
        assert_eq!((&loaded.value, loaded.notices.len()), (&clean, notices), "{text}");
    }
    let marked = format!("\u{feff}{PLAYERS}");
    let utf16 =
        |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
    assert!(
        read_players(&utf16(u16::to_le_bytes)[2..]).unwrap_err().contains("no byte order mark")
    );
    let windows = encoding_rs::WINDOWS_1252.encode(PLAYERS).0.into_owned();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows] {
        assert_eq!(read_players(bytes).unwrap().value, clean);
    }
    for empty in ["", "\u{feff}\n", "# nobody yet", "type,cash,id,name\n"] {
        assert_eq!(read_players(empty).unwrap().value, []);
    }
}

#[test]
fn a_mistake_among_players_is_never_read_as_something_else() {
    for (text, fault) in [
        ("O 100\n0 200", "line 1: \"O\": a type is"),
        ("0 1OO\n0 200", "line 1: \"1OO\": expected whole dollars"),
        ("0 100 3 500 0 200", "\"3 500\": expected a name"),
        ("0 100 500", "\"500\": expected a name"),
        ("0 100 1 300.50 1234 Jo", "cents"),
        ("0 -100", "negative"),
        ("0 100 Bob 0 2OO Al", "expected a name"),
        ("1 500 1234 Jo O 100 0 200", "expected a name"),
        ("0 500 1234 Jo", "expected a name"),
        ("VIP Jo 500 1234\n0 100", "line 1"),
        ("regular,,,Bo\n0,200,,Al", "line 1"),
        ("3,100", "line 1"),
        ("type,cash,id,name\n0,,1234,Bo", "whole dollars"),
        ("1,250,000,Jo", "four digits"),
        ("0\t100\t\"Al\n1 500 1234 Jo\n0 200", "not closed"),
        ("type,cash\n#REF!,100", "line 2"),
        ("0 99", "at least $100"),
        ("0 1000000001", "$1,000,000,000"),
        ("0 100.000", "thousands or cents"),
        ("1 500 42 Jo", "four digits"),
        ("1 500 1234", "cannot be empty"),
        ("0 100\nsuper", "line 2"),
        ("0 100 A\x1b[2Jb", "control characters"),
        ("2,100,000,9867,Hot Shot", "expected a name"),
        ("type,cash,id,name\n2,100,000,9867,Hot Shot", "more cells than the header"),
        ("type,cash,name\r\n\r\n0,100,\"Jo\r\n0,200,Bo\r\n", "line 3"),
        ("type,cash,cash\n0,100,200", "an earlier column"),
        ("Ann Lee\nBo Tan\nCy Oh", "line 1"),
        ("PK\x03\x04 and so on", "save it as CSV"),
        ("0 100\0\x01\x02 and some more", "save it as CSV"),
    ] {
        let error = read_players(text).unwrap_err();
        assert!(error.contains(fault) && !error.contains('\x1b'), "{text}: {error}");
    }
}

#[test]
fn a_mistake_among_games_is_never_read_as_something_else() {
    for (text, fault) in [
        ("", "holds no games"),
        ("100A two\n1 20 1 1 1 1", "line 1: \"two\""),
        ("1 20 1 1 1 1", "expected a model"),
        ("100A 1\n1 20 1 1 1 1\n1 20 1 1 1 1", "line 1 promises only 1 game"),
        ("100A,1\n1,20,50,100,1,000", "drop its comma"),
        ("100A 6", "at most 5 games"),
        ("100A 3 100B 0 100a 3", "at most 5 games"),
        ("100A 1\n0 20 1 1 1 1", "at least $1"),
        ("100A 1\n1 1000001 1 1 1 1", "$1,000,000"),
        ("100A 1\n1 20 1 1 1 1000001", "1,000,000"),
        ("100A 1\n1 20 1 1 -1 1", "not negative"),
        ("100A,2\n1,20,,1,1,1\n1,20,1,1,1,1", "line 2: \"1 20 1 1 1\""),
        ("100A 1\n1 20 1 1 1 1 1", "line 2: \"1\""),
    ] {
        let error = read_games(text).unwrap_err();
        assert!(error.contains(fault), "{text}: {error}");
    }
}

#[test]
fn limits_are_named_and_only_twenty_faults_are_shown() {
    assert_eq!(read_players("0 100\n".repeat(100_000)).unwrap().value.len(), 100_000);
    assert!(read_players("0 100 ".repeat(100_001)).unwrap_err().contains("100,000 players"));
    assert!(read_players(vec![b' '; MOST_BYTES + 1]).unwrap_err().contains("16 MiB"));
    assert!(read_players(format!("0 100 {}", "x".repeat(61))).unwrap_err().contains("60"));
    let error = read_players("0 5\n".repeat(50)).unwrap_err();
    assert_eq!(error.matches("at least $100").count(), 20);
}

fn near_misses() -> impl Strategy<Value = Vec<u8>> {
    let piece = "(0|1|2|super|VIP|100A|100|\\$1,000|42|type|cash|id|name|é|-5|'|=)?[ ,;\t\n\r\"#]";
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat().into_bytes())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bytes_give_a_value_or_a_printable_error(
        bytes in prop_oneof![any::<Vec<u8>>(), ".*".prop_map(String::into_bytes), near_misses()],
    ) {
        let model = Catalog::built_in().add(&UserFile::new("file", bytes.clone()));
        let list = guests(&UserFile::new("file", bytes.clone()), &Choices::default()).err().map(|e| e.to_string());
        let errors = [list, read_players(bytes.clone()).err(), read_games(bytes).err()];
        for error in errors.into_iter().flatten().chain(model.err().map(|e| e.to_string())) {
            prop_assert!(error.lines().all(|l| l.starts_with("file") && !l.contains(char::is_control)));
        }
    }
}

#[test]
fn a_name_in_several_columns_is_joined_as_it_is_spoken() {
    let clean = read_players("0 100 Ann Lee").unwrap().value;
    for text in [
        "Last name,First name,type,cash\nLee,Ann,0,100",
        "type,cash,Surname,Name\n0,100,Lee,Ann",
        "type,cash,Player,Name,Team name\n0,100,7,Ann Lee,Reds",
        "Player #,Display name,type,cash\n1,Ann Lee,0,100",
        "Team name,Player,type,cash\nReds,Ann Lee,0,100",
        "Customer first name,Customer last name,type,cash\nAnn,Lee,0,100",
        "Name (last),Name (first),type,cash\nLee,Ann,0,100",
        "FirstName,LastName,type,cash\nAnn,Lee,0,100",
        "type,cash,VIP name\n0,100,Ann Lee",
    ] {
        assert_eq!(read_players(text).unwrap().value, clean, "{text}");
    }
}
