//! Knowing a name when it has been typed in a hurry.

use std::ops::RangeInclusive;

use crate::name::likeness;

/// Other combining marks, such as the vowels of Devanagari, make another name.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
const STOPS: [char; 3] = ['-', '.', ','];
/// As in O'Neil, D'Arcy and L'Heureux.
const PREFIXES: [&str; 3] = ["o", "d", "l"];

/// A name without the accents and stops that people leave out.
pub(crate) struct PlainName {
    words: Vec<String>,
    /// The same for Min-jun, Min Jun and Minjun, but not for Dan A. and Dana.
    pub(crate) spelling: String,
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
        let words = plain.split(|it| it == ' ' || STOPS.contains(&it)).filter(|it| !it.is_empty());
        let words = Vec::from_iter(words.map(String::from));
        // Names that are nothing but stops must not all be one.
        let spelling = if words.is_empty() { looks } else { run_together(&plain) };
        Self { words, spelling }
    }

    /// Whether it is `name`, however spaced, or some of its words with perhaps the initials of others.
    pub(crate) fn could_mean(&self, name: &Self) -> bool {
        let is_whole = |word| name.words.contains(word);
        let is_initial = |word: &str| {
            let mut others = name.words.iter().filter(|it| !self.words.contains(it));
            word.chars().count() == 1 && others.any(|it| it.starts_with(word))
        };
        let is_part = self.words.iter().any(is_whole)
            && self.words.iter().all(|it| is_whole(it) || is_initial(it));
        is_part || self.spelling == name.spelling
    }
}

/// Only an initial after a name keeps its space, or Paul A. Jones would be Paula Jones.
fn run_together(plain: &str) -> String {
    let parts = Vec::from_iter(plain.split(' ').map(|it| it.replace(STOPS, "")));
    let mut spelling = String::new();
    for (at, part) in parts.iter().enumerate() {
        let is_prefix = at + 1 < parts.len() && PREFIXES.contains(&part.as_str());
        let is_initial = part.len() == 1 && at > 0 && parts[at - 1].len() > 1 && !is_prefix;
        spelling.extend([if is_initial { " " } else { "" }, part]);
    }
    spelling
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
            ("-", "-"),
        ] {
            assert!(could_mean(typed, name), "{typed}");
        }
        assert!(
            !could_mean("-", "...") && !could_mean("Dana", "Dan A.") && !could_mean("राम", "रमा")
        );
    }
}
