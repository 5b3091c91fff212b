//! Those whom one line or one cell stands for, and how they get onto the list.

use super::list::{Booking, MOST_GUESTS, Reading, few_or, shown, stem};
use super::phrases::{
    MOST_WORDS_IN_A_NAME, bringer_in, could_be_name, couple, is_placeholder, is_surname, parts_of,
    sentence_parts, split_further, split_remark, surname_last, without_contacts,
};
use super::roles::Commas;
use super::values::{Answer, count};
use super::vocabulary::{InCell, InTitle, is_nobody, said, title};
use crate::money::all_digits;
use crate::name::likeness;
use crate::words::{listed, quoted};

/// More further guests than this is likelier a slip, so it is asked about.
pub(super) const MOST_BROUGHT: usize = 30;
/// A longer text is no couple.
const MOST_BYTES_IN_A_PHRASE: usize = 400;

#[derive(Default)]
pub(super) struct Party {
    pub(super) people: Vec<String>,
    pub(super) unnamed: usize,
    /// Who brings the unnamed, if not the last of the people: the Ann of "Guest of Ann".
    pub(super) bringer: Option<String>,
    /// As "Guest 7", which will do for a name if nobody brings them.
    stand_in: Option<String>,
    /// Those whom a remark beside their name leaves out, each with why.
    pub(super) declined: Vec<(String, String)>,
}

impl Party {
    pub(super) fn size(&self) -> usize {
        self.people.len() + self.unnamed
    }

    pub(super) fn is_nobody(&self) -> bool {
        self.size() == 0 && self.declined.is_empty()
    }

    pub(super) fn join(&mut self, other: Self) {
        self.people.extend(other.people);
        self.unnamed += other.unnamed;
        self.bringer = self.bringer.take().or(other.bringer);
        self.stand_in = self.stand_in.take().or(other.stand_in);
        self.declined.extend(other.declined);
    }

    fn take_in(&mut self, person: &str, is_alone: bool) {
        let words = said(person);
        let is_name = could_be_name(person)
            && !person.contains(['{', '}', '='])
            && person.split(' ').count() <= MOST_WORDS_IN_A_NAME
            && !words.is_only(InCell::Vacancy, &[InCell::Nobody])
            && !is_nobody(person);
        match count(person).map(|it| it as usize) {
            Some(more @ 1..=MOST_BROUGHT) if !is_alone => self.unnamed += more,
            _ if is_placeholder(person) => {
                self.stand_in = Some(person.to_owned()).filter(|it| {
                    it.ends_with(char::is_numeric) && it.starts_with(char::is_alphabetic)
                });
                self.unnamed += 1;
            }
            _ => self.people.extend(is_name.then(|| shown(person))),
        }
    }
}

/// The lines of a cell are its people, unless it is one name that has been wrapped.
fn lines_in(cell: &str) -> Vec<String> {
    let is_wrapped = matches!(&parts_of(cell, &['\n'])[..], [first, last] if is_surname(last) && !is_placeholder(last) || is_surname(first) && !is_placeholder(first));
    parts_of(cell, if is_wrapped { &[';'] } else { &[';', '\n'] })
}

