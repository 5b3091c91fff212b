//! The lines that head a part of a list, such as `Reserves:` or `Table 2`, and totals.

use super::list::{Booking, Reading};
use super::values::{Answer, count};
use super::vocabulary::{InCell, is_picture, said};
use crate::words::quoted;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    /// Those below are coming.
    In,
    /// It only sorts the guests.
    Group,
    Undecided,
    Out,
    Unknown,
}

pub(super) fn is_total(text: &str) -> bool {
    let said = said(text);
    let counts_people = text.starts_with(char::is_numeric)
        && said.number.is_some()
        && said.is_only(InCell::People, &[InCell::Total, InCell::In, InCell::Filler]);
    said.place_of(InCell::Total) == Some(0) && (said.is_plain() || text.contains(':'))
        || counts_people
}

/// `✅ *Playing* (3/12):` as `Playing`.
fn bare(text: &str) -> &str {
    text.trim_matches(|it: char| !it.is_alphabetic())
}

impl Heading {
    /// Without a colon, only known words make a heading.
    pub(super) fn of(text: &str) -> Option<Self> {
        let is_marked = text
            .trim_end_matches(|it: char| "*_ \u{fe0f}".contains(it) || is_picture(it))
            .ends_with(':');
        let (words, whole) = (said(bare(text)), said(text));
        let is_label = |it: &str| it.chars().count() == 1 || count(it).is_some();
        let is_group = words.place_of(InCell::Group) == Some(0)
            && (is_marked
                || words.is_plain() && bare(text).len() > 3
                || bare(text).split_once(' ').is_some_and(|it| is_label(it.1)));
        let could_be_name = bare(text).chars().count() <= 4
            && bare(text) == text
            && !["yes", "in"].contains(&text.to_lowercase().as_str());
        match Answer::of(bare(text)) {
            _ if is_group => Some(Self::Group),
            _ if !words.is_plain() && !is_marked || bare(text).chars().count() == 1 => None,
            // Sim, Kan and Live are names too.
            Answer::Yes | Answer::In if !is_marked && could_be_name => None,
            Answer::Yes | Answer::In => Some(Self::In),
            Answer::Undecided if !words.has(InCell::Placeholder) || is_marked => {
                Some(Self::Undecided)
            }
            answer if answer.is_against() => Some(Self::Out),
            _ if !is_marked => None,
            _ if whole.place_of(InCell::Yes) == Some(0) => Some(Self::In),
            _ => Some(Self::Unknown),
        }
    }
}

impl Reading<'_> {
    /// Returns whether `text` is a heading, which then holds for the lines below it.
    pub(super) fn take_heading(&mut self, line: usize, text: &str) -> bool {
        let heading = Heading::of(text);
        heading.into_iter().for_each(|it| self.begin_section(line, text, it));
        heading.is_some()
    }

    pub(super) fn begin_section(&mut self, line: usize, text: &str, heading: Heading) {
        self.skip(&Booking::on(line), text, "a heading");
        self.is_under_heading = !self.list.guests.is_empty();
        self.closed_section = self.reason_under(line, text, heading);
    }

    /// Why those under a heading are left out, if they are.
    pub(super) fn reason_under(
        &mut self,
        line: usize,
        text: &str,
        heading: Heading,
    ) -> Option<String> {
        let name = quoted(bare(text));
        let is_open = match heading {
            Heading::In => true,
            Heading::Group if self.closed_section.is_none() => true,
            Heading::Out => false,
            Heading::Undecided => {
                self.list.notify(format!("Those under {name} are kept on the list."));
                true
            }
            // The first heading of all is the list's own.
            Heading::Unknown if self.list.guests.is_empty() && self.closed_section.is_none() => {
                true
            }
            Heading::Group | Heading::Unknown => self
                .yes_or_no("under", line, format!("Are those under {name} coming?"))
                .unwrap_or(true),
        };
        (!is_open).then(|| format!("under {name}"))
    }
}
