//! Rows that bear on each other: those of one order, a refund and its sale, and second answers.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Entry, Reason, Sheet, Standing};
use crate::name::likeness;
use crate::words::quoted;

/// Whether each of `rows` has the number of them all as its quantity.
fn repeat_their_number(rows: &[&mut Entry]) -> bool {
    rows.len() > 1 && rows.iter().all(|it| it.quantity == Some(rows.len() as i64))
}

/// How many of `sale`'s places `refund` is for, if its quantity or its amount says so plainly.
fn places_refunded(refund: &Entry, sale: &Entry) -> Option<i64> {
    let held = sale.quantity.unwrap_or(1);
    match (refund.quantity, refund.price.map(i64::abs).zip(sale.price)) {
        (Some(quantity @ ..0), _) => Some(-quantity),
        (_, Some((back, paid @ 1..))) if (back * held) % paid == 0 => Some(back * held / paid),
        _ => None,
    }
}

impl Sheet<'_, '_> {
    /// Some exports repeat an order's whole quantity on the row of each of its attendees.
    pub(super) fn share_out_orders(&mut self, entries: &mut [Entry]) {
        let mut orders = BTreeMap::<_, Vec<_>>::new();
        for entry in entries.iter_mut().filter(|it| it.quantity.is_some_and(|it| it > 0)) {
            if let Some(order) = entry.booking.order.clone() {
                orders.entry(order).or_default().push(entry);
            }
        }
        let share_out = |rows: &mut [&mut Entry]| {
            rows.iter_mut().for_each(|it| {
                (it.quantity, it.places_sold, it.is_shared_out) = (Some(1), 1, true)
            });
        };
        // The export does it for every order or for none, so one answer serves.
        let mut is_repeated = None;
        for mut rows in orders.into_values() {
            rows.sort_by(|one, other| one.booking.ticket.cmp(&other.booking.ticket));
            let types = rows.chunk_by_mut(|one, other| one.booking.ticket == other.booking.ticket);
            types.filter(|rows| repeat_their_number(rows)).for_each(share_out);
            let names: HashSet<_> = rows.iter().map(|it| &it.name).collect();
            if names.len() == rows.len()
                && repeat_their_number(&rows)
                && *is_repeated.get_or_insert_with(|| self.is_one_place_a_row(rows[0], rows.len()))
            {
                share_out(&mut rows);
            }
        }
    }

    fn is_one_place_a_row(&mut self, entry: &Entry, rows: usize) -> bool {
        let order = quoted(entry.booking.order.as_deref().unwrap_or_default());
        let question = format!(
            "Order {order} has {rows} rows, each with a quantity of {rows}. Is that {rows} guests \
             in all, and not {}?",
            rows * rows
        );
        self.reading.yes_or_no("order", entry.booking.line, question).unwrap_or(false)
    }

    /// A refund on a row of its own cancels places of the same name, best in the same order.
    pub(super) fn take_off_refunds(&mut self, entries: &mut [Entry]) {
        let is_refund = |it: &Entry| matches!(it.standing, Standing::Repayment(_));
        let orders: HashSet<_> =
            entries.iter().filter(|it| !is_refund(it)).map(|it| it.booking.order.clone()).collect();
        // A sale is found by its name, with or without its order and its type. The first is on top.
        let mut sales = HashMap::<_, Vec<_>>::new();
        for (at, it) in entries.iter().enumerate().rev().filter(|it| it.1.is_coming()) {
            for order in [Some(it.booking.order.clone()), None] {
                for ticket in [Some(it.booking.ticket.clone()), None] {
                    sales.entry((likeness(&it.name), order.clone(), ticket)).or_default().push(at);
                }
            }
        }
        for at in 0..entries.len() {
            let Entry { booking, name, standing: Standing::Repayment(why), .. } = &entries[at]
            else {
                continue;
            };
            let (line, column) = (booking.line, why.column);
            let order = Some(booking.order.clone()).filter(|it| orders.contains(it));
            let keys = [Some(booking.ticket.clone()), None]
                .map(|ticket| (likeness(name), order.clone(), ticket));
            let mut owed = None;
            while owed != Some(0) {
                let next_sale = |key| {
                    let stack = sales.get_mut(key)?;
                    while stack.pop_if(|it| !entries[*it].is_coming()).is_some() {}
                    stack.last().copied()
                };
                let Some(sale) = keys.iter().find_map(next_sale) else { break };
                let held = entries[sale].quantity.unwrap_or(1);
                let due = owed.or(places_refunded(&entries[at], &entries[sale]));
                let due = due.unwrap_or_else(|| {
                    let refund = format!("money back on line {line}");
                    held - self.places_left(&entries[sale], &refund, line).min(held)
                });
                let back = entries[at].price.map_or(0, i64::abs);
                let is_all_for_it = owed.is_none() && due <= held && back > 0;
                let (sale, taken) = (&mut entries[sale], due.min(held));
                // Failing an amount for this sale alone, the price goes by the places that are left.
                sale.price = sale.price.map(|it| {
                    if is_all_for_it {
                        (it - back).max(0)
                    } else {
                        it.saturating_mul(held - taken) / held
                    }
                });
                (sale.quantity, owed) = (Some(held - taken), Some(due - taken));
                if taken == held {
                    let text = format!("refunded on line {line}");
                    sale.standing = Standing::Void(Reason { text, column });
                }
            }
        }
    }

    /// Someone who has filled in a form twice is one guest. Which answer is the newer cannot be told.
    pub(super) fn settle_second_answers(&mut self, entries: &mut [Entry]) {
        let is_declined = |it: &Entry| matches!(it.standing, Standing::Declined(_));
        let size = |it: &Entry| if it.is_coming() { it.places() } else { 0 };
        let mut firsts = HashMap::new();
        for later in 0..entries.len() {
            let entry @ Entry { booking, name, party, .. } = &entries[later];
            let is_answer = !booking.is_ticket || entry.is_coming() || is_declined(entry);
            if booking.order.is_some() || party.people.is_empty() || !is_answer {
                continue;
            }
            let guest = (likeness(name), booking.address);
            let Some(earlier) = firsts.insert(guest.clone(), later) else { continue };
            let is_second_ticket =
                booking.is_ticket && entry.is_coming() && entries[earlier].is_coming();
            if is_second_ticket || size(&entries[earlier]) == size(entry) {
                continue;
            }
            let (line, first_line) = (booking.line, entries[earlier].booking.line);
            let question = format!(
                "{} answered differently on lines {first_line} and {line}. Does line {line} count?",
                quoted(name)
            );
            let is_later = self.reading.yes_or_no("later", line, question).unwrap_or(true);
            let (kept, dropped) = if is_later { (later, earlier) } else { (earlier, later) };
            firsts.insert(guest, kept);
            let text = format!("replaced by line {}", entries[kept].booking.line);
            entries[dropped].standing = Standing::Void(Reason { text, column: None });
        }
    }
}
