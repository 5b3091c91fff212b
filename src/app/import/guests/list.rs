//! The reading of a guest list, as it is built up.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use super::choices::{Choices, Offer, Question};
use super::roles::Role;
use crate::label::LONGEST_LABEL;
use crate::name::likeness;
use crate::words::{printable, quoted};
use crate::{Label, Name, PLUS_ONE, RealMoney};

/// As many as a casino night lets in. A party has a lower limit of its own.
pub(super) const MOST_GUESTS: usize = 3000;
/// A list may hold many who declined.
pub(super) const MOST_ROWS: usize = 4 * MOST_GUESTS;
pub(super) const MOST_CELLS: usize = 600_000;
pub(super) const TOO_LONG: &str =
    "a guest list has at most 12,000 lines, 1,000 columns and 600,000 cells";
pub(super) const TOO_MANY: &str = "the limit for a guest list is 3,000 guests; split it";
pub(super) const NO_NAMES: &str =
    "no names were found; give one on each line, or a sheet with a column of names";
pub(super) const NO_TICKET: &str = "no ticket to come in";
/// Of notices, and of questions at one time.
const MOST_TOLD: usize = 20;
/// What is left of a name's 60 characters beside "'s guest 12".
const MOST_STEM_CHARACTERS: usize = 47;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GuestList {
    pub(crate) guests: Vec<Invitee>,
    pub(crate) left_out: Vec<LeftOut>,
    pub(crate) notices: Vec<String>,
    /// While there is any, the guests are not to be relied on.
    pub(crate) questions: Vec<Question>,
    /// A sheet's columns by title, and the role of each.
    pub(crate) columns: Vec<String>,
    pub(crate) roles: Vec<Role>,
    /// The currency signs that stand beside its prices.
    pub(super) currencies: Vec<String>,
    /// How its prices were read, and which were not counted.
    pub(super) price_notes: Vec<String>,
    /// The columns that the names came from, counted from 1.
    pub(super) name_columns: Vec<usize>,
    /// A workbook's sheets, and the one that was read, counted from 1.
    pub(crate) sheets: Vec<String>,
    pub(crate) sheet: Option<usize>,
    /// A sheet's first rows, for the host to look at. They may hold addresses.
    #[serde(skip)]
    pub(crate) sample: Vec<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Invitee {
    pub(crate) name: Name,
    pub(crate) ticket: Option<Label>,
    /// Their share of their row's price.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) paid: Option<RealMoney>,
    /// Who brings them, if `name` only stands in for their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) plus_one_of: Option<Name>,
    #[serde(skip)]
    pub(super) booking: Booking,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LeftOut {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) why: String,
    /// The title of the column that decided it.
    pub(crate) column: Option<String>,
    /// What they would be called if they were brought back, if `text` is a name at all.
    pub(super) name: Option<Name>,
    pub(super) ticket: Option<Label>,
    /// Their share of their row's price, if only tonight's list leaves them out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) paid: Option<RealMoney>,
}

/// What a line says about all the people on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Booking {
    pub(super) line: usize,
    pub(super) ticket: Option<Label>,
    /// Each row is a ticket, so the same name again is one more person and no slip.
    pub(super) is_ticket: bool,
    pub(super) address: Option<Address>,
    /// Who made the booking, if that is known.
    pub(super) buyer: Option<String>,
    pub(super) order: Option<String>,
}

/// A mail address or a phone number. It only tells namesakes apart, so its hash is all that is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Address(u64);

impl Address {
    pub(super) fn of(text: &str) -> Option<Self> {
        let (mut hasher, plain) = (DefaultHasher::new(), text.to_lowercase());
        let plain = plain.replace(|it: char| !it.is_alphanumeric(), "");
        plain.hash(&mut hasher);
        (!plain.is_empty()).then(|| Self(hasher.finish()))
    }
}

impl Booking {
    pub(super) fn on(line: usize) -> Self {
        Self { line, ..Self::default() }
    }
}

