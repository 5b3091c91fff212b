//! Limits within a file. A cell or a word takes far more memory than its text.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// Room for 100,000 VIPs with two names each, all on one line.
pub(super) const MOST_FIELDS: usize = 600_000;
/// A row with more cells than this is no title and no header.
pub(super) const MOST_COLUMNS: usize = 1000;
pub(super) const MOST_MODEL_BYTES: usize = 64 << 10;
pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";

/// Whether a line, or a row under any delimiter, has too many words or too many cells.
pub(super) fn has_huge_row(text: &str) -> bool {
    let is_huge = |row: &str| row.split_whitespace().nth(MOST_FIELDS).is_some();
    text.lines().any(|line| line.len() > MOST_FIELDS && is_huge(line))
        || DELIMITERS.into_iter().any(|delimiter| has_huge_record(text, delimiter, is_huge))
}

/// Quotes can carry a record over many lines. This reader keeps none of it.
fn has_huge_record(text: &str, delimiter: u8, has_too_many_words: impl Fn(&str) -> bool) -> bool {
    if text.len() <= MOST_FIELDS || !(text.contains(char::from(delimiter)) || text.contains('"')) {
        return false;
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut start, mut at, mut cells, mut unused) = (0, 0, 0, [0; 1024]);
    loop {
        let (result, read, _) = reader.read_field(&text.as_bytes()[at..], &mut unused);
        at += read;
        match result {
            ReadFieldResult::End => return false,
            ReadFieldResult::Field { .. } if cells == MOST_FIELDS => return true,
            ReadFieldResult::Field { record_end: false } => cells += 1,
            ReadFieldResult::Field { record_end: true } => {
                if at - start > MOST_FIELDS && text.get(start..at).is_some_and(&has_too_many_words)
                {
                    return true;
                }
                (start, cells) = (at, 0);
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}
