//! The ways in which people write a name, a couple, or a guest with those whom they bring.

use super::values::{Answer, is_address, is_phone_number};
use super::vocabulary::{InCell, InTitle, is_picture, said, title};

/// Any more, and it is a sentence.
pub(super) const MOST_WORDS_IN_A_NAME: usize = 7;

const SUFFIXES: [&str; 8] = ["jr", "sr", "ii", "iii", "iv", "phd", "md", "esq"];
/// Words that begin a family name, as in "van der Berg".
const PARTICLES: [&str; 16] = [
    "van", "von", "de", "der", "den", "del", "della", "di", "da", "dos", "du", "la", "le", "ter",
    "ten", "'t",
];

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
pub(super) fn split_further(text: &str) -> (&str, usize) {
    let body = text.trim_end_matches([')', ' ']);
    let before = body.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = body[before.len()..].parse::<u16>().ok().map(usize::from);
    let before = before.trim_end();
    let times = [" x", " X", "(x", "×"].into_iter().find_map(|it| before.strip_suffix(it));
    match (before.strip_suffix('+').or(before.strip_suffix(" plus")), times, number) {
        (Some(name), _, Some(further)) => (name.trim_end_matches(['(', ' ', ',']), further),
        (_, Some(name), Some(places @ 1..)) => (name.trim_end(), places - 1),
        _ => (text, 0),
    }
}

/// The text before a closing remark, as in "Ben (declined)", "Ben - no" or "Ben ✅", and that remark.
pub(super) fn split_remark(text: &str) -> Option<(&str, &str)> {
    let pictured =
        Some(text.trim_end_matches(|c: char| is_picture(c) || " \u{fe0f}\u{200d}?".contains(c)));
    let pictured = pictured.filter(|it| it.len() < text.len()).map(|it| text.split_at(it.len()));
    let bracketed = || text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let marked = || [" - ", " – ", " — ", ": "].into_iter().find_map(|it| text.split_once(it));
    let answered = || text.rsplit_once(',').filter(|(_, it)| Answer::of(it) != Answer::Unknown);
    let (name, remark) =
        pictured.or_else(bracketed).or_else(marked).or_else(answered).or_else(|| run_on(text))?;
    Some((name.trim(), remark.trim())).filter(|_| name.contains(char::is_alphanumeric))
}

/// A remark with nothing to set it off, as in "Di can't come" or "Ed CANCELLED".
fn run_on(text: &str) -> Option<(&str, &str)> {
    use InCell::*;
    let splits = text.match_indices(' ').take(3).map(|(at, _)| (&text[..at], &text[at + 1..]));
    let mut splits = splits.take_while(|(name, _)| !name.split(' ').any(is_and));
    splits.find(|(name, remark)| {
        let (words, answer) = (said(remark), Answer::of(remark));
        let first = remark.split(' ').next().unwrap_or_default();
        let is_small = !remark.contains(char::is_uppercase);
        let is_shouted = !remark.contains(char::is_lowercase) && name.contains(char::is_lowercase);
        let is_verdict = answer.is_against() || matches!(answer, Answer::Undecided);
        let is_sentence = remark.contains(' ')
            && name.starts_with(char::is_uppercase)
            && words.has_any(&[In, Out, Refunded, Undecided, Negation, Filler]);
        !PARTICLES.contains(&first)
            && !is_and(first)
            && !said(name).is_plain()
            && (answer == Answer::Refunded
                || is_verdict && remark.len() > 1 && (is_small || is_shouted)
                || is_sentence && is_small)
    })
}

/// Without mail addresses, links, phone numbers and street addresses, which are never stored.
pub(super) fn without_contacts(text: &str) -> String {
    let outside_brackets =
        text.split('<').map(|it| it.split_once('>').map_or(it, |(_, after)| after));
    let words = outside_brackets.flat_map(str::split_whitespace).map(without_address);
    let text = without_phone_numbers(&words.collect::<Vec<_>>().join(" "));
    let text = before_street(&text).replace("()", "");
    let words: Vec<_> = text.split_whitespace().collect();
    words.join(" ").trim_matches([' ', ',', ';', '-', '"']).to_owned()
}

/// The `Fox` of `Fox(di@example.org)`.
fn without_address(word: &str) -> &str {
    if !is_address(word) {
        return word;
    }
    let before = word.split(['@', ':']).next().unwrap_or_default();
    before.rfind(['(', '[', ',']).map_or("", |at| &before[..at])
}

fn without_phone_numbers(text: &str) -> String {
    let is_in_number = |it: char| it.is_ascii_digit() || "+-()./ ".contains(it);
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit() || "+(".contains(it)) {
        let (before, from) = rest.split_at(start);
        let (run, after) = from.split_at(from.find(|it| !is_in_number(it)).unwrap_or(from.len()));
        if is_phone_number(run) {
            // Its label goes with it, as in `tel: 555 0100 001`.
            let bare = before.trim_end_matches([' ', ':', '.']);
            let (name, label) = bare.rsplit_once([' ', '(']).unwrap_or(("", bare));
            kept += if title(label).is_only(InTitle::Contact, &[]) { name } else { bare };
            kept += if run.ends_with('(') { " (" } else { " " };
        } else {
            kept.extend([before, run]);
        }
        rest = after;
    }
    kept + rest
}

/// Everything from a house number on is an address, as in `Ann Lee, 12 Elm Row, Millbrook`.
pub(super) fn before_street(text: &str) -> &str {
    let is_street = |rest: &str| {
        let mut words = rest.split([' ', ',']).take_while(|it| !it.is_empty());
        words.next().is_some_and(|it| {
            it.len() < 6 && it.starts_with(char::is_numeric) && !it.contains(['.', ')'])
        }) && words.take(2).filter(|it| it.starts_with(char::is_uppercase)).count() == 2
    };
    let starts = [", ", " - "].into_iter().flat_map(|mark| text.match_indices(mark));
    let street = starts.filter(|(at, mark)| is_street(&text[at + mark.len()..])).map(|it| it.0);
    &text[..street.min().unwrap_or(text.len())]
}

/// "Ed & Flo Park" as Ed Park and Flo Park. "José Ortega y Gasset" is one man.
pub(super) fn couple(text: &str) -> Vec<String> {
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
pub(super) fn bringer_in(text: &str) -> Option<&str> {
    if text.split(' ').nth(MOST_WORDS_IN_A_NAME).is_some() {
        return None;
    }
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
