//! Which column says who is coming, and which say who was refunded.

use std::collections::HashMap;

use super::{Casting, Column, Role};
use crate::app::import::guests::values::{Answer, amount};
use crate::app::import::guests::vocabulary::InTitle::*;
use crate::words::quoted;

const WHO_IS_COMING: &str = "Which column says who is coming?";
const WHO_WAS_REFUNDED: &str = "Which column says who has cancelled, or was refunded?";

impl Column<'_> {
    fn turns_anyone_away(&self) -> bool {
        self.says(Answer::is_against)
    }

    /// Whether all whom it turns away have been refunded.
    fn only_refunds(&self) -> bool {
        self.says(|it| it == Answer::Refunded)
            && !self.says(|it| matches!(it, Answer::No | Answer::Out | Answer::Yes))
    }

    fn holds_short_words(&self) -> bool {
        let is_short = |it: &str| it.chars().count() <= 6 && it.chars().all(char::is_alphabetic);
        self.values.iter().all(|it| is_short(it.0))
    }

    /// As `Kommer` and `Kommer inte` are.
    fn holds_a_word_and_its_denial(&self) -> bool {
        let texts: Vec<_> = self.values.iter().map(|it| it.0.to_lowercase()).collect();
        texts.iter().any(|one| texts.iter().any(|other| other != one && other.contains(one)))
    }

    /// A number above one is a count, and no answer.
    fn counts_people(&self) -> bool {
        self.holds_counts() && self.counts().any(|it| it > 1)
    }
}

