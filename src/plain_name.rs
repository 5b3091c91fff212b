//! Knowing a name when it has been typed in a hurry.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::name::likeness;

/// Other combining marks, such as the vowels of Devanagari, make another name.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// A name without the accents and stops that people leave out.
pub(crate) struct PlainName {
    words: Vec<String>,
    /// The words run together, since Min-jun is also Minjun.
    letters: String,
    /// Where in `letters` each word starts, and whether it is an initial that follows a name.
    starts: Vec<(usize, bool)>,
}

impl PlainName {
    pub(crate) fn new(name: &str) -> Self {
        let (looks, mut plain) = (likeness(name), String::new());
        for letter in looks.chars().filter(|&it| it != '\'') {
            if letter.is_ascii() {
                plain.push(letter);
            } else {
                // The list of confusables takes apart ø and ł, which normal forms do not.
                plain.extend(unicode_security::skeleton(letter.encode_utf8(&mut [0; 4])));
            }
        }
        plain.retain(|it| !ACCENTS.contains(&it));
        let mut name = Self { words: Vec::new(), letters: String::new(), starts: Vec::new() };
        for part in plain.split([' ', '.', ',']) {
            for word in part.split('-').filter(|it| !it.is_empty()) {
                let follows_a_name = name.words.last().is_some_and(|it| it.len() > 1);
                name.push(word, part.len() == 1 && follows_a_name);
            }
        }
        // Names that are nothing but stops must not all be one.
        if name.words.is_empty() {
            name.push(&looks, false);
        }
        name
    }

    fn push(&mut self, word: &str, is_initial: bool) {
        self.starts.push((self.letters.len(), is_initial));
        self.letters.push_str(word);
        self.words.push(word.into());
    }

    /// Spacing makes no other name, unless it parts an initial from a name: Dan A. is not Dana.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let keeps_initials = |one: &Self, other: &Self| {
            let mut initials = one.starts.iter().filter(|it| it.1);
            initials.all(|initial| other.starts.iter().any(|it| it.0 == initial.0))
        };
        self.letters == other.letters && keeps_initials(self, other) && keeps_initials(other, self)
    }

    /// Whether it is `name`, or some of its words with perhaps the initials of others.
    pub(crate) fn could_mean(&self, name: &Self) -> bool {
        let is_whole = |word| name.words.contains(word);
        let is_initial = |word: &str| {
            let mut others = name.words.iter().filter(|it| !self.words.contains(it));
            word.chars().count() == 1 && others.any(|it| it.starts_with(word))
        };
        let is_part = self.words.iter().any(is_whole)
            && self.words.iter().all(|it| is_whole(it) || is_initial(it));
        is_part || self.is_same(name)
    }
}

/// Gives names a key to look them up by, which is one for those that are the same. No spelling could
/// serve as that, since Ji-a is both Ji A and Jia, which differ.
#[derive(Default)]
pub(crate) struct NameKeys(RefCell<HashMap<String, Vec<PlainName>>>);

impl NameKeys {
    pub(crate) fn of(&self, name: &str) -> String {
        let (name, mut all) = (PlainName::new(name), self.0.borrow_mut());
        let letters = name.letters.clone();
        let seen = all.entry(letters.clone()).or_default();
        let at = seen.iter().position(|it| it.is_same(&name)).unwrap_or_else(|| {
            seen.push(name);
            seen.len() - 1
        });
        format!("{at} {letters}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_a_hurry_lacks_words_or_accents_but_adds_nothing() {
        let could_mean = |typed, name| PlainName::new(typed).could_mean(&PlainName::new(name));
        let rosa = "Rosa-María Núñez";
        for typed in
            ["rosa", "Nunez, Rosa", "Rosa Maria Nunez", "Rosa N.", "R Nunez", "Rosamaria Nunez"]
        {
            assert!(could_mean(typed, rosa), "{typed}");
        }
        for typed in ["Ros", "Rosa B", "Rosa Diaz", "Rosa R", "R", "R N", "-"] {
            assert!(!could_mean(typed, rosa), "{typed}");
        }
        for (typed, name) in [
            ("ONeil", "Kate O’Neil"),
            ("Kate O Neil", "Kate O'Neil"),
            ("Michal", "Michał Żak"),
            ("Soren", "Søren Aas"),
            ("Анна К", "Анна Котова"),
            ("AJ Smith", "A. J. Smith"),
            ("Jia Kim", "Ji-a Kim"),
            ("N Golo", "N'Golo"),
            ("王小明", "王 小明"),
            ("Mary J. K. Lee", "Mary JK Lee"),
            ("Kim Ji a", "Kim Ji-a"),
            ("Zoe N Dour", "Zoë N'Dour"),
            ("-", "-"),
        ] {
            assert!(could_mean(typed, name), "{typed}");
        }
        assert!(
            !could_mean("-", "...") && !could_mean("Dana", "Dan A.") && !could_mean("राम", "रमा")
        );
    }
}
