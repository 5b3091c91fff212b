//! Which columns describe a ticket, and which say how many places a row is for.

use super::{Casting, Column, Role, Slot};
use crate::app::import::guests::party::MOST_BROUGHT;
use crate::app::import::guests::values::{Answer, amount, count, is_address};
use crate::app::import::guests::vocabulary::InTitle::*;
use crate::app::import::guests::vocabulary::{InCell, said};
use crate::words::quoted;

impl Column<'_> {
    fn is_for_plus_ones(&self) -> bool {
        let is_someone = self.title.has_any(&[Guest, Guests, People, Attendee, Attendees]);
        (self.title.has(Companion) || self.title.has(Extra) && is_someone)
            && !self.title.has(Including)
    }

    fn is_for_quantity(&self) -> bool {
        let title = &self.title;
        let is_of_people = title.has_any(&[People, Attendees, Coming, Share])
            || title.has(Including) && title.has_any(&[Guest, Guests]);
        let is_bare_count = title.is_only(Count, &[Filler, Occasion, Ticket]) && !title.has(Price);
        // A form sells each type under its name and price, as in `Bunco ticket ($25)`.
        let is_on_sale = title.has(Ticket)
            && !title.has_any(&[Id, Price])
            && title.number.is_some_and(|it| it >= 5);
        !title.has_any(&[Refund, Companion])
            && (title.has(Quantity)
                || is_on_sale
                || is_of_people && !title.has(Status)
                || is_bare_count
                || title.has(Count) && title.has(Including) && !title.has(Price))
    }

    /// As `Guests` does, which may or may not count the one who answered.
    fn counts_guests(&self) -> bool {
        self.title.has_any(&[Guest, Guests]) && (!self.title.has(Id) || self.title.has(Guests))
    }
}

