//! The second step in reading a sheet: guests are made from the roles. A value that could mean
//! either thing is put to the host.

use std::collections::{HashMap, HashSet};

use super::list::{Booking, Reading, shown};
use super::phrases::{self, MOST_BROUGHT, Party};
use super::roles::{Layout, Role};
use super::table::{Table, cell};
use super::values::{Answer, amount, count, is_date};
use super::vocabulary::{InCell, said};
use super::{headings, typed};
use crate::app::import::rows::Row;
use crate::name::likeness;
use crate::words::{counted, quoted};

const SAMPLE_ROWS: usize = 50;
const SAMPLE_CHARACTERS: usize = 40;

pub(super) fn read(rows: &[Row], reading: &mut Reading) -> Result<(), String> {
    if rows.iter().all(|row| row.filled().len() == 1)
        && reading.choices.roles.is_empty()
        && super::table::known_header(rows).is_none_or(|at| rows[at].cells.len() == 1)
    {
        let line = |row: &Row| Row { line: row.line, cells: vec![row.filled().concat()] };
        return typed::read(&rows.iter().map(line).collect::<Vec<_>>(), reading);
    }
    let table = Table::of(rows, reading);
    let layout = Layout::of(&table, reading)?;
    describe(&table, &layout, reading);
    let has_names = !reading.list.name_columns.is_empty();
    let mut sheet = Sheet { table: &table, layout: &layout, reading, first_lines: HashMap::new() };
    let mut entries: Vec<_> =
        table.rows.iter().filter(|_| has_names).filter_map(|row| sheet.entry(row)).collect();
    share_out_orders(&mut entries);
    sheet.take_off_refunds(&mut entries);
    sheet.settle_second_answers(&mut entries);
    sheet.add_all(&entries);
    Ok(())
}

fn describe(table: &Table, layout: &Layout, reading: &mut Reading) {
    let columns = || 0..table.width;
    let cut = |text: &str| shown(text).chars().take(SAMPLE_CHARACTERS).collect();
    let sample = |row: &&Row| columns().map(|at| cut(cell(row, at))).collect();
    let halves = [layout.columns(Role::FirstName), layout.columns(Role::Surname)].concat();
    let ways = [halves, layout.columns(Role::Name), layout.columns(Role::Buyer)];
    let list = &mut reading.list;
    list.columns = columns().map(|at| table.label(at)).collect();
    list.roles.clone_from(&layout.roles);
    list.name_columns =
        ways.iter().find(|it| !it.is_empty()).into_iter().flatten().map(|at| at + 1).collect();
    list.sample = table.rows.iter().take(SAMPLE_ROWS).map(sample).collect();
    for row in table.above {
        reading.skip(
            &Booking::on(row.line),
            &phrases::without_contacts(&row.filled().join(" ")),
            "a title",
        );
    }
}

/// One row, before the rows are weighed against each other.
struct Entry {
    booking: Booking,
    order: String,
    /// As it is written, and as it was understood.
    name: String,
    party: Party,
    /// Below zero, the row takes back places that another row gave.
    quantity: Option<i64>,
    /// Why they are not coming, and the column that says so.
    turned_away: Option<(String, Option<usize>)>,
}

impl Entry {
    fn places(&self) -> usize {
        self.party.size().max(self.quantity.unwrap_or(1).max(0) as usize)
    }
}

struct Sheet<'a, 'r> {
    table: &'a Table<'a>,
    layout: &'a Layout,
    reading: &'a mut Reading<'r>,
    /// Where each doubtful value of a column first stands, so that it is asked about once.
    first_lines: HashMap<(usize, String), usize>,
}

impl Sheet<'_, '_> {
    fn text(&self, row: &Row, role: Role) -> String {
        row.joined(&self.layout.columns(role))
    }

