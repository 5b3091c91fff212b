//! What each guest paid. A sheet's price may be for one ticket, for a row, or for a whole order.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Entry, Sheet, Standing};
use crate::RealMoney;
use crate::app::import::guests::list::Invitee;
use crate::app::import::guests::roles::Role;
use crate::app::import::guests::table::cell;
use crate::app::import::guests::values::{Answer, amount};
use crate::app::import::guests::vocabulary::{InTitle, Title, title};
use crate::words::{counted, grouped, quoted};

const MOST_CURRENCIES: usize = 5;
/// It takes so many rows, all in agreement, to overrule a title such as "Amount".
const FEWEST_AGAINST_A_TITLE: usize = 4;

impl Entry {
    /// A plus-one needs a ticket too.
    fn tickets_sold(&self) -> i64 {
        self.places_sold.max(self.party.size() as i64 / self.guests_per_ticket.max(1)).max(1)
    }

    /// A row that is refunded with no amount got its whole price back.
    fn refund(&self) -> i64 {
        self.price.filter(|_| self.is_refunded && self.money_back == 0).unwrap_or(self.money_back)
    }

    pub(super) fn is_sale(&self) -> bool {
        self.price.is_some_and(|it| it > 0) && !matches!(self.standing, Standing::Repayment(_))
    }
}

impl Sheet<'_, '_> {
    pub(super) fn is_titled(&self, role: Role, term: InTitle) -> bool {
        self.layout.columns(role).into_iter().any(|at| title(self.table.title(at)).has(term))
    }

    /// Whether a row has its own price, but the refund of its whole order.
    pub(super) fn has_refunds_by_order_alone(&self) -> bool {
        self.is_titled(Role::Refunded, InTitle::Order)
            && !self.is_titled(Role::Price, InTitle::Order)
    }

    /// Makes each entry's price the whole of what was paid for its row, less any refund on it.
    pub(super) fn make_prices_whole(&mut self, entries: &mut [Entry]) {
        let Some(column) = self.layout.columns(Role::Price).pop() else { return };
        let signs = self.table.rows.iter().map(|row| sign_of(cell(row, column)));
        let signs: BTreeSet<_> = signs.filter(|it| !it.is_empty()).collect();
        self.reading.list.currencies =
            signs.into_iter().take(MOST_CURRENCIES).map(String::from).collect();

        let (title, label) = (title(self.table.title(column)), quoted(&self.table.label(column)));
        self.tell_of_unread_prices(column);
        let is_sum = title.has(InTitle::Sum);
        // An export that repeats an order's quantity repeats its total too.
        let is_for_order =
            title.has(InTitle::Order) || is_sum && entries.iter().any(|it| it.is_shared_out);
        let is_for_one = !is_for_order && is_for_one_ticket(entries, is_sum);
        if is_for_order || entries.iter().any(|it| it.is_sale() && it.tickets_sold() > 1) {
            let whole = if is_for_order {
                "a whole order, shared equally among its tickets"
            } else {
                "a whole row"
            };
            let reading = if is_for_one { "one ticket" } else { whole };
            self.reading
                .list
                .price_notes
                .push(format!("{label} is read as the price of {reading}."));
        }
        self.tell_of_other_amounts(column);
        if is_sum || is_for_order {
            self.tell_of_goods_in_totals(entries, is_for_order);
        }
        self.tell_of_refunds_with_no_amount(entries);
        for entry in entries.iter_mut().filter(|it| is_for_one && it.is_sale()) {
            entry.price = entry.price.map(|it| it.saturating_mul(entry.tickets_sold()));
        }

        let has_order_refunds = self.has_refunds_by_order_alone();
        for rows in orders_among(entries) {
            let prices = || rows.iter().filter_map(|it| it.price);
            let first = prices().next().unwrap_or(0);
            if is_for_order && prices().all(|it| it == first) {
                share_out_order(first, rows);
            } else if has_order_refunds && rows.iter().any(|it| it.money_back > 0) {
                share_out_order(prices().fold(0, i64::saturating_add), rows);
            }
        }
        for entry in entries.iter_mut().filter(|it| it.is_sale()) {
            entry.price = entry.price.map(|it| it - entry.refund().min(it));
        }
        self.leave_out_the_unpaid(entries);
    }

    pub(super) fn leave_out_the_placeless(&mut self, entries: &mut [Entry]) {
        let placeless = entries.iter_mut().filter(|it| it.is_sale() && !it.is_coming());
        self.leave_out(placeless, "giving no place, such as a donation or what a refund left");
    }

