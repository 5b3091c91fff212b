//! What Rhai would run without complaint, giving a verdict on another system than was meant.
//! Each `code` is the script without its comments and spacing.

use std::collections::HashMap;

use rhai::AST;

use super::code_lines;

pub(super) struct Slip {
    pub(super) cause: String,
    pub(super) line: Option<usize>,
}

/// The name of each function that neither Parlor nor the script calls, and how much it takes.
pub(super) fn unused_functions<'a>(ast: &'a AST, code: &str) -> Vec<(&'a str, usize)> {
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    for word in code.split(|it: char| !it.is_alphanumeric() && it != '_') {
        *mentions.entry(word).or_default() += 1;
    }
    let own = ast.iter_functions().filter(|it| !["start", "bets", "after"].contains(&it.name));
    own.filter(|it| mentions.get(it.name) == Some(&1))
        .map(|it| (it.name, it.params.len()))
        .collect()
}

/// A spin's pocket or colour, compared with what it can never be.
pub(super) fn never_equal(text: &str, code: &str) -> Option<Slip> {
    let is_in_a_name = |it: char| it.is_alphanumeric() || it == '_' || it == '.';
    let uses = code.match_indices("spin.").filter(|&(at, _)| !code[..at].ends_with(is_in_a_name));
    uses.map(|(at, word)| &code[at + word.len()..]).find_map(|rest| {
        let (property, rest) = rest.split_at(rest.find(|it: char| !it.is_alphabetic())?);
        let value = rest.strip_prefix("==").or(rest.strip_prefix("!="))?;
        let (cause, length) = match property {
            "pocket" if begins_with_a_number(value) => {
                ("spin.pocket is text, such as \"0\"; add quotes, or use spin.number".to_owned(), 1)
            }
            "colour" | "color" => {
                let (word, _) = value.strip_prefix('"')?.split_once('"')?;
                let is_miswritten = |it: &&str| word.eq_ignore_ascii_case(it) && word != *it;
                let colour = ["red", "black", "green"].into_iter().find(is_miswritten)?;
                (format!("a colour is in small letters; write \"{colour}\""), word.len() + 1)
            }
            _ => return None,
        };
        let written = format!("spin.{property}{}", &rest[..2 + length]);
        let mut found = code_lines(text).filter(|(_, it)| it.replace(' ', "").contains(&written));
        // Of several lines, the first may only look the same, so none is named.
        let line = found.next().filter(|_| found.next().is_none()).map(|it| it.0);
        Some(Slip { cause, line })
    })
}

/// One that a method is called on, as in `17.to_string()`, may well be text.
fn begins_with_a_number(code: &str) -> bool {
    let rest = code.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.len() < code.len() && !rest.starts_with('.')
}
