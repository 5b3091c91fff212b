//! What one typed line looks like, taken by itself.

use crate::app::import::guests::headings::Heading;
use crate::app::import::guests::phrases::{is_placeholder, is_plainly_a_name, without_contacts};
use crate::app::import::guests::roles::heads_names;
use crate::app::import::guests::values::is_date;
use crate::app::import::guests::vocabulary::{InCell, InTitle, is_picture, said, title};

/// Word's own are an `o`, and private letters of its symbol fonts.
const BULLETS: [&str; 15] = [
    "- ", "-\t", "* ", "– ", "•", "◦", "·", "▪", "☐", "[ ]", "[x]", "[]", "o\t", "\u{f0b7}",
    "\u{f0a7}",
];

pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) whole: &'a str,
    /// What follows its number or bullet, if it has one.
    pub(super) item: Option<&'a str>,
}

impl Line<'_> {
    pub(super) fn text(&self) -> &str {
        let text = self.item.unwrap_or(self.whole).trim_matches(['*', '_', ' ']);
        let plain = text.trim_start_matches(|it: char| is_picture(it) || " @\u{fe0f}".contains(it));
        if plain.is_empty() { text } else { plain }
    }

    /// Its text, with any tick or cross that stood before it moved to the end, where remarks go.
    pub(super) fn with_mark_last(&self) -> String {
        let (text, first) = (self.text(), self.item.unwrap_or(self.whole).chars().next());
        match first.filter(|&it| is_picture(it) && text.contains(char::is_alphabetic)) {
            Some(mark) => format!("{text} {mark}"),
            None => text.into(),
        }
    }

    /// Whether it has nothing that could be a name. A picture alone could.
    pub(super) fn is_empty(&self) -> bool {
        let text = self.text();
        !text.contains(char::is_alphanumeric) && !text.starts_with(is_picture)
            || text.starts_with("sep=")
    }

    pub(super) fn is_comment(&self) -> bool {
        self.item.is_none() && self.whole.starts_with('#')
    }

    pub(super) fn is_first_of_a_numbering(&self) -> bool {
        let rest = self.whole.strip_prefix('1').filter(|_| self.item.is_some());
        rest.is_some_and(|it| !it.starts_with(|it: char| it.is_ascii_digit()))
    }
}

/// What follows `1.`, `2)`, `#3`, `4️⃣`, a dash or a tick box. With `is_counted`, a bare number will do.
pub(super) fn item_in(text: &str, is_counted: bool) -> Option<&str> {
    let digits = text.trim_start_matches(['#', '(']);
    let after =
        digits.trim_start_matches(|it: char| it.is_numeric() || "\u{fe0f}\u{20e3}🔟".contains(it));
    let number = &digits[..digits.len() - after.len()];
    let marked = after
        .trim_start()
        .strip_prefix(['.', ')', '-', ':', '–'])
        .filter(|it| !it.starts_with(char::is_numeric));
    let is_sign = !number.is_ascii()
        || text.starts_with('#')
        || is_counted && !after.starts_with(char::is_alphanumeric);
    let rest = match number.chars().filter(char::is_ascii_digit).count() {
        _ if number.is_empty() => BULLETS.into_iter().find_map(|it| text.strip_prefix(it)),
        ..=4 => marked.or(Some(after).filter(|it| is_sign && !it.starts_with([':', '/', '.']))),
        _ => None,
    };
    let rest = rest?.trim_start();
    Some(rest.strip_prefix("[ ]").or(rest.strip_prefix("[x]")).unwrap_or(rest).trim())
}

/// Whether a line tells of the night, as an invitation does, and names nobody.
pub(super) fn is_chatter(text: &str) -> bool {
    let words = said(text);
    let is_labelled = text.split_once(':').is_some_and(|it| said(it.0).is_only(InCell::When, &[]));
    let has_time = text.to_lowercase().split([' ', '-']).any(|word| {
        let rest = word.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
        rest.len() < word.len() && (["am", "pm", "h"].contains(&rest) || rest.starts_with(':'))
    });
    let name = without_contacts(text);
    let is_dated = words.has(InCell::When)
        && (name.contains(char::is_numeric) && !name.contains('+')
            || text.starts_with(is_picture)
            || words.is_plain() && !is_placeholder(text));
    is_labelled
        || is_dated
        || (has_time || is_date(&name)) && !text.contains([',', '(']) && !text.contains(" - ")
        || name.ends_with(['!', '?'])
            && name.contains(' ')
            && !is_plainly_a_name(name.trim_end_matches(['!', '?']))
}

pub(super) fn is_header(text: &str) -> bool {
    let title = title(text);
    let is_a_guests =
        title.has(InTitle::Guest) && title.has(InTitle::Filler) && !title.has(InTitle::Name);
    heads_names(text) && title.is_plain() && !is_a_guests && !text.contains(char::is_numeric)
}

/// Only the top of a list is asked, since a guest might be called Knight or Bunco.
pub(super) fn is_title(text: &str) -> bool {
    let is_contacts = title(text).is_only(InTitle::Contact, &[]);
    is_header(text)
        || is_contacts
        || said(text).has(InCell::Occasion) && text.contains(' ') && !text.contains([',', '<', '+'])
}

/// A heading with its names on the same line, as in `Out: Cy, Di` or `Out - Cy`.
pub(super) fn labelled(text: &str) -> Option<(&str, Heading, &str)> {
    let (label, names) = text.split_once(':').or_else(|| text.split_once(" - "))?;
    // A mail's To line, in any language, is one word and then a name with its address.
    let is_addressed = names
        .split_once('<')
        .is_some_and(|(name, rest)| name.contains(char::is_alphabetic) && rest.contains('@'));
    let is_to_line = is_addressed && text.contains(':') && !label.trim().contains([' ', '<']);
    let heading = Heading::of(&format!("{label}:"))
        .filter(|it| !(is_to_line && matches!(it, Heading::Unknown)));
    let (heading, names) = (heading.or(is_to_line.then_some(Heading::Group))?, names.trim());
    let is_one = match heading {
        Heading::Unknown => text.contains(':') && names.contains(',') && is_plainly_a_name(names),
        // Sim and Kan are names too.
        Heading::In => text.contains(':') || Heading::of(label).is_some(),
        Heading::Group | Heading::Undecided | Heading::Out => true,
    };
    (is_one && names.contains(char::is_alphanumeric)).then_some((label, heading, names))
}

/// Whether it reads like a message, as `see you all there` does.
pub(super) fn is_wordy(text: &str) -> bool {
    let words = said(text);
    text.split(' ').count() > 2
        && !text.contains([',', ';', '(', '+', '-', ':', '&'])
        && words.has_any(&[InCell::Filler, InCell::When])
        && !is_plainly_a_name(text)
        && !words.has(InCell::Placeholder)
}
