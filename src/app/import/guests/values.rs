//! What one cell says: an answer, a count, an amount, a date or an address.

use unicode_normalization::UnicodeNormalization;

use super::vocabulary::{InCell, Said, is_nobody, said};
use crate::money::all_digits;

const MOST_CHARACTERS_IN_A_COUNT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Answer {
    Blank,
    /// What a bare yes or no means depends on the question.
    Yes,
    No,
    In,
    Out,
    Refunded,
    Undecided,
    Unknown,
}

impl Answer {
    /// The first clause that can be understood decides, unless a later one goes against it.
    pub(super) fn of(text: &str) -> Self {
        if text.chars().all(|it| "-–—. ".contains(it)) {
            return Self::Blank;
        }
        let is_break = |it| ",;.!?()/".contains(it);
        let clauses = text.split(" - ").flat_map(|it| it.split(is_break)).take(8);
        let mut answers =
            clauses.map(|it| Self::of_clause(&said(it))).filter(|it| *it != Self::Unknown);
        match answers.next() {
            _ if is_nobody(text) => Self::Blank,
            None if text == "?" => Self::Undecided,
            None => Self::Unknown,
            Some(first)
                if first.is_for() && answers.any(|it| it.is_against() && it != Self::No) =>
            {
                Self::Unknown
            }
            Some(Self::Out) if answers.any(Self::is_for) => Self::Unknown,
            Some(first) => first,
        }
    }

    fn of_clause(clause: &Said) -> Self {
        use InCell::*;
        let negation = clause.place_of(Negation);
        let is_negated =
            |term| negation.zip(clause.place_of(term)).is_some_and(|(not, it)| not <= it + 1);
        let is_mixed = negation.is_some() || clause.has_any(&[Out, Refunded, Undecided]);
        match () {
            () if clause.has(Partly) => Self::Unknown,
            () if clause.place_of(Yes) == Some(0) && clause.has(In) && !is_mixed => Self::Yes,
            () if !clause.is_plain() => Self::Unknown,
            () if clause.has(Undecided) => Self::Undecided,
            () if is_negated(Refunded) => Self::In,
            () if clause.has(Refunded) => Self::Refunded,
            () if is_negated(In) || clause.is_only(Out, &[Filler, Negation, No]) => Self::Out,
            () if clause.is_only(No, &[Filler]) => Self::No,
            () if clause.is_only(Negation, &[Filler]) => Self::Out,
            () if is_mixed || clause.has(No) => Self::Unknown,
            () if clause.has(In) => Self::In,
            () if clause.has(Yes) && (clause.number.is_none() || clause.has(And)) => Self::Yes,
            () => Self::Unknown,
        }
    }

    pub(super) fn is_for(self) -> bool {
        matches!(self, Self::Yes | Self::In)
    }

    pub(super) fn is_against(self) -> bool {
        matches!(self, Self::No | Self::Out | Self::Refunded)
    }
}

/// Sheets write two as `2`, `2.0`, `+2`, `2 people` or `two`.
pub(super) fn count(cell: &str) -> Option<i64> {
    const WORDS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    if let Some((count, _)) = (1..).zip(WORDS).find(|it| it.1.eq_ignore_ascii_case(cell)) {
        return Some(count);
    }
    let cell: String = cell.nfkc().take(MOST_CHARACTERS_IN_A_COUNT).collect();
    let (number, rest) = cell.split_once(' ').unwrap_or((&cell, ""));
    let has_more = rest.contains(char::is_numeric) || rest.contains(['+', '&']);
    // 1,000 and 1.000 are not one.
    let is_grouped = number.rsplit_once(['.', ',']).is_some_and(|it| it.1.len() == 3);
    let count: f64 = number.replace('−', "-").replace(',', ".").parse().ok()?;
    let is_whole = count.fract() == 0.0 && count.abs() < 1e9;
    (is_whole && !has_more && !is_grouped).then_some(count as i64)
}

/// In hundredths, of any currency and with either decimal mark.
pub(super) fn amount(cell: &str) -> Option<i64> {
    let number = cell.trim_matches(|it: char| !it.is_ascii_digit());
    let (before, after) = cell.split_once(number).filter(|_| !number.is_empty())?;
    // As in `$.50`, and not `Fr.50`.
    let is_cents =
        before.strip_suffix(['.', ',']).is_some_and(|it| !it.ends_with(char::is_alphabetic));
    let (whole, cents) = match number.rsplit_once(['.', ',']) {
        None if is_cents => ("0", number),
        Some((whole, cents)) if cents.len() != 3 => (whole, cents),
        _ => (number, "0"),
    };
    let groups: Vec<_> = whole.split(|it: char| it.is_whitespace() || ".,'".contains(it)).collect();
    let is_amount = groups.iter().chain([&cents]).all(|it| all_digits(it))
        && groups[1..].iter().all(|it| it.len() == 3)
        && before.chars().chain(after.chars()).filter(|it| it.is_alphabetic()).count() <= 3;
    let whole: u32 = groups.concat().parse().ok().filter(|_| is_amount)?;
    let cents: i64 = format!("{cents:0<2}")[..2].parse().ok()?;
    Some((100 * i64::from(whole) + cents) * if before.contains(['-', '−', '(']) { -1 } else { 1 })
}

pub(super) fn is_date(cell: &str) -> bool {
    let mut numbers = cell.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let has_year = numbers.clone().any(|it| it.len() == 4 && it.starts_with("20"));
    amount(cell).is_none() && numbers.nth(if has_year { 1 } else { 2 }).is_some()
}

pub(super) fn is_address(word: &str) -> bool {
    word.contains("://")
        || word.starts_with("www.")
        || word.split_once('@').is_some_and(|it| !it.0.is_empty() && it.1.contains('.'))
}

pub(super) fn is_phone_number(text: &str) -> bool {
    text.chars().all(|it| it.is_ascii_digit() || "+-()./' \u{a0}".contains(it))
        && text.bytes().filter(u8::is_ascii_digit).count() >= 7
}
