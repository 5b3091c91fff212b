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
    let reason = reason.to_string();
    let mut letters = reason.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!reason.ends_with(['.', '?'])).then_some('.')).collect()
}
