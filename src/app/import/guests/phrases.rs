//! The ways in which people write a name, a couple, or a guest with those whom they bring.

use super::list::{Booking, Reading};
use super::roles::Commas;
use super::values::{Answer, count, is_address, is_phone_number};
use super::vocabulary::{InCell, InTitle, is_picture, said, title};
use crate::money::all_digits;
use crate::name::likeness;
use crate::words::{listed, quoted};

/// More further guests than this is likelier a slip, or a phone number.
pub(super) const MOST_BROUGHT: usize = 30;
/// Any more, and it is a sentence.
const MOST_WORDS_IN_A_NAME: usize = 7;
/// Nobody writes a plus-one's surname first.
pub(super) const PLUS_ONES_COMMAS: Commas = Commas { part_words: true, part_phrases: true };

const SUFFIXES: [&str; 8] = ["jr", "sr", "ii", "iii", "iv", "phd", "md", "esq"];
/// Words that begin a family name, as in "van der Berg".
const PARTICLES: [&str; 16] = [
    "van", "von", "de", "der", "den", "del", "della", "di", "da", "dos", "du", "la", "le", "ter",
    "ten", "'t",
];

/// Those whom a line or a cell stands for.
#[derive(Default)]
pub(super) struct Party {
    pub(super) people: Vec<String>,
    pub(super) unnamed: usize,
    /// Who brings the unnamed, if not the last of the people: the Ann of "Guest of Ann".
    pub(super) bringer: Option<String>,
    /// As "Guest 7", which will do for a name if nobody brings them.
    stand_in: Option<String>,
    /// Why they are left out, if a remark beside the name says so.
    pub(super) decline: Option<String>,
}

impl Party {
    pub(super) fn size(&self) -> usize {
        self.people.len() + self.unnamed
    }

    pub(super) fn join(&mut self, other: Self) {
        self.people.extend(other.people);
        self.unnamed += other.unnamed;
        self.bringer = self.bringer.take().or(other.bringer);
        self.stand_in = self.stand_in.take().or(other.stand_in);
        self.decline = self.decline.take().or(other.decline);
    }
}

pub(super) fn could_be_name(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() || is_picture(c)).count();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_only_contact = without_contacts(text).is_empty();
    letters > 0 && (digits <= letters.max(3) || text.contains('@')) && !is_only_contact
}

/// A few words that each begin with a capital, but for those such as "van" and "and".
pub(super) fn is_plainly_a_name(text: &str) -> bool {
    let fits = |word: &str| {
        !word.starts_with(char::is_lowercase) && !word.contains(char::is_numeric)
            || PARTICLES.contains(&word)
            || is_and(word)
    };
    could_be_name(text)
        && text.split_whitespace().all(fits)
        && !text.contains(['!', '?'])
        && !said(text).is_plain()
}

/// As `TBD`, `Guest 2` or `my wife`.
pub(super) fn is_placeholder(text: &str) -> bool {
    said(text).is_only(InCell::Placeholder, &[InCell::Filler, InCell::Yes])
        && Answer::of(text) != Answer::Yes
}

fn is_and(word: &str) -> bool {
    ["&", "+", "/", "AND"].contains(&word)
        || word.starts_with(char::is_lowercase) && said(word).is_only(InCell::And, &[])
}

/// "Finch, Ada" as "Ada Finch", and "Ada Finch, Jr." as it is.
pub(super) fn surname_last(text: &str) -> String {
    match text.split_once(',') {
        Some((family, given)) if !stays_with_name(given) && !given.contains(',') => {
            let (given, further) = given.split_at(given.find(['+', '(']).unwrap_or(given.len()));
            format!("{} {} {further}", given.trim(), family.trim()).trim().into()
        }
        _ => text.to_owned(),
    }
}

/// Whether what follows a comma is no name of its own, as "Jr.", "+1" and "declined" are not.
fn stays_with_name(part: &str) -> bool {
    let part = part.trim();
    let is_answer = said(part).is_plain()
        && !is_placeholder(part)
        && (Answer::of(part) != Answer::Yes || part.eq_ignore_ascii_case("yes"))
        && part.len() > 1;
    SUFFIXES.contains(&part.to_lowercase().replace('.', "").as_str())
        || part.starts_with('+')
        || is_answer && Answer::of(part) != Answer::Unknown
}

