//! A list without columns: a name a line, a sentence, or a mail's To line.

use super::columns::Columns;
use super::list::{Booking, GuestList};
use super::phrases::{self, is_suffix, is_surname, split_further, surname_last, without_contacts};
use crate::app::import::rows::{MOST_TITLE_LINES, Row, tidy};
use crate::words::quoted;

pub(super) fn lines(text: &str) -> impl Iterator<Item = Row> {
    let row = |(line, text): (usize, &str)| {
        let text = text.split(" # ").next().unwrap_or_default().trim();
        let text = text.trim_end_matches([',', ';', '\t']);
        // Quotes around a comma say that it parts nothing, so those stay.
        Row { line, cells: vec![if text.contains(',') { text.to_owned() } else { tidy(text) }] }
    };
    (1..).zip(text.lines()).map(row).filter(|row| !row.cells[0].is_empty())
}

pub(super) fn read(rows: &[Row], list: &mut GuestList) {
    let is_header = |at: &usize| {
        // A lone `Guest` further down is somebody's plus-one.
        let is_plus_one = rows[*at].cells[0].eq_ignore_ascii_case("guest")
            && !rows[..*at].iter().all(|row| phrases::is_title(&row.cells[0]));
        Columns::of_header(&rows[*at]).is_some() && !is_plus_one
    };
    let header = (0..rows.len().min(MOST_TITLE_LINES + 1)).find(is_header);
    // Above a title such as "Guest names" there may be another. Names above it stay names.
    let titles = header.filter(|&at| at <= 2).map_or(0, |at| at + 1);
    let pairs = rows.iter().filter(|row| is_surname_first(&row.cells[0])).count();
    let mut declining_heading = None;
    for (at, Row { line, cells }) in rows.iter().enumerate() {
        let (booking, text) = (Booking::on(*line), phrases::unbulleted(&cells[0]));
        let is_title = at < titles
            || (list.guests.is_empty() && phrases::is_title(text) && !text.contains([',', '<']));
        if let Some(why) = phrases::as_heading(&cells[0]).or(is_title.then_some("a title")) {
            if why == "a heading" {
                declining_heading = phrases::is_decline(text).then(|| text.trim_end_matches(':'));
            }
            list.leave_out(&booking, &cells[0], why);
        } else if let Some(heading) = declining_heading {
            list.leave_out(&booking, text, &format!("under {}", quoted(heading)));
        } else if is_surname_first(text) && (pairs > 1 || rows.len() > titles + 1) {
            let (text, further) = split_further(text);
            let name = surname_last(&without_contacts(text));
            if 2 * pairs <= rows.len() || list.guests.is_empty() {
                list.note_reading(*line, text, "as one name, surname first");
            }
            list.add_phrase(&booking, &name, further + 1);
        } else {
            read_line(&booking, text, list);
        }
    }
}

/// As in "Finch, Ada" or "van der Berg, Ed & Flo".
fn is_surname_first(text: &str) -> bool {
    if text.matches('@').count() > 1 {
        return false;
    }
    let text = without_contacts(split_further(phrases::unbulleted(text)).0);
    let Some((family, given)) = text.split_once(',') else { return false };
    is_surname(family)
        && !given.contains([',', ';'])
        && !given.contains(" and ")
        && !is_suffix(given)
        && !phrases::is_answer(given)
}

fn read_line(booking: &Booking, text: &str, list: &mut GuestList) {
    let label = text.split_once(": ").filter(|(label, _)| {
        let is_field = ["to", "cc", "bcc", "guests", "coming"].contains(&&*label.to_lowercase());
        is_field || phrases::as_heading(label) == Some("a heading")
    });
    if let Some((heading, names)) =
        text.split_once(": ").filter(|it| phrases::is_answer(it.0) && phrases::is_decline(it.0))
    {
        let why = format!("under {}", quoted(heading));
        return split_unquoted(names, ',')
            .iter()
            .for_each(|name| list.leave_out(booking, name, &why));
    }
    let text = label.map_or(text, |(_, rest)| rest);
    if text.contains('<') && text.contains('@') {
        return recipients(text).for_each(|it| add_recipient(booking, it, list));
    }
    let separator = [';', '\t'].into_iter().find(|&it| text.contains(it)).unwrap_or(',');
    let parts = split_unquoted(text, separator);
    if parts.len() == 2 && parts.iter().all(|part| is_surname(part)) {
        list.note_reading(booking.line, text, "as two guests");
    }
    for (at, part) in parts.iter().enumerate() {
        // In a sentence, the last "and" parts two people who need not share a surname.
        let is_last = at > 0 && at + 1 == parts.len();
        let part = if is_last { part.trim_end_matches('.') } else { part };
        let part = if is_last && is_suffix(part.rsplit(',').next().unwrap_or(part)) {
            &parts[at]
        } else {
            part
        };
        for phrase in part.splitn(if is_last { 2 } else { 1 }, " and ") {
            let phrase = tidy(phrase.strip_prefix("and ").unwrap_or(phrase));
            list.add_phrase(booking, &surname_last(&phrase), 1);
        }
    }
}

/// The parts between separators. A suffix such as "Jr.", or a "+1", stays with its name.
fn split_unquoted(text: &str, separator: char) -> Vec<String> {
    let mut is_quoted = false;
    let is_separator = |c: char| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    let mut parts: Vec<String> = Vec::new();
    for part in text.split(is_separator).map(str::trim).filter(|part| !part.is_empty()) {
        match parts.last_mut() {
            Some(last) if is_suffix(part) || part.starts_with('+') || phrases::is_answer(part) => {
                last.extend([", ", part])
            }
            _ => parts.push(part.to_owned()),
        }
    }
    parts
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

fn add_recipient(booking: &Booking, recipient: &str, list: &mut GuestList) {
    let name = without_contacts(recipient);
    if name.is_empty() {
        list.leave_out(booking, recipient, "an address with no name");
    } else if name.contains(',') && !is_surname_first(&name) && !recipient.starts_with('"') {
        read_line(booking, &name, list);
    } else {
        list.add_phrase(booking, &surname_last(name.trim_matches('\'')), 1);
    }
}