pub(super) fn shown(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_LABEL).collect();
    printable(&start.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Whether a sign stands for a letter, as when `Michał` is saved in an older encoding and read as `Micha³`.
fn is_garbled(name: &str) -> bool {
    let is_sign = |it| "¡¢£¤¥¦§¨©¬¯±³¶¸¹¼¾¿".contains(it);
    name.split(' ').any(|word| word.contains(is_sign) && word.contains(char::is_alphabetic))
}

/// The numbers to offer for a count: the usual few, and one that is `likely`.
pub(super) fn few_or(likely: Option<i64>) -> impl Iterator<Item = i64> {
    (0..=6).chain(likely.filter(|it| (7..=MOST_GUESTS as i64).contains(it)))
}

/// Whose name a plus-one of `bringer`'s goes under.
pub(super) fn stem(bringer: &str) -> String {
    bringer.chars().take(MOST_STEM_CHARACTERS).collect::<String>().trim_end().into()
}

pub(super) struct Reading<'a> {
    pub(super) list: GuestList,
    pub(super) choices: &'a Choices,
    /// The last guest who has a name of their own.
    pub(super) last_named: Option<Name>,
    /// The heading above, while it is one whose names are left out.
    pub(super) closed_section: Option<String>,
    pub(super) is_under_heading: bool,
    taken: HashSet<String>,
    /// By the likeness of a name, what it is listed as for each address.
    namesakes: HashMap<String, HashMap<Address, Name>>,
    /// How many further guests each name has brought.
    brought: HashMap<String, usize>,
    /// The questions that have come up, by their topic and line, each with its number there.
    asked: HashMap<String, HashMap<String, usize>>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(choices: &'a Choices) -> Self {
        let (list, last_named, closed_section, is_under_heading) = Default::default();
        let (taken, namesakes, brought, asked) = Default::default();
        Self {
            list,
            choices,
            last_named,
            closed_section,
            is_under_heading,
            taken,
            namesakes,
            brought,
            asked,
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.list.guests.len() > MOST_GUESTS || self.list.left_out.len() > MOST_ROWS
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.taken.contains(&likeness(name))
    }

    /// Adds a guest, and the `further` guests whom they bring.
    pub(super) fn add(&mut self, booking: &Booking, text: &str, further: usize) {
        let name = match text.parse::<Name>() {
            _ if self.is_full() => return,
            Ok(name) if !likeness(name.as_str()).is_empty() => name,
            Ok(_) => return self.skip(booking, text, "a name cannot be empty"),
            Err(why) => return self.skip(booking, text, &why.to_string()),
        };
        let name = self.told_apart(booking, name);
        let is_new = self.push(booking, name.clone());
        if !is_new && !booking.is_ticket {
            return self.leave_out(booking, text, "the same name again", None);
        }
        self.add_guests_of(booking, name.as_str(), further + usize::from(!is_new));
        self.last_named = Some(name);
    }

    /// The name with a number, if it is already that of someone at another address.
    fn told_apart(&mut self, booking: &Booking, name: Name) -> Name {
        let Some(address) = booking.address else { return name };
        let known = self.namesakes.entry(likeness(name.as_str())).or_default();
        if let Some(listed) = known.get(&address) {
            return listed.clone();
        }
        let numbered = format!("{} ({})", stem(name.as_str()), known.len() + 1).parse().ok();
        let listed = numbered.filter(|_| !known.is_empty()).unwrap_or(name.clone());
        known.insert(address, listed.clone());
        if listed != name {
            self.note(booking.line, name.as_str(), "as a second guest, who has another address");
        }
        listed
    }

    pub(super) fn add_guests_of(&mut self, booking: &Booking, bringer: &str, mut wanted: usize) {
        let bringer = stem(bringer);
        while wanted > 0 && !self.is_full() {
            let count = self.brought.entry(likeness(&bringer)).or_default();
            *count += 1;
            let number = if *count > 1 { format!(" {count}") } else { String::new() };
            match format!("{bringer}{PLUS_ONE}{number}").parse() {
                Ok(name) => wanted -= usize::from(self.push(booking, name)),
                Err(why) => return self.skip(booking, &bringer, &why.to_string()),
            }
        }
    }

    /// Returns whether the name was free.
    fn push(&mut self, booking: &Booking, name: Name) -> bool {
        let is_new = self.taken.insert(likeness(name.as_str()));
        let (ticket, plus_one_of) = (booking.ticket.clone(), name.bringer());
        self.list.guests.extend(is_new.then(|| Invitee {
            name,
            ticket,
            paid: None,
            plus_one_of,
            booking: booking.clone(),
        }));
        is_new
    }

    /// For a person who gets no place.
    pub(super) fn leave_out(
        &mut self,
        booking: &Booking,
        name: &str,
        why: &str,
        column: Option<usize>,
    ) {
        let column = column.and_then(|at| self.list.columns.get(at).cloned());
        self.keep_out(LeftOut { column, ..LeftOut::person(booking, name, why) });
    }

    /// For a line that names nobody.
    pub(super) fn skip(&mut self, booking: &Booking, text: &str, why: &str) {
        self.keep_out(LeftOut { name: None, ..LeftOut::person(booking, text, why) });
    }

    fn keep_out(&mut self, left_out: LeftOut) {
        if !self.is_full() {
            self.list.left_out.push(left_out);
        }
    }

    /// Says how a doubtful line was taken.
    pub(super) fn note(&mut self, line: usize, text: &str, how: &str) {
        self.list.notify(format!("Line {line}: read {} {how}.", quoted(text)));
    }

    pub(super) fn ask(&mut self, text: String, answers: Vec<Offer>) {
        if self.list.questions.len() < MOST_TOLD {
            self.list.questions.push(Question { text, answers });
        }
    }

    /// The host's answer to a question. Without one the question is put, once.
    fn answer_to(
        &mut self,
        id: String,
        text: String,
        offers: impl FnOnce(&str) -> Vec<Offer>,
    ) -> Option<u16> {
        // One line may raise several questions of a kind, which then get numbers.
        let known = self.asked.entry(id.clone()).or_default();
        let next = known.len() + 1;
        let number = *known.entry(text.to_lowercase()).or_insert(next);
        let id = if number > 1 { format!("{id}.{number}") } else { id };
        let answer = self.choices.answers.get(&id).copied();
        if answer.is_none() && number == next {
            self.ask(text, offers(&id));
        }
        answer
    }

    pub(super) fn yes_or_no(&mut self, topic: &str, line: usize, text: String) -> Option<bool> {
        let offers =
            |id: &str| vec![Offer::answer("Yes", id, "yes"), Offer::answer("No", id, "no")];
        self.answer_to(format!("{topic}-{line}"), text, offers).map(|it| it > 0)
    }

    pub(super) fn how_many(
        &mut self,
        topic: &str,
        line: usize,
        text: String,
        numbers: impl Iterator<Item = i64>,
    ) -> Option<i64> {
        let offers = |id: &str| numbers.map(|it| Offer::answer(it.to_string(), id, it)).collect();
        self.answer_to(format!("{topic}-{line}"), text, offers).map(i64::from)
    }

    pub(super) fn finish(mut self) -> Result<GuestList, String> {
        if self.is_full() {
            return Err(TOO_MANY.into());
        }
        // Anyone who was left out can be brought back, and another sheet can be chosen.
        let has_hope = !self.list.questions.is_empty()
            || self.list.left_out.iter().any(|it| it.name.is_some())
            || self.list.sheets.len() > 1
            || !self.choices.roles.is_empty();
        if self.list.guests.is_empty() && !has_hope {
            return Err(NO_NAMES.into());
        }
        if let Some(name) = self.list.garbled_name().map(quoted) {
            self.list.notices.insert(0, format!(
                "Letters may have been lost in names such as {name}. Save the list as CSV UTF-8 or xlsx, and read it again."
            ));
        }
        self.list.left_out.sort_by_key(|it| it.line);
        Ok(self.list)
    }
}

impl GuestList {
    pub(super) fn garbled_name(&self) -> Option<&str> {
        self.guests.iter().map(|it| it.name.as_str()).find(|it| is_garbled(it))
    }

    pub(super) fn notify(&mut self, notice: String) {
        match self.notices.len() {
            ..MOST_TOLD => self.notices.push(notice),
            MOST_TOLD => self.notices.push("And more like these.".into()),
            _ => {}
        }
    }
}

impl LeftOut {
    /// A row for raffle tickets or a drink says nothing of whether its buyer is coming.
    pub(super) fn is_for_goods(&self) -> bool {
        self.why == NO_TICKET
    }

    pub(super) fn person(booking: &Booking, name: &str, why: &str) -> Self {
        let (line, ticket) = (booking.line, booking.ticket.clone());
        Self {
            line,
            text: shown(name),
            why: why.into(),
            column: None,
            name: name.parse().ok(),
            ticket,
            paid: None,
        }
    }
}
