//! Whether a text has columns, and where a sheet's titles end and its guests begin.

use std::collections::BTreeMap;

use super::list::{MOST_CELLS, MOST_ROWS, Reading, TOO_LONG, shown};
use super::phrases::{could_be_name, is_plainly_a_name, is_surname_first};
use super::roles::heads_names;
use super::values::{Answer, amount, is_address, is_date, is_phone_number};
use super::vocabulary::{InTitle, title};
use crate::app::import::bounds::{DELIMITERS, MOST_COLUMNS};
use crate::app::import::rows::{Row, sheet_rows};
use crate::money::all_digits;
use crate::words::quoted;

/// A header is looked for no further down than this.
const EARLY_ROWS: usize = 20;

pub(super) struct Table<'a> {
    pub(super) above: &'a [Row],
    /// It is empty if the sheet has no header.
    pub(super) titles: &'a [String],
    pub(super) rows: Vec<&'a Row>,
    pub(super) width: usize,
}

impl<'a> Table<'a> {
    pub(super) fn of(rows: &'a [Row], reading: &mut Reading) -> Self {
        let early = &rows[..rows.len().min(EARLY_ROWS)];
        let widest = early.iter().map(|row| row.filled().len()).max().unwrap_or(0);
        let first_wide =
            early.iter().position(|row| row.filled().len() >= widest.div_ceil(2).max(2));
        // A poll has its dates over the answers, and nothing over the names.
        let header = known_header(early)
            .or_else(|| {
                first_wide?.checked_sub(1).filter(|&at| {
                    cell(&early[at], 0).is_empty() && !cell(&early[at + 1], 0).is_empty()
                })
            })
            .or_else(|| first_wide.filter(|&at| is_header(&early[at..], reading)));
        let (above, titles, below) = header.map_or((&rows[..0], &[][..], rows), |at| {
            (&rows[..at], &rows[at].cells, &rows[at + 1..])
        });
        let reach =
            |cells: &[String]| cells.iter().rposition(|it| !it.is_empty()).map_or(0, |at| at + 1);
        let width = below.iter().map(|row| reach(&row.cells)).fold(reach(titles), usize::max);
        let is_repeat = |row: &Row| row.cells[..reach(&row.cells)] == titles[..reach(titles)];
        // A survey's export has a second row of titles, which only says `Response`.
        let is_kind_of_answer = |text: &&str| {
            title(text).is_only(InTitle::Coming, &[]) && Answer::of(text) == Answer::Unknown
        };
        let has_subtitles = header.is_some()
            && below.first().is_some_and(|row| {
                cell(row, 0).is_empty() && row.filled().iter().all(is_kind_of_answer)
            });
        let below = &below[usize::from(has_subtitles)..];
        Self { above, titles, rows: below.iter().filter(|row| !is_repeat(row)).collect(), width }
    }

    pub(super) fn title(&self, column: usize) -> &'a str {
        self.titles.get(column).map_or("", String::as_str)
    }

    pub(super) fn label(&self, column: usize) -> String {
        Some(shown(self.title(column)))
            .filter(|it| !it.is_empty())
            .unwrap_or(format!("Column {}", column + 1))
    }
}

pub(super) fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

/// Whether a cell holds what no title would.
fn is_data(cell: &str) -> bool {
    is_address(cell)
        || is_phone_number(cell)
        || is_date(cell) && !could_be_name(cell)
        || !cell.contains(char::is_alphabetic) && amount(cell).is_some()
}

/// The first row with a title for names. A line above it may speak of names too, but has one cell.
pub(super) fn known_header(rows: &[Row]) -> Option<usize> {
    let is_one = |at: &usize| {
        let (filled, is_first) =
            (rows[*at].filled(), rows[..*at].iter().all(|row| row.filled().len() < 2));
        // "Ada, Ben, guest" is a list, whose last is somebody's plus-one.
        let is_sure = |(place, text): (usize, &&str)| {
            let is_word_for_guest = title(text).is_only(InTitle::Guest, &[])
                || title(text).is_only(InTitle::Attendee, &[]);
            heads_names(text)
                && (!is_word_for_guest || is_first && (place == 0 || known_titles(&rows[*at]) > 1))
        };
        filled.iter().enumerate().any(is_sure) && !filled.iter().any(|it| is_address(it))
    };
    let headers = (0..rows.len().min(EARLY_ROWS)).filter(is_one);
    let widest = rows.iter().take(EARLY_ROWS).map(|row| row.filled().len()).max().unwrap_or(0);
    // "Name:, Spring Gala" may stand above a far wider header.
    headers.min_by_key(|&at| (rows[at].filled().len() == 1, 3 * rows[at].filled().len() <= widest))
}

fn known_titles(row: &Row) -> usize {
    let is_known = |text: &&&str| {
        let title = title(text);
        title.is_plain() && title.number.is_none() && !title.is_only(InTitle::Filler, &[])
    };
    row.filled().iter().filter(is_known).count()
}

