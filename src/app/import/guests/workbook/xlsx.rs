//! Excel's workbooks since 2007.

use std::io::Cursor;

use calamine::{Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::{Archive, Collector, Worksheet, attribute, part, unreadable, worksheets};

/// Cell by cell, since one cell far from the rest would make a whole range huge.
pub(super) fn sheets(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Worksheet>, String> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut sheets, mut collector) = (Vec::new(), Collector::default());
    for (at, name) in worksheets(book.sheets_metadata()) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let value = cell.get_value().clone().into();
            let (row, column) = cell.get_position();
            collector.add(row as usize, column as usize, &value)?;
        }
        let hidden = hidden_lines(archive, at).unwrap_or_default();
        let is_hidden = |line: &usize| hidden.binary_search(line).is_ok();
        let hidden_rows = collector.rows.iter().filter(|row| is_hidden(&row.line)).count();
        sheets.push(collector.finish(name, hidden_rows));
    }
    Ok(sheets)
}

fn hidden_lines(archive: &mut Archive, sheet: usize) -> Option<Vec<usize>> {
    let id = attribute(&tags(&part(archive, "xl/workbook.xml")?, "sheet").nth(sheet)?, "id");
    let links = part(archive, "xl/_rels/workbook.xml.rels")?;
    let link = tags(&links, "Relationship").find(|it| attribute(it, "Id") == id)?;
    let target = attribute(&link, "Target")?;
    let rows =
        part(archive, &target.strip_prefix('/').map_or(format!("xl/{target}"), String::from))?;
    let is_hidden =
        |row: &BytesStart| attribute(row, "hidden").is_some_and(|it| it == "1" || it == "true");
    Some(
        tags(&rows, "row")
            .filter(is_hidden)
            .filter_map(|it| attribute(&it, "r")?.parse().ok())
            .collect(),
    )
}

fn tags<'a>(xml: &'a str, name: &'a str) -> impl Iterator<Item = BytesStart<'a>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let events =
        std::iter::from_fn(move || reader.read_event().ok().filter(|it| *it != Event::Eof));
    events.filter_map(move |event| match event {
        Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => Some(tag),
        _ => None,
    })
}
