//! Recorded spins: one pocket a line, or a column of a sheet.

use super::findings::Findings;
use super::rows::{MOST_TITLE_LINES, Row, rows, text_of};
use super::{Faults, Loaded, UserFile};
use crate::analysis::simulator::MOST_SPINS;
use crate::roulette::{Model, NotationError, Pocket};
use crate::words::counted;

/// Likeliest first.
const HEADINGS: [&str; 8] =
    ["pocket", "winning number", "ball", "number", "numbers", "result", "outcome", "spin"];
/// From this one on, a heading may stand over a count of the rows.
const FIRST_DOUBTFUL_HEADING: usize = 3;
/// Enough rows to tell what a column holds.
const EARLY_ROWS: usize = 50;
/// Fewer spins than this may well miss a pocket by chance.
const SURE_TO_HIT_ALL: usize = 200;

pub(crate) fn history(file: &UserFile, model: &Model) -> Result<Loaded<Vec<Pocket>>, Faults> {
    let text = text_of(file)?;
    let refusal = |cause: &str| Faults::whole_file(&file.name, cause);
    let has_pocket = |row: &Row| row.cells.iter().any(|cell| pocket_in(cell).is_ok());
    let mut findings = Findings::on(file);
    let mut rows = rows(&text, has_pocket).peekable();
    let titles: Vec<Row> =
        std::iter::from_fn(|| rows.next_if(is_title)).take(MOST_TITLE_LINES).collect();
    let early: Vec<Row> = rows.by_ref().take(EARLY_ROWS).collect();
    if early.is_empty() {
        return Err(refusal("there are no spins here; put one pocket on each line, such as 17"));
    }
    let column = column_of(titles.last(), &early).map_err(refusal)?;
    let is_beyond_doubt = titles.last().and_then(|header| heading_rank(header, column)) == Some(0);
    if !is_beyond_doubt && early[0].filled().len() > 1 {
        findings.notice(early[0].line, format!("read the pockets from column {}", column + 1));
    }
    for title in titles.iter().filter(|title| heading_rank(title, column).is_none()) {
        findings.skipped_title(title.line, &title.text());
    }

    let mut pockets = Vec::new();
    for row in early.into_iter().chain(rows) {
        let cell = row.cells.get(column).map_or("", String::as_str);
        let lacking = |pocket| format!("{} has no {pocket}; try another --model", model.id());
        let pocket = match pocket_in(cell) {
            Ok(pocket) => model.ball(pocket).map(|_| pocket).ok_or_else(|| lacking(pocket)),
            Err(_) => Err("this is no pocket; give one a line, from 0 to 36 or 00".to_owned()),
        };
        match pocket {
            Ok(pocket) => pockets.push(pocket),
            Err(cause) => findings.fault(row.line, &row.text(), cause),
        }
        if pockets.len() as u64 > MOST_SPINS {
            return Err(refusal("the limit for a history is 1,000,000 spins"));
        }
        if findings.gave_up() {
            break;
        }
    }
    let mut loaded = findings.conclude(pockets)?;
    let lacks_double_zero =
        model.wheel().has(Pocket::DOUBLE_ZERO) && !loaded.value.contains(&Pocket::DOUBLE_ZERO);
    if lacks_double_zero && loaded.value.len() >= SURE_TO_HIT_ALL {
        loaded.notices.push(format!(
            "{}: there is no 00 in {}. A spreadsheet may have made each into 0, or the wheel may \
             have one zero, as 100C does.",
            file.name,
            counted(loaded.value.len() as u64, "spin"),
        ));
    }
    Ok(loaded)
}

/// A cell may also give the colour, as in `Red 17` or `17R`, or be a spreadsheet's `17.0`.
fn pocket_in(cell: &str) -> Result<Pocket, NotationError> {
    let is_colour =
        |word: &&str| ["red", "black", "green"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let number =
        cell.split_whitespace().filter(|word| !is_colour(word)).collect::<Vec<_>>().join(" ");
    let number = number.strip_suffix(['R', 'B', 'G', 'r', 'b', 'g']).unwrap_or(&number);
    number.strip_suffix(".0").or(number.strip_suffix(".00")).unwrap_or(number).parse()
}

/// A mistyped first spin, such as `1O`, must not pass for one.
fn is_title(row: &Row) -> bool {
    let is_words = |cell: &String| cell.chars().filter(|it| it.is_alphabetic()).count() > 2;
    row.cells.iter().any(is_words) && row.cells.iter().all(|cell| pocket_in(cell).is_err())
}

fn heading_rank(row: &Row, column: usize) -> Option<usize> {
    let heading = row.cells.get(column)?.to_lowercase().replace('_', " ");
    HEADINGS.iter().position(|&known| known == heading)
}

/// The column that is headed as the pockets, or else the only one that could hold them.
fn column_of(header: Option<&Row>, early: &[Row]) -> Result<usize, &'static str> {
    let width = early.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |column: usize| early.iter().filter_map(move |row| row.cells.get(column));
    let holds_pockets = |&column: &usize| {
        2 * cells(column).filter(|it| pocket_in(it).is_ok()).count() > early.len()
    };
    let counts_rows = |&column: &usize| {
        let numbers: Vec<u64> = cells(column).flat_map(|cell| cell.parse()).collect();
        let steps_by_one = numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
        numbers.len() > 1 && numbers.len() == early.len() && steps_by_one
    };
    let ranked = (0..width).filter_map(|column| Some((heading_rank(header?, column)?, column)));
    let headed =
        ranked.filter(|(rank, it)| *rank < FIRST_DOUBTFUL_HEADING || !counts_rows(it)).min();
    let unheaded: Vec<usize> =
        (0..width).filter(|it| holds_pockets(it) && !counts_rows(it)).collect();
    match (headed, &unheaded[..]) {
        _ if early.iter().all(|row| row.cells.iter().skip(1).all(String::is_empty)) => Ok(0),
        (Some((_, column)), _) | (None, &[column]) => Ok(column),
        (None, []) => Err("no column holds pockets; put one on each line, such as 17"),
        _ => Err(
            "several columns could be the pockets; head the right one \"pocket\", or put one on each line",
        ),
    }
}