    fn leave_out_the_unpaid(&mut self, entries: &mut [Entry]) {
        let titles = (0..self.table.width).map(|at| (at, title(self.table.title(at))));
        let says_paid = |it: &Title| it.has(InTitle::Sum) && !it.has(InTitle::Refund);
        // A zero under "Amount paid" says so too, but not under "Discount amount".
        let columns: Vec<_> = titles
            .filter(|it| says_paid(&it.1))
            .map(|(at, it)| (at, it.is_only(InTitle::Sum, &[])))
            .collect();
        let is_no = |text, counts_zero| {
            Answer::of(text) == Answer::No && (counts_zero || amount(text).is_none())
        };
        let is_unpaid =
            |row| columns.iter().any(|&(at, counts_zero)| is_no(cell(row, at), counts_zero));
        let lines: HashSet<_> =
            self.table.rows.iter().filter(|it| is_unpaid(it)).map(|it| it.line).collect();
        let unpaid =
            entries.iter_mut().filter(|it| it.is_sale() && lines.contains(&it.booking.line));
        self.leave_out(unpaid, "marked as not paid");
    }

    fn leave_out<'e>(&mut self, entries: impl Iterator<Item = &'e mut Entry>, why: &str) {
        let (prices, lines): (Vec<_>, Vec<_>) =
            entries.filter_map(|it| Some((it.price.take()?, it.booking.line))).unzip();
        let sum = RealMoney::from_cents(prices.into_iter().fold(0, i64::saturating_add));
        if let Some((sum, line)) = sum.zip(lines.first()) {
            let (sum, rows) = (grouped(&sum.to_string()), counted(lines.len(), "row"));
            let note = format!(
                "Not counted: {sum} on {rows} {why}, from line {line}. Note any that you get under Takings, if it is not there yet."
            );
            self.reading.list.price_notes.push(note);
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

/// Tickets of one type mostly cost the same, so the reading that gives fewer prices is likelier.
fn is_for_one_ticket(entries: &[Entry], is_titled_a_sum: bool) -> bool {
    let sales: Vec<_> = entries.iter().filter(|it| it.is_sale() && it.is_coming()).collect();
    let kinds = |price: fn(&Entry) -> Option<i64>| {
        sales.iter().map(|it| (&it.booking.ticket, price(it))).collect::<HashSet<_>>().len()
    };
    let (as_written, divided) =
        (kinds(|it| it.price), kinds(|it| Some(it.price? / it.tickets_sold())));
    if is_titled_a_sum {
        as_written < divided
            && as_written == kinds(|_| None)
            && sales.len() >= FEWEST_AGAINST_A_TITLE
    } else {
        as_written <= divided
    }
}

/// The sales of each order.
fn orders_among(entries: &mut [Entry]) -> impl Iterator<Item = Vec<&mut Entry>> {
    let mut orders = HashMap::<_, Vec<_>>::new();
    for entry in entries.iter_mut().filter(|it| it.is_sale()) {
        if let Some(order) = entry.booking.order.clone() {
            orders.entry(order).or_default().push(entry);
        }
    }
    orders.into_values()
}

/// Shares what is left of an order after its refunds. One that each row repeats was made once.
fn share_out_order(total: i64, mut rows: Vec<&mut Entry>) {
    let first = rows.first().map_or(0, |it| it.money_back);
    let is_repeated = first > 0 && rows.iter().all(|it| it.money_back == first);
    share_among(total, &mut rows);
    let refunds = if is_repeated {
        first
    } else {
        rows.iter().map(|it| it.refund()).fold(0, i64::saturating_add)
    };
    rows.iter_mut().for_each(|it| (it.price, it.money_back, it.is_refunded) = (None, 0, false));
    // What was paid beside the tickets, such as a donation, cannot be told from them.
    if rows.iter().any(|it| it.is_coming()) {
        rows.retain(|it| it.is_coming());
    }
    share_among(total - refunds.min(total), &mut rows);
}

fn share_among(total: i64, rows: &mut [&mut Entry]) {
    let tickets: Vec<_> = rows.iter().map(|it| it.tickets_sold()).collect();
    shares(total, &tickets).zip(rows).for_each(|(share, row)| row.price = Some(share));
}

pub(super) fn share(price: Option<i64>, guests: &mut [Invitee]) {
    let Some(price) = price else { return };
    for (share, guest) in shares(price, &vec![1; guests.len()]).zip(guests) {
        guest.paid = RealMoney::from_cents(share);
    }
}

/// A share of `total` for each holder of so many `tickets`. The first takes any odd cents.
fn shares(total: i64, tickets: &[i64]) -> impl Iterator<Item = i64> {
    let all = tickets.iter().sum::<i64>().max(1);
    let mut odd_cents = total % all;
    tickets.iter().map(move |held| total / all * held + std::mem::take(&mut odd_cents))
}
