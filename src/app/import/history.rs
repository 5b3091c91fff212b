//! Recorded spins: a list of pockets, or a column of a sheet.

use std::num::NonZeroUsize;

use super::bounds::MOST_COLUMNS;
use super::findings::Findings;
use super::rows::{MOST_TITLE_LINES, Row, rows, text_of};
use super::{Faults, Loaded, UserFile};
use crate::analysis::simulator::MOST_SPINS;
use crate::roulette::{Model, NotationError, Pocket};
use crate::words::{counted, listed, quoted};

const SURE_HEADINGS: [&str; 4] = ["pocket", "winning number", "winning no", "winning num"];
/// Likeliest first. These may stand over a count of the rows instead. The last often does, so it settles no doubt.
const DOUBTFUL_HEADINGS: [&str; 6] = ["ball", "number", "numbers", "result", "outcome", "spin"];
/// Lines of one length with fewer pockets than this may be the columns of a sheet.
const FEWEST_IN_A_LIST: usize = 4;
const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '-'];
const ONE_OR_TWO: &str =
    "is this one spin or two? Part all the spins with commas, or all with spaces";
/// Enough rows to tell what a column holds.
const EARLY_ROWS: usize = 50;
/// Fewer spins than this may well miss a pocket by chance.
const SURE_TO_HIT_ALL: usize = 200;

/// `column` is counted from 1, and settles any doubt.
pub(crate) fn history(
    file: &UserFile,
    model: &Model,
    column: Option<NonZeroUsize>,
) -> Result<Loaded<Vec<Pocket>>, Faults> {
    let text = text_of(file)?;
    let refusal = |cause: &str| Faults::whole_file(&file.name, cause);
    let has_pocket = |row: &Row| row.cells.iter().any(|cell| pocket_in(cell).is_ok());
    let mut findings = Findings::on(file);
    let mut rows = rows(&text, has_pocket).map(parted_at_spaces).peekable();
    let titles: Vec<Row> =
        std::iter::from_fn(|| rows.next_if(is_title)).take(MOST_TITLE_LINES).collect();
    let early: Vec<Row> = rows.by_ref().take(EARLY_ROWS).collect();
    if early.is_empty() {
        let last = titles.last().map(|it| format!(", as {} is no pocket", quoted(&it.text())));
        let why = format!("there are no spins here{}", last.unwrap_or_default());
        return Err(refusal(&format!("{why}; list only the pockets, such as 17, 0, 32")));
    }
    let sheet = Sheet { header: titles.last().filter(|it| it.filled().len() > 1), early: &early };
    let column = match column {
        Some(column) => Some(sheet.check_has(column).map_err(|why| refusal(&why))?),
        None if sheet.is_list() => {
            let length = early[0].filled().len();
            if length > 1 && early.len() > 1 && early.iter().all(|row| row.filled().len() == length)
            {
                findings.notice(
                    early[0].line,
                    "read every number as a spin; if these are columns, give --column",
                );
            }
            None
        }
        None => {
            let column = sheet.column().map_err(|why| refusal(&why))?;
            if !sheet.is_headed(column, &["pocket"]) {
                findings
                    .notice(early[0].line, format!("read the pockets from column {}", column + 1));
            }
            Some(column)
        }
    };
    let is_heading = |cell: &String| {
        [&SURE_HEADINGS[..], &DOUBTFUL_HEADINGS].concat().contains(&plain(cell).as_str())
    };
    for title in titles.iter().filter(|title| !title.cells.iter().any(is_heading)) {
        let text = title.text();
        let has_spin = column.is_none() && text.split(SEPARATORS).any(|it| pocket_in(it).is_ok());
        let doubt = has_spin.then_some("if it holds spins, take the other words out");
        findings.skipped_title(title.line, &text, doubt);
    }

    let has_double_zero = model.wheel().has(Pocket::DOUBLE_ZERO);
    let or_double_zero = if has_double_zero { ", or 00" } else { "" };
    let (mut pockets, mut numbered, mut first_numbered) = (Vec::new(), 0, None);
    for row in early.into_iter().chain(rows) {
        let cells =
            column.map_or(row.filled(), |at| vec![row.cells.get(at).map_or("", String::as_str)]);
        for cell in cells {
            match pocket_in(cell) {
                Ok(pocket) if model.ball(pocket).is_some() => {
                    pockets.push(pocket);
                    if is_numbered(cell) {
                        numbered += 1;
                        first_numbered.get_or_insert_with(|| (row.line, cell.to_owned()));
                    }
                }
                _ if findings.gave_up() => break,
                wrong => {
                    let cause = match wrong {
                        Ok(pocket) => {
                            format!("{} has no {pocket}; try another --model", model.id())
                        }
                        Err(_) if column.is_none() && is_several(cell) => ONE_OR_TWO.into(),
                        Err(_) => {
                            format!("this is no pocket; give a number from 0 to 36{or_double_zero}")
                        }
                    };
                    findings.fault(
                        row.line,
                        &column.map_or(cell.to_owned(), |_| row.text()),
                        cause,
                    );
                }
            }
        }
        if pockets.len() as u64 > MOST_SPINS {
            return Err(refusal("the limit for a history is 1,000,000 spins"));
        }
        if findings.gave_up() {
            break;
        }
    }
    if let Some((line, cell)) = first_numbered.filter(|_| 2 * numbered <= pockets.len()) {
        findings.fault(line, &cell, ONE_OR_TWO);
    }
    let mut loaded = findings.conclude(pockets)?;
    let lacks_double_zero = has_double_zero && !loaded.value.contains(&Pocket::DOUBLE_ZERO);
    if lacks_double_zero && loaded.value.len() >= SURE_TO_HIT_ALL {
        loaded.notices.push(format!(
            "{}: there is no 00 in {}. A spreadsheet may have made each into 0, or the wheel may \
             have only one zero.",
            file.name,
            counted(loaded.value.len() as u64, "spin"),
        ));
    }
    Ok(loaded)
}

