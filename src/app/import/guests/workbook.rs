//! The rows of an xlsx workbook.

use std::io::{self, Cursor, Read};

use calamine::{DataType, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::list::{GuestList, MOST_CELLS, MOST_ROWS, TOO_LONG, shown};
use crate::app::import::MOST_BYTES;
use crate::app::import::bounds::MOST_COLUMNS;
use crate::app::import::rows::{Row, tidy};
use crate::engine::require;
use crate::name::is_invisible;

/// One shared text may stand in every cell, so each copy is cut short.
const MOST_CELL_CHARACTERS: usize = 120;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn unreadable(_: impl std::error::Error) -> String {
    "this is no xlsx workbook, or a damaged one; save the list as xlsx or CSV".into()
}

/// Those of the first visible sheet that has any.
pub(super) fn rows(bytes: &[u8], list: &mut GuestList) -> Result<Vec<Row>, String> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let visible = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
    for name in names.iter().take(20) {
        let rows = sheet(&mut book, name)?;
        if !rows.is_empty() {
            let which = format!("Only the sheet called {} was read.", shown(name));
            list.notices.extend((names.len() > 1).then_some(which));
            return Ok(rows);
        }
    }
    Ok(Vec::new())
}

/// Unpacks every part, since the sizes that an archive states may be false.
fn check_size(bytes: &[u8]) -> Result<(), String> {
    require(bytes.len() <= MOST_BYTES, "the limit for a file is 16 MiB")?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = Some(MOST_BYTES as u64);
    for index in 0..archive.len() {
        let Some(left) = room else { break };
        let part = archive.by_index(index).map_err(unreadable)?;
        room = left
            .checked_sub(io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?);
    }
    let too_large = "this workbook unpacks to over 16 MiB; save the list's own sheet as CSV";
    room.map(drop).ok_or_else(|| too_large.into())
}

/// Cell by cell, since one cell far from the rest would make a whole range huge.
fn sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, String> {
    let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
    let (mut rows, mut count) = (Vec::<Row>::new(), 0);
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let value = cell.get_value();
        let text = match (value.get_string(), value.get_bool()) {
            (Some(text), _) => {
                text.chars().filter(|&c| !is_invisible(c)).take(MOST_CELL_CHARACTERS).collect()
            }
            (_, Some(answer)) => answer.to_string(),
            _ => value.as_f64().map(|number| number.to_string()).unwrap_or_default(),
        };
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        if text.trim().is_empty() {
            continue;
        }
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row { line, cells: Vec::new() });
        }
        let is_long = rows.len() > MOST_ROWS;
        let Some(row) = rows.last_mut() else { continue };
        count += (column + 1).saturating_sub(row.cells.len());
        if is_long || column >= MOST_COLUMNS || count > MOST_CELLS {
            return Err(TOO_LONG.into());
        }
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = tidy(&text);
    }
    Ok(rows)
}