/// Whether the first of `rows` holds titles, although none is known as one for names.
fn is_header(rows: &[Row], reading: &mut Reading) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_value =
        |text: &str| is_data(text) || !matches!(Answer::of(text), Answer::Unknown | Answer::Blank);
    let column = |at: usize| below.iter().map(move |row| cell(row, at)).filter(|it| !it.is_empty());
    let filled = || first.cells.iter().enumerate().filter(|(_, text)| !text.is_empty());
    let stands_apart = filled()
        .any(|(at, text)| column(at).next().is_some() && column(at).all(is_data) && !is_data(text));
    let fits_in = filled().any(|(at, text)| {
        is_value(text) && column(at).any(is_value) || column(at).any(|it| it == text)
    });
    let heads_answers = filled()
        .any(|(at, text)| !is_value(text) && column(at).count() > 1 && column(at).all(is_value));
    match (stands_apart || heads_answers || known_titles(first) > 0 && !fits_in, fits_in) {
        (true, _) => !filled().any(|(_, text)| is_address(text)),
        (false, true) => false,
        (false, false) => {
            let question = format!(
                "Is line {}, {}, a row of titles?",
                first.line,
                quoted(&first.filled().join(", "))
            );
            reading.yes_or_no("titles", first.line, question).unwrap_or(true)
        }
    }
}

pub(super) fn bounded(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, &'static str> {
    let mut cells = 0;
    let fits = |(at, row): (usize, Row)| {
        cells += row.cells.len();
        let fits = at < MOST_ROWS && cells <= MOST_CELLS && row.cells.len() <= MOST_COLUMNS;
        fits.then_some(row).ok_or(TOO_LONG)
    };
    rows.enumerate().map(fits).collect()
}

/// The rows of a text that has columns.
pub(super) fn rows_of(text: &str) -> Option<Result<Vec<Row>, String>> {
    let rows = bounded(sheet_rows(text, delimiter_of(text)?)).map_err(String::from);
    let has_odd_quotes = text.matches('"').count() % 2 == 1;
    Some(rows.and_then(|rows| {
        match rows.iter().find(|row| has_odd_quotes && row.cells.iter().any(|it| it.contains('\n')))
        {
            Some(row) => Err(format!(
                "a quotation mark on or after line {} is never closed; delete it",
                row.line
            )),
            None => Ok(rows),
        }
    }))
}

/// A text is a sheet if it has a header, or if its lines agree on their columns.
fn delimiter_of(text: &str) -> Option<u8> {
    let early = |delimiter| {
        let narrow = sheet_rows(text, delimiter).take_while(|row| row.cells.len() <= MOST_COLUMNS);
        narrow.take(EARLY_ROWS).collect::<Vec<_>>()
    };
    let header_width = |delimiter| {
        let rows = early(delimiter);
        known_header(&rows).map_or(0, |at| rows[at].cells.len())
    };
    let present = || DELIMITERS.into_iter().rev().filter(|&it| text.contains(char::from(it)));
    let headed =
        present().map(|it| (header_width(it), it)).filter(|it| it.0 > 1).max_by_key(|it| it.0);
    headed.map(|it| it.1).or_else(|| present().find(|&it| has_columns(text, it, &early(it))))
}

fn has_columns(text: &str, delimiter: u8, rows: &[Row]) -> bool {
    let mut by_width = BTreeMap::<_, Vec<_>>::new();
    rows.iter().for_each(|row| by_width.entry(row.cells.len()).or_default().push(row));
    let Some((width, even)) = by_width.into_iter().max_by_key(|(_, rows)| rows.len()) else {
        return false;
    };
    // People type a space after a comma, and programs do not.
    let (mark, spaced) = (char::from(delimiter), format!("{} ", char::from(delimiter)));
    let is_typed =
        delimiter != b'\t' && 2 * text.matches(&spaced).count() > text.matches(mark).count();
    let holds_data = |at: usize| {
        even.iter().skip(1).all(|row| {
            is_data(&row.cells[at])
                || Answer::of(&row.cells[at]) != Answer::Unknown
                    && at > 0
                    && !row.cells[at].is_empty()
        })
    };
    let lines = || even.iter().map(|row| row.cells.join(", "));
    let is_prose = lines().any(|it| it.contains(": ") || it.contains('<'))
        || lines().skip(1).all(|it| is_surname_first(&it) || it.contains(" and "));
    let is_regular = even.len() + 1
        >= rows.len() - rows.iter().take_while(|it| it.cells.len() == 1).count()
        && !lines().any(|it| it.contains('<'));
    let is_wide = 2 * rows.iter().filter(|row| row.cells.len() > 1).count() > rows.len();
    let is_full_name = |it: &String| it.contains(' ') && is_plainly_a_name(it);
    let is_all_names = rows.iter().all(|row| row.cells.iter().all(is_full_name));
    // Rows may stop short of their titles.
    let could_have_titles = rows.iter().all(|row| row.cells.len() <= rows[0].cells.len());
    let is_sheet = !is_typed && even.len() > 1
        || is_regular && even.len() > 1 && (0..width).any(holds_data)
        || (is_regular || could_have_titles) && rows.len() > 2 && !is_prose && !is_all_names;
    // A word processor puts a tab after each bullet or number.
    let is_itemised = width == 2 && even.iter().all(|row| is_item_mark(&row.cells[0]));
    width > 1 && is_wide && is_sheet && !is_itemised
}

fn is_item_mark(cell: &str) -> bool {
    let is_number = cell.strip_suffix(['.', ')']).is_some_and(all_digits);
    is_number || cell == "o" || cell.chars().count() == 1 && !cell.contains(char::is_alphanumeric)
}
