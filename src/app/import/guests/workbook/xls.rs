//! Excel's workbooks before 2007, whose records are described in Microsoft's [MS-XLS].
//!
//! [MS-XLS]: https://learn.microsoft.com/openspecs/office_file_formats/ms-xls

use std::io::{Cursor, Read};

use calamine::{Xls, XlsOptions};

use super::{MOST_CELLS, MOST_TEXT_BYTES, TOO_LARGE, Worksheet, loaded, unreadable};
use crate::engine::require;

const END: usize = 0x0a;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const SHARED_TEXTS: usize = 0xfc;
const SHARED_TEXT_CELL: usize = 0xfd;
const ROW: usize = 0x208;
const BEGIN: usize = 0x809;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, String> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut records = Vec::new();
    stream.and_then(|mut it| it.read_to_end(&mut records)).map_err(unreadable)?;
    let hidden_rows = survey(&records)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|why| match why {
        calamine::XlsError::CellLimitExceeded { .. } => TOO_LARGE.into(),
        other => unreadable(other),
    })?;
    loaded(book, &hidden_rows)
}

/// The little-endian number of `size` bytes at `at`, or 0 past the end.
fn number(bytes: &[u8], at: usize, size: usize) -> usize {
    let digits = bytes.get(at..at + size).unwrap_or_default();
    digits.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

/// Each record's kind and body, to the end of the part that `stream` begins with.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, body) = (number(stream, 0, 2), stream.get(4..4 + number(stream, 2, 2))?);
        stream = &stream[4 + body.len()..];
        depth += i32::from(kind == BEGIN) - i32::from(kind == END);
        (kind != END || depth > 0).then_some((kind, body))
    })
}

/// Counts each sheet's hidden rows, and refuses what would be too large once loaded: the library
/// copies a shared text into every cell that has it.
fn survey(stream: &[u8]) -> Result<Vec<usize>, String> {
    let mut shared = records(stream).skip_while(|it| it.0 != SHARED_TEXTS);
    let first = shared.next().and_then(|it| it.1.get(8..)).unwrap_or_default();
    let lengths = text_lengths(first, shared.take_while(|it| it.0 == CONTINUE).map(|it| it.1));
    let mut size = 0;
    let survey_sheet = |(_, sheet): (usize, &[u8])| {
        let mut hidden_rows = 0;
        for (kind, body) in records(stream.get(number(sheet, 0, 4)..).unwrap_or_default()) {
            let shared = lengths.get(number(body, 6, 4)).filter(|_| kind == SHARED_TEXT_CELL);
            size += 32 + 2 * body.len() + 2 * shared.unwrap_or(&0);
            require(size <= 2 * MOST_TEXT_BYTES, TOO_LARGE)?;
            hidden_rows += usize::from(kind == ROW && number(body, 12, 1) & 0x20 != 0);
        }
        Ok(hidden_rows)
    };
    records(stream).filter(|it| it.0 == SHEET).map(survey_sheet).collect()
}

/// The number of characters in each shared text. A text may run on from one record to the next.
fn text_lengths<'a>(mut rest: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut lengths = Vec::new();
    let mut read_one = || {
        if rest.is_empty() {
            rest = more.next()?;
        }
        let (length, flags) = (number(rest, 0, 2), number(rest, 2, 1));
        let (runs, phonetics) =
            (if flags & 8 != 0 { 2 } else { 0 }, if flags & 4 != 0 { 4 } else { 0 });
        let mut trailer = 4 * number(rest, 3, runs) + number(rest, 3 + runs, phonetics);
        let (mut left, mut width) = (length, 1 + (flags & 1));
        rest = rest.get(3 + runs + phonetics..)?;
        while left * width > rest.len() {
            left -= rest.len() / width;
            let next = more.next()?;
            (width, rest) = (1 + (number(next, 0, 1) & 1), next.get(1..)?);
        }
        rest = &rest[left * width..];
        while trailer > rest.len() {
            trailer -= rest.len();
            rest = more.next()?;
        }
        rest = &rest[trailer..];
        Some(length)
    };
    lengths.extend(std::iter::from_fn(&mut read_one));
    lengths
}
