//! The sheets of a workbook. The library reads the cells; each format's file adds what it lacks,
//! which is a bound on memory and the count of hidden rows.

mod ods;
mod xls;
mod xlsx;

use std::io::{self, Cursor, Read};

use calamine::{Data, Range, Reader, Sheet, SheetType, SheetVisible};
use zip::ZipArchive;

use super::list::{MOST_CELLS, MOST_ROWS, TOO_LONG};
use crate::app::import::MOST_BYTES;
use crate::app::import::bounds::MOST_COLUMNS;
use crate::app::import::rows::{Row, tidy};
use crate::engine::require;
use crate::name::is_invisible;

const MOST_SHEETS: usize = 50;
/// What the text of a workbook's cells may take up in memory. One shared text may stand in them all.
const MOST_TEXT_BYTES: usize = 32 << 20;
const TOO_LARGE: &str = "this workbook is too large to read; save the list's own sheet as CSV";

type Bytes<'a> = Cursor<&'a [u8]>;
type Archive<'a> = ZipArchive<Bytes<'a>>;

pub(super) struct Worksheet {
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
    pub(super) hidden_rows: usize,
}

fn unreadable(_: impl std::error::Error) -> String {
    "this is no workbook, or it is damaged or has a password; save the list as xlsx or CSV".into()
}

/// Those that can be seen and have anything in them. It is `None` if `bytes` are no workbook's.
pub(super) fn sheets(bytes: &[u8]) -> Option<Result<Vec<Worksheet>, String>> {
    let read = match bytes {
        [b'P', b'K', 3, 4, ..] => zipped,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => xls::sheets,
        _ => return None,
    };
    let fits = require(bytes.len() <= MOST_BYTES, "the limit for a file is 16 MiB".to_owned());
    let filled = |all: Vec<Worksheet>| all.into_iter().filter(|it| !it.rows.is_empty()).collect();
    Some(fits.and_then(|()| read(bytes)).map(filled))
}

/// Unpacks every part first, since the sizes that an archive states may be false.
fn zipped(bytes: &[u8]) -> Result<Vec<Worksheet>, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MOST_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        let too_large = "this workbook unpacks to over 16 MiB; save the list's own sheet as CSV";
        room = room.checked_sub(size).ok_or(too_large)?;
    }
    match part(&mut archive, "content.xml") {
        Some(content) => ods::sheets(bytes, &content),
        None => xlsx::sheets(bytes, &mut archive),
    }
}

fn part(archive: &mut Archive, path: &str) -> Option<String> {
    io::read_to_string(archive.by_name(path).ok()?).ok()
}

/// An attribute of a tag, by its name without a prefix.
fn attribute(tag: &quick_xml::events::BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found = all
        .with_checks(false)
        .map_while(Result::ok)
        .find(|it| it.key.local_name().as_ref() == name);
    found.map(|it| it.value.into_owned())
}

/// The sheets to read, each with its place among them all.
fn worksheets(all: &[Sheet]) -> Vec<(usize, String)> {
    let is_seen =
        |it: &Sheet| (it.typ, it.visible) == (SheetType::WorkSheet, SheetVisible::Visible);
    let seen = all.iter().enumerate().filter(|(_, it)| is_seen(it));
    seen.map(|(at, it)| (at, it.name.clone())).take(MOST_SHEETS).collect()
}

/// For the formats that the library loads whole. `hidden_rows` has a count for every sheet.
fn loaded<'a>(
    mut book: impl Reader<Bytes<'a>, Error: std::error::Error>,
    hidden_rows: &[usize],
) -> Result<Vec<Worksheet>, String> {
    let (wanted, mut collector) = (worksheets(book.sheets_metadata()), Collector::default());
    let read = |(at, name): (usize, String)| {
        let range: Range<Data> = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            collector.add(top as usize + row, left as usize + column, value)?;
        }
        Ok(collector.finish(name, hidden_rows.get(at).copied().unwrap_or(0)))
    };
    wanted.into_iter().map(read).collect()
}

/// Gathers cells into rows, within limits that hold for all the sheets together.
#[derive(Default)]
struct Collector {
    rows: Vec<Row>,
    cells: usize,
    text_bytes: usize,
}

impl Collector {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), String> {
        let text = match value {
            Data::String(text) => text.replace(is_invisible, ""),
            Data::DateTime(time) if (1.0..100_000.0).contains(&time.as_f64()) => {
                let (year, month, day, ..) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        if text.trim().is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|last| last.line != row + 1) {
            self.rows.push(Row { line: row + 1, cells: Vec::new() });
        }
        require(self.rows.len() <= MOST_ROWS && column < MOST_COLUMNS, TOO_LONG)?;
        let Some(Row { cells, .. }) = self.rows.last_mut() else { return Ok(()) };
        self.cells += (column + 1).saturating_sub(cells.len());
        self.text_bytes += text.len();
        require(self.cells <= MOST_CELLS, TOO_LONG)?;
        require(self.text_bytes <= MOST_TEXT_BYTES, TOO_LARGE)?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = tidy(&text);
        Ok(())
    }

    fn finish(&mut self, name: String, hidden_rows: usize) -> Worksheet {
        Worksheet { name, rows: std::mem::take(&mut self.rows), hidden_rows }
    }
}