/// Whether `text` is one word, or a family name such as "van der Berg".
pub(super) fn is_surname(text: &str) -> bool {
    let mut before_last = text.split_whitespace().rev().skip(1);
    before_last
        .all(|word| PARTICLES.contains(&word) || ["Van", "Von", "De", "Der", "Den"].contains(&word))
}

/// As in "Finch, Ada" or "van der Berg, Ed & Flo".
pub(super) fn is_surname_first(text: &str) -> bool {
    let name = without_contacts(text);
    let Some((family, given)) = name.split_once(',') else { return false };
    text.matches('@').count() < 2
        && is_surname(family)
        && !given.contains([',', ';'])
        && !given.contains(" and ")
        && !stays_with_name(given)
}

/// The parts between separators, outside quotes and brackets.
pub(super) fn parts_of(text: &str, separators: &[char]) -> Vec<String> {
    let (mut is_quoted, mut depth) = (false, 0);
    let is_separator = |c: char| {
        is_quoted ^= c == '"';
        depth += i32::from(c == '(') - i32::from(c == ')' && depth > 0);
        separators.contains(&c) && !is_quoted && depth == 0
    };
    let mut parts: Vec<String> = Vec::new();
    for part in text.split(is_separator).map(str::trim).filter(|part| !part.is_empty()) {
        match parts.last_mut() {
            Some(last) if stays_with_name(part) => last.extend([", ", part]),
            _ => parts.push(part.to_owned()),
        }
    }
    parts
}

/// The people in a sentence. Its last "and" parts two who need not share a surname.
pub(super) fn sentence_parts(text: &str, separators: &[char]) -> Vec<String> {
    let mut parts = parts_of(text, separators);
    if let [_, .., last] = &parts[..] {
        let has_suffix = last.rsplit_once(',').is_some_and(|it| stays_with_name(it.1));
        let words: Vec<_> =
            last.trim_end_matches(if has_suffix { ' ' } else { '.' }).split_whitespace().collect();
        let ends: Vec<_> =
            words.splitn(2, |it| it.len() > 1 && is_and(it)).map(|it| it.join(" ")).collect();
        parts.splice(parts.len() - 1.., ends.into_iter().filter(|it| !it.is_empty()));
    }
    parts
}

/// The text before a closing `+1`, `(+2)` or `x3`, and how many further guests that makes.
fn split_further(text: &str) -> (&str, usize) {
    let body = text.trim_end_matches([')', ' ']);
    let before = body.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = body[before.len()..].parse().ok().filter(|&it: &usize| it <= MOST_BROUGHT);
    let before = before.trim_end();
    let times = [" x", " X", "(x", "×"].into_iter().find_map(|it| before.strip_suffix(it));
    match (before.strip_suffix('+').or(before.strip_suffix(" plus")), times, number) {
        (Some(name), _, Some(further)) => (name.trim_end_matches(['(', ' ', ',']), further),
        (_, Some(name), Some(places @ 1..)) => (name.trim_end(), places - 1),
        _ => (text, 0),
    }
}

/// The text before a closing remark, as in "Ben (declined)", "Ben - no" or "Ben ✅", and that remark.
fn split_remark(text: &str) -> Option<(&str, &str)> {
    let pictured =
        Some(text.trim_end_matches(|c: char| is_picture(c) || " \u{fe0f}\u{200d}?".contains(c)));
    let pictured = pictured.filter(|it| it.len() < text.len()).map(|it| text.split_at(it.len()));
    let bracketed = || text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let marked = || [" - ", " – ", " — ", ": "].into_iter().find_map(|it| text.split_once(it));
    let answered = || text.rsplit_once(',').filter(|(_, it)| Answer::of(it) != Answer::Unknown);
    let (name, remark) = pictured.or_else(bracketed).or_else(marked).or_else(answered)?;
    Some((name.trim(), remark.trim())).filter(|_| name.contains(char::is_alphanumeric))
}

