//! Money in a sheet that its prices leave out, of which the host is told.

use std::collections::HashSet;

use super::{Entry, Sheet};
use crate::app::import::guests::roles::Role;
use crate::app::import::guests::table::cell;
use crate::app::import::guests::values::{Answer, amount};
use crate::app::import::guests::vocabulary::{InCell, InTitle, said, title};
use crate::app::import::rows::Row;
use crate::words::{counted, quoted};

impl Sheet<'_, '_> {
    /// Nothing says whether such an amount is for a ticket or a row, or is in the price already.
    pub(super) fn tell_of_other_amounts(&mut self, price: usize) {
        let (table, label) = (self.table, quoted(&self.table.label(price)));
        let is_sum = title(table.title(price)).has(InTitle::Sum);
        for at in (0..table.width).filter(|&at| at != price) {
            let terms = [InTitle::Discount, InTitle::Donation, InTitle::Fee];
            let term = terms.into_iter().find(|&it| title(table.title(at)).has(it));
            let advice = match (term, is_sum) {
                (Some(InTitle::Discount), false) => {
                    format!("is not taken off {label}. If guests paid less, correct their tickets")
                }
                (Some(InTitle::Donation), false) => "is not counted. Note any that you get".into(),
                (Some(InTitle::Donation), true) => {
                    format!("is counted if it is part of {label}. If it is not, note it")
                }
                (Some(InTitle::Fee), true) => {
                    format!("is not taken off {label}. Note any that you do not get as a cost")
                }
                _ => continue,
            };
            // A discount may be a code, or a share.
            let is_given = |text| match term {
                Some(InTitle::Discount) => !matches!(Answer::of(text), Answer::Blank | Answer::No),
                _ => amount(text).is_some_and(|it| it != 0),
            };
            if let Some(Row { line, .. }) = table.rows.iter().find(|row| is_given(cell(row, at))) {
                let note = format!(
                    "{}, as on line {line}, {advice} under Takings.",
                    quoted(&table.label(at))
                );
                self.reading.list.price_notes.push(note);
            }
        }
    }

    /// A row with no place may have no total of its own, or repeat that of its order.
    pub(super) fn tell_of_goods_in_totals(&mut self, entries: &[Entry], is_repeated: bool) {
        let has_place = |it: &Entry| it.is_coming() && (it.is_sale() || it.party.size() > 0);
        let sales = entries.iter().filter(|it| it.is_sale() && it.is_coming());
        let totals: HashSet<_> =
            sales.filter_map(|it| Some((it.booking.order.as_ref()?, it.price))).collect();
        let orders: HashSet<_> = totals.iter().map(|it| it.0).collect();
        let is_in_total = |it: &Entry| match (&it.booking.order, it.price) {
            (Some(order), None) => orders.contains(order),
            (Some(order), price) => is_repeated && totals.contains(&(order, price)),
            // A shop's export gives an order's buyer and total on its first row alone.
            (None, price) => price.is_none() && it.name.is_empty() && it.booking.ticket.is_some(),
        };
        if let Some(goods) = entries
            .iter()
            .find(|it| !has_place(it) && !it.is_refunded && it.money_back == 0 && is_in_total(it))
        {
            let line = goods.booking.line;
            let note = format!(
                "A row that gives no place, as on line {line}, is counted with its order's tickets. Do not note it again."
            );
            self.reading.list.price_notes.push(note);
        }
    }

    pub(super) fn tell_of_refunds_with_no_amount(&mut self, entries: &[Entry]) {
        let columns = [Role::Coming, Role::Refunded].map(|it| self.layout.columns(it)).concat();
        let says_so = |text| said(text).has(InCell::Partly) && said(text).has(InCell::Refunded);
        let rows =
            self.table.rows.iter().filter(|row| columns.iter().any(|&at| says_so(cell(row, at))));
        let lines: HashSet<_> = rows.map(|it| it.line).collect();
        let is_whole = |it: &&Entry| it.is_sale() && it.is_coming() && it.money_back == 0;
        if let Some(line) =
            entries.iter().filter(is_whole).map(|it| it.booking.line).find(|it| lines.contains(it))
        {
            let note = format!(
                "A part refund with no amount, as on line {line}, is not taken off. Correct that ticket under Takings."
            );
            self.reading.list.price_notes.push(note);
        }
    }

    /// A word, such as `Free`, is no price. A failed formula or a number in an odd form may be one.
    pub(super) fn tell_of_unread_prices(&mut self, column: usize) {
        let is_unread =
            |it: &str| it.starts_with('#') || it.contains(char::is_numeric) && amount(it).is_none();
        let unread: Vec<_> =
            self.table.rows.iter().filter(|row| is_unread(cell(row, column))).collect();
        if let Some(first) = unread.first() {
            let (rows, line) = (counted(unread.len(), "row"), first.line);
            let note = format!(
                "Not counted: {rows} whose price cannot be read, from line {line}. Mend the list, or type a price."
            );
            self.reading.list.price_notes.push(note);
        }
    }
}