impl Reading<'_> {
    /// One person or a couple, and anyone whom they bring. It is nobody if `phrase` is no name.
    pub(super) fn party_in(&mut self, line: usize, phrase: &str) -> Party {
        let (cleaned, mut party) = (without_contacts(phrase), Party::default());
        let (mut text, mut decline) = (cleaned.as_str(), None);
        if let Some(bringer) = bringer_in(text) {
            return Party { unnamed: 1, bringer: Some(stem(bringer)), ..party };
        }
        for _ in 0..3 {
            let (before, further) = split_further(text);
            party.unnamed += self.believed(line, text, further);
            text = before;
            if let Some((name, remark)) = split_remark(text) {
                if !self.take_remark(line, name, remark, &mut party) {
                    decline = Some(format!("marked {}", shown(remark).to_lowercase()));
                }
                text = name;
            }
        }
        if party.bringer.is_some() {
            return party;
        }
        let is_one = text.len() > MOST_BYTES_IN_A_PHRASE || is_placeholder(text);
        let people = if is_one { vec![text.into()] } else { couple(text) };
        people.iter().for_each(|it| party.take_in(it, people.len() == 1));
        if party.people.len() > 1 {
            self.note(line, text, &format!("as {}", listed(&party.people)));
        } else if !party.people.is_empty() && text.contains(|c: char| c.is_ascii_digit()) {
            self.note(line, text, "as a name, number and all");
        }
        let Some(why) = decline else { return party };
        let people = if party.people.is_empty() { vec![shown(text)] } else { party.people };
        let declined = people.into_iter().map(|it| (it, why.clone())).collect();
        Party { declined, ..Party::default() }
    }

    fn believed(&mut self, line: usize, text: &str, further: usize) -> usize {
        if further <= MOST_BROUGHT {
            return further;
        }
        let question = format!("How many further guests is {}?", quoted(text));
        self.how_many("further", line, question, few_or(Some(further as i64))).unwrap_or(0) as usize
    }

    /// Returns whether they are coming. A remark is never kept, since it may hold anything.
    fn take_remark(&mut self, line: usize, name: &str, remark: &str, party: &mut Party) -> bool {
        let (answer, words) = (Answer::of(remark), said(remark));
        let is_known = answer != Answer::Unknown
            || words.is_plain()
            || title(remark).has(InTitle::Other)
            || !remark.contains(char::is_alphabetic);
        if !is_known {
            self.note(line, &format!("{name}: {remark}"), "as a name, and dropped the remark");
        }
        let may_decline = words.has_any(&[InCell::Out, InCell::Refunded])
            || words.has(InCell::Negation) && words.has(InCell::In);
        // "2 tickets" counts them, and "ticket 2" does not.
        let tickets = words
            .number
            .filter(|_| words.has(InCell::Ticket) && remark.starts_with(char::is_numeric));
        let is_plain_count = words.is_only(InCell::Ticket, &[InCell::Times]);
        let may_count = all_digits(remark)
            || tickets.is_some()
            || words.number.is_some() && words.has(InCell::People)
            || words.has(InCell::Placeholder) && answer != Answer::Undecided;
        if is_placeholder(remark) && answer != Answer::Undecided {
            party.bringer = self.has(name).then(|| stem(name));
            // "Ben (guest)" is one person, and "Ben (with his wife)" is two.
            party.unnamed += usize::from(self.has(name) || words.has(InCell::And));
            true
        } else if answer == Answer::Unknown && may_decline {
            let question = format!("Is {} coming? The list says {}.", quoted(name), quoted(remark));
            self.yes_or_no("remark", line, question).unwrap_or(true)
        } else if let Some(tickets @ 1..=MOST_BROUGHT) = tickets.filter(|_| is_plain_count) {
            party.unnamed += tickets - 1;
            true
        } else if may_count && !answer.is_against() {
            let question = format!("How many places is {}?", quoted(&format!("{name} ({remark})")));
            let likely = words.number.map(|it| it as i64);
            let places = self.how_many("places", line, question, few_or(likely)).unwrap_or(1);
            party.unnamed += (places - 1).max(0) as usize;
            places > 0
        } else {
            !answer.is_against()
        }
    }

    /// A cell may name several people, or one with the surname first.
    pub(super) fn party_in_cell(&mut self, line: usize, cell: &str, commas: Commas) -> Party {
        let phrases = lines_in(cell).into_iter().flat_map(|text| {
            let text = without_contacts(&text);
            let is_several = match &parts_of(&text, &[','])[..] {
                [] | [_] => false,
                [first, _] if is_surname(first) => commas.part_words || text.contains(" and "),
                [_, second] => commas.part_phrases && second.contains(' ') || commas.part_words,
                _ => true,
            };
            if is_several { sentence_parts(&text, &[',']) } else { vec![surname_last(&text)] }
        });
        let mut party = Party::default();
        for phrase in phrases {
            party.join(self.party_in(line, &phrase));
            if party.people.len() + party.declined.len() > MOST_GUESTS {
                break;
            }
        }
        party
    }

    pub(super) fn add_phrase(&mut self, booking: &Booking, phrase: &str) {
        let (party, text) = (self.party_in(booking.line, phrase), without_contacts(phrase));
        match self.closed_section.clone() {
            _ if party.is_nobody() => self.skip(booking, &text, "no name"),
            Some(why) => self.leave_party_out(booking, &party, &text, &why, None),
            None => self.add_party(booking, &party, party.size()),
        }
    }

    /// `text` is shown for a party with no names.
    pub(super) fn leave_party_out(
        &mut self,
        booking: &Booking,
        party: &Party,
        text: &str,
        why: &str,
        column: Option<usize>,
    ) {
        party.people.iter().for_each(|it| self.leave_out(booking, it, why, column));
        party.declined.iter().for_each(|(it, why)| self.leave_out(booking, it, why, None));
        if party.people.is_empty() && party.declined.is_empty() {
            self.skip(booking, text, why);
        }
    }

    /// Places without a name go to the party's last guest, or else to its buyer or the guest above.
    pub(super) fn add_party(&mut self, booking: &Booking, party: &Party, places: usize) {
        party.declined.iter().for_each(|(it, why)| self.leave_out(booking, it, why, None));
        if party.size() == 0 && !party.declined.is_empty() {
            return;
        }
        let unnamed = places.saturating_sub(party.people.len());
        let buyer = booking.buyer.clone().or(party.people.first().cloned());
        let booking = &Booking { buyer, ..booking.clone() };
        for (at, person) in party.people.iter().enumerate() {
            // The address is the first one's own.
            let address = booking.address.filter(|_| at == 0);
            let brings_them = at + 1 == party.people.len() && party.bringer.is_none();
            let further = if brings_them { unnamed } else { 0 };
            self.add(&Booking { address, ..booking.clone() }, person, further);
        }
        let above = self.last_named.as_ref().map(ToString::to_string);
        match (&party.bringer, booking.buyer.clone().or(above), &party.stand_in) {
            (Some(bringer), ..) => {
                self.add_guests_of(booking, &self.full_name_of(bringer), unnamed)
            }
            _ if !party.people.is_empty() => {}
            (_, None, Some(name)) => {
                self.add(booking, name, unnamed.saturating_sub(1));
                self.last_named = None;
            }
            (_, bringer, _) => {
                self.add_guests_of(booking, bringer.as_deref().unwrap_or("The host"), unnamed)
            }
        }
    }

    /// The guest above, if `name` is their first name.
    fn full_name_of(&self, name: &str) -> String {
        let is_theirs = |it: &&crate::Name| {
            !self.has(name) && likeness(it.as_str()).starts_with(&(likeness(name) + " "))
        };
        self.last_named.as_ref().filter(is_theirs).map_or(name.into(), ToString::to_string)
    }
}