/// Without mail addresses and phone numbers, which are never stored.
pub(super) fn without_contacts(text: &str) -> String {
    let is_digits =
        |word: &&str| word.chars().all(|c| c.is_ascii_digit() || "+-()./,:".contains(c));
    let outside_brackets =
        text.split('<').map(|it| it.split_once('>').map_or(it, |(_, after)| after));
    let words: Vec<_> =
        outside_brackets.flat_map(str::split_whitespace).filter(|word| !is_address(word)).collect();
    let runs = words.chunk_by(|one, next| is_digits(one) && is_digits(next));
    let kept: Vec<_> = runs
        .filter(|run| !is_phone_number(run.concat().trim_matches([',', ':'])))
        .flatten()
        .copied()
        .collect();
    kept.join(" ").trim_matches([' ', ',', ';', '-', '"']).to_owned()
}

/// "Ed & Flo Park" as Ed Park and Flo Park. "José Ortega y Gasset" is one man.
fn couple(text: &str) -> Vec<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_in_surname = matches!(words[..], [_, _, .., link, _] if link.len() == 1 && link.starts_with(char::is_alphabetic));
    let people = words.split(|it| is_and(it) && !is_in_surname).filter(|it| !it.is_empty());
    let mut people: Vec<_> = people.map(|it| it.join(" ")).collect();
    if let [first, second] = &mut people[..]
        && let Some((_, family)) = second
            .split_once(' ')
            .filter(|_| !first.contains(' ') && !is_placeholder(second) && !words.contains(&"+"))
    {
        let family =
            if is_surname(family) { family } else { family.rsplit(' ').next().unwrap_or(family) };
        *first = format!("{first} {family}");
    }
    people
}

/// The Ann of "Guest of Ann" or "Ann's husband".
fn bringer_in(text: &str) -> Option<&str> {
    let owned = ["'s ", "’s "]
        .into_iter()
        .find_map(|it| text.split_once(it))
        .filter(|it| is_placeholder(it.1));
    let after_of = text.match_indices(' ').find_map(|(at, _)| {
        let (of, name) = text[at + 1..].split_once(' ')?;
        (said(of).is_only(InCell::Of, &[]) && is_placeholder(&text[..at])).then_some(name)
    });
    owned.map(|it| it.0).or(after_of)
}