    fn entry(&mut self, row: &Row) -> Option<Entry> {
        let has = |role| self.layout.roles.contains(&role);
        let is_ticket =
            has(Role::Order) || has(Role::TicketType) || has(Role::Quantity) && !has(Role::Coming);
        let buyer = self.layout.buyers.iter().map(|it| row.joined(it)).find(|it| !it.is_empty());
        let address = self.layout.addresses.map_or("", |at| cell(row, at)).to_lowercase();
        let booking = Booking {
            line: row.line,
            ticket: Some(shown(&self.text(row, Role::TicketType))).filter(|it| !it.is_empty()),
            is_ticket,
            address: address.replace(|it: char| !it.is_alphanumeric(), ""),
            buyer: buyer.map(|it| phrases::surname_last(&phrases::without_contacts(&it))),
        };
        let name = Some(self.own_name(row))
            .filter(|it| !it.is_empty())
            .or(booking.buyer.clone())
            .unwrap_or_default();
        let filled = row.filled();
        let first = filled.first().copied().unwrap_or_default();
        if headings::is_total(first) || headings::is_total(&name) {
            self.reading.skip(&booking, if name.is_empty() { first } else { &name }, "a total");
            return None;
        }
        if filled.len() == 1 && self.reading.take_heading(row.line, first) {
            return None;
        }
        let mut party = self.reading.party_in_cell(row.line, &name, self.layout.commas);
        let turned_away = self.turned_away(row, &name, &booking, party.decline.take());
        let is_coming = turned_away.is_none();
        if is_coming && party.size() > 0 {
            self.add_plus_ones(row, &mut party);
        }
        let quantity = self.quantity(row, is_coming);
        Some(Entry {
            booking,
            order: self.text(row, Role::Order),
            name,
            party,
            quantity,
            turned_away,
        })
    }

    /// The two halves, unless one is missing and a whole name has more.
    fn own_name(&self, row: &Row) -> String {
        let (first, surname) = (self.text(row, Role::FirstName), self.text(row, Role::Surname));
        let wholes = self.layout.columns(Role::Name).into_iter().map(|at| cell(row, at));
        let whole = wholes.map(str::to_owned).find(|it| !it.is_empty()).unwrap_or_default();
        let is_given = |half: &str| {
            !said(half).is_only(InCell::Nobody, &[]) && !half.trim_matches(['-', '.']).is_empty()
        };
        match (is_given(&first), is_given(&surname)) {
            (true, _)
                if phrases::is_placeholder(&first)
                    && !phrases::is_placeholder(&format!("{first} {surname}"))
                    && !surname.starts_with(char::is_lowercase) =>
            {
                first
            }
            (true, true) => format!("{first} {surname}"),
            (true, false) if !whole.contains(&first) => format!("{first} {whole}").trim().into(),
            (false, true) if !whole.contains(&surname) => {
                format!("{whole} {surname}").trim().into()
            }
            _ => whole,
        }
    }

    fn first_line(&mut self, row: &Row, column: usize) -> usize {
        *self.first_lines.entry((column, cell(row, column).to_lowercase())).or_insert(row.line)
    }

    /// As `"Nej" under "Svar"`.
    fn value_at(&self, row: &Row, column: usize) -> String {
        let value = Some(cell(row, column)).filter(|it| !it.is_empty());
        format!(
            "{} under {}",
            value.map_or("nothing".into(), quoted),
            quoted(&self.table.label(column))
        )
    }

    fn is_coming_with(&mut self, row: &Row, column: usize) -> bool {
        let (line, question) = (
            self.first_line(row, column),
            format!("Is someone with {} coming?", self.value_at(row, column)),
        );
        self.reading.yes_or_no(&format!("coming{}", column + 1), line, question).unwrap_or(true)
    }

    fn turned_away(
        &mut self,
        row: &Row,
        name: &str,
        booking: &Booking,
        remark: Option<String>,
    ) -> Option<(String, Option<usize>)> {
        let marked = |column: usize| match cell(row, column) {
            "" => ("not marked".into(), Some(column)),
            text => (format!("marked {}", shown(text).to_lowercase()), Some(column)),
        };
        let is_goods =
            |it: &String| said(it).is_only(InCell::Goods, &[InCell::Ticket, InCell::Filler]);
        if let Some(why) = remark.or(self.reading.closed_section.clone()) {
            return Some((why, None));
        }
        if booking.ticket.as_ref().is_some_and(is_goods) {
            return Some((
                "no ticket to come in".into(),
                self.layout.columns(Role::TicketType).pop(),
            ));
        }
        if let Some(column) = self
            .layout
            .columns(Role::Coming)
            .into_iter()
            .find(|&at| !self.says_coming(row, at, name))
        {
            return Some(marked(column));
        }
        let refund = self
            .layout
            .columns(Role::Refunded)
            .into_iter()
            .find(|&at| self.says_refunded(row, at, name))?;
        Some(if Answer::of(cell(row, refund)) == Answer::Refunded {
            marked(refund)
        } else {
            ("cancelled or refunded".into(), Some(refund))
        })
    }