impl<'a> Casting<'a, '_> {
    pub(super) fn find_refunds(&mut self) {
        let fits = |it: &Column| it.holds_answers() || it.holds_amounts() || it.holds_dates();
        let sure = self.free(|it| {
            it.title.has(Refund)
                && !it.title.has(Coming)
                && it.title.is_plain()
                && fits(it)
                && (it.holds_dates() || !it.is_beside_the_point())
        });
        self.give(&sure, Role::Refunded);
        if !self.has(Role::Refunded) {
            let doubtful = self.free(|it| {
                it.title.has(Refund) && !it.is_beside_the_point() && !it.values.is_empty()
            });
            self.ask_which(WHO_WAS_REFUNDED, &doubtful, Role::Refunded);
        }
    }

    /// Under `Yes`, `No` and `Maybe`, only a mark in the second keeps anyone out.
    pub(super) fn find_tick_boxes(&mut self) {
        let is_box = |it: &Column, answer| {
            Answer::of(self.table.title(it.at)) == answer && !it.says(|it| it != Answer::Yes)
        };
        if self.columns.iter().any(|it| is_box(it, Answer::Yes))
            && self.columns.iter().any(|it| is_box(it, Answer::No))
        {
            self.give(&self.free(|it| is_box(it, Answer::No)), Role::Refunded);
            let others = self.free(|it| is_box(it, Answer::Yes) || is_box(it, Answer::Undecided));
            self.give(&others, Role::None);
        }
    }

    pub(super) fn find_coming(&mut self) {
        let speaks_of_it = |it: &Column| {
            it.title.has_any(&[Coming, Status])
                && !it.title.has_any(&[Companion, Extra, Count])
                && !it.counts_people()
                && !it.holds_dates()
        };
        for column in self.free(|it| speaks_of_it(it) && it.is_negated && it.title.has(Coming)) {
            let title = quoted(self.table.title(column.at));
            let meanings = [("Coming", Role::Coming), ("Not coming", Role::Refunded)];
            self.ask_role(format!("What does a yes under {title} mean?"), column, meanings);
        }
        let asked = self.free(|it| speaks_of_it(it) && it.is_sure() && it.title.has(Coming));
        let statuses = self.free(|it| speaks_of_it(it) && it.is_sure() && !it.title.has(Coming));
        let near = self.free(|it| {
            speaks_of_it(it) && !it.is_sure() && (it.title.has(Coming) || !it.is_beside_the_point())
        });
        if self.has(Role::Coming) {
            return self.give(&only(statuses, Column::only_refunds), Role::Refunded);
        }
        let mut sure = [asked, statuses].concat();
        if sure.iter().any(|it| it.holds_answers()) {
            sure.retain(|it| it.says(|answer| answer != Answer::Unknown));
        }
        if sure.len() > 1 {
            // A payment's status beside an answer adds the refunds, and has no say beyond that.
            let refunds = only(sure[1..].to_vec(), Column::only_refunds);
            self.give(&refunds, Role::Refunded);
            sure.retain(|it| self.roles[it.at].is_none());
        }
        // Of two titles that both ask who is coming, the one with a no in it may be for another guest.
        let is_asked_twice =
            sure.iter().filter(|it| it.title.has(Coming) && !it.title.has(Kind)).count() > 1;
        let deciding = only(sure.clone(), |it| {
            it.turns_anyone_away()
                || it.says(|it| it == Answer::Unknown)
                || is_asked_twice && it.title.has(Coming)
        });
        let is_settled = deciding.windows(2).all(|pair| self.turn_away_the_same(pair[0], pair[1]));
        match deciding.first().or(sure.first()) {
            Some(&column) if is_settled && column.holds_answers() => {
                self.give(&[column], Role::Coming)
            }
            Some(_) => self.ask_which(WHO_IS_COMING, &sure, Role::Coming),
            None => {
                let in_doubt = |it: &Column| {
                    it.turns_anyone_away()
                        || !it.holds_answers()
                        || it.filled < self.table.rows.len()
                };
                self.ask_which(WHO_IS_COMING, &only(near, in_doubt), Role::Coming)
            }
        }
    }

    fn turn_away_the_same(&self, one: &Column<'a>, other: &Column<'a>) -> bool {
        let mut known = HashMap::new();
        let mut is_out =
            |text: &'a str| *known.entry(text).or_insert_with(|| Answer::of(text).is_against());
        let is_understood = |it: &Column| !it.says(|it| it == Answer::Unknown);
        is_understood(one)
            && is_understood(other)
            && self.table.rows.iter().all(|row| is_out(one.cell(row)) == is_out(other.cell(row)))
    }

    /// A refund whose row has a quantity or a price below zero needs no column to say so.
    fn has_unpriced_refunds(&self, column: &Column<'a>) -> bool {
        let figures = [self.with(Role::Quantity), self.with(Role::Price)].concat();
        let refunds: Vec<_> = column.values.iter().filter(|it| it.1 == Answer::Refunded).collect();
        self.table.rows.iter().any(|row| {
            refunds.iter().any(|it| it.0 == column.cell(row))
                && !figures.iter().any(|it| amount(it.cell(row)).is_some_and(|it| it < 0))
        })
    }

    /// Under words that are not known, the whole price on some rows and nothing on others may be
    /// money back.
    fn repeats_some_prices(&self, column: &Column<'a>) -> bool {
        let Some(price) = self.with(Role::Price).pop() else { return false };
        let sum = |it: &Column<'a>, row| amount(it.cell(row)).map_or(0, i64::abs);
        let sold = || self.table.rows.iter().filter(|row| sum(price, row) > 0);
        !column.title.is_plain()
            && !column.is_beside_the_point()
            && sold().any(|row| sum(column, row) == 0)
            && sold().any(|row| sum(column, row) == sum(price, row))
    }

    /// A column whose title says nothing may still hold answers, or counts, that matter.
    pub(super) fn ask_about_the_rest(&mut self) {
        let is_unexplained = |it: &Column| {
            !it.is_beside_the_point() && !it.title.has_any(&[Price, Companion, Id, Attendee])
        };
        let is_tickets = self.has(Role::Order) || self.has(Role::TicketType);
        if !self.has(Role::Coming) && !self.asked_for.contains(&Role::Coming) {
            let rows = self.table.rows.len();
            let could_decide = |it: &Column| {
                let has_a_no = it.says(|it| it == Answer::No)
                    || it.says(|it| it == Answer::Yes) && it.filled < rows;
                it.holds_answers()
                    && !it.counts_people()
                    && !it.only_refunds()
                    && (it.says(|it| matches!(it, Answer::Out | Answer::Refunded))
                        || has_a_no && !is_tickets)
            };
            // Answers in a language that is not known still show, by being few and short.
            let could_be_answers = |it: &Column| {
                !it.title.is_plain()
                    && !is_tickets
                    && it.filled > it.values.len()
                    && (2..=3).contains(&it.values.len())
                    && (it.holds_short_words() || it.holds_a_word_and_its_denial())
            };
            let columns =
                self.free(|it| is_unexplained(it) && (could_decide(it) || could_be_answers(it)));
            self.ask_which(WHO_IS_COMING, &columns, Role::Coming);
        }
        if !self.has(Role::Refunded) {
            // A mark against some tickets, under words that are not known, may take them back.
            let marks_some_tickets = |it: &Column| {
                it.title.has_any(&[Ticket, Order])
                    && !it.title.is_plain()
                    && !it.counts_people()
                    && it.says(|it| it == Answer::Yes)
                    && (it.says(|it| it == Answer::No) || it.filled < self.table.rows.len())
            };
            let columns = self.free(|it| {
                let is_marked = self.has_unpriced_refunds(it) || marks_some_tickets(it);
                is_unexplained(it) && it.holds_answers() && is_marked
                    || self.repeats_some_prices(it)
            });
            self.ask_which(WHO_WAS_REFUNDED, &columns, Role::Refunded);
        }
        self.ask_about_numbers();
    }
}

fn only<'a>(
    mut columns: Vec<&'a Column<'a>>,
    test: impl Fn(&Column<'a>) -> bool,
) -> Vec<&'a Column<'a>> {
    columns.retain(|it| test(it));
    columns
}
