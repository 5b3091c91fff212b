//! How many places a row is for: its quantity, its type of ticket and its plus-ones.

use std::collections::HashSet;

use super::{Entry, Reason, Sheet, Standing};
use crate::app::import::guests::list::{NO_TICKET, few_or};
use crate::app::import::guests::party::{MOST_BROUGHT, Party};
use crate::app::import::guests::phrases::{is_placeholder, is_plainly_a_name};
use crate::app::import::guests::roles::{Commas, Role};
use crate::app::import::guests::table::cell;
use crate::app::import::guests::values::{Answer, count};
use crate::app::import::guests::vocabulary::{InCell, said};
use crate::app::import::rows::Row;
use crate::name::likeness;

/// Nobody writes a plus-one's surname first.
const PLUS_ONES_COMMAS: Commas = Commas { part_words: true, part_phrases: true };

impl Sheet<'_, '_> {
    pub(super) fn count_places(&mut self, row: &Row, entry: &mut Entry) {
        let void = |text: &str, column| Standing::Void(Reason { text: text.into(), column });
        let [types, quantities, prices] =
            [Role::TicketType, Role::Quantity, Role::Price].map(|it| self.layout.columns(it).pop());
        entry.quantity = if entry.is_extra { None } else { self.quantity(row, entry.is_coming()) };
        let is_below_zero = |it: Option<i64>| it.is_some_and(|it| it < 0);
        if is_below_zero(entry.quantity) || is_below_zero(entry.price) {
            let column = quantities.filter(|_| is_below_zero(entry.quantity)).or(prices);
            entry.standing = Standing::Repayment(Reason { text: "a refund".into(), column });
        }
        let is_goods = types.is_some_and(|at| {
            said(cell(row, at)).is_only(InCell::Goods, &[InCell::Filler, InCell::And])
        });
        if let Some(column) = types.filter(|_| entry.is_coming() && !is_goods) {
            entry.guests_per_ticket = self.guests_per_ticket(row, column);
        }
        if is_goods || entry.guests_per_ticket == 0 {
            entry.standing = void(NO_TICKET, types);
        } else if entry.is_coming() && entry.quantity == Some(0) {
            entry.standing = void("a quantity of 0", quantities);
        } else if entry.is_coming() && entry.party.size() > 0 {
            self.add_plus_ones(row, &mut entry.party);
            self.add_those_in_the_answer(row, &mut entry.party);
        }
    }

    /// Asks once for each value of a column. `question` is given that value and the column's title.
    pub(super) fn how_many_for(
        &mut self,
        row: &Row,
        column: usize,
        question: fn(String) -> String,
        likely: Option<i64>,
    ) -> Option<i64> {
        let question = question(self.value_under(cell(row, column), column));
        let line = self.doubt(row, column).line;
        self.reading.how_many(&format!("count{}", column + 1), line, question, few_or(likely))
    }

    /// A count that cannot be read, or is past belief, is put to the host.
    fn count_at(&mut self, row: &Row, column: usize) -> Option<i64> {
        let read = count(cell(row, column));
        read.filter(|it| it.unsigned_abs() <= MOST_BROUGHT as u64)
            .or_else(|| self.how_many_for(row, column, |it| format!("How many is {it}?"), read))
    }

    fn quantity(&mut self, row: &Row, is_coming: bool) -> Option<i64> {
        let is_given = |at: &usize| Answer::of(cell(row, *at)) != Answer::Blank;
        let counts = self.layout.columns(Role::Quantity).into_iter().filter(is_given);
        let read = |at| if is_coming { self.count_at(row, at) } else { count(cell(row, at)) };
        counts.filter_map(read).reduce(|sum, it| sum + it)
    }

    /// A `Table of 8` or a `Couple` may be one row, or have a row for each guest.
    fn guests_per_ticket(&mut self, row: &Row, column: usize) -> i64 {
        use InCell::*;
        let words = said(cell(row, column));
        let number = words.number.filter(|it| (2..=MOST_BROUGHT).contains(it));
        let is_several = number.is_some() && words.has_any(&[Group, People, Times, Of]);
        let is_with_goods = words.has(Goods) && !(words.has(Ticket) && words.has(And));
        if !(is_several || is_with_goods || words.has(Pair)) {
            return 1;
        }
        let question = |it| format!("How many guests come in for each {it}?");
        self.how_many_for(row, column, question, number.map(|it| it as i64)).unwrap_or(1)
    }

    /// As in `Yes +1` or `Yes, 2 people`, where no other column counts them.
    fn add_those_in_the_answer(&mut self, row: &Row, party: &mut Party) {
        let is_counted =
            [Role::Quantity, Role::PlusOnes, Role::PlusOneName].iter().any(|&it| self.has(it));
        let Some(column) = self.layout.columns(Role::Coming).pop().filter(|_| !is_counted) else {
            return;
        };
        let (text, words) = (cell(row, column), said(cell(row, column)));
        let speaks_of_more = words.has_any(&[InCell::Placeholder, InCell::Pair])
            || words.number.is_some_and(|it| (2..=MOST_BROUGHT).contains(&it));
        if speaks_of_more && Answer::of(text) != Answer::Undecided {
            let question = |it| format!("How many places, with the guest's own, is {it}?");
            let likely = words.number.map(|it| it as i64);
            let places = self.how_many_for(row, column, question, likely).unwrap_or(1);
            party.unnamed += (places as usize).saturating_sub(party.size());
        }
    }

    fn add_plus_ones(&mut self, row: &Row, party: &mut Party) {
        let (mut counted, mut named) = (None, Party::default());
        let mut names: Vec<_> =
            self.layout.plus_one_names.iter().map(|it| row.joined(it)).collect();
        for column in self.layout.columns(Role::PlusOnes) {
            let text = cell(row, column);
            let number = match Answer::of(text) {
                Answer::Blank => None,
                _ if count(text).is_some() => self.count_at(row, column),
                Answer::Unknown if is_plainly_a_name(text) || is_placeholder(text) => {
                    names.push(text.into());
                    None
                }
                Answer::Unknown => self.count_at(row, column),
                answer if answer.is_against() => Some(0),
                _ => Some(said(text).number.filter(|it| *it <= MOST_BROUGHT).unwrap_or(1) as i64),
            };
            counted = counted.into_iter().chain(number).reduce(|sum, it| sum + it);
        }
        for name in names.iter().filter(|_| counted != Some(0)) {
            match Answer::of(name) {
                Answer::Blank => {}
                Answer::Unknown => {
                    named.join(self.reading.party_in_cell(row.line, name, PLUS_ONES_COMMAS))
                }
                answer => named.unnamed += usize::from(!answer.is_against()),
            }
        }
        // A list of everyone in the party may name the guest again.
        let own: HashSet<_> = party.people.iter().map(|it| likeness(it)).collect();
        named.people.retain(|it| !own.contains(&likeness(it)));
        let wanted = 1 + counted.unwrap_or(0).max(0) as usize;
        if !named.people.is_empty() && party.bringer.is_none() {
            party.bringer = party.people.last().cloned();
        }
        party.join(named);
        party.unnamed += wanted.saturating_sub(party.size());
    }
}
