//! A party's guest list: a name a line, all on one line, a sheet with a header, or a players file.

use super::bounds::MOST_COLUMNS;
use super::findings::Findings;
use super::name_columns::name_columns;
use super::rows::{MOST_TITLE_LINES, Row, rows, text_of};
use super::{Faults, Loaded, UserFile, players};
use crate::bunco::party::limits::MOST_GUESTS;
use crate::bunco::party::refusal::Refusal;
use crate::casino::player::Entrant;
use crate::name::Name;
use crate::roulette::seat::PlayerId;
use crate::words::quoted;

/// Enough to find a header under a title, and to know that a list is too long.
const MOST_ROWS: usize = 4 * MOST_GUESTS;

pub(crate) fn guests(file: &UserFile) -> Result<Loaded<Vec<Name>>, Faults> {
    let mut findings = Findings::on(file);
    let written = match from_players_file(file) {
        Some(names) => names,
        None => entries(&text_of(file)?, &mut findings),
    };
    let mut names: Vec<Name> = Vec::new();
    for (line, text) in written {
        let Some(name) = findings.check(line, &text, text.parse::<Name>()) else { continue };
        if name.as_str().eq_ignore_ascii_case("guest") {
            findings.notice(line, format!("read {} as a name, not a header", quoted(&text)));
        }
        if names.iter().any(|earlier| earlier.matches(&name)) {
            findings.fault(line, &text, "a duplicate name; add an initial to tell them apart");
        } else if names.len() == MOST_GUESTS {
            findings.fault(line, &text, Refusal::TooManyGuests);
            break;
        }
        names.push(name);
        if findings.gave_up() {
            break;
        }
    }
    findings.conclude(names)
}

fn from_players_file(file: &UserFile) -> Option<Vec<(usize, String)>> {
    let entrants = players(file).ok().filter(|loaded| !loaded.value.is_empty())?.value;
    let named = |(number, it): (usize, &Entrant)| (number, it.profile.shown_name(PlayerId(number)));
    Some((1..).zip(&entrants).map(named).collect())
}

/// Each name as written, with its line.
fn entries(text: &str, findings: &mut Findings<'_>) -> Vec<(usize, String)> {
    let is_narrow = |row: &Row| {
        let fits = row.cells.len() <= MOST_COLUMNS;
        if !fits {
            findings.fault(row.line, &row.cells[0], "the limit for a row of guests is 1,000 cells");
        }
        fits
    };
    let (trimmings, all): (Vec<Row>, _) =
        rows(text, |_| true).take(MOST_ROWS).take_while(is_narrow).partition(is_trimming);
    for row in trimmings {
        findings.notice(row.line, format!("skipped {} as no name", quoted(&row.text())));
    }
    let header = find_header(&all);
    let titles = header.unwrap_or_else(|| all.iter().take_while(|row| is_title(row)).count());
    for title in &all[..titles] {
        findings.skipped_title(title.line, &title.text());
    }
    match &all[titles..] {
        [first, data @ ..] if header.is_some() => under_header(first, data, findings),
        [only] => worded(only).iter().map(|cell| (only.line, unbulleted(cell).into())).collect(),
        data => data.iter().map(|row| one_name(row.line, &worded(row), findings)).collect(),
    }
}

fn under_header(header: &Row, data: &[Row], findings: &mut Findings<'_>) -> Vec<(usize, String)> {
    let columns = name_columns(&header.cells);
    for (_, title) in (0..).zip(&header.cells).filter(|(at, _)| !columns.contains(at)) {
        findings.ignored_column(header.line, title);
    }
    data.iter().map(|row| one_name(row.line, &[&row.joined(&columns)], findings)).collect()
}

/// The cells that are more than a row's number.
fn worded(row: &Row) -> Vec<&str> {
    let has_letter = |cell: &&str| cell.contains(|c: char| !c.is_ascii_digit() && c != '.');
    row.filled().into_iter().filter(has_letter).collect()
}

fn one_name(line: usize, cells: &[&str], findings: &mut Findings<'_>) -> (usize, String) {
    let name = unbulleted(&cells.join(" ")).to_owned();
    if name.contains('\n') {
        findings.fault(line, &name, "a quote opens here and is not closed on this line");
    } else if cells.len() > 1 {
        findings
            .notice(line, format!("read {} as one name; give each guest a line", quoted(&name)));
    }
    (line, name)
}

fn find_header(all: &[Row]) -> Option<usize> {
    let is_header = |&at: &usize| {
        let (row, columns) = (&all[at], name_columns(&all[at].cells));
        // `Guest` may be someone's plus-one, so it must stand where a header would.
        let heads_a_list =
            at + 1 < all.len() && (row.filled().len() > 1 || all[..at].iter().all(is_title));
        !columns.is_empty() && (heads_a_list || !row.joined(&columns).eq_ignore_ascii_case("guest"))
    };
    let early = 0..all.len().min(MOST_TITLE_LINES + 1);
    // A title may speak of names too, but only a header has several cells.
    early.filter(is_header).min_by_key(|&at| all[at].filled().len() == 1)
}

fn is_title(row: &Row) -> bool {
    let text = row.text().to_lowercase();
    text.ends_with(':')
        || text.starts_with("sep=")
        || ["bunco", "guest list"].iter().any(|word| text.contains(word))
}

/// A sheet's total, or a rule or fence that was pasted with the list.
fn is_trimming(row: &Row) -> bool {
    let text = row.text().to_lowercase();
    matches!(text.split([' ', ':']).next(), Some("total" | "totals"))
        || text.starts_with("```")
        || text.chars().all(|c| matches!(c, '-' | '=' | '_' | ' '))
}

/// Drops the `1.` or `-` of a pasted list.
fn unbulleted(text: &str) -> &str {
    let is_bullet = |word: &str| {
        let number = word.strip_suffix(['.', ')']);
        matches!(word, "-" | "*" | "•") || number.is_some_and(crate::money::all_digits)
    };
    text.split_once(char::is_whitespace)
        .filter(|(first, _)| is_bullet(first))
        .map_or(text, |(_, rest)| rest)
}
