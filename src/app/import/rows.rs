//! From text to rows of words, whether it was typed or saved from a spreadsheet.

use super::bounds::{DELIMITERS, MOST_COLUMNS, has_huge_row};
use super::findings::Findings;
use super::text::decode;
use super::{Faults, UserFile};
use crate::{Money, MoneyError};

/// What a failed formula leaves in a cell. These begin like comments, but hide a record.
const SHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
/// Empty cells kept at the end of a row. A sheet may pad each row to thousands.
const MOST_PADDING: usize = 16;
/// More lines than this above the data are no title, but data in the wrong form.
pub(super) const MOST_TITLE_LINES: usize = 8;

/// A line that is neither blank nor a comment. A typed line is one cell.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// Rows are made as they are needed, so that a file past a limit is refused quickly.
pub(super) type Rows<'a> = Box<dyn Iterator<Item = Row> + 'a>;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    /// Its cell, if the row is a sheet's.
    pub(super) cell: Option<usize>,
}

impl Row {
    pub(super) fn words(&self) -> Vec<Word<'_>> {
        let in_sheet = self.cells.len() > 1;
        let mut words = Vec::new();
        for (index, content) in self.cells.iter().enumerate() {
            let word = |text| Word { text, cell: in_sheet.then_some(index) };
            // A spreadsheet groups thousands with a no-break space; a plain one parts two fields.
            if in_sheet
                && is_amount(content)
                && (!content.contains(' ') || content.matches('$').count() == 1)
            {
                words.push(word(content.as_str()));
            } else {
                words.extend(content.split_whitespace().map(word));
            }
        }
        words
    }

    /// The cells that are not empty.
    pub(super) fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    /// The cells in `columns`, such as a first and a last name, as one text.
    pub(super) fn joined(&self, columns: &[usize]) -> String {
        let cells = columns.iter().filter_map(|&at| Some(self.cells.get(at)?.as_str()));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn text(&self) -> String {
        spell(&self.words())
    }
}

pub(super) fn spell(words: &[Word<'_>]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// Whether `text` is meant as an amount, even if it is a wrong one.
pub(super) fn is_amount(text: &str) -> bool {
    text.parse::<Money>() != Err(MoneyError::NotAnAmount)
}

/// The file's rows. It is a sheet if some delimiter gives an early row that `is_sheet_row` knows.
///
/// Counting delimiters would not do, since typed files have commas in `$1,000` and in names.
pub(super) fn rows<'a>(text: &'a str, is_sheet_row: impl Fn(&Row) -> bool) -> Rows<'a> {
    let fits = |&delimiter: &u8| {
        let mut early = sheet_rows(text, delimiter).take(MOST_TITLE_LINES + 2);
        early.any(|row| row.cells.len() > 1 && is_sheet_row(&row))
    };
    match DELIMITERS.into_iter().filter(|&it| text.contains(char::from(it))).find(fits) {
        Some(delimiter) => Box::new(sheet_rows(text, delimiter)),
        None => {
            let row = |(line, text): (usize, &str)| {
                let before_comment = text.split(" # ").next().unwrap_or_default();
                Row { line, cells: vec![tidy(before_comment)] }
            };
            Box::new((1..).zip(text.lines()).map(row).filter(has_content))
        }
    }
}

pub(super) fn sheet_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    // The text is UTF-8 in memory and rows may be ragged, which leaves no way to fail.
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let row = move |record: csv::StringRecord| {
        // A record's position is that of the blank lines before it.
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte(), at.line()));
        let blanks = text.bytes().skip(start as usize).take_while(|&byte| byte == b'\n').count();
        let padding = record.iter().rev().take_while(|cell| cell.is_empty()).count();
        let kept = record.len() - padding.saturating_sub(MOST_PADDING);
        Row { line: line as usize + blanks, cells: record.iter().take(kept).map(tidy).collect() }
    };
    records.map(row).filter(has_content)
}

/// Drops outer spaces and quotes, and the marks that make a spreadsheet keep digits as text.
pub(super) fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let enclosed = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    let inner = [("\"", '"'), ("=\"", '"'), ("“", '”')].into_iter().find_map(enclosed);
    let inner = inner.filter(|inner| !inner.contains('"'));
    let digits = cell.strip_prefix('\'').filter(|rest| is_amount(rest));
    inner.or(digits).unwrap_or(cell).trim().to_owned()
}

fn has_content(row: &Row) -> bool {
    row.cells.iter().any(|cell| !cell.is_empty())
}

/// A list's text, ready to be split into rows.
pub(super) fn text_of(file: &UserFile) -> Result<String, Faults> {
    bounded_text(file, without_comments(&decode(file)?))
}

pub(super) fn bounded_text(file: &UserFile, text: String) -> Result<String, Faults> {
    if has_huge_row(&text) {
        return Err(Faults::whole_file(
            &file.name,
            "the limit for one row is 600,000 cells or words",
        ));
    }
    Ok(text)
}

/// Comments go before cells are split, or a quote in one would swallow the lines after it.
fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| {
        let heads_row_numbers =
            line.as_bytes().get(1).is_some_and(|next| DELIMITERS.contains(next))
                && ["name", "cash"].iter().any(|title| line.to_lowercase().contains(title));
        let is_error = SHEET_ERRORS.iter().any(|error| line.starts_with(error));
        line.starts_with("\"# ") || (line.starts_with('#') && !is_error && !heads_row_numbers)
    };
    let mut kept = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        kept.extend([if is_comment(line.trim_start()) { "" } else { line }, "\n"]);
    }
    kept
}

/// Skips the titles above the data, with a notice for each.
pub(super) fn skip_titles<'a>(
    rows: Rows<'a>,
    findings: &mut Findings<'_>,
    is_data: impl Fn(&Row) -> bool,
) -> Rows<'a> {
    let mut rows = rows.peekable();
    let is_title = |row: &Row| {
        row.cells.len() <= MOST_COLUMNS
            && !is_data(row)
            && !row.words().get(1).is_some_and(|second| is_amount(second.text))
            && !row.text().contains(char::is_control)
    };
    let mut titles = Vec::new();
    while titles.len() <= MOST_TITLE_LINES {
        let Some(title) = rows.next_if(is_title) else { break };
        titles.push(title);
    }
    // With no data under it, only one line of plain words can be a title.
    let stands_alone = matches!(&titles[..], [only] if !only.text().contains(char::is_numeric));
    if titles.len() <= MOST_TITLE_LINES && (stands_alone || rows.peek().is_some()) {
        for title in titles.drain(..) {
            findings.skipped_title(title.line, &title.text(), None);
        }
    }
    Box::new(titles.into_iter().chain(rows))
}
