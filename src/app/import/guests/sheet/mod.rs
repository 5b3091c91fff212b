//! The second step in reading a sheet: guests are made from the roles. A value that could mean
//! either thing is put to the host.

mod attendance;
mod orders;
mod places;
mod price_notes;
mod prices;
mod slots;

use std::collections::HashMap;

use super::list::{Address, Booking, MOST_GUESTS, MOST_ROWS, Reading, TOO_MANY, shown, stem};
use super::party::Party;
use super::phrases::{is_placeholder, surname_last, without_contacts};
use super::roles::{Layout, Role};
use super::table::{Table, cell, known_header};
use super::values::{Answer, amount};
use super::vocabulary::is_nobody;
use super::{headings, typed};
use crate::app::import::rows::Row;
use crate::engine::require;
use crate::name::likeness;
use crate::words::quoted;

const SAMPLE_ROWS: usize = 50;
const SAMPLE_CHARACTERS: usize = 40;

pub(super) fn read(rows: &[Row], reading: &mut Reading) -> Result<(), String> {
    if rows.iter().all(|row| row.filled().len() == 1)
        && reading.choices.roles.is_empty()
        && known_header(rows).is_none_or(|at| rows[at].cells.len() == 1)
    {
        let line = |row: &Row| Row { line: row.line, cells: vec![row.filled().concat()] };
        return typed::read(&rows.iter().map(line).collect::<Vec<_>>(), reading);
    }
    let table = Table::of(rows, reading);
    let layout = Layout::of(&table, reading)?;
    describe(&table, &layout, reading);
    if reading.list.name_columns.is_empty() {
        return Ok(());
    }
    let mut sheet = Sheet { table: &table, layout: &layout, reading, doubts: HashMap::new() };
    let mut entries = sheet.entries()?;
    sheet.tell_of_the_undecided();
    sheet.fold_in_slots(&mut entries);
    sheet.share_out_orders(&mut entries);
    sheet.make_prices_whole(&mut entries);
    sheet.take_off_refunds(&mut entries);
    sheet.leave_out_the_placeless(&mut entries);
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
        reading.skip(&Booking::on(row.line), &without_contacts(&row.filled().join(" ")), "a title");
    }
}

/// One row, before the rows are weighed against each other.
struct Entry {
    booking: Booking,
    /// As it is written, and as it was understood.
    name: String,
    party: Party,
    quantity: Option<i64>,
    /// How many guests each of the quantity lets in.
    guests_per_ticket: i64,
    price: Option<i64>,
    /// The quantity that the price was for, before any refund on the same row.
    places_sold: i64,
    /// Its quantity was that of its whole order.
    is_shared_out: bool,
    /// The amount that its row gives as refunded, and whether that has cost it its places.
    money_back: i64,
    is_refunded: bool,
    /// The row signs its guest up for something other than a place.
    is_extra: bool,
    standing: Standing,
}

enum Standing {
    Coming,
    /// They said no, or a heading or a remark says so.
    Declined(Reason),
    /// The row gives no place, and says nothing of the guest's other rows.
    Void(Reason),
    /// The row takes back places that another row gave.
    Repayment(Reason),
}

/// Why a row gives no place, and the column that says so.
struct Reason {
    text: String,
    column: Option<usize>,
}

impl Entry {
    fn is_coming(&self) -> bool {
        matches!(self.standing, Standing::Coming)
    }

    fn places(&self) -> usize {
        let paid_for = self.quantity.unwrap_or(1).max(0) * self.guests_per_ticket;
        self.party.size().max(paid_for as usize)
    }
}

/// Where a doubtful value of a column first stands, so that it is asked about once.
struct Doubt {
    line: usize,
    /// How many guests were kept on the list with it, for want of an answer.
    undecided: usize,
}

struct Sheet<'a, 'r> {
    table: &'a Table<'a>,
    layout: &'a Layout,
    reading: &'a mut Reading<'r>,
    doubts: HashMap<(usize, String), Doubt>,
}

impl Sheet<'_, '_> {
    fn text(&self, row: &Row, role: Role) -> String {
        row.joined(&self.layout.columns(role))
    }

    fn has(&self, role: Role) -> bool {
        self.layout.roles.contains(&role)
    }

    fn doubt(&mut self, row: &Row, column: usize) -> &mut Doubt {
        let value = shown(cell(row, column)).to_lowercase();
        self.doubts.entry((column, value)).or_insert(Doubt { line: row.line, undecided: 0 })
    }

    /// As `"Nej" under "Svar"`.
    fn value_under(&self, value: &str, column: usize) -> String {
        let value = if value.is_empty() { "nothing".into() } else { quoted(value) };
        format!("{value} under {}", quoted(&self.table.label(column)))
    }

    fn entries(&mut self) -> Result<Vec<Entry>, String> {
        let (mut entries, mut named) = (Vec::new(), 0);
        for row in &self.table.rows {
            let Some(entry) = self.entry(row) else { continue };
            named += entry.party.people.len() + entry.party.declined.len();
            require(named <= MOST_GUESTS + MOST_ROWS, TOO_MANY)?;
            entries.push(entry);
        }
        Ok(entries)
    }

