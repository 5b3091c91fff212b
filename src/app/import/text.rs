//! From a file's bytes to text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Faults, MOST_BYTES, UserFile};
use crate::name::is_invisible;

/// How zip files (which include workbooks), old Office files, PDF and rich text begin.
const DOCUMENT_MARKS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];

pub(crate) fn decode(file: &UserFile) -> Result<String, Faults> {
    if file.bytes.len() > MOST_BYTES {
        return Err(Faults::whole_file(&file.name, "the limit for a file is 16 MiB"));
    }
    if DOCUMENT_MARKS.iter().any(|mark| file.bytes.starts_with(mark)) {
        let cause = "this is a workbook or other binary file; save it as CSV or plain text";
        return Err(Faults::whole_file(&file.name, cause));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&file.bytes, true);
    // Without the hint of a Western origin, a lone £ is taken for a Polish letter.
    let (decoded, _, has_errors) =
        detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(&file.bytes);
    if has_errors || decoded.contains('\0') {
        let cause = "this is a binary file, or UTF-16 with no byte order mark; save it as CSV or plain text, in UTF-8";
        return Err(Faults::whole_file(&file.name, cause));
    }
    // Old DOS tools end a file with Ctrl-Z.
    Ok(plain(decoded.trim_end_matches('\x1a')))
}

/// `decoded` with every line end as `\n`, and without the marks that cannot be seen.
fn plain(decoded: &str) -> String {
    let (mut text, mut letters) =
        (String::with_capacity(decoded.len()), decoded.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if letters.peek() == Some(&'\n') => {}
            '\r' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            _ if is_invisible(letter) => {}
            _ => text.push(letter),
        }
    }
    text
}
