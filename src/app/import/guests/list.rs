//! The reading of a guest list, as it is built up.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::name::likeness;
use crate::words::{printable, quoted};
use crate::{Name, PLUS_ONE};

/// As many as a casino night lets in. A party has a lower limit of its own.
pub(super) const MOST_GUESTS: usize = 3000;
/// A list may hold many who declined.
pub(super) const MOST_ROWS: usize = 4 * MOST_GUESTS;
pub(super) const MOST_CELLS: usize = 600_000;
pub(super) const TOO_LONG: &str =
    "a guest list has at most 12,000 lines, 1,000 columns and 600,000 cells";
const MOST_NOTICES: usize = 20;
const MOST_SHOWN_CHARACTERS: usize = 200;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GuestList {
    pub(crate) guests: Vec<Invitee>,
    pub(crate) left_out: Vec<LeftOut>,
    pub(crate) notices: Vec<String>,
    /// A sheet's columns by title, and those that the names came from, counted from 1.
    pub(super) columns: Vec<String>,
    pub(super) name_columns: Vec<usize>,
    #[serde(skip)]
    taken: HashSet<String>,
    /// How many further guests each name has brought.
    #[serde(skip)]
    brought: HashMap<String, usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Invitee {
    pub(crate) name: Name,
    pub(crate) ticket: Option<String>,
    /// Who brings them, if `name` only stands in for their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    plus_one_of: Option<Name>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LeftOut {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) why: String,
    ticket: Option<String>,
}

/// What a line says about all the people on it.
#[derive(Default)]
pub(super) struct Booking {
    pub(super) line: usize,
    pub(super) ticket: Option<String>,
    /// Each row is a ticket, so the same name again is one more person and no slip.
    pub(super) is_ticket: bool,
}

impl Booking {
    pub(super) fn on(line: usize) -> Self {
        Self { line, ..Self::default() }
    }
}

pub(super) fn shown(text: &str) -> String {
    let start: String = text.chars().take(MOST_SHOWN_CHARACTERS).collect();
    printable(&start.split_whitespace().collect::<Vec<_>>().join(" "))
}

impl GuestList {
    pub(super) fn is_full(&self) -> bool {
        self.guests.len() > MOST_GUESTS || self.left_out.len() > 4 * MOST_GUESTS
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.taken.contains(&likeness(name))
    }

    /// Adds a guest, and the `further` guests whom they bring.
    pub(super) fn add(&mut self, booking: &Booking, text: &str, further: usize) {
        if self.is_full() {
            return;
        }
        let name = match text.parse::<Name>() {
            Ok(name) if !likeness(name.as_str()).is_empty() => name,
            Ok(_) => return self.leave_out(booking, text, "a name cannot be empty"),
            Err(why) => return self.leave_out(booking, text, &why.to_string()),
        };
        let is_new = self.push(booking, name.clone());
        if !is_new && !booking.is_ticket {
            return self.leave_out(booking, text, "the same name again");
        }
        for _ in 0..further + usize::from(!is_new) {
            self.add_guest_of(booking, &name);
        }
    }

    fn add_guest_of(&mut self, booking: &Booking, bringer: &Name) {
        // Shortened if need be, to leave room within a name's 60 characters.
        let bringer: String = bringer.as_str().chars().take(47).collect();
        while !self.is_full() {
            let count = self.brought.entry(likeness(&bringer)).or_default();
            *count += 1;
            let number = if *count > 1 { format!(" {count}") } else { String::new() };
            let name = format!("{}{PLUS_ONE}{number}", bringer.trim_end()).parse();
            if name.map_or(true, |name| self.push(booking, name)) {
                break;
            }
        }
    }

    /// Returns whether the name was free.
    fn push(&mut self, booking: &Booking, name: Name) -> bool {
        let is_new = self.taken.insert(likeness(name.as_str()));
        self.guests.extend(is_new.then(|| Invitee {
            plus_one_of: name.bringer(),
            name,
            ticket: booking.ticket.clone(),
        }));
        is_new
    }

    pub(super) fn leave_out(&mut self, booking: &Booking, text: &str, why: &str) {
        let (line, ticket) = (booking.line, booking.ticket.clone());
        if !self.is_full() {
            self.left_out.push(LeftOut { line, text: shown(text), why: why.into(), ticket });
        }
    }

    /// Says how a doubtful line was taken.
    pub(super) fn note_reading(&mut self, line: usize, text: &str, how: &str) {
        match self.notices.len() {
            ..MOST_NOTICES => {
                self.notices.push(format!("Line {line}: read {} {how}.", quoted(text)))
            }
            MOST_NOTICES => self.notices.push("And more like these.".into()),
            _ => {}
        }
    }

    pub(super) fn finish(self) -> Result<Self, String> {
        if self.is_full() {
            return Err("the limit for a guest list is 3,000 guests; split it".into());
        }
        // A sheet may only need another column, and anyone left out can be brought back.
        let has_words = |it: &LeftOut| it.text.contains(char::is_alphabetic);
        if self.guests.is_empty() && self.columns.len() < 2 && !self.left_out.iter().any(has_words)
        {
            return Err("no names were found; give one on each line, or a sheet with a column \
                        headed Name"
                .into());
        }
        Ok(self)
    }
}
