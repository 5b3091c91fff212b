//! A guest list in any form that a host has. What is not taken as a guest is listed, with why, and
//! what is in doubt is asked.
//!
//! A sheet is read in two steps: `roles` gives each column a role, and `sheet` makes the guests.

mod choices;
mod disagreements;
mod headings;
mod list;
mod newcomers;
mod party;
mod phrases;
mod roles;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod tickets;
mod typed;
mod values;
mod vcard;
mod vocabulary;
mod workbook;

use choices::Offer;
use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1252};
use list::{Booking, Reading, shown};
use workbook::Worksheet;

use super::rows::bounded_text;
use super::{Faults, UserFile, decode, players};
use crate::words::{counted, quoted};

pub(crate) use choices::Choices;
pub(crate) use list::GuestList;
pub(crate) use newcomers::Tonight;
pub(crate) use tickets::Held;

/// How the text of files begins that hold no list as they stand.
const OTHER_FORMS: [(&str, &[&str]); 3] = [
    (
        "a web page or XML; open it in a spreadsheet, and save it as CSV",
        &["<!doctype", "<html", "<table", "<?xml"],
    ),
    ("JSON; export the list as CSV or xlsx", &["{", "[{", "[\"", "[\n"]),
    ("a calendar; export its guests as CSV, or paste their names", &["begin:vcalendar"]),
];

pub(crate) fn guests(file: &UserFile, choices: &Choices) -> Result<GuestList, Faults> {
    let mut reading = Reading::new(choices);
    let outcome = match workbook::sheets(&file.bytes) {
        Some(sheets) => sheets.and_then(|it| read_workbook(&it, &mut reading)),
        None if choices.roles.is_empty() && read_players_file(file, &mut reading) => Ok(()),
        None => read_text(&bounded_text(file, decode(file)?)?, &mut reading),
    };
    if outcome.is_ok() && is_central_european(file, &mut reading) {
        let text = WINDOWS_1250.decode(&file.bytes).0.into_owned();
        return guests(&UserFile::new(&file.name, text), choices);
    }
    outcome.and_then(|()| reading.finish()).map_err(|why| Faults::whole_file(&file.name, why))
}

/// Excel saves Polish in an encoding that is taken for the Western one, so only the host can tell.
fn is_central_european(file: &UserFile, reading: &mut Reading) -> bool {
    let is_older_text = reading.list.sheets.is_empty()
        && Encoding::for_bom(&file.bytes).is_none()
        && str::from_utf8(&file.bytes).is_err();
    let Some(name) = reading.list.garbled_name().filter(|_| is_older_text) else { return false };
    let bytes = WINDOWS_1252.encode(name).0;
    let question =
        format!("Should {} read {}?", quoted(name), quoted(&WINDOWS_1250.decode(&bytes).0));
    reading.yes_or_no("letters", 1, question) == Some(true)
}

fn read_players_file(file: &UserFile, reading: &mut Reading) -> bool {
    let Some(loaded) = players(file).ok().filter(|it| !it.value.is_empty()) else { return false };
    reading.list.notify("This is a players file. Only its names are read here.".into());
    for (number, entrant) in (1..).zip(&loaded.value) {
        let name =
            entrant.profile.name().map_or_else(|| format!("Guest {number}"), ToString::to_string);
        reading.add(&Booking::on(number), &name, 0);
    }
    true
}

fn read_text(text: &str, reading: &mut Reading) -> Result<(), String> {
    let start = text.trim_start().chars().take(20).collect::<String>().to_lowercase();
    if let Some((what, _)) =
        OTHER_FORMS.iter().find(|(_, marks)| marks.iter().any(|it| start.starts_with(it)))
    {
        return Err(format!("this is {what}"));
    }
    if vcard::is_one(text) {
        vcard::read(text, reading);
        return Ok(());
    }
    match table::rows_of(text) {
        Some(rows) => sheet::read(&rows?, reading),
        None => typed::read(&table::bounded(typed::lines(text))?, reading),
    }
}

/// Reads the sheet that the host has chosen, or else the one with a column of names.
fn read_workbook(sheets: &[Worksheet], reading: &mut Reading) -> Result<(), String> {
    let headed: Vec<_> =
        (0..sheets.len()).filter(|&at| table::known_header(&sheets[at].rows).is_some()).collect();
    let at = reading.choices.sheet.or(headed.first().copied()).unwrap_or(0);
    let Some(Worksheet { name, rows, hidden_rows }) = sheets.get(at) else {
        return Err(format!(
            "there is no sheet {}; this workbook has {} with anything in it",
            at + 1,
            sheets.len()
        ));
    };
    reading.list.sheets = sheets.iter().map(|it| shown(&it.name)).collect();
    reading.list.sheet = Some(at + 1);
    if reading.choices.sheet.is_none() && sheets.len() > 1 {
        let offer = |at: usize| Offer {
            label: shown(&sheets[at].name),
            flags: vec![("sheet", (at + 1).to_string())],
        };
        let has_rival = (0..sheets.len()).any(|it| it != at && lists_people(&sheets[it]));
        if headed.len() == 1 && !has_rival {
            reading.list.notify(format!("Only the sheet called {} was read.", shown(name)));
        } else {
            let offers = (0..sheets.len()).map(offer).collect();
            reading.ask("Which sheet has the guests?".into(), offers);
        }
    }
    if *hidden_rows > 0 {
        let hidden = counted(*hidden_rows, "hidden row");
        reading.list.notify(format!(
            "The sheet has {hidden}, read like the others. Delete any who are not coming."
        ));
    }
    let outcome = sheet::read(rows, reading);
    if let (Err(why), [_, _, ..]) = (&outcome, sheets) {
        // The host must still be able to pick another sheet.
        reading.list.guests.clear();
        reading.list.notify(format!("In the sheet called {}, {why}.", shown(name)));
        return Ok(());
    }
    outcome
}

/// Whether its first rows have several full names, with or without a title over them.
fn lists_people(sheet: &Worksheet) -> bool {
    let is_name = |it: &String| it.contains(' ') && phrases::is_plainly_a_name(it);
    sheet.rows.iter().take(20).filter(|row| row.cells.iter().any(is_name)).count() > 1
}
