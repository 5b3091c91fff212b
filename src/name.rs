//! People's names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub(crate) const LONGEST_NAME: usize = 60;
/// How a plus-one is written in a list, after the name of whoever brings them.
pub(crate) const PLUS_ONE: &str = "'s guest";

/// A name that is safe to show: single-spaced, not empty, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("a name cannot be empty")]
    Empty,
    /// It has more than 60 characters.
    #[error("a name has at most {LONGEST_NAME} characters")]
    TooLong,
    /// It holds a character that could alter a screen or a report.
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    pub(crate) fn computer() -> Self {
        Self("Computer".to_owned())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The Ann of "Ann's guest" or "Ann's guest 2".
    pub(crate) fn bringer(&self) -> Option<Self> {
        let unnumbered = self.0.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        unnumbered.strip_suffix(PLUS_ONE)?.parse().ok()
    }

    /// Whether the two differ in letter case at most.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        letters(&self.0).eq(letters(&other.0))
    }
}

/// A text that is the same for any two names that look alike. It is empty if nothing can be seen.
pub(crate) fn likeness(name: &str) -> String {
    if name.is_ascii() {
        return name
            .chars()
            .map(|c| if c == '`' { '\'' } else { c.to_ascii_lowercase() })
            .collect();
    }
    // Capitals first, so that a script's two cases agree on which Latin letter they resemble.
    let seen = name.replace(APOSTROPHES, "'").replace(leaves_no_mark, "");
    let shapes: String = seen.nfkd().flat_map(char::to_uppercase).map(shape).collect();
    letters(&shapes).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

const APOSTROPHES: [char; 7] = ['’', '‘', 'ʼ', 'ʻ', '`', '´', '′'];

/// The Latin letter that a capital of another script passes for, by Unicode's list of confusables.
fn shape(capital: char) -> char {
    if capital.is_ascii() || !capital.is_alphabetic() {
        return capital;
    }
    match unicode_security::skeleton(capital.encode_utf8(&mut [0; 4])).collect::<Vec<_>>()[..] {
        // The list takes every upright stroke for a small L.
        ['l'] if capital.is_uppercase() => 'I',
        [latin] if latin.is_ascii_alphabetic() => latin,
        _ => capital,
    }
}

/// Joiners, selectors, tags and fillers, which a name may hold but which show nothing themselves.
fn leaves_no_mark(c: char) -> bool {
    is_invisible(c)
        || matches!(c, '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2061}'..='\u{206f}')
        || matches!(c, '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// Control characters, and the marks that reorder the text around them.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Marks that come along unseen when text is pasted.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Single-spaced, and without what cannot be seen.
pub(crate) fn tidied(text: &str) -> String {
    text.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        // A long list is nearly all plain names, which need no tidying.
        let is_plain =
            |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_graphic());
        if text.len() <= LONGEST_NAME && text.split(' ').all(is_plain) {
            return Ok(Self(text.to_owned()));
        }
        let name = tidied(text);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.contains(is_unprintable) {
            Err(NameError::Control)
        } else if name.chars().count() > LONGEST_NAME {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_and_bounded() {
        assert_eq!(" Ann\u{a0}\tLee\u{200b} ".parse::<Name>().unwrap().as_str(), "Ann Lee");
        assert_eq!(" \u{200b}".parse::<Name>(), Err(NameError::Empty));
        assert_eq!("A\x1b[2J".parse::<Name>(), Err(NameError::Control));
        assert_eq!("A\u{202e}B".parse::<Name>(), Err(NameError::Control));
        assert!("é".repeat(60).parse::<Name>().is_ok());
        assert_eq!("é".repeat(61).parse::<Name>(), Err(NameError::TooLong));
    }

    #[test]
    fn names_that_look_alike_are_one_name() {
        for [one, other] in [
            ["Ann", "\u{410}nn"],
            ["Zoé", "ZOE\u{301}"],
            ["O'Neil", "o’neil"],
            ["Ann Lee", "A\u{200d}nn\u{fe0f} Lee \u{3164}"],
            ["Tina", "T\u{456}na"],
            ["Вера", "вЕРА"],
            ["Ann", "Ａｎｎ"],
            ["", "\u{2800}\u{200c}"],
        ] {
            assert_eq!(likeness(one), likeness(other), "{one} and {other}");
        }
        for [one, other] in
            [["Zoe", "Zoé"], ["Ian", "Lan"], ["Marn", "Mam"], ["🎲", "🎉"], ["李", "林"]]
        {
            assert_ne!(likeness(one), likeness(other), "{one} and {other}");
        }
    }

    #[test]
    fn letter_case_does_not_make_another_name() {
        let name = |text: &str| text.parse::<Name>().unwrap();
        assert!(name("ZOË STRAUSS").matches(&name("zoë strauß")));
        assert!(!name("Sue").matches(&name("Sue B")));
    }
}
