//! A list without columns: a name a line, a message from a chat, a sentence, or a mail's To line.

use super::headings::{Heading, is_total};
use super::list::{Booking, Reading};
use super::phrases::{
    self, is_plainly_a_name, is_surname, is_surname_first, surname_last, without_contacts,
};
use super::roles::heads_names;
use super::values::is_date;
use super::vocabulary::{InCell, InTitle, is_picture, said, title};
use crate::app::import::rows::{Row, tidy};
use crate::words::quoted;

pub(super) fn lines(text: &str) -> impl Iterator<Item = Row> {
    let row = |(line, text): (usize, &str)| {
        let is_comment =
            text.trim_start().strip_prefix('#').is_some_and(|it| !it.starts_with(char::is_numeric));
        let text = text.split(" # ").next().filter(|_| !is_comment).unwrap_or_default().trim();
        let text = text.trim_end_matches([',', ';', '\t']);
        // Quotes around a comma say that it parts nothing, so those stay.
        Row { line, cells: vec![if text.contains(',') { text.to_owned() } else { tidy(text) }] }
    };
    (1..).zip(text.lines()).map(row).filter(|row| !row.cells[0].is_empty())
}

struct Line<'a> {
    number: usize,
    whole: &'a str,
    /// What follows its number or bullet, if it has one.
    item: Option<&'a str>,
}

impl Line<'_> {
    fn text(&self) -> &str {
        let text = self.item.unwrap_or(self.whole).trim_matches(['*', '_', ' ']);
        let plain = text.trim_start_matches(|it: char| is_picture(it) || " @\u{fe0f}".contains(it));
        if plain.is_empty() { text } else { plain }
    }
}

/// What follows `1.`, `2)`, `#3`, `4️⃣`, a dash or a tick box. With `is_counted`, a bare number will do.
fn item_in(text: &str, is_counted: bool) -> Option<&str> {
    let digits = text.trim_start_matches(['#', '(']);
    let after =
        digits.trim_start_matches(|it: char| it.is_numeric() || "\u{fe0f}\u{20e3}🔟".contains(it));
    let number = &digits[..digits.len() - after.len()];
    let marked = after
        .trim_start()
        .strip_prefix(['.', ')', '-', ':', '–'])
        .filter(|it| !it.starts_with(char::is_numeric));
    let is_sign = !number.is_ascii()
        || text.starts_with('#')
        || is_counted && !after.starts_with(char::is_alphanumeric);
    let rest = match number.chars().filter(char::is_ascii_digit).count() {
        _ if number.is_empty() => ["- ", "* ", "– ", "•", "◦", "·", "▪", "☐", "[ ]", "[x]", "[]"]
            .into_iter()
            .find_map(|it| text.strip_prefix(it)),
        ..=4 => marked.or(Some(after).filter(|it| is_sign && !it.starts_with([':', '/', '.']))),
        _ => None,
    };
    let rest = rest?.trim_start();
    Some(rest.strip_prefix("[ ]").or(rest.strip_prefix("[x]")).unwrap_or(rest).trim())
}

/// Whether a line tells of the night, as an invitation does, and names nobody.
fn is_chatter(text: &str) -> bool {
    let words = said(text);
    let is_labelled = text.split_once(':').is_some_and(|it| said(it.0).is_only(InCell::When, &[]));
    let has_time = text.to_lowercase().split([' ', '-']).any(|word| {
        let rest = word.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
        rest.len() < word.len() && (["am", "pm", "h"].contains(&rest) || rest.starts_with(':'))
    });
    let name = without_contacts(text);
    let is_dated = words.has(InCell::When)
        && (name.contains(char::is_numeric) && !name.contains('+')
            || text.starts_with(is_picture)
            || words.is_plain() && !phrases::is_placeholder(text));
    is_labelled
        || is_dated
        || (has_time || is_date(&name)) && !text.contains([',', '(']) && !text.contains(" - ")
        || name.ends_with(['!', '?'])
            && name.contains(' ')
            && !is_plainly_a_name(name.trim_end_matches(['!', '?']))
}

