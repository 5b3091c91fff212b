//! English counts and lists, for messages.

use std::fmt::Display;

/// `1 win`, `2 wins`.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = match (count == N::from(1), noun.ends_with('s')) {
        (true, _) => "",
        (false, true) => "es",
        (false, false) => "s",
    };
    format!("{count} {noun}{ending}")
}

/// `Ann, Bo and Cy`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `Ann, Bo, Cy`, or with any other separator.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Whether `typed` is `name`, but for letter case, accents, punctuation and `idle` words.
#[cfg(feature = "app")]
pub(crate) fn is_written_as(name: &str, typed: &str, idle: &[&str]) -> bool {
    use unicode_normalization::UnicodeNormalization;
    let plain = |text: &str| {
        let text = text.to_lowercase().replace("color", "colour");
        let words = text.split([' ', '-', '_']).filter(|word| !idle.contains(word));
        words.flat_map(|word| word.nfd()).filter(char::is_ascii_alphanumeric).collect::<String>()
    };
    !plain(typed).is_empty() && plain(name) == plain(typed)
}

/// Someone's own text, made short and safe enough to repeat in a message.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    let shown: String = text.chars().take(MOST_CHARACTERS).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("\"{}{cut}\"", printable(&shown))
}

/// `text` with a stand-in for each character that could alter a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(crate::name::is_unprintable, "\u{fffd}")
}

/// A reason, with a capital letter and a full stop.
pub(crate) fn sentence(reason: impl Display) -> String {
    let reason = capitalised(&reason.to_string());
    if reason.ends_with(['.', '?']) { reason } else { reason + "." }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `text` with its dollars as the pages show them: `$1,500`. The console keeps to bare digits.
pub(crate) fn with_commas(text: impl Display) -> String {
    let text = text.to_string();
    let mut parts = text.split('$');
    let first = parts.next().unwrap_or_default().to_owned();
    joined([first].into_iter().chain(parts.map(grouped)), "$")
}

/// `text` with commas in the number that it begins with.
pub(crate) fn grouped(text: &str) -> String {
    let (digits, mut text) = (text.bytes().take_while(u8::is_ascii_digit).count(), text.to_owned());
    (1..digits.saturating_sub(2)).rev().step_by(3).for_each(|at| text.insert(at, ','));
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_dollars_get_commas() {
        let text = "1500 guests: $999, +$1500 and -$1234567.50, or $1,500";
        assert_eq!(
            super::with_commas(text),
            "1500 guests: $999, +$1,500 and -$1,234,567.50, or $1,500"
        );
    }
}
