//! A guest list in any form that a host has. What is not taken as a guest is listed, with why.

mod columns;
mod list;
mod phrases;
mod sheet;
#[cfg(test)]
mod tests;
mod typed;
mod workbook;

use std::num::NonZeroUsize;

use columns::Columns;
use list::{Booking, MOST_CELLS, MOST_ROWS, TOO_LONG};

use super::bounds::{DELIMITERS, MOST_COLUMNS};
use super::rows::{MOST_TITLE_LINES, Row, sheet_rows, text_of};
use super::{Faults, UserFile, players};

pub(crate) use list::GuestList;

/// Names come from `column`, counted from 1, if the host has chosen one.
pub(crate) fn guests(file: &UserFile, column: Option<NonZeroUsize>) -> Result<GuestList, Faults> {
    let refusal = |cause: &str| Faults::whole_file(&file.name, cause);
    let (mut list, column) = (GuestList::default(), column.map(|number| number.get() - 1));
    if workbook::is_one(&file.bytes) {
        let rows = workbook::rows(&file.bytes, &mut list).map_err(|why| refusal(&why))?;
        sheet::read(&rows, column, &mut list);
    } else if column.is_some() || !read_players_file(file, &mut list) {
        let text = text_of(file)?;
        match delimiter_of(&text) {
            Some(delimiter) => {
                let rows = bounded(sheet_rows(&text, delimiter)).map_err(refusal)?;
                sheet::read(&rows, column, &mut list);
            }
            None => typed::read(&bounded(typed::lines(&text)).map_err(refusal)?, &mut list),
        }
    }
    list.finish().map_err(|why| refusal(&why))
}

fn read_players_file(file: &UserFile, list: &mut GuestList) -> bool {
    let Some(loaded) = players(file).ok().filter(|it| !it.value.is_empty()) else { return false };
    list.notices.push("This is a players file. Only its names are read here.".into());
    for (number, entrant) in (1..).zip(&loaded.value) {
        let name =
            entrant.profile.name().map_or_else(|| format!("Guest {number}"), ToString::to_string);
        list.add(&Booking::on(number), &name, 0);
    }
    true
}

fn bounded(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, &'static str> {
    let mut cells = 0;
    let fits = |(at, row): (usize, Row)| {
        cells += row.cells.len();
        let fits = at < MOST_ROWS && cells <= MOST_CELLS && row.cells.len() <= MOST_COLUMNS;
        fits.then_some(row).ok_or(TOO_LONG)
    };
    rows.enumerate().map(fits).collect()
}

/// It is a sheet if it has a header, or if its rows agree on columns that hold more than names.
fn delimiter_of(text: &str) -> Option<u8> {
    let early = |delimiter| {
        let narrow = sheet_rows(text, delimiter).take_while(|row| row.cells.len() <= MOST_COLUMNS);
        narrow.take(MOST_TITLE_LINES + 3).collect::<Vec<_>>()
    };
    let is_header = |row: &Row| row.cells.len() > 1 && Columns::of_header(row).is_some();
    let has_columns = |delimiter| {
        let rows = early(delimiter);
        let width = rows.last().map_or(0, |row| row.cells.len());
        let even: Vec<_> = rows.iter().filter(|row| row.cells.len() == width).collect();
        let is_data = |cell: &String| !cell.contains('<') && !phrases::could_be_name(cell);
        let holds_data = |at: usize| {
            even.iter().skip(1).all(|row| is_data(&row.cells[at]))
                && even.iter().any(|row| !row.cells[at].is_empty())
        };
        width > 1
            && even.len() > 1
            && 2 * even.len() > rows.len()
            && (delimiter == b'\t' || (0..width).any(holds_data))
    };
    let headed = DELIMITERS.into_iter().find(|&it| early(it).iter().any(is_header));
    headed.or_else(|| DELIMITERS.into_iter().find(|&it| has_columns(it)))
}