fn is_header(text: &str) -> bool {
    let title = title(text);
    let is_a_guests =
        title.has(InTitle::Guest) && title.has(InTitle::Filler) && !title.has(InTitle::Name);
    heads_names(text) && title.is_plain() && !is_a_guests && !text.contains(char::is_numeric)
}

/// Only the top of a list is asked, since a guest might be called Knight or Bunco.
fn is_title(text: &str) -> bool {
    let is_contacts = title(text).is_only(InTitle::Contact, &[]);
    is_header(text)
        || is_contacts
        || said(text).has(InCell::Occasion) && text.contains(' ') && !text.contains([',', '<', '+'])
}

pub(super) fn read(rows: &[Row], reading: &mut Reading) -> Result<(), String> {
    let begins_with = |number: &str| {
        rows.iter().any(|row| {
            row.cells[0].strip_prefix(number).is_some_and(|it| it.starts_with([' ', '\t']))
        })
    };
    let is_counted = begins_with("1") && begins_with("2");
    let lines = rows.iter().map(|Row { line, cells }| Line {
        number: *line,
        whole: &cells[0],
        item: item_in(&cells[0], is_counted),
    });
    let lines: Vec<_> = lines.collect();
    let is_itemised = lines.iter().filter(|it| it.item.is_some()).nth(1).is_some();
    let (start, pairs) = (
        start_of(&lines, is_itemised),
        lines.iter().filter(|it| is_surname_first(it.text())).count(),
    );
    let mut unread = 0;
    for (at, line) in lines.iter().enumerate() {
        let (booking, text, left_out) =
            (Booking::on(line.number), line.text(), reading.list.left_out.len());
        let is_item = line.item.is_some();
        let heads_items =
            is_itemised && !is_item && lines.get(at + 1).is_some_and(|it| it.item.is_some());
        if is_total(line.whole) && !(is_item && is_counted) {
            reading.skip(&booking, line.whole, "a total");
        } else if !text.contains(char::is_alphanumeric)
            && (is_item && !text.contains(is_picture) || !text.starts_with(is_picture))
            || text.starts_with("sep=")
        {
            reading.skip(&booking, line.whole, if is_item { "an empty place" } else { "no name" });
        } else if !is_item && reading.take_heading(line.number, line.whole) {
            continue;
        } else if at < start || reading.list.guests.is_empty() && !is_item && is_title(text) {
            reading.leave_out_line(&booking, text, "a title");
        } else if !is_item && is_chatter(line.whole) {
            reading.skip(&booking, &without_contacts(line.whole), "no name");
        } else if text.starts_with('~') && text.ends_with('~') {
            reading.leave_out(&booking, text.trim_matches('~'), "struck out", None);
        } else if heads_items
            && lines[at + 1].whole.starts_with('1')
            && !lines[at + 1].whole[1..].starts_with(|it: char| it.is_ascii_digit())
        {
            reading.begin_section(line.number, line.whole, Heading::Unknown);
        } else if !is_item && !is_a_guest(line, is_itemised, reading) {
            reading.leave_out_line(&booking, text, "no name");
        } else if is_surname_first(text) && (pairs > 1 || lines.len() > start + 1) {
            if 2 * pairs <= lines.len() || reading.list.guests.is_empty() {
                reading.note(line.number, &without_contacts(text), "as one name, surname first");
            }
            reading.add_phrase(&booking, &surname_last(&without_contacts(text)));
        } else {
            let mark = line
                .item
                .unwrap_or(line.whole)
                .chars()
                .next()
                .filter(|&it| is_picture(it) && text.contains(char::is_alphabetic));
            read_line(&booking, &mark.map_or(text.into(), |it| format!("{text} {it}")), reading);
        }
        unread += usize::from(
            !is_item
                && at >= start
                && reading.list.left_out[left_out..]
                    .iter()
                    .any(|it| it.why == "no name" && it.text.contains(' ')),
        );
    }
    let is_prose = unread > 3 && unread > reading.list.guests.len() && !is_itemised;
    if is_prose {
        Err("this reads as prose, and not as a list; give one name on each line".into())
    } else {
        Ok(())
    }
}

