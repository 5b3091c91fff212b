//! OpenDocument's workbooks, in which a few bytes can repeat a cell a million times.

use std::io::Cursor;

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{MOST_CELLS, MOST_TEXT_BYTES, TOO_LARGE, Worksheet, attribute, loaded, unreadable};
use crate::engine::require;

pub(super) fn sheets(bytes: &[u8], content: &str) -> Result<Vec<Worksheet>, String> {
    let hidden_rows = survey(content)?;
    loaded(Ods::new(Cursor::new(bytes)).map_err(unreadable)?, &hidden_rows)
}

/// How far a sheet's filled cells reach, with each repeat written out.
#[derive(Default)]
struct Extent {
    row: usize,
    column: usize,
    height: usize,
    width: usize,
    hidden_rows: usize,
}

/// Counts each sheet's hidden rows, and refuses what would be too large once loaded.
fn survey(content: &str) -> Result<Vec<usize>, String> {
    let mut reader = quick_xml::Reader::from_str(content);
    let (mut sheets, mut cells_before, mut text_bytes) = (vec![Extent::default()], 0, 0_usize);
    let (mut rows, mut copies, mut is_hidden) = (1, 1, false);
    let times = |tag: &BytesStart, name| {
        attribute(tag, name)
            .map_or(1, |it| it.parse().unwrap_or(usize::MAX).clamp(1, MOST_TEXT_BYTES))
    };
    while let Some(sheet) = sheets.last_mut() {
        let start = reader.buffer_position();
        let event = reader.read_event().map_err(unreadable)?;
        let mut length = (reader.buffer_position() - start) as usize;
        match event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    cells_before += sheet.height * sheet.width;
                    sheets.push(Extent::default());
                    continue;
                }
                "table:table-row" => {
                    (rows, copies) = (times(&tag, "number-rows-repeated"), 1);
                    (sheet.row, sheet.column) = (sheet.row + rows, 0);
                    is_hidden = attribute(&tag, "visibility").is_some_and(|it| it != "visible");
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = times(&tag, "number-columns-repeated");
                    let is_filled =
                        ["value", "formula"].iter().any(|it| tag.attributes_raw().contains(it));
                    (sheet.column, copies) =
                        (sheet.column + columns, if is_filled { rows * columns } else { 1 });
                    if is_filled {
                        (sheet.height, sheet.width) = (sheet.row, sheet.width.max(sheet.column));
                        sheet.hidden_rows += if std::mem::take(&mut is_hidden) { rows } else { 0 };
                    }
                }
                "text:s" => length = times(&tag, "c"),
                _ => {}
            },
            Event::End(_) => continue,
            Event::Eof => break,
            _ => {}
        }
        text_bytes = text_bytes.saturating_add(length.saturating_mul(copies));
        let cells = sheet.height.saturating_mul(sheet.width).saturating_add(cells_before);
        require(cells <= MOST_CELLS && text_bytes <= MOST_TEXT_BYTES, TOO_LARGE)?;
    }
    Ok(sheets.iter().skip(1).map(|it| it.hidden_rows).collect())
}