impl Reading<'_> {
    /// One person or a couple, and anyone whom they bring. It is nobody if `phrase` is no name.
    fn party_in(&mut self, line: usize, phrase: &str) -> Party {
        let (cleaned, mut party) = (without_contacts(phrase), Party::default());
        let mut text = cleaned.as_str();
        if let Some(bringer) =
            bringer_in(text).filter(|_| text.split(' ').count() <= MOST_WORDS_IN_A_NAME)
        {
            return Party { unnamed: 1, bringer: Some(bringer.into()), ..party };
        }
        for _ in 0..3 {
            let (before, further) = split_further(text);
            (text, party.unnamed) = (before, party.unnamed + further);
            if let Some((name, remark)) = split_remark(text) {
                self.take_remark(line, name, remark, &mut party);
                text = name;
            }
        }
        if party.bringer.is_some() {
            return party;
        }
        let people = if text.len() < 400 && !is_placeholder(text) {
            couple(text)
        } else {
            vec![text.into()]
        };
        for person in &people {
            let is_name = could_be_name(person)
                && !person.contains(['{', '}', '='])
                && person.split(' ').count() <= MOST_WORDS_IN_A_NAME;
            let more = count(person)
                .filter(|&it| people.len() > 1 && it <= MOST_BROUGHT as i64 && (it > 0));
            if let Some(more) = more {
                party.unnamed += more as usize;
            } else if is_placeholder(person) {
                party.stand_in = Some(person.clone()).filter(|it| {
                    it.ends_with(char::is_numeric) && it.starts_with(char::is_alphabetic)
                });
                party.unnamed += 1;
            } else if is_name
                && !said(person).is_only(InCell::Vacancy, &[InCell::Nobody])
                && !said(person).is_only(InCell::Nobody, &[])
            {
                party.people.push(person.clone());
            }
        }
        if party.people.len() > 1 {
            self.note(line, text, &format!("as {}", listed(&party.people)));
        } else if !party.people.is_empty() && text.contains(|c: char| c.is_ascii_digit()) {
            self.note(line, text, "as a name, number and all");
        }
        party
    }

    /// A remark is never kept, since it may hold anything.
    fn take_remark(&mut self, line: usize, name: &str, remark: &str, party: &mut Party) {
        let (answer, words) = (Answer::of(remark), said(remark));
        let is_coming = match answer {
            _ if is_placeholder(remark) && self.has(name) => {
                (party.bringer, party.unnamed) = (Some(name.into()), party.unnamed + 1);
                true
            }
            _ if all_digits(remark)
                || words.number.is_some() && words.is_only(InCell::People, &[]) =>
            {
                let question =
                    format!("How many places is {}?", quoted(&format!("{name} ({remark})")));
                let places = self
                    .how_many("places", line, question, words.number.map(|it| it as i64))
                    .unwrap_or(1);
                party.unnamed += (places - 1).max(0) as usize;
                places > 0
            }
            Answer::Unknown
                if words.has_any(&[InCell::Out, InCell::Refunded])
                    || words.has(InCell::Negation) && words.has(InCell::In) =>
            {
                self.yes_or_no(
                    "remark",
                    line,
                    format!("Is {} coming? The list says {}.", quoted(name), quoted(remark)),
                )
                .unwrap_or(true)
            }
            _ => !answer.is_against(),
        };
        if !is_coming {
            party.decline = Some(format!("marked {}", super::list::shown(remark).to_lowercase()));
        }
        let is_known = answer != Answer::Unknown
            || words.is_plain()
            || title(remark).has(InTitle::Other)
            || !remark.contains(char::is_alphabetic);
        if !is_known {
            self.note(line, &format!("{name}: {remark}"), "as a name, and dropped the remark");
        }
    }

    /// A cell may name several people, or one with the surname first.
    pub(super) fn party_in_cell(&mut self, line: usize, cell: &str, commas: Commas) -> Party {
        let mut party = Party::default();
        for text in
            parts_of(cell, &[';', '\n']).iter().take(MOST_BROUGHT).map(|it| without_contacts(it))
        {
            let is_several = match &parts_of(&text, &[','])[..] {
                [] | [_] => false,
                [first, _] if is_surname(first) => commas.part_words || text.contains(" and "),
                [_, second] => commas.part_phrases && second.contains(' ') || commas.part_words,
                _ => true,
            };
            let phrases =
                if is_several { sentence_parts(&text, &[',']) } else { vec![surname_last(&text)] };
            phrases.iter().take(MOST_BROUGHT).for_each(|it| party.join(self.party_in(line, it)));
        }
        party
    }

    pub(super) fn add_phrase(&mut self, booking: &Booking, phrase: &str) {
        let party = self.party_in(booking.line, phrase);
        match party.decline.clone().or(self.closed_section.clone()) {
            _ if party.size() == 0 => self.skip(booking, &without_contacts(phrase), "no name"),
            Some(why) if party.people.is_empty() => self.skip(booking, phrase, &why),
            Some(why) => party.people.iter().for_each(|it| self.leave_out(booking, it, &why, None)),
            None => self.add_party(booking, &party, party.size()),
        }
    }

    /// Places without a name go to the party's last guest, or else to its buyer or the guest above.
    pub(super) fn add_party(&mut self, booking: &Booking, party: &Party, places: usize) {
        let unnamed = places.saturating_sub(party.people.len());
        let booking = &Booking {
            buyer: booking.buyer.clone().or(party.people.first().cloned()),
            ..booking.clone()
        };
        let is_hosted = party.bringer.is_some();
        for (at, person) in party.people.iter().enumerate() {
            // The address is the first one's own.
            let address = if at == 0 { booking.address.clone() } else { String::new() };
            let further = if at + 1 == party.people.len() && !is_hosted { unnamed } else { 0 };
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
