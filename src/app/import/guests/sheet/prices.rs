//! What each guest paid. A sheet's price may be for one ticket, for a row, or for a whole order.

use std::collections::{BTreeSet, HashMap};

use super::{Entry, Sheet};
use crate::RealMoney;
use crate::app::import::guests::list::Invitee;
use crate::app::import::guests::roles::Role;
use crate::app::import::guests::table::cell;
use crate::app::import::guests::vocabulary::{InTitle, title};

const MOST_CURRENCIES: usize = 5;

impl Sheet<'_, '_> {
    /// Makes each entry's price the whole of what its row's places cost.
    pub(super) fn make_prices_whole(&mut self, entries: &mut [Entry]) {
        let Some(column) = self.layout.columns(Role::Price).pop() else { return };
        let signs = self.table.rows.iter().map(|row| sign_of(cell(row, column)));
        let signs: BTreeSet<_> = signs.filter(|it| !it.is_empty()).collect();
        self.reading.list.currencies =
            signs.into_iter().take(MOST_CURRENCIES).map(String::from).collect();

        let title = title(self.table.title(column));
        if title.has(InTitle::Order) {
            share_out_order_totals(entries);
        }
        let is_for_one = is_for_one_ticket(entries).unwrap_or(!title.has(InTitle::Sum));
        for entry in entries.iter_mut().filter(|it| it.is_coming() && it.places_sold > 0) {
            let (left, paid_for) =
                (entry.quantity.unwrap_or(1), if is_for_one { 1 } else { entry.places_sold });
            entry.price = entry.price.map(|it| it.saturating_mul(left) / paid_for);
        }
    }
}

/// What stands beside the number, if that could be a currency.
fn sign_of(price: &str) -> &str {
    let is_number = |it: char| it.is_ascii_digit() || it.is_whitespace() || ".,'-−()".contains(it);
    let sign = price.trim_matches(is_number);
    if price.contains(|it: char| it.is_ascii_digit()) && sign.chars().count() <= 4 {
        sign
    } else {
        ""
    }
}

/// Two rows of one type with different quantities show it, by having one price or prices in step.
fn is_for_one_ticket(entries: &[Entry]) -> Option<bool> {
    let mut firsts = HashMap::new();
    entries.iter().filter(|it| it.is_coming() && it.places_sold > 0).find_map(|entry| {
        let (price, sold) = (entry.price.filter(|&it| it > 0)?, entry.places_sold);
        let (first_price, first_sold) =
            *firsts.entry(&entry.booking.ticket).or_insert((price, sold));
        let is_in_step = price.saturating_mul(first_sold) == first_price.saturating_mul(sold);
        (sold != first_sold && (price == first_price || is_in_step)).then_some(!is_in_step)
    })
}

/// An order's total that each of its rows repeats was paid once.
fn share_out_order_totals(entries: &mut [Entry]) {
    let mut orders = HashMap::<_, Vec<_>>::new();
    for entry in entries.iter_mut().filter(|it| it.is_coming()) {
        if let Some(order) = entry.booking.order.clone() {
            orders.entry(order).or_default().push(entry);
        }
    }
    for rows in orders.values_mut().filter(|rows| rows.iter().all(|it| it.price == rows[0].price)) {
        let Some(total) = rows[0].price else { continue };
        let shares = shares(total, rows.len());
        rows.iter_mut().zip(shares).for_each(|(row, share)| row.price = Some(share));
    }
}

/// The first takes any odd cents.
fn shares(total: i64, among: usize) -> impl Iterator<Item = i64> {
    let among = among.max(1) as i64;
    (0..among).map(move |at| total / among + if at == 0 { total % among } else { 0 })
}

pub(super) fn share(price: Option<i64>, guests: &mut [Invitee]) {
    let Some(price) = price else { return };
    for (share, guest) in shares(price, guests.len()).zip(guests) {
        guest.paid = RealMoney::from_cents(share);
    }
}
