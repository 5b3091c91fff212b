//! The ways in which people write names in a list, and the lines that are not names.

use super::list::{Booking, GuestList};
use crate::money::all_digits;

/// More further guests than this is likelier a slip, or a phone number.
pub(super) const MOST_BROUGHT: usize = 30;

const DECLINES: [&str; 23] = [
    "nope",
    "void",
    "voided",
    "no",
    "n",
    "false",
    "not",
    "declined",
    "decline",
    "declines",
    "cancelled",
    "canceled",
    "refunded",
    "waitlist",
    "waitlisted",
    "waiting",
    "wait",
    "regrets",
    "regretfully",
    "can't",
    "cannot",
    "unable",
    "won't",
];
const SUFFIXES: [&str; 8] = ["jr", "sr", "ii", "iii", "iv", "phd", "md", "esq"];
/// Words that begin a family name, as in "van der Berg".
const PARTICLES: [&str; 12] =
    ["van", "von", "de", "der", "den", "del", "della", "di", "da", "du", "la", "le"];

pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'");
    let parts = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    parts.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether a status or an answer says that someone is not coming.
pub(super) fn is_decline(answer: &str) -> bool {
    let words = words(answer);
    let has = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let is_unanswered = has(&["checked", "response", "responded", "reply", "yet"]);
    let is_hopeful = has(&["yes", "sure"]) || words.ends_with(&["can't".into(), "wait".into()]);
    let begins_with_no = words.first().is_some_and(|word| word == "no");
    !is_unanswered && (begins_with_no || !is_hopeful && has(&DECLINES))
}

pub(super) fn is_yes(answer: &str) -> bool {
    words(answer).first().is_some_and(|word| ["yes", "y", "true", "x"].contains(&word.as_str()))
}

/// Whether `text` is only an answer or a status, and so nobody's name.
pub(super) fn is_answer(text: &str) -> bool {
    const OTHERS: [&str; 8] =
        ["yes", "maybe", "tbd", "coming", "attending", "going", "come", "list"];
    let words = words(text);
    let is_known =
        |word: &String| DECLINES.contains(&word.as_str()) || OTHERS.contains(&word.as_str());
    // Wait is a surname too, and N an initial.
    !words.is_empty() && words.iter().all(is_known) && !["wait", "n"].contains(&&*words.concat())
}

pub(super) fn could_be_name(text: &str) -> bool {
    let letters = text.chars().filter(|c| !c.is_ascii() || c.is_alphabetic()).count();
    let is_answer = ["yes", "no", "true", "false"].iter().any(|it| it.eq_ignore_ascii_case(text));
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    letters > 0 && digits <= letters.max(3) && !is_answer && !is_address(text)
}

fn is_address(text: &str) -> bool {
    text.contains("://")
        || text.split_once('@').is_some_and(|it| !it.0.is_empty() && it.1.contains('.'))
}

/// Why a line is no guest, if it is a heading or a total.
pub(super) fn as_heading(text: &str) -> Option<&'static str> {
    let words = words(text);
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let is_label = |word: &str| {
        let numbers =
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        all_digits(word) || word.len() == 1 || numbers.contains(&word)
    };
    let is_rule = text.chars().all(|c| matches!(c, '-' | '=' | '_' | '*' | ' '));
    match words[..] {
        ["total" | "totals" | "subtotal", ..] | ["grand", "total", ..] => Some("a total"),
        [count, "guests" | "people" | "total", ..] if all_digits(count) => Some("a total"),
        ["table" | "team" | "group", label] if is_label(label) => Some("a heading"),
        ["head", "table"] | ["email" | "phone"] | ["e", "mail"] | ["email", "address"] => {
            Some("a heading")
        }
        _ if text.ends_with(':') || is_answer(text) => Some("a heading"),
        _ if is_rule || text.starts_with("```") || text.starts_with("sep=") => Some("no name"),
        _ => None,
    }
}

/// Only the top of a list is asked, since a guest might be called Knight or Bunco.
pub(super) fn is_title(text: &str) -> bool {
    const OCCASIONS: [&str; 7] = ["bunco", "casino", "party", "list", "rsvp", "rsvps", "guests"];
    let words = words(text);
    words.len() > 1
        && words.iter().any(|word| OCCASIONS.contains(&word.as_str()) || word == "night")
}

/// Drops the `1.`, `-` or tick box of a pasted list.
pub(super) fn unbulleted(text: &str) -> &str {
    let text = text.trim_start_matches(['•', '◦', '☐', '☑', '✓', '✔', '–']).trim_start();
    let is_bullet = |word: &str| {
        matches!(word, "-" | "*" | "[]" | "[x]") || all_digits(word.trim_end_matches(['.', ')']))
    };
    match text.split_once(char::is_whitespace) {
        Some((first, rest)) if is_bullet(first) => unbulleted_box(rest.trim_start()),
        _ => unbulleted_box(text),
    }
}

fn unbulleted_box(text: &str) -> &str {
    text.strip_prefix("[ ]").or(text.strip_prefix("[x]")).unwrap_or(text).trim_start()
}

