//! The rows of an SQLite file, read from each page by itself.
//!
//! SQLite finds rows through a tree, so one bad page can hide thousands of good ones from it. The
//! layout is in SQLite's "Database File Format". Nothing here is trusted until its checksum is.

use super::log::{Frame, Log};

const TABLE_LEAF: u8 = 0x0d;
const USUAL_PAGE_SIZE: usize = 4096;

#[derive(Debug, PartialEq)]
pub(super) enum Field {
    Null,
    Integer(u64),
    Text(String),
}

/// Each row that can be read, with its row id. The first page holds only the schema.
pub(super) fn rows(file: &[u8]) -> impl Iterator<Item = (u64, Vec<Field>)> {
    let stated =
        file.get(16..18).map(big_endian).filter(|&size| size >= 512 && size.is_power_of_two());
    let size = stated.map_or(USUAL_PAGE_SIZE, |size| size as usize);
    let leaves = file.chunks_exact(size).filter(|page| page[0] == TABLE_LEAF);
    leaves.flat_map(move |page| {
        let starts = page[8..].chunks_exact(2).take(big_endian(&page[3..5]) as usize);
        starts.filter_map(move |start| row(file, size, page.get(big_endian(start) as usize..)?))
    })
}

/// Puts the committed pages of a write-ahead log, which holds the newest entries, in their places.
pub(super) fn lay_over(file: &mut Vec<u8>, log: Log) {
    let frames: Vec<Frame> = log.collect();
    let committed = frames.iter().rposition(Frame::ends_commit).map_or(0, |at| at + 1);
    // A damaged page number must not ask for gigabytes.
    let longest = 4 * (file.len() + frames.iter().map(|it| it.page().len()).sum::<usize>());
    for frame in &frames[..committed] {
        let size = frame.page().len();
        let end = frame.page_number().saturating_mul(size);
        if (size..=longest).contains(&end) {
            file.resize(file.len().max(end), 0);
            file[end - size..end].copy_from_slice(frame.page());
        }
    }
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Seven bits a byte. No length or id of ours needs the ninth byte, which has eight.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let length = bytes.iter().take(8).position(|byte| byte & 0x80 == 0)? + 1;
    let digits = bytes.split_off(..length)?;
    Some(digits.iter().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)))
}

fn row(file: &[u8], page_size: usize, mut cell: &[u8]) -> Option<(u64, Vec<Field>)> {
    let length = usize::try_from(varint(&mut cell)?).ok().filter(|&it| it < file.len())?;
    let id = varint(&mut cell)?;
    let mut record = cell.split_off(..bytes_in_cell(length, page_size))?.to_vec();
    // The rest is on a chain of pages, each of which begins with the next one's number.
    let mut link = cell;
    while record.len() < length {
        let number = usize::try_from(big_endian(link.get(..4)?)).ok()?;
        link = file.chunks_exact(page_size).nth(number.checked_sub(1)?)?;
        record.extend(link[4..].iter().take(length - record.len()));
    }
    Some((id, fields(&record)?))
}

/// How much of a record of `length` bytes is kept on its own page.
fn bytes_in_cell(length: usize, page_size: usize) -> usize {
    let (most, least) = (page_size - 35, (page_size - 12) * 32 / 255 - 23);
    if length <= most {
        return length;
    }
    let filling_later_pages = least + (length - least) % (page_size - 4);
    if filling_later_pages <= most { filling_later_pages } else { least }
}

fn fields(record: &[u8]) -> Option<Vec<Field>> {
    let header_length = usize::try_from(varint(&mut { record })?).ok()?;
    let (mut header, mut body) = record.split_at_checked(header_length)?;
    varint(&mut header)?;
    let mut fields = Vec::new();
    while !header.is_empty() {
        fields.push(match usize::try_from(varint(&mut header)?).ok()? {
            0 => Field::Null,
            bytes @ 1..=4 => Field::Integer(big_endian(body.split_off(..bytes)?)),
            8 => Field::Integer(0),
            9 => Field::Integer(1),
            kind @ 13.. if kind % 2 == 1 => {
                Field::Text(String::from_utf8(body.split_off(..(kind - 13) / 2)?.to_vec()).ok()?)
            }
            _ => return None,
        });
    }
    Some(fields)
}
