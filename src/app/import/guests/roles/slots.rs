//! A sign-up sheet's column of what each row is for, which may be a place or a thing to bring.

use std::collections::HashMap;

use super::{Casting, Column, Role};
use crate::app::import::guests::vocabulary::{InCell, InTitle::*, said, title};

#[derive(PartialEq)]
pub(crate) enum Slot {
    Place,
    Thing,
    Unknown,
}

impl Slot {
    pub(crate) fn of(text: &str) -> Self {
        let words = said(text);
        let is_for_someone =
            title(text).has_any(&[Attendee, Attendees, Guest, Guests, Share, Coming]);
        match () {
            () if words.has_any(&[InCell::Supplies, InCell::Goods]) && !words.has(InCell::And) => {
                Self::Thing
            }
            () if words.has_any(&[
                InCell::Pair,
                InCell::Group,
                InCell::Negation,
                InCell::Supplies,
            ]) =>
            {
                Self::Unknown
            }
            () if is_for_someone || words.has(InCell::Ticket) => Self::Place,
            () => Self::Unknown,
        }
    }
}

impl<'a> Casting<'a, '_> {
    /// It is known by its title, or else by the guests who have a row for each of its values.
    pub(super) fn slots(&self) -> Option<&'a Column<'a>> {
        let could_be = |it: &&Column| {
            self.roles[it.at].is_none_or(|role| role == Role::None)
                && it.holds_names()
                && !self.has(Role::TicketType)
        };
        let is_sign_up = ![Role::Order, Role::Price, Role::Coming].iter().any(|&it| self.has(it));
        let is_untitled = |it: &&Column| {
            is_sign_up
                && !it.title.is_plain()
                && !it.is_beside_the_point()
                && it.values.len() < it.filled
                && self.varies_for_one_guest(it)
        };
        let columns = || self.columns.iter().filter(could_be);
        columns().find(|it| it.title.has(Item)).or_else(|| columns().find(is_untitled))
    }

    fn varies_for_one_guest(&self, column: &Column<'a>) -> bool {
        let names = [Role::Name, Role::FirstName, Role::Surname].map(|it| self.with(it)).concat();
        let names: Vec<_> = names.iter().map(|it| it.at).collect();
        let mut seen = HashMap::new();
        self.table.rows.iter().any(|row| {
            let (name, value) = (row.joined(&names), column.cell(row));
            !name.is_empty() && !value.is_empty() && *seen.entry(name).or_insert(value) != value
        })
    }
}