fn is_colour(word: &str) -> bool {
    ["red", "black", "green"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Such as `3.`, `3:` or a time.
fn is_label(word: &str) -> bool {
    word.contains(':') || word.ends_with(['.', ')'])
}

/// A cell may also give the colour, as in `Red 17` or `17R`, or a label or a time, as in `Spin 3: 17`.
/// It may have a list's brackets, or be a spreadsheet's `17.0`.
fn pocket_in(cell: &str) -> Result<Pocket, NotationError> {
    let words: Vec<_> = cell.split_whitespace().filter(|word| !is_colour(word)).collect();
    let number = match &words[..] {
        [label @ .., last] if is_one_label(label) => (*last).to_owned(),
        _ => words.join(" "),
    };
    let number = number.trim_matches(['[', ']', '(', ')', '"', '\'', '.']);
    let number = number.strip_suffix(['R', 'B', 'G', 'r', 'b', 'g']).unwrap_or(number);
    number.strip_suffix(".0").or(number.strip_suffix(".00")).unwrap_or(number).parse()
}

/// Whether words such as `Table 2 spin 3:` lead up to one spin, and hide no other.
fn is_one_label(words: &[&str]) -> bool {
    let is_spin =
        |at: usize| words[at].parse::<Pocket>().is_ok() && (at == 0 || !is_words(words[at - 1]));
    words.last().is_some_and(|it| is_label(it))
        && words.iter().filter(|it| it.ends_with('.') && !is_words(it)).count() < 2
        && !(0..words.len()).any(is_spin)
}

fn is_words(text: &str) -> bool {
    text.chars().filter(|it| it.is_alphabetic()).count() > 2
}

/// A mistyped first spin, such as `1O`, must not pass for one.
fn is_title(row: &Row) -> bool {
    row.cells.iter().any(|it| is_words(it)) && row.cells.iter().all(|it| pocket_in(it).is_err())
}

/// A typed line of several numbers has a cell for each, so that a slip among them can be named.
fn parted_at_spaces(row: Row) -> Row {
    let [only] = &row.cells[..] else { return row };
    let words = with_their_labels(
        only.split(SEPARATORS).filter(|it| !it.is_empty() && !is_colour(it)).collect(),
    );
    let slips: Vec<_> = words.iter().filter(|it| pocket_in(it).is_err()).collect();
    let is_numbers = 2 * slips.len() < words.len() && !slips.iter().any(|it| is_words(it));
    if is_numbers && pocket_in(only).is_err() && !only.starts_with('-') {
        Row { line: row.line, cells: words }
    } else {
        row
    }
}

/// Keeps each `Spin 3:` or `3.` with its spin. Several in a row are spins with full stops.
fn with_their_labels(words: Vec<&str>) -> Vec<String> {
    let has_labels = !words.windows(2).any(|pair| pair.iter().all(|it| is_label(it)));
    let leads_to = |word: &&str, next: &&str| is_label(word) || is_words(word) && is_label(next);
    words.chunk_by(|word, next| has_labels && leads_to(word, next)).map(|it| it.join(" ")).collect()
}

/// As `5. 4` is, which may as well be two spins with a slip between them.
fn is_numbered(cell: &str) -> bool {
    let words: Vec<_> = cell.split_whitespace().filter(|word| !is_colour(word)).collect();
    let is_count = |word: &str| word.trim_end_matches(['.', ':', ')']).parse::<u64>().is_ok();
    matches!(words[..], [label, _] if is_count(label))
}

/// As `3 6` is among commas, which may lack a comma or have a space too many.
fn is_several(cell: &str) -> bool {
    cell.split_whitespace().filter(|it| pocket_in(it).is_ok()).count() > 1
}

fn plain(heading: &str) -> String {
    heading.to_lowercase().replace('_', " ").trim_end_matches(['.', '#', ':', ' ']).to_owned()
}

struct Sheet<'a> {
    header: Option<&'a Row>,
    early: &'a [Row],
}

impl Sheet<'_> {
    fn width(&self) -> usize {
        self.early.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The index of a column that was asked for.
    fn check_has(&self, column: NonZeroUsize) -> Result<usize, String> {
        let width = self.width();
        if column.get() > width {
            let there_are = counted(width as u64, "column");
            return Err(format!(
                "there is no column {column}, as this has {there_are}; change --column, or leave it out"
            ));
        }
        if width > 1 && self.early.len() == 1 && self.header.is_none() {
            return Err("one line of spins has no columns; leave out --column".into());
        }
        Ok(column.get() - 1)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &String> {
        self.early.iter().filter_map(move |row| row.cells.get(column))
    }

    fn is_headed(&self, column: usize, headings: &[&str]) -> bool {
        self.header
            .and_then(|it| it.cells.get(column))
            .is_some_and(|it| headings.contains(&plain(it).as_str()))
    }

    /// A count may skip a spin, or start again.
    fn counts_rows(&self, column: usize) -> bool {
        let numbers: Vec<i64> = self.cells(column).flat_map(|cell| cell.parse()).collect();
        let steps =
            |by: i64| numbers.windows(2).filter(|it| it[0].checked_add(by) == Some(it[1])).count();
        numbers.len() > 1 && 2 * steps(1).max(steps(-1)) >= numbers.len()
    }

    /// Whether every cell is a spin, line after line.
    fn is_list(&self) -> bool {
        let lengths: Vec<_> = self.early.iter().map(|row| row.filled().len()).collect();
        // A scoreboard has a column for each colour.
        if lengths.iter().all(|&it| it == 1) || lengths.len() == 1 && self.header.is_none() {
            return true;
        }
        let cells = self.early.iter().flat_map(Row::filled);
        // A slip among the pockets is then named, but a column of anything else makes a sheet.
        let others: Vec<_> = cells.filter(|cell| pocket_in(cell).is_err()).collect();
        let is_pockets =
            2 * others.len() < lengths.len() || matches!(others[..], [slip] if !is_words(slip));
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let shortest = lengths.iter().copied().min().unwrap_or(0);
        let is_even = shortest == longest;
        let has_count =
            lengths.len() > 2 && (0..shortest.min(MOST_COLUMNS)).any(|it| self.counts_rows(it));
        let first = self.early[0].filled();
        let heads_columns =
            first.len() > 3 && (1..).zip(first).all(|(at, cell)| cell.parse() == Ok(at));
        // A title may have a comma in it too, but has no word over each column.
        let has_header = self.header.is_some_and(|it| it.filled().len() >= longest);
        !has_header
            && is_pockets
            && !has_count
            && !heads_columns
            && (!is_even || longest >= FEWEST_IN_A_LIST)
    }

    /// The column that is headed as the pockets, or else the only one that could hold them.
    fn column(&self) -> Result<usize, String> {
        let columns = 0..self.width().min(MOST_COLUMNS);
        let holds_pockets = |&it: &usize| {
            2 * self.cells(it).filter(|it| pocket_in(it).is_ok()).count() > self.early.len()
        };
        let possible: Vec<_> =
            columns.clone().filter(|it| holds_pockets(it) && !self.counts_rows(*it)).collect();
        let headed = |among: &[usize], headings| -> Vec<usize> {
            among.iter().copied().filter(|&it| self.is_headed(it, headings)).collect()
        };
        let first_headed = |among: &[usize]| {
            let mut found = DOUBTFUL_HEADINGS[..5].chunks(1).map(|it| headed(among, it));
            found.find(|it| !it.is_empty()).unwrap_or_default()
        };
        let all: Vec<_> = columns.collect();
        let uncounted: Vec<_> = all.iter().copied().filter(|&it| !self.counts_rows(it)).collect();
        // The last holds no pockets, but reading it names the lines that are wrong.
        let likeliest = [
            headed(&all, &SURE_HEADINGS),
            first_headed(&possible),
            possible,
            first_headed(&uncounted),
        ];
        match likeliest.iter().find(|it| !it.is_empty()).map(Vec::as_slice) {
            Some(&[column]) => Ok(column),
            Some(several) => Err(format!(
                "several columns could be the pockets: {}. Which is it? Say so with --column, or head it \"pocket\". If all are spins, put them on one line",
                listed(several.iter().take(8).map(|it| it + 1)),
            )),
            None => Err(
                "no column holds pockets; name it with --column, or list them, such as 17, 0, 32"
                    .into(),
            ),
        }
    }
}