    fn entry(&mut self, row: &Row) -> Option<Entry> {
        let (booking, own_names) = (self.booking(row), self.own_names(row));
        let name = Some(own_names.join("; ")).filter(|it| !it.is_empty());
        let name = shown(&without_contacts(&name.or(booking.buyer.clone()).unwrap_or_default()));
        let first = row.filled().first().copied().unwrap_or_default();
        if headings::is_total(first) || headings::is_total(&name) {
            self.reading.skip(&booking, if name.is_empty() { first } else { &name }, "a total");
            return None;
        }
        if self.could_be_heading(row) && self.reading.take_heading(row.line, first) {
            return None;
        }
        let party = self.party(row, &own_names, &name);
        let price = amount(&self.text(row, Role::Price));
        let per_slot = if party.is_nobody() { 1 } else { self.guests_per_slot(row) };
        let is_extra = per_slot == 0;
        let (standing, quantity, guests_per_ticket) = (Standing::Coming, None, per_slot.max(1));

        let mut entry = Entry {
            booking,
            name,
            party,
            quantity,
            guests_per_ticket,
            price,
            places_sold: 1,
            is_shared_out: false,
            money_back: 0,
            is_refunded: false,
            is_extra,
            standing,
        };
        self.find_standing(row, &mut entry);
        // One column may say that they are not coming, and another why.
        let says_refunded = |text: &&str| Answer::of(text) == Answer::Refunded;
        entry.is_refunded = !entry.is_coming() && row.filled().iter().any(says_refunded);
        self.count_places(row, &mut entry);
        entry.places_sold = entry.quantity.unwrap_or(1);
        self.take_off_own_refund(row, &mut entry);
        Some(entry)
    }

    fn booking(&self, row: &Row) -> Booking {
        let buyer = self.layout.buyers.iter().map(|it| row.joined(it)).find(|it| !it.is_empty());
        let ticket = shown(&without_contacts(&self.text(row, Role::TicketType)));
        Booking {
            line: row.line,
            ticket: ticket.parse().ok(),
            is_ticket: self.has(Role::Order)
                || self.has(Role::TicketType)
                || self.has(Role::Quantity) && !self.has(Role::Coming),
            address: self.layout.addresses.and_then(|at| Address::of(cell(row, at))),
            buyer: buyer.map(|it| shown(&surname_last(&without_contacts(&it)))),
            order: Some(shown(&self.text(row, Role::Order))).filter(|it| !it.is_empty()),
        }
    }

    /// A heading stands alone, where the names are or to their left. A lone `No` is an answer.
    fn could_be_heading(&self, row: &Row) -> bool {
        let last_name = self.reading.list.name_columns.iter().max().map_or(0, |it| it - 1);
        let mut filled = row.cells.iter().enumerate().filter(|it| !it.1.is_empty());
        let (Some((at, text)), None) = (filled.next(), filled.next()) else { return false };
        let is_answer = matches!(Answer::of(text), Answer::Yes | Answer::No)
            || matches!(self.layout.roles[at], Role::Coming | Role::Refunded);
        self.reading.list.name_columns.contains(&(at + 1)) || at <= last_name && !is_answer
    }

    /// The whole names in a row, or its two halves as one.
    fn own_names(&self, row: &Row) -> Vec<String> {
        let (first, surname) = (self.text(row, Role::FirstName), self.text(row, Role::Surname));
        let wholes = self.layout.columns(Role::Name).into_iter().map(|at| cell(row, at));
        let mut wholes: Vec<_> = wholes.filter(|it| !it.is_empty()).map(String::from).collect();
        wholes.dedup_by_key(|it| likeness(it));
        let whole = wholes.first().map_or("", String::as_str);
        let is_given = |half: &str| {
            // Elsewhere `Na` is how a phone spells n/a.
            (half == "Na" || !is_nobody(half)) && !half.trim_matches(['-', '.']).is_empty()
        };
        let joined = match (is_given(&first), is_given(&surname)) {
            // "Guest Birch" is somebody's guest, and "Christopher Guest" is not.
            (true, _)
                if is_placeholder(&first)
                    && !is_placeholder(&format!("{first} {surname}"))
                    && !surname.starts_with(char::is_lowercase) =>
            {
                first
            }
            (true, true) => format!("{} {surname}", first.replace(", ", " & ")),
            (true, false) if !whole.contains(&first) => format!("{first} {whole}"),
            (false, true) if !whole.contains(&surname) => format!("{whole} {surname}"),
            _ => return wholes,
        };
        vec![joined.replace([';', '\n'], " ").trim().into()]
    }

    fn party(&mut self, row: &Row, own_names: &[String], name: &str) -> Party {
        let is_halves = self.has(Role::FirstName) && self.has(Role::Surname);
        if own_names.is_empty() || is_halves && !self.has(Role::Name) {
            return self.reading.party_in(row.line, name);
        }
        let mut party = Party::default();
        for text in own_names {
            party.join(self.reading.party_in_cell(row.line, text, self.layout.commas));
        }
        party
    }

    fn add_all(&mut self, entries: &[Entry]) {
        // Whoever is named first in an order brings those in it who have no name.
        let mut leaders = HashMap::new();
        for entry in entries.iter().rev().filter(|it| it.is_coming()) {
            leaders.extend(entry.booking.order.as_ref().zip(entry.party.people.first()));
        }
        for entry @ Entry { booking, name, party, standing, .. } in entries {
            let leader = booking.order.as_ref().and_then(|it| leaders.get(it)).map(|it| stem(it));
            let booking = &Booking { buyer: booking.buyer.clone().or(leader), ..booking.clone() };
            // A row of an order that has no name is a place all the same.
            let is_a_place = name.is_empty() && booking.buyer.is_some() && entry.is_coming();
            match standing {
                _ if party.is_nobody() && !is_a_place => {
                    self.reading.skip(booking, name, "no name")
                }
                Standing::Coming => {
                    let earlier = self.reading.list.guests.len();
                    self.reading.add_party(booking, party, entry.places());
                    prices::share(entry.price, &mut self.reading.list.guests[earlier..]);
                }
                Standing::Declined(why) | Standing::Void(why) | Standing::Repayment(why) => {
                    self.reading.leave_party_out(booking, party, name, &why.text, why.column)
                }
            }
        }
    }
}