    fn says_coming(&mut self, row: &Row, column: usize, name: &str) -> bool {
        let text = cell(row, column);
        let others = || self.table.rows.iter().map(|row| cell(row, column));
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
                if self.first_line(row, column) == row.line {
                    let alike =
                        counted(others().filter(|it| it.eq_ignore_ascii_case(text)).count(), "row");
                    self.reading.list.notify(format!(
                        "{alike} with {}: kept on the list.",
                        self.value_at(row, column)
                    ));
                }
                true
            }
            answer => answer.is_for(),
        }
    }

    fn says_refunded(&mut self, row: &Row, column: usize, name: &str) -> bool {
        let text = cell(row, column);
        let price = amount(&self.text(row, Role::Price)).map(i64::abs);
        match (Answer::of(text), amount(text).map(i64::abs)) {
            (Answer::Yes, _) if price.is_none() || !text.starts_with('1') => true,
            (_, Some(0)) => false,
            (_, Some(back)) if price.is_none_or(|paid| back >= paid && paid > 0) => true,
            (_, Some(_)) => {
                let question = format!(
                    "{} has {}, which is not the whole price. Are they coming?",
                    quoted(name),
                    self.value_at(row, column)
                );
                !self.reading.yes_or_no("refund", row.line, question).unwrap_or(true)
            }
            (Answer::Out | Answer::Refunded, _) => true,
            (Answer::Unknown, _) => is_date(text) || !self.is_coming_with(row, column),
            _ => false,
        }
    }

    /// A count that cannot be read, or is past belief, is put to the host.
    fn count_at(&mut self, row: &Row, column: usize) -> Option<i64> {
        let read = count(cell(row, column));
        read.filter(|it| it.unsigned_abs() <= MOST_BROUGHT as u64).or_else(|| {
            let (line, question) = (
                self.first_line(row, column),
                format!("How many is {}?", self.value_at(row, column)),
            );
            self.reading.how_many(&format!("count{}", column + 1), line, question, read)
        })
    }

    fn quantity(&mut self, row: &Row, is_coming: bool) -> Option<i64> {
        let is_given = |at: &usize| Answer::of(cell(row, *at)) != Answer::Blank;
        let counts = self.layout.columns(Role::Quantity).into_iter().filter(is_given);
        let read = |at| if is_coming { self.count_at(row, at) } else { count(cell(row, at)) };
        let quantity = counts.filter_map(read).reduce(|sum, it| sum + it);
        let is_paid_back = amount(&self.text(row, Role::Price)).is_some_and(|it| it < 0);
        if is_paid_back { Some(-quantity.unwrap_or(1).abs()) } else { quantity }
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
                Answer::Unknown
                    if phrases::is_plainly_a_name(text) || phrases::is_placeholder(text) =>
                {
                    names.push(text.into());
                    None
                }
                Answer::Unknown => self.count_at(row, column),
                answer if answer.is_against() => Some(0),
                _ => Some(
                    text.split(|it: char| !it.is_ascii_digit())
                        .find_map(|it| it.parse().ok())
                        .filter(|it| *it <= MOST_BROUGHT as i64)
                        .unwrap_or(1),
                ),
            };
            counted = counted.into_iter().chain(number).reduce(|sum, it| sum + it);
        }
        for name in names.iter().filter(|it| counted != Some(0) && Answer::of(it) != Answer::Blank)
        {
            match Answer::of(name) {
                Answer::Unknown => named.join(self.reading.party_in_cell(
                    row.line,
                    name,
                    phrases::PLUS_ONES_COMMAS,
                )),
                answer => named.unnamed += usize::from(!answer.is_against()),
            }
        }
        // A list of everyone in the party may name the guest again.
        named.people.retain(|it| !party.people.iter().any(|own| likeness(own) == likeness(it)));
        let wanted = 1 + counted.unwrap_or(0).max(0) as usize;
        if !named.people.is_empty() && party.bringer.is_none() {
            party.bringer = party.people.last().cloned();
        }
        party.join(named);
        party.unnamed += wanted.saturating_sub(party.size());
    }

    /// A refund on a row of its own cancels places of the same name, best in the same order.
    fn take_off_refunds(&mut self, entries: &mut [Entry]) {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        let paid = entries
            .iter()
            .enumerate()
            .filter(|(_, it)| it.turned_away.is_none() && it.quantity.is_none_or(|it| it > 0));
        paid.for_each(|(at, it)| by_name.entry(likeness(&it.name)).or_default().push(at));
        let orders: HashSet<_> = entries
            .iter()
            .filter(|it| it.quantity.is_none_or(|it| it > 0))
            .map(|it| it.order.clone())
            .collect();
        let column =
            self.layout.columns(Role::Quantity).pop().or(self.layout.columns(Role::Price).pop());
        for refund in 0..entries.len() {
            let Some(mut owed) = entries[refund].quantity.filter(|it| *it < 0).map(i64::abs) else {
                continue;
            };
            let Entry { order, booking: Booking { ticket, line, .. }, name, .. } = &entries[refund];
            let (order, ticket, why) =
                (order.clone(), ticket.clone(), format!("refunded on line {line}"));
            let candidates = by_name.entry(likeness(name)).or_default();
            candidates.retain(|&at| entries[at].turned_away.is_none());
            let mut own: Vec<_> = candidates
                .iter()
                .copied()
                .filter(|&at| entries[at].order == order || !orders.contains(&order))
                .collect();
            own.sort_by_key(|&at| entries[at].booking.ticket != ticket);
            entries[refund].turned_away = Some(("a refund".into(), column));
            for at in own {
                let (entry, held) = {
                    let held = entries[at].quantity.unwrap_or(1);
                    (&mut entries[at], held)
                };
                entry.quantity = Some(held - owed.min(held));
                entry.turned_away = (held <= owed).then(|| (why.clone(), column));
                owed -= owed.min(held);
            }
        }
    }

    /// Someone who has filled in a form twice is one guest. Which answer is the newer cannot be told.
    fn settle_second_answers(&mut self, entries: &mut [Entry]) {
        let mut firsts = HashMap::new();
        for later in 0..entries.len() {
            let Entry { booking, name, party, .. } = &entries[later];
            if booking.is_ticket || party.people.is_empty() {
                continue;
            }
            let Some(earlier) = firsts.insert((likeness(name), booking.address.clone()), later)
            else {
                continue;
            };
            let size = |it: &Entry| if it.turned_away.is_some() { 0 } else { it.places() };
            if size(&entries[earlier]) != size(&entries[later]) {
                let (line, first_line) = (booking.line, entries[earlier].booking.line);
                let question = format!(
                    "{} answered differently on lines {first_line} and {line}. Does line {line} count?",
                    quoted(name)
                );
                let is_later = self.reading.yes_or_no("later", line, question).unwrap_or(true);
                let (kept, dropped) = if is_later { (later, earlier) } else { (earlier, later) };
                firsts.insert((likeness(name), booking.address.clone()), kept);
                entries[dropped].turned_away =
                    Some((format!("replaced by line {}", entries[kept].booking.line), None));
            }
        }
    }

    fn add_all(&mut self, entries: &[Entry]) {
        // Whoever is named first in an order brings those in it who have no name.
        let mut leaders = HashMap::new();
        for entry in
            entries.iter().rev().filter(|it| !it.order.is_empty() && it.turned_away.is_none())
        {
            leaders.extend(entry.party.people.first().map(|name| (&entry.order, name)));
        }
        for entry in entries {
            let leader = leaders.get(&entry.order).map(ToString::to_string).or(entry
                .party
                .people
                .first()
                .cloned());
            let booking =
                Booking { buyer: entry.booking.buyer.clone().or(leader), ..entry.booking.clone() };
            let is_nameless =
                entry.party.size() == 0 && (booking.buyer.is_none() || !entry.name.is_empty());
            let name = phrases::without_contacts(&entry.name);
            match &entry.turned_away {
                _ if is_nameless || name.is_empty() && entry.turned_away.is_some() => {
                    self.reading.skip(&booking, &name, "no name")
                }
                Some((why, column)) => self.reading.leave_out(
                    &booking,
                    entry.party.people.first().unwrap_or(&name),
                    why,
                    *column,
                ),
                None if entry.quantity == Some(0) => self.reading.leave_out(
                    &booking,
                    &name,
                    "a quantity of 0",
                    self.layout.columns(Role::Quantity).pop(),
                ),
                None => self.reading.add_party(&booking, &entry.party, entry.places()),
            }
        }
    }
}

/// Some exports repeat an order's whole quantity on the row of each of its attendees.
fn share_out_orders(entries: &mut [Entry]) {
    let mut orders = HashMap::<_, Vec<_>>::new();
    for entry in
        entries.iter_mut().filter(|it| !it.order.is_empty() && it.quantity.is_some_and(|it| it > 0))
    {
        orders.entry(entry.order.clone()).or_default().push(entry);
    }
    let share_out = |rows: &mut [&mut Entry]| {
        if rows.iter().all(|it| it.quantity == Some(rows.len() as i64)) {
            rows.iter_mut().for_each(|it| it.quantity = Some(1));
        }
    };
    for mut rows in orders.into_values() {
        if rows.iter().map(|it| &it.name).collect::<HashSet<_>>().len() == rows.len() {
            share_out(&mut rows);
        }
        rows.sort_by(|one, other| one.booking.ticket.cmp(&other.booking.ticket));
        rows.chunk_by_mut(|one, other| one.booking.ticket == other.booking.ticket)
            .for_each(share_out);
    }
}
