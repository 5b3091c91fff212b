//! From a file's bytes to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Faults, MOST_BYTES, UserFile};
use crate::name::is_invisible;

/// How zip files (which include workbooks), old Office files, PDF and rich text begin.
const DOCUMENT_MARKS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];

pub(crate) fn decode(file: &UserFile) -> Result<String, Faults> {
    let not_text = || {
        let cause = "this is a workbook or other binary file; save it as CSV or plain text";
        Faults::whole_file(&file.name, cause)
    };
    if file.bytes.len() > MOST_BYTES {
        return Err(Faults::whole_file(&file.name, "the limit for a file is 16 MiB"));
    }
    if DOCUMENT_MARKS.iter().any(|mark| file.bytes.starts_with(mark)) {
        return Err(not_text());
    }
    // Encoding guessers misread short names, so the order of tries is fixed.
    let (encoding, mark) = Encoding::for_bom(&file.bytes).unwrap_or((unmarked(&file.bytes), 0));
    let bytes = &file.bytes[mark..];
    let mut text = String::with_capacity(bytes.len());
    if encoding == UTF_8 {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            push_plain(&mut text, &utf8_or_windows(line));
        }
    } else {
        let decoded = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        push_plain(&mut text, &decoded.ok_or_else(not_text)?);
    }
    // Old DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.contains('\0') { Err(not_text()) } else { Ok(text) }
}

/// Adds `piece` with every line end as `\n`, and without the marks that cannot be seen.
fn push_plain(text: &mut String, piece: &str) {
    text.reserve(piece.len());
    let mut letters = piece.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if letters.peek() == Some(&'\n') => {}
            '\r' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            _ if is_invisible(letter) => {}
            _ => text.push(letter),
        }
    }
}

/// UTF-16 with no byte order mark shows itself by a zero beside each Latin character.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (_, odd) if odd * 5 > bytes.len() => UTF_16LE,
        (even, _) if even * 5 > bytes.len() => UTF_16BE,
        _ => UTF_8,
    }
}

/// Line by line, since a file that two programs have added to may hold both.
fn utf8_or_windows(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}
