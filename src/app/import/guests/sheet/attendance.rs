//! Whether a row's guests are coming, by what that row itself says.

use super::{Entry, Reason, Sheet, Standing};
use crate::app::import::guests::list::shown;
use crate::app::import::guests::roles::Role;
use crate::app::import::guests::table::cell;
use crate::app::import::guests::values::{Answer, amount, count, is_date};
use crate::app::import::guests::vocabulary::{InCell, InTitle, said};
use crate::app::import::rows::Row;
use crate::words::{counted, quoted};

fn marked(row: &Row, column: usize) -> Reason {
    let text = match cell(row, column) {
        "" => "not marked".into(),
        text => format!("marked {}", shown(text).to_lowercase()),
    };
    Reason { text, column: Some(column) }
}

/// "Refund" is a kind of payment, on a row of its own. "Refunded" is what became of this row.
fn ended_by(row: &Row, column: usize) -> Standing {
    let (text, why) = (cell(row, column), marked(row, column));
    match Answer::of(text) {
        _ if said(text).is_only(InCell::Repayment, &[]) => Standing::Repayment(why),
        Answer::Refunded => Standing::Void(why),
        _ => Standing::Declined(why),
    }
}

impl Sheet<'_, '_> {
    pub(super) fn find_standing(&mut self, row: &Row, entry: &mut Entry) {
        if let Some(text) = self.reading.closed_section.clone() {
            entry.standing = Standing::Declined(Reason { text, column: None });
        } else if let Some(column) = self.layout.columns(Role::Coming).pop()
            && !self.says_coming(row, column, &entry.name)
        {
            entry.standing = ended_by(row, column);
        }
    }

    fn is_coming_with(&mut self, row: &Row, column: usize) -> bool {
        let question =
            format!("Is someone with {} coming?", self.value_under(cell(row, column), column));
        let line = self.doubt(row, column).line;
        self.reading.yes_or_no(&format!("coming{}", column + 1), line, question).unwrap_or(true)
    }

    fn says_coming(&mut self, row: &Row, column: usize, name: &str) -> bool {
        let text = cell(row, column);
        match Answer::of(text) {
            _ if name.is_empty() && text.is_empty() => true,
            // A cross is a yes by itself, and a no beside ticks.
            Answer::Yes if text.eq_ignore_ascii_case("x") && self.layout.has_ticks => {
                self.is_coming_with(row, column)
            }
            Answer::Blank if !self.layout.has_noes => self.is_coming_with(row, column),
            Answer::Unknown => {
                count(text).map_or_else(|| self.is_coming_with(row, column), |it| it > 0)
            }
            Answer::Blank | Answer::Undecided => {
                self.doubt(row, column).undecided += 1;
                true
            }
            answer => answer.is_for(),
        }
    }

    pub(super) fn tell_of_the_undecided(&mut self) {
        let mut kept: Vec<_> = self.doubts.iter().filter(|it| it.1.undecided > 0).collect();
        kept.sort_by_key(|it| it.1.line);
        for ((column, value), doubt) in kept {
            let (rows, value) = (counted(doubt.undecided, "row"), self.value_under(value, *column));
            self.reading.list.notify(format!("{rows} with {value}: kept on the list."));
        }
    }

    pub(super) fn take_off_own_refund(&mut self, row: &Row, entry: &mut Entry) {
        for column in self.layout.columns(Role::Refunded) {
            let (text, held) = (cell(row, column), entry.quantity.unwrap_or(1));
            // A 1 is a yes, and no amount.
            let (answer, back) = (Answer::of(text), amount(text).map(i64::abs));
            let money = back.filter(|_| answer != Answer::Yes).unwrap_or(0);
            entry.money_back = entry.money_back.saturating_add(money);
            let left = match (answer, back) {
                (answer, back) if !entry.is_coming() => {
                    entry.is_refunded |= back.map_or(
                        answer == Answer::Yes || answer == Answer::Refunded || is_date(text),
                        |it| it > 0,
                    );
                    continue;
                }
                (_, Some(0)) => held,
                (_, Some(back)) if self.is_whole_refund(entry, back) => 0,
                (Answer::Yes, back) if back.is_none() || held == 1 && entry.price.is_none() => 0,
                (_, Some(_)) => self.places_left(entry, &self.value_under(text, column), row.line),
                (Answer::Out | Answer::Refunded, _) => 0,
                (Answer::Unknown, _) if is_date(text) || !self.is_coming_with(row, column) => 0,
                _ => held,
            };
            entry.is_refunded = left == 0;
            if left > 0 {
                entry.quantity = entry.quantity.map(|_| left);
            } else if answer == Answer::Refunded {
                entry.standing = ended_by(row, column);
            } else {
                let text = "cancelled or refunded".into();
                entry.standing = Standing::Void(Reason { text, column: Some(column) });
            }
        }
    }

    /// The price may be that of one ticket, and the refund that of a whole order.
    fn is_whole_refund(&self, entry: &Entry, back: i64) -> bool {
        let held = entry.quantity.unwrap_or(1).max(1);
        let times = if self.is_titled(Role::Price, InTitle::Sum) { 1 } else { held };
        let price = entry.price.filter(|&it| it != 0 && !self.has_refunds_by_order_alone());
        price.is_some_and(|it| back >= it.abs().saturating_mul(times))
    }

    /// Asks about a `refund` that may be for some of the places, or for none.
    pub(super) fn places_left(&mut self, entry: &Entry, refund: &str, line: usize) -> i64 {
        let (name, held) = (quoted(&entry.name), entry.quantity.unwrap_or(1));
        let answer = if held > 1 {
            let question = format!("{name} took {held} and has {refund}. How many are left?");
            self.reading.how_many("refund", line, question, 0..=held)
        } else {
            let question = format!("{name} has {refund}. Are they still coming?");
            self.reading.yes_or_no("refund", line, question).map(i64::from)
        };
        answer.unwrap_or(held)
    }
}
