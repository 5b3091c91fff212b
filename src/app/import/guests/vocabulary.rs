//! The known words of every language, from `data/guest-words.toml`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const WORDS: &str = include_str!("../../../../data/guest-words.toml");
const MOST_WORDS_IN_A_PHRASE: usize = 5;
/// A longer text is neither a title nor an answer.
const MOST_WORDS: usize = 40;

/// What a phrase in a column's title speaks of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum InTitle {
    Name,
    Names,
    Full,
    First,
    Middle,
    Last,
    Attendee,
    Attendees,
    /// Either the one who is invited, or someone whom they bring.
    Guest,
    Guests,
    Companion,
    /// A companion whom an address book names too, such as `spouse`.
    Relative,
    Buyer,
    Coming,
    Status,
    /// Any way of withdrawing.
    Refund,
    Quantity,
    /// A part of a quantity, such as `adults`.
    Share,
    Count,
    Id,
    /// What can be counted, such as `seats`.
    People,
    Including,
    Extra,
    Ticket,
    Kind,
    Item,
    Order,
    Price,
    /// A price that is for all of a row, and not for one ticket.
    Sum,
    Discount,
    Donation,
    Fee,
    Contact,
    /// Something that has no bearing on who comes.
    Other,
    Occasion,
    Filler,
}

/// What a phrase in a cell, or in a typed line, speaks of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum InCell {
    Yes,
    No,
    In,
    Out,
    Refunded,
    /// A refund as a kind of payment.
    Repayment,
    Undecided,
    Negation,
    Partly,
    /// What stands in for the name of a plus-one.
    Placeholder,
    Nobody,
    /// A place that nobody has taken.
    Vacancy,
    /// What is sold beside the tickets.
    Goods,
    /// What a sign-up sheet asks guests to bring or do.
    Supplies,
    Ticket,
    Group,
    /// Two guests, as `couple` is.
    Pair,
    /// The `x` of `2 x VIP`.
    Times,
    Total,
    People,
    Occasion,
    /// A time, a place or a price, as in an invitation.
    When,
    And,
    Of,
    Filler,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Language {
    titles: BTreeMap<InTitle, String>,
    cells: BTreeMap<InCell, String>,
}

/// The meanings of each phrase, by its words.
struct Vocabulary<Term>(HashMap<Vec<String>, Vec<Term>>);

static LANGUAGES: LazyLock<BTreeMap<String, Language>> = LazyLock::new(|| {
    // A test shows that the file parses.
    toml::from_str(WORDS).unwrap_or_default()
});
static TITLES: LazyLock<Vocabulary<InTitle>> = LazyLock::new(|| Vocabulary::of(|it| &it.titles));
static CELLS: LazyLock<Vocabulary<InCell>> = LazyLock::new(|| Vocabulary::of(|it| &it.cells));

impl<Term: Copy> Vocabulary<Term> {
    fn of(part: fn(&Language) -> &BTreeMap<Term, String>) -> Self {
        let mut meanings = HashMap::<_, Vec<_>>::new();
        for (&term, phrases) in LANGUAGES.values().flat_map(part) {
            phrases.split(',').for_each(|it| meanings.entry(words(it)).or_default().push(term));
        }
        Self(meanings)
    }

    fn read(&'static self, text: &str) -> Phrases<Term> {
        let (words, mut at) = (words(text), 0);
        let mut phrases = Phrases { known: Vec::new(), unknown: Vec::new(), number: None };
        while let Some(word) = words.get(at) {
            let mut ends = (at + 1..=words.len().min(at + MOST_WORDS_IN_A_PHRASE)).rev();
            let found = ends.find_map(|end| Some((end, self.0.get(&words[at..end])?)));
            match found {
                Some((_, terms)) => phrases.known.push((at, terms)),
                None if word.contains(char::is_alphabetic) => phrases.unknown.push(at),
                None => phrases.number = phrases.number.or(word.parse().ok()),
            }
            at = found.map_or(at + 1, |(end, _)| end);
        }
        phrases
    }
}

/// What is known of a text.
pub(super) struct Phrases<Term: 'static> {
    /// Each with the place of its first word.
    known: Vec<(usize, &'static [Term])>,
    /// The places of the words that are not known.
    unknown: Vec<usize>,
    /// The first that is no part of a phrase, as in `Guest 2`.
    pub(super) number: Option<usize>,
}

pub(super) type Title = Phrases<InTitle>;
pub(super) type Said = Phrases<InCell>;

pub(super) fn title(text: &str) -> Title {
    TITLES.read(text)
}

/// A program writes `nan` or `NULL` for nothing, but not with these capitals, which make a name.
pub(super) fn is_nobody(text: &str) -> bool {
    said(text).is_only(InCell::Nobody, &[]) && !["Nan", "NAN", "Null"].contains(&text.trim())
}

pub(super) fn said(text: &str) -> Said {
    CELLS.read(text)
}

impl<Term: Copy + PartialEq> Phrases<Term> {
    pub(super) fn has(&self, term: Term) -> bool {
        self.place_of(term).is_some()
    }

    pub(super) fn has_any(&self, terms: &[Term]) -> bool {
        terms.iter().any(|&term| self.has(term))
    }

    pub(super) fn place_of(&self, term: Term) -> Option<usize> {
        self.known.iter().find(|(_, terms)| terms.contains(&term)).map(|&(at, _)| at)
    }

    /// Whether every word is known.
    pub(super) fn is_plain(&self) -> bool {
        self.unknown.is_empty() && !self.known.is_empty()
    }

    /// Whether any unknown words only give `term` a name, as in `the Harvest Gala`.
    pub(super) fn is_plain_but_for_name_of(&self, term: Term) -> bool {
        let is_term_at = |at| self.known.iter().any(|it| it.0 == at && it.1.contains(&term));
        self.unknown.iter().all(|at| self.unknown.contains(&(at + 1)) || is_term_at(at + 1))
    }

    /// Whether it says `term`, and nothing else but for `others`.
    pub(super) fn is_only(&self, term: Term, others: &[Term]) -> bool {
        let fits = |terms: &[Term]| terms.iter().any(|it| *it == term || others.contains(it));
        self.is_plain() && self.has(term) && self.known.iter().all(|(_, terms)| fits(terms))
    }
}

/// In small letters without accents. `plusOne2` is three words, and so is `+1 ✅`.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in text.nfkd().filter(|&it| !is_combining_mark(it)) {
        let goes_on = (last.is_alphabetic() && letter.is_alphabetic())
            && !(last.is_lowercase() && letter.is_uppercase())
            || (last.is_ascii_digit() && letter.is_ascii_digit());
        let is_word = letter.is_alphanumeric() || "+#&×".contains(letter) || is_picture(letter);
        let plain = letter.to_lowercase().map(|it| if it == 'ł' { 'l' } else { it });
        match words.last_mut() {
            Some(word) if goes_on => word.extend(plain),
            _ if is_word => words.push(plain.collect()),
            _ => {}
        }
        if words.len() > MOST_WORDS {
            break;
        }
        last = letter;
    }
    words
}

/// Emoji, ticks, bullets and the like.
pub(super) fn is_picture(letter: char) -> bool {
    matches!(letter, '•' | '\u{2190}'..='\u{27ff}' | '\u{2900}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_of_eight_languages_parse() {
        let languages: BTreeMap<String, Language> = toml::from_str(WORDS).unwrap();
        let expected = "any dutch english french german italian polish portuguese spanish";
        assert_eq!(languages.into_keys().collect::<Vec<_>>().join(" "), expected);
    }
}