impl<'a> Casting<'a, '_> {
    pub(super) fn find_ticket_columns(&mut self) {
        let is_no_other =
            |it: &Column| !it.is_beside_the_point() && !it.title.has_any(&[Status, Refund]);
        let orders = self.free(|it| {
            let is_reference = it.title.has(Order) && !it.title.has(Ticket)
                || it.title.has(Ticket) && it.title.has(Id) && !it.title.has(Count);
            is_reference
                && is_no_other(it)
                && !it.title.has_any(&[Price, Kind, Quantity, Count, People])
                && !it.says(|it| matches!(it, Answer::In | Answer::Out | Answer::Refunded))
        });
        self.give_one(orders.into_iter().min_by_key(|it| !it.title.has(Order)), Role::Order);

        let prices = self.free(|it| {
            it.title.has(Price)
                && is_no_other(it)
                && it.holds_amounts()
                && !it.is_for_quantity()
                && !it.counts_guests()
        });
        let total = |it: &&Column| {
            self.table.rows.iter().filter_map(|row| amount(it.cell(row))).map(i64::abs).sum::<i64>()
        };
        self.give_one(prices.into_iter().rev().max_by_key(total), Role::Price);

        let is_sale = self.has(Role::Order) || self.has(Role::Price);
        let types = self.free(|it| {
            let names_tickets = it.mostly(|text, _| said(text).has(InCell::Ticket))
                && !it.values.iter().any(|it| said(it.0).has(InCell::Supplies));
            let is_type = it.title.has(Ticket)
                || it.title.is_only(People, &[])
                || it.title.has(Item) && (is_sale || names_tickets)
                || it.title.is_only(Kind, &[]) && is_sale;
            is_type
                && is_no_other(it)
                && !it.title.has(Id)
                && !it.says(|it| it == Answer::Refunded)
                && it.title.is_plain()
                && it.mostly(|text, answer| {
                    amount(text)
                        .is_none_or(|_| text.contains(char::is_alphabetic) && it.title.has(Kind))
                        && !matches!(answer, Answer::Yes | Answer::No)
                        && !is_address(text)
                })
        });
        self.give_one(
            types.into_iter().min_by_key(|it| (!it.title.has(Ticket), !it.title.has(Kind))),
            Role::TicketType,
        );
    }

    fn give_one(&mut self, column: Option<&Column>, role: Role) {
        if !self.has(role) {
            self.give(column.as_slice(), role);
        }
    }

    pub(super) fn find_places(&mut self) {
        let is_countable = |it: &Column| it.holds_counts() || it.holds_answers();
        if !self.has(Role::PlusOnes) {
            let brought = self.free(|it| it.is_for_plus_ones() && !it.is_beside_the_point());
            match brought[..] {
                [one] if one.is_sure() && (is_countable(one) || one.title.has(Companion)) => {
                    self.give(&brought, Role::PlusOnes)
                }
                _ => self.ask_which(
                    "Which column says how many plus-ones each guest brings?",
                    &brought,
                    Role::PlusOnes,
                ),
            }
        }
        self.find_quantity();
        if !self.has(Role::Quantity) && !self.has(Role::PlusOnes) {
            let guests = self.free(|it| {
                it.counts_guests()
                    && !it.is_beside_the_point()
                    && is_countable(it)
                    && !it.title.has(Status)
                    && (it.holds_counts() || !it.title.has(Coming))
            });
            guests.into_iter().take(1).for_each(|it| self.place_guests(it));
        }
    }

    /// The columns that the host has given a role are weighed too, or an answer about one would
    /// make the next look sure.
    fn find_quantity(&mut self) {
        let fits = |it: &&Column| {
            let is_open = self.roles[it.at].is_none() || self.is_chosen(it);
            is_open && it.is_for_quantity() && !it.is_beside_the_point() && it.holds_counts()
        };
        let all: Vec<_> = self.columns.iter().filter(fits).collect();
        let (shares, totals): (Vec<&Column>, Vec<_>) =
            all.iter().partition(|it| it.title.has(Share));

        let agree = |pair: &[&Column]| {
            self.table.rows.iter().all(|row| count(pair[0].cell(row)) == count(pair[1].cell(row)))
        };
        let are_sure = |columns: &[&Column]| columns.iter().all(|it| it.is_sure());
        let sure = match (&totals[..], &shares[..], self.slots()) {
            ([total, ..], _, Some(slots))
                if !slots.values.iter().any(|it| Slot::of(it.0) == Slot::Place) =>
            {
                total.counts().all(|it| it <= 1).then(Vec::new)
            }
            ([first, ..], ..) if are_sure(&totals) && totals.windows(2).all(agree) => {
                Some(vec![*first])
            }
            ([], [_, _, ..], _) if are_sure(&shares) => Some(shares),
            _ => None,
        };
        match sure {
            Some(columns) if !self.has(Role::Quantity) => self
                .give(&self.free(|it| columns.iter().any(|sure| sure.at == it.at)), Role::Quantity),
            Some(_) => {}
            None => {
                let open = self.free(|it| all.iter().any(|fit| fit.at == it.at));
                open.into_iter().for_each(|it| self.ask_what_it_counts(it));
            }
        }
    }

    fn is_chosen(&self, column: &Column) -> bool {
        self.reading.choices.roles.contains_key(&column.at)
    }

    /// Someone who is coming with no guests shows that the count leaves them out.
    fn place_guests(&mut self, column: &Column) {
        let coming = self.with(Role::Coming);
        let mut rows = self
            .table
            .rows
            .iter()
            .filter(|row| coming.iter().all(|it| Answer::of(it.cell(row)).is_for()));
        let has_none = rows.any(|row| {
            row.filled().len() > 1 && count(column.cell(row)).unwrap_or(0) == 0
                || column.cell(row).is_empty() && self.table.width <= 2
        });
        if has_none && column.holds_counts() && column.is_sure() && !column.title.has(Including) {
            self.give(&[column], Role::PlusOnes);
        } else {
            self.ask_what_it_counts(column);
        }
    }

    /// Small numbers under a title that is not known could be places, unless they only number the rows.
    pub(super) fn ask_about_numbers(&mut self) {
        let numbers_rows = |it: &Column| {
            it.filled > 1
                && it.counts().zip(it.counts().skip(1)).all(|(one, next)| next == one + 1)
                && it.values.len() == it.filled.min(super::column::MOST_VALUES)
                && (it.filled > 3 || it.at == 0)
        };
        let could_count = |it: &Column| {
            !it.title.is_plain()
                && !it.is_beside_the_point()
                && !it.title.has_any(&[Id, Price])
                && it.counts().count() == it.values.len()
                && it.counts().all(|it| it <= MOST_BROUGHT as i64)
                && it.counts().any(|it| it > 1)
                && !numbers_rows(it)
        };
        let counting = [self.with(Role::Quantity), self.with(Role::PlusOnes)].concat();
        if counting.iter().all(|it| self.is_chosen(it) && could_count(it)) {
            self.free(could_count).into_iter().for_each(|it| self.ask_what_it_counts(it));
        }
    }

    fn ask_what_it_counts(&mut self, column: &Column) {
        let question = format!("What does {} count?", quoted(&self.table.label(column.at)));
        let meanings =
            [("Places, with the guest's own", Role::Quantity), ("Plus-ones", Role::PlusOnes)];
        self.ask_role(question, column, meanings);
    }
}
