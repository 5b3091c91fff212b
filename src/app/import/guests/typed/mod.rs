//! A list without columns: a name a line, a message from a chat, a sentence, or a mail's To line.

mod line;
mod names;

use line::{Line, is_chatter, is_header, is_title, is_wordy, item_in, labelled};
use names::read_names;

use super::headings::{Heading, is_total};
use super::list::{Booking, Reading};
use super::phrases::{
    is_placeholder, is_plainly_a_name, is_surname_first, surname_last, without_contacts,
};
use super::values::Answer;
use super::vocabulary::{InCell, said};
use crate::app::import::rows::{Row, tidy};
use crate::engine::require;
use crate::words::quoted;

/// A longer preamble is likelier the list itself.
const MOST_PREAMBLE_LINES: usize = 12;

pub(super) fn lines(text: &str) -> impl Iterator<Item = Row> {
    let row = |(line, text): (usize, &str)| {
        let text = text.split(" # ").next().unwrap_or_default().trim();
        let text = text.trim_end_matches([',', ';', '\t']);
        // Quotes around a comma say that it parts nothing, so those stay.
        Row { line, cells: vec![if text.contains(',') { text.to_owned() } else { tidy(text) }] }
    };
    (1..).zip(text.lines()).map(row).filter(|row| !row.cells[0].is_empty())
}

/// What a line is for.
enum Part {
    /// It names nobody, for this reason.
    Other(&'static str),
    /// A remark or a title, which may be a name after all.
    Aside(&'static str),
    Message,
    Heading(Heading),
    StruckOut,
    SurnameFirst,
    Names,
}

struct Typed<'a> {
    lines: Vec<Line<'a>>,
    /// Whether bare numbers count the lines.
    is_counted: bool,
    /// Whether guests have numbers or bullets.
    is_itemised: bool,
    /// Where the guests begin.
    start: usize,
    /// How many lines read as `Finch, Ada`.
    surnames_first: usize,
}

pub(super) fn read(rows: &[Row], reading: &mut Reading) -> Result<(), String> {
    let (typed, mut messages) = (Typed::of(rows), 0);
    for (at, line) in typed.lines.iter().enumerate() {
        let (booking, text) = (&Booking::on(line.number), line.text());
        match typed.part(at, reading) {
            Part::Other(why) => reading.skip(booking, &without_contacts(line.whole), why),
            Part::Aside(why) => leave_out_line(booking, text.trim_start_matches('#'), why, reading),
            Part::Message => {
                messages += 1;
                leave_out_line(booking, text, "no name", reading);
            }
            Part::Heading(heading) => reading.begin_section(line.number, line.whole, heading),
            Part::StruckOut => {
                let name = without_contacts(text.trim_matches('~'));
                reading.leave_out(booking, &name, "struck out", None)
            }
            Part::SurnameFirst => {
                let name = without_contacts(text);
                if 2 * typed.surnames_first <= rows.len() || reading.list.guests.is_empty() {
                    reading.note(line.number, &name, "as one name, surname first");
                }
                reading.add_phrase(booking, &surname_last(&name));
            }
            Part::Names => read_line(booking, &line.with_mark_last(), reading),
        }
    }
    let is_prose = messages > 3 && messages > reading.list.guests.len() && !typed.is_itemised;
    require(!is_prose, "this reads as prose, and not as a list; give one name on each line".into())
}

impl<'a> Typed<'a> {
    fn of(rows: &'a [Row]) -> Self {
        let begins_with = |number: &str| {
            let rests = rows.iter().filter_map(|row| row.cells[0].strip_prefix(number));
            rests.into_iter().any(|it| it.starts_with([' ', '\t']))
        };
        let is_counted = begins_with("1") && begins_with("2");
        let line = |Row { line, cells }: &'a Row| Line {
            number: *line,
            whole: &cells[0],
            item: item_in(&cells[0], is_counted),
        };
        let lines: Vec<_> = rows.iter().map(line).collect();
        let is_itemised = lines.iter().filter(|it| it.item.is_some()).nth(1).is_some();
        let surnames_first = lines.iter().filter(|it| is_surname_first(it.text())).count();
        Self {
            start: start_of(&lines, is_itemised),
            lines,
            is_counted,
            is_itemised,
            surnames_first,
        }
    }