/// Where the guests begin: at the first item, or after an early title such as `Name` or `Coming:`.
fn start_of(lines: &[Line], is_itemised: bool) -> usize {
    let is_inline = |it: &Line| {
        it.whole.split_once(": ").is_some_and(|(label, _)| Heading::of(label).is_some())
    };
    let begins = |(at, it): (usize, &Line)| {
        let is_header =
            at <= 2 && is_header(it.whole) && (at == 0 || !phrases::is_placeholder(it.whole));
        match Heading::of(it.whole) {
            _ if it.item.is_some() && is_itemised => Some(at),
            _ if is_header => Some(at + 1),
            Some(Heading::In) if it.item.is_none() => Some(at),
            Some(Heading::Group | Heading::Out | Heading::Undecided) if !is_itemised => Some(0),
            _ if is_inline(it) => Some(0),
            _ => None,
        }
    };
    let start = lines.iter().enumerate().find_map(begins).unwrap_or(0);
    // So long a preamble is likelier the list itself.
    if start > 12 { 0 } else { start }
}

/// A line without a number among numbered ones, or one that reads like a message, may be either.
fn is_a_guest(line: &Line, is_itemised: bool, reading: &mut Reading) -> bool {
    let (text, words) = (without_contacts(line.text()), said(line.text()));
    let is_labelled = text.split_once(": ").is_some_and(|(label, _)| Heading::of(label).is_some());
    let is_wordy = text.split(' ').count() > 2
        && !text.contains([',', ';', '(', '+', '-', ':', '&'])
        && words.has_any(&[InCell::Filler, InCell::When])
        && !is_plainly_a_name(&text)
        && !words.has(InCell::Placeholder);
    let is_in_doubt = is_itemised
        && !is_labelled
        && reading.closed_section.is_none()
        && !reading.is_under_heading;
    if is_wordy && (is_itemised || text.split(' ').count() > 4) {
        return false;
    }
    !(is_wordy || is_in_doubt)
        || reading
            .yes_or_no("guest", line.number, format!("Is {} a guest?", quoted(&text)))
            .unwrap_or(true)
}

impl Reading<'_> {
    /// A line that may be a name after all can be brought back.
    fn leave_out_line(&mut self, booking: &Booking, text: &str, why: &str) {
        let text = without_contacts(text);
        if is_plainly_a_name(&text) {
            self.leave_out(booking, &text, why, None)
        } else {
            self.skip(booking, &text, why)
        }
    }
}

fn read_line(booking: &Booking, text: &str, reading: &mut Reading) {
    let labelled = text.split_once(": ").and_then(|(label, rest)| {
        let heading = Heading::of(&format!("{label}:")).filter(|&it| {
            it != Heading::Unknown || rest.contains(',') && is_plainly_a_name(rest)
        })?;
        Some((label, heading, rest))
    });
    let Some((label, heading, names)) = labelled else { return read_names(booking, text, reading) };
    let reason = reading.reason_under(booking.line, label, heading);
    let section = std::mem::replace(&mut reading.closed_section, reason);
    read_names(booking, names, reading);
    reading.closed_section = section;
}

fn read_names(booking: &Booking, text: &str, reading: &mut Reading) {
    if text.contains('<') && text.contains('@') {
        return recipients(text).for_each(|it| add_recipient(booking, it, reading));
    }
    let separator = [';', '\t'].into_iter().find(|&it| text.contains(it)).unwrap_or(',');
    // A remark after a dash may have commas of its own.
    let has_remark =
        text.split_once(" - ").is_some_and(|it| !it.0.contains(separator) && !it.1.contains(" - "));
    let parts =
        if has_remark { vec![text.into()] } else { phrases::sentence_parts(text, &[separator]) };
    if parts.len() == 2 && parts.iter().all(|part| is_surname(part)) {
        reading.note(booking.line, &without_contacts(text), "as two guests");
    }
    for part in parts.iter().map(|it| tidy(it)) {
        let address =
            part.split(' ').find(|it| it.contains('@')).unwrap_or_default().to_lowercase();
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
    let address =
        recipient.rsplit('<').next().unwrap_or_default().trim_end_matches('>').to_lowercase();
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
