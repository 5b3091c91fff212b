//! The sample files, and further lists of each kind.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use super::*;

fn inputs() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/inputs")
}

#[test]
fn every_sample_gives_its_names_with_no_question_and_no_address() {
    let folder = inputs().join("guests");
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len() + 1, fs::read_dir(&folder).unwrap().count());
    for (file, names) in expected.as_object().unwrap() {
        let list = read(fs::read(folder.join(file)).unwrap()).unwrap();
        let read: Value = list.guests.iter().map(|guest| guest.name.as_str()).collect();
        assert_eq!((&read, questions_in(&list)), (names, String::new()), "{file}");
        let json = serde_json::to_string(&list).unwrap();
        assert!(!json.contains('@') && !json.contains("555"), "{json}");
    }
}

/// In its file, a case is `=== title`, the list, any `answer: FLAG VALUE`, and `gives: NAMES`.
struct Case {
    title: String,
    list: String,
    answers: Vec<String>,
    names: String,
}

fn cases(file: &str) -> Vec<Case> {
    let text = fs::read_to_string(inputs().join("guest-kinds").join(file)).unwrap();
    let case = |text: &str| {
        let ((title, rest), (_, names)) =
            (text.split_once('\n').unwrap(), text.rsplit_once("\ngives: ").unwrap());
        let mut parts =
            rest.rsplit_once("\ngives: ").unwrap().0.split("\nanswer: ").map(String::from);
        Case {
            title: title.into(),
            list: parts.next().unwrap(),
            answers: parts.collect(),
            names: names.trim().into(),
        }
    };
    text.split("\n=== ").skip(1).map(case).collect()
}

/// A question must be put just where the case has answers, and each must be one that was offered.
fn fault_in(case: &Case, text: &str) -> Option<String> {
    let mut given = Vec::new();
    loop {
        let list = match read_with(text, &given) {
            Ok(list) => list,
            Err(why) => return Some(format!("{}: {why}", case.title)),
        };
        let offered = list.questions.iter().flat_map(|it| &it.answers).flat_map(|it| &it.flags);
        let offered: Vec<_> = offered.map(|(flag, value)| format!("{flag} {value}")).collect();
        let next: Vec<_> = case
            .answers
            .iter()
            .filter(|it| offered.contains(it) && !given.contains(&it.as_str()))
            .collect();
        if next.is_empty() {
            let is_right = list.questions.is_empty()
                && given.len() == case.answers.len()
                && names_in(&list) == case.names;
            return (!is_right).then(|| {
                format!(
                    "{}: {} after {given:?}. {} {:?}",
                    case.title,
                    names_in(&list),
                    questions_in(&list),
                    list.roles
                )
            });
        }
        given.extend(next.into_iter().map(String::as_str));
    }
}

#[test]
fn further_lists_are_read_rightly_or_asked_about() {
    let all: Vec<_> = ["sheets.txt", "typed.txt"].into_iter().flat_map(cases).collect();
    let faults: Vec<_> = all.iter().filter_map(|case| fault_in(case, &case.list)).collect();
    assert!(all.len() > 70 && faults.is_empty(), "{}", faults.join("\n"));
    let asked = all.iter().filter(|it| !it.answers.is_empty()).count();
    assert!(10 * asked <= all.len(), "{asked} of {} lists need a question", all.len());
}

#[test]
fn a_list_that_could_mean_two_things_is_asked_about() {
    let all = cases("doubts.txt");
    let faults: Vec<_> = all.iter().filter_map(|case| fault_in(case, &case.list)).collect();
    assert!(all.iter().all(|it| !it.answers.is_empty()));
    assert!(all.len() > 20 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_sheet_reads_alike_however_a_spreadsheet_saves_it() {
    let mut faults = Vec::new();
    for case in cases("sheets.txt") {
        let first_line = case.list.lines().next().unwrap();
        let delimiter = *b";\t,".iter().find(|&&it| first_line.contains(char::from(it))).unwrap();
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(case.list.as_bytes());
        let rows: Vec<_> = reader.into_records().map(Result::unwrap).collect();
        for (delimiter, quotes, padding) in [
            (b';', csv::QuoteStyle::Necessary, 0),
            (b'\t', csv::QuoteStyle::Necessary, 3),
            (b',', csv::QuoteStyle::Always, 1),
        ] {
            let mut writer = csv::WriterBuilder::new();
            let mut writer = writer
                .delimiter(delimiter)
                .quote_style(quotes)
                .terminator(csv::Terminator::CRLF)
                .flexible(true)
                .from_writer(Vec::new());
            rows.iter()
                .for_each(|row| writer.write_record(row.iter().chain(vec![""; padding])).unwrap());
            faults
                .extend(fault_in(&case, &String::from_utf8(writer.into_inner().unwrap()).unwrap()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
