//! One column: what its title says, and what kind of values it holds.

use std::collections::HashSet;

use crate::app::import::guests::headings;
use crate::app::import::guests::phrases::{could_be_name, is_placeholder, split_remark};
use crate::app::import::guests::table::{Table, cell};
use crate::app::import::guests::values::{Answer, amount, count, is_address, is_date};
use crate::app::import::guests::vocabulary::{InCell, InTitle, Title, said, title};
use crate::app::import::rows::Row;

/// A column is judged by this many of its different values. The second step reads them all.
pub(super) const MOST_VALUES: usize = 60;

pub(super) struct Column<'a> {
    pub(super) at: usize,
    pub(super) title: Title,
    /// Whether the title has a `not` in it, which turns its answers round.
    pub(super) is_negated: bool,
    /// How many rows have anything in it.
    pub(super) filled: usize,
    /// Its first different values, and what each says as an answer.
    pub(super) values: Vec<(&'a str, Answer)>,
}

/// `Attendee name: Surname` as `Attendee Surname`.
fn as_part_of_name(text: &str) -> String {
    let is_part =
        |it: &str| [InTitle::First, InTitle::Last].iter().any(|&part| title(it).is_only(part, &[]));
    let Some((whose, part)) = text.rsplit_once(':').filter(|it| is_part(it.1)) else {
        return text.into();
    };
    let others = whose.split(' ').filter(|it| !title(it).is_only(InTitle::Name, &[]));
    others.chain([part]).collect::<Vec<_>>().join(" ")
}

impl<'a> Column<'a> {
    pub(super) fn of(table: &Table<'a>, at: usize) -> Self {
        let is_total = |row: &Row| headings::is_total(cell(row, 0));
        let totals = usize::from(table.rows.last().is_some_and(|row| is_total(row)));
        let rows = &table.rows[..table.rows.len() - totals];
        let cells = || rows.iter().map(|row| cell(row, at)).filter(|it| !it.is_empty());
        let mut seen = HashSet::new();
        let different = cells().filter(|it| seen.insert(*it)).take(MOST_VALUES);
        let values =
            different.map(|it| (it, Answer::of(it))).filter(|it| it.1 != Answer::Blank).collect();
        let words = said(table.title(at));
        let is_negated = words.has(InCell::Negation) && !words.has(InCell::Yes);
        // In `Quantity (- Refund)`, the refund has been taken off already.
        let title = title(&as_part_of_name(table.title(at).split("(-").next().unwrap_or_default()));
        Self { at, title, is_negated, filled: cells().count(), values }
    }

    pub(super) fn cell(&self, row: &'a Row) -> &'a str {
        cell(row, self.at)
    }

    /// Whether at least half of its values pass `test`, and there are any.
    pub(super) fn mostly(&self, test: impl Fn(&str, Answer) -> bool) -> bool {
        let passing = self.values.iter().filter(|(text, answer)| test(text, *answer)).count();
        passing > 0 && 2 * passing >= self.values.len()
    }

    pub(super) fn says(&self, test: impl Fn(Answer) -> bool) -> bool {
        self.values.iter().any(|it| test(it.1))
    }

    pub(super) fn holds_names(&self) -> bool {
        // Under `Guests`, a number with some words beside it is a count.
        let takes_numbers = self.title.has_any(&[InTitle::Name, InTitle::Names, InTitle::Full]);
        let is_name = |text: &str| {
            let first = text.split([';', '\n']).next().unwrap_or_default();
            let name = split_remark(first).map_or(first, |it| it.0);
            let is_count = !takes_numbers
                && name.contains(char::is_numeric)
                && !name.starts_with(char::is_uppercase);
            could_be_name(name) && Answer::of(name) == Answer::Unknown && !is_count
        };
        self.mostly(|text, _| is_name(text) || is_placeholder(text) && count(text).is_none())
    }

    pub(super) fn holds_answers(&self) -> bool {
        self.mostly(|_, answer| answer != Answer::Unknown)
    }

    pub(super) fn holds_counts(&self) -> bool {
        self.mostly(|text, _| count(text).is_some())
    }

    pub(super) fn holds_amounts(&self) -> bool {
        self.mostly(|text, _| amount(text).is_some())
    }

    pub(super) fn holds_dates(&self) -> bool {
        self.mostly(|text, _| is_date(text))
    }

    pub(super) fn holds_mail(&self) -> bool {
        self.mostly(|text, _| text.contains('@') && is_address(text))
    }

    pub(super) fn counts(&self) -> impl Iterator<Item = i64> {
        self.values.iter().filter_map(|it| count(it.0))
    }

    /// Whether its title names something that has no bearing on who comes.
    pub(super) fn is_beside_the_point(&self) -> bool {
        self.title.has_any(&[InTitle::Other, InTitle::Contact])
    }

    /// Whether the title can be taken at its word. It may name the occasion in words of its own.
    pub(super) fn is_sure(&self) -> bool {
        self.title.is_plain_but_for_name_of(InTitle::Occasion) && !self.is_beside_the_point()
    }
}