    fn part(&self, at: usize, reading: &mut Reading) -> Part {
        let (line, text) = (&self.lines[at], self.lines[at].text());
        let is_item = line.item.is_some();
        if is_total(line.whole) && !(is_item && self.is_counted) {
            return Part::Other("a total");
        }
        if line.is_empty() {
            return Part::Other(if is_item { "an empty place" } else { "no name" });
        }
        if text.starts_with('~') && text.ends_with('~') {
            return Part::StruckOut;
        }
        let is_pair = self.surnames_first > 1 || self.lines.len() > self.start + 1;
        let names =
            if is_pair && is_surname_first(text) { Part::SurnameFirst } else { Part::Names };
        if is_item { names } else { self.part_without_a_number(at, reading).unwrap_or(names) }
    }

    /// It is `None` for a line that names guests.
    fn part_without_a_number(&self, at: usize, reading: &mut Reading) -> Option<Part> {
        let (line, text) = (&self.lines[at], without_contacts(self.lines[at].text()));
        let is_a_guest = |reading: &mut Reading| {
            let question = format!("Is {} a guest?", quoted(&text));
            reading.yes_or_no("guest", line.number, question).unwrap_or(true)
        };
        let is_top = at < self.start || reading.list.guests.is_empty();
        let heads_numbers =
            self.is_itemised && self.lines.get(at + 1).is_some_and(Line::is_first_of_a_numbering);
        let is_stray =
            self.is_itemised && reading.closed_section.is_none() && !reading.is_under_heading;
        match Heading::of(line.whole) {
            Some(heading) => Some(Part::Heading(heading)),
            _ if line.is_comment() => Some(Part::Aside("a comment")),
            _ if is_top && is_title(&text) => Some(Part::Aside("a title")),
            _ if is_chatter(line.whole) => Some(if text.contains(' ') && !is_top {
                Part::Message
            } else {
                Part::Other("no name")
            }),
            _ if at < self.start => {
                let is_adorned = text != line.whole || !text.contains(char::is_lowercase);
                let could_be_guest = is_plainly_a_name(&text) && !is_adorned;
                (!(could_be_guest && is_a_guest(reading))).then_some(Part::Aside("a title"))
            }
            _ if labelled(&text).is_some() => None,
            _ if heads_numbers || speaks_of_absence(&text) => Some(Part::Heading(Heading::Unknown)),
            _ if is_wordy(&text) && (self.is_itemised || text.split(' ').count() > 4) => {
                Some(Part::Message)
            }
            _ if is_wordy(&text) || is_stray => (!is_a_guest(reading)).then_some(Part::Message),
            _ => None,
        }
    }
}

/// Whether it begins as a heading over those who are not coming would, as `Away on holiday` does.
fn speaks_of_absence(text: &str) -> bool {
    let words = said(text);
    let begins = |term| words.place_of(term) == Some(0);
    (begins(InCell::Out) || begins(InCell::Negation) && words.has(InCell::In))
        && !is_plainly_a_name(text)
        && Answer::of(text) == Answer::Unknown
}

/// Where the guests begin: at the first item, or after an early title such as `Name` or `Coming:`.
fn start_of(lines: &[Line], is_itemised: bool) -> usize {
    let begins = |(at, it): (usize, &Line)| {
        let is_header = at <= 2 && is_header(it.whole) && (at == 0 || !is_placeholder(it.whole));
        match Heading::of(it.whole) {
            _ if it.item.is_some() && is_itemised => Some(at),
            _ if is_header => Some(at + 1),
            Some(Heading::In) if it.item.is_none() => Some(at),
            Some(Heading::Group | Heading::Out | Heading::Undecided) if !is_itemised => Some(0),
            _ => labelled(it.whole).map(|_| 0),
        }
    };
    lines.iter().enumerate().find_map(begins).filter(|&it| it <= MOST_PREAMBLE_LINES).unwrap_or(0)
}

/// A line that may be a name after all can be brought back.
fn leave_out_line(booking: &Booking, text: &str, why: &str, reading: &mut Reading) {
    let text = without_contacts(text);
    if is_plainly_a_name(&text) {
        reading.leave_out(booking, &text, why, None)
    } else {
        reading.skip(booking, &text, why)
    }
}

fn read_line(booking: &Booking, text: &str, reading: &mut Reading) {
    let Some((label, heading, names)) = labelled(text) else {
        return read_names(booking, text, reading);
    };
    let reason = reading.reason_under(booking.line, label, heading);
    let section = std::mem::replace(&mut reading.closed_section, reason);
    read_names(booking, names, reading);
    reading.closed_section = section;
}