/// "Finch, Ada" as "Ada Finch", and "Ada Finch, Jr." as it is.
pub(super) fn surname_last(text: &str) -> String {
    match text.split_once(',') {
        Some((family, given)) if !is_suffix(given) && !is_answer(given) && !given.contains(',') => {
            format!("{} {}", given.trim(), family.trim())
        }
        _ => text.to_owned(),
    }
}

pub(super) fn is_suffix(text: &str) -> bool {
    SUFFIXES.contains(&text.trim().to_lowercase().replace('.', "").as_str())
}

/// Whether `text` is one word, or a family name such as "van der Berg".
pub(super) fn is_surname(text: &str) -> bool {
    let mut before_last = text.split_whitespace().rev().skip(1);
    before_last.all(|word| PARTICLES.contains(&word) || ["Van", "Von", "De"].contains(&word))
}

/// The text before a closing `+1`, `(+2)`, `plus one` or `and guest`, and how many that adds.
pub(super) fn split_further(text: &str) -> (&str, usize) {
    let body = text.trim_end_matches([')', ' ']);
    let (before, count) = match body.rsplit_once('+') {
        Some((before, count)) if all_digits(count.trim()) => (before, count.trim().parse().ok()),
        _ => {
            let endings = ["plus one", "plus 1", "plus guest", "and guest", "& guest", "+ guest"];
            let without = |ending: &str| {
                let (before, end) = body.split_at_checked(body.len().checked_sub(ending.len())?)?;
                (end.eq_ignore_ascii_case(ending) && before.ends_with([' ', '('])).then_some(before)
            };
            endings.into_iter().find_map(without).map_or((text, None), |it| (it, Some(1)))
        }
    };
    let count = count.filter(|&count| count <= MOST_BROUGHT);
    count.map_or((text, 0), |count| (before.trim_end_matches(['(', ' ', ',']), count))
}

/// The text before a closing remark, as in "Ben (declined)" or "Ben - no", and that remark.
fn split_remark(text: &str) -> Option<(&str, &str)> {
    let bracketed = text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let marked = || [" - ", " – ", " — ", ": "].into_iter().find_map(|it| text.rsplit_once(it));
    let answered = || text.rsplit_once(',').filter(|(_, answer)| is_answer(answer));
    bracketed.or_else(answered).or_else(marked).map(|(name, remark)| (name.trim(), remark.trim()))
}

/// Without mail addresses and phone numbers, which are never stored.
pub(super) fn without_contacts(text: &str) -> String {
    let is_digits = |word: &str| word.chars().all(|c| c.is_ascii_digit() || "+-().".contains(c));
    let outside_brackets =
        text.split('<').map(|it| it.split_once('>').map_or(it, |(_, after)| after));
    let words = outside_brackets.flat_map(str::split_whitespace);
    let mut kept: Vec<_> = words.filter(|word| !is_address(word)).collect();
    let tail = kept.iter().rposition(|word| !is_digits(word)).map_or(0, |at| at + 1);
    if kept[tail..].concat().bytes().filter(u8::is_ascii_digit).count() >= 7 {
        kept.truncate(tail);
    }
    kept.join(" ").trim_matches([' ', ',', ';', '-', '"']).to_owned()
}

/// "Ed & Flo Park" as Ed Park and Flo Park.
fn couple(text: &str) -> Vec<String> {
    let mut people = vec![String::new()];
    for word in text.split_whitespace() {
        match people.last_mut() {
            Some(person) if !["&", "and", "+", "AND"].contains(&word) => person.extend([word, " "]),
            _ => people.push(String::new()),
        }
    }
    let mut people: Vec<_> =
        people.iter().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()).collect();
    if let [first, second] = &mut people[..]
        && let Some((_, family)) = second.split_once(' ').filter(|_| !first.contains(' '))
    {
        let family =
            if is_surname(family) { family } else { family.rsplit(' ').next().unwrap_or(family) };
        *first = format!("{first} {family}");
    }
    people
}

impl GuestList {
    /// Adds whoever `phrase` names: one person or a couple, and anyone whom they bring.
    pub(super) fn add_phrase(&mut self, booking: &Booking, phrase: &str, places: usize) {
        let cleaned = without_contacts(phrase);
        let (mut text, mut further) = split_further(&cleaned);
        if let Some((name, remark)) = split_remark(text) {
            if is_decline(remark) {
                return self.leave_out(booking, name, &format!("marked {}", remark.to_lowercase()));
            }
            if ["yes", "coming", "attending", "confirmed", "paid"]
                .contains(&&*remark.to_lowercase())
            {
                (text, further) = split_further(name);
            } else {
                self.note_reading(booking.line, text, "as a name, with its remark");
            }
        }
        if let Some(why) = as_heading(text) {
            return self.leave_out(booking, text, why);
        }
        if !could_be_name(text) || text.contains(['{', '}', '=']) {
            return self.leave_out(booking, phrase, "no name");
        }
        if text.contains(|c: char| c.is_ascii_digit()) {
            self.note_reading(booking.line, text, "as a name, number and all");
        }
        let people = couple(text);
        if people.len() > 1 {
            self.note_reading(booking.line, text, &format!("as {}", people.join(" and ")));
        }
        let further = further.max(places.saturating_sub(people.len()));
        for (at, person) in people.iter().enumerate() {
            self.add(booking, person, if at + 1 == people.len() { further } else { 0 });
        }
    }
}
