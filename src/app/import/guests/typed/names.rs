//! The names on one line, which may be a sentence or a mail's To line.

use crate::app::import::guests::list::{Address, Booking, Reading};
use crate::app::import::guests::phrases::{
    before_street, is_surname, is_surname_first, sentence_parts, surname_last, without_contacts,
};
use crate::app::import::rows::tidy;

pub(super) fn read_names(booking: &Booking, text: &str, reading: &mut Reading) {
    if text.contains('<') && text.contains('@') {
        return recipients(text).for_each(|it| add_recipient(booking, it, reading));
    }
    let text = before_street(text);
    let separator = [';', '\t'].into_iter().find(|&it| text.contains(it)).unwrap_or(',');
    // A remark after a dash may have commas of its own.
    let has_remark =
        text.split_once(" - ").is_some_and(|it| !it.0.contains(separator) && !it.1.contains(" - "));
    let parts = if has_remark { vec![text.into()] } else { sentence_parts(text, &[separator]) };
    if parts.len() == 2 && parts.iter().all(|part| is_surname(part)) {
        reading.note(booking.line, &without_contacts(text), "as two guests");
    }
    for part in parts.iter().map(|it| tidy(it)) {
        let address = part.split(' ').find(|it| it.contains('@')).and_then(Address::of);
        reading.add_phrase(
            &Booking { address, ..booking.clone() },
            &if has_remark { part } else { surname_last(&part) },
        );
    }
}

/// Each ends at its address, so a comma before that is within a name.
fn recipients(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split_inclusive('>').flat_map(|piece| piece.split(';'));
    let pieces = pieces.flat_map(|piece| {
        let piece = piece.trim_start_matches([',', ' ']);
        // A bare address may come before the next name.
        let before_name = piece.split('<').next().and_then(|it| it.rfind('@'));
        let end = before_name.and_then(|at| Some(at + piece[at..].find(',')?));
        end.map_or([piece, ""], |end| [&piece[..end], &piece[end + 1..]])
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

fn add_recipient(booking: &Booking, recipient: &str, reading: &mut Reading) {
    let name = without_contacts(recipient);
    let address = recipient.rsplit('<').next().and_then(Address::of);
    if name.is_empty() {
        reading.skip(booking, recipient, "an address with no name");
    } else if name.contains(',') && !is_surname_first(&name) && !recipient.starts_with('"') {
        read_names(booking, &name, reading);
    } else {
        reading.add_phrase(
            &Booking { address, ..booking.clone() },
            &surname_last(name.trim_matches('\'')),
        );
    }
}
