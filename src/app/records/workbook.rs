//! A night as one workbook: its summary, its guests, its real money and its transactions.

use anyhow::Result;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::export::with_rows;
use super::for_kind;
use super::guests::guest_rows;
use super::sheet::{Cell, row};
use super::summary::{Summary, summary};
use crate::app::night::replay::replay;
use crate::app::store::{NightRow, Store};
use crate::bunco::party::Party;
use crate::casino::CasinoNight;
use crate::casino::cashier::{BookEntry, Deal};
use crate::engine::Kind;
use crate::takings::{Book, Entry, Payment};
use crate::words::capitalised;

/// All that a spreadsheet's sheet holds, less one for the titles.
const MOST_ROWS: usize = (1 << 20) - 1;
const TAKINGS: [&str; 6] = ["kind", "label", "guest", "amount", "paid_by", "raffle_tickets"];

const DESK: [&str; 6] = ["entry", "guest", "kind", "play_money", "real_price", "taken_back"];

pub(crate) fn workbook(store: &Store, night: &NightRow) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    let (takings, desk) = match night.kind() {
        Kind::Roulette => {
            let casino = replay::<CasinoNight>(store, night.number, &mut ())?.night;
            (
                Some(takings_sheets(&casino.book())),
                casino.tables().is_empty().then(|| desk_rows(&casino)),
            )
        }
        Kind::Party => (
            Some(takings_sheets(&replay::<Party>(store, night.number, &mut ())?.night.book())),
            None,
        ),
        Kind::Bunco => (None, None),
    };
    if let Some(takings) = takings {
        add_summary(&mut workbook, summary(store, night)?)?;
        let (heading, guests) = guest_rows(store, night).map(without_unused_columns)?;
        add_table(&mut workbook, "Guests", &heading, &mut guests.into_iter())?;
        for (name, rows) in takings.into_iter().filter(|it| !it.1.is_empty()) {
            add_table(&mut workbook, name, &TAKINGS, &mut rows.into_iter())?;
        }
    }
    match desk {
        Some(desk) => add_table(&mut workbook, "Transactions", &DESK, &mut desk.into_iter())?,
        None => for_kind!(night.kind(), N => with_rows::<N, _>(store, night, |heading, rows| {
            add_table(&mut workbook, "Transactions", heading, rows)
        }))??,
    }
    Ok(workbook.save_to_buffer()?)
}

/// No night uses every column, and a person reads this, where a program reads `--format guests`.
fn without_unused_columns(
    (heading, rows): (Vec<&str>, Vec<Vec<Cell>>),
) -> (Vec<&str>, Vec<Vec<Cell>>) {
    let is_nothing = |cell: &Cell| match cell {
        Cell::Blank | Cell::Whole(0) => true,
        Cell::Text(text) => text.is_empty(),
        Cell::Whole(_) | Cell::Real(_) => false,
    };
    let is_used = |at: usize| rows.is_empty() || !rows.iter().all(|row| is_nothing(&row[at]));
    let used = Vec::from_iter((0..heading.len()).filter(|&at| is_used(at)));
    let cells = |row: &Vec<Cell>| used.iter().map(|&at| row[at].clone()).collect();
    (used.iter().map(|&at| heading[at]).collect(), rows.iter().map(cells).collect())
}

/// Parlor sees no bet at a hired table, so the desk's entries are such a night's transactions.
fn desk_rows(casino: &CasinoNight) -> Vec<Vec<Cell>> {
    let row = |(number, entry): (usize, &BookEntry)| {
        let (kind, amount, price) = match entry.deal {
            Deal::HandOut { amount } => ("handed out", amount, None),
            Deal::CountIn { amount, .. } => ("counted in", amount, None),
            Deal::Lost { out } => ("never came back", out, None),
            Deal::CashOut { chips } => ("cashed out", chips.value(), None),
            Deal::Sale { ref package, .. } => ("sold", package.gives, Some(package.price)),
        };
        let (guest, taken_back) =
            (casino.roster.shown_name(entry.player), entry.is_undone.then_some("yes"));
        row![number, guest, kind, amount.dollars(), price, taken_back]
    };
    (1..).zip(&casino.books.entries).map(row).collect()
}

/// What goes out is below zero, and refunds are apart, so the takings add up to what was raised.
fn takings_sheets(book: &Book<'_>) -> [(&'static str, Vec<Vec<Cell>>); 2] {
    let row = |it: &Entry| {
        let (guest, tickets) =
            (it.guest.map(|id| book.roster.shown_name(id)), Some(it.tickets).filter(|&it| it > 0));
        row![
            it.kind.title(),
            it.label.as_ref(),
            guest,
            it.net(),
            it.paid_by.map(Payment::name),
            tickets
        ]
    };
    [
        ("Takings", book.entries().map(row).collect()),
        ("Refunded", book.refunded().map(row).collect()),
    ]
}

fn add_summary(workbook: &mut Workbook, summary: Summary) -> Result<(), XlsxError> {
    let (bold, sheet) = (Format::new().set_bold(), workbook.add_worksheet().set_name("Summary")?);
    sheet.set_column_width(0, 44)?.set_column_width(1, 24)?;
    sheet.write_string_with_format(0, 0, summary.title, &bold)?.write_string(1, 0, summary.date)?;
    let mut at = 1;
    for section in summary.sections {
        at += 2;
        sheet.write_string_with_format(at, 0, section.heading, &bold)?;
        for line in section.rows {
            at += 1;
            write_row(sheet, at, row![line.label, line.value])?;
        }
    }
    write_row(sheet, at + 2, row!["Checksum", summary.checksum])
}

/// Rows past a sheet's last go on to further sheets.
fn add_table(
    workbook: &mut Workbook,
    name: &str,
    heading: &[&str],
    rows: &mut dyn Iterator<Item = Vec<Cell>>,
) -> Result<(), XlsxError> {
    let mut rows = rows.peekable();
    for part in 1.. {
        let sheet = workbook.add_worksheet_with_constant_memory()?;
        sheet.set_name(if part == 1 { name.into() } else { format!("{name} {part}") })?;
        sheet.set_column_range_width(0, heading.len() as u16 - 1, 16)?.set_freeze_panes(1, 0)?;
        sheet.set_landscape().set_print_fit_to_pages(1, 0);
        let titles = heading.iter().map(|it| capitalised(&it.replace('_', " ")));
        sheet.write_row_with_format(0, 0, titles, &Format::new().set_bold())?;
        for (at, row) in (1..).zip(rows.by_ref().take(MOST_ROWS)) {
            write_row(sheet, at, row)?;
        }
        if rows.peek().is_none() {
            break;
        }
    }
    Ok(())
}

fn write_row(sheet: &mut Worksheet, at: u32, cells: Vec<Cell>) -> Result<(), XlsxError> {
    for (column, cell) in (0..).zip(cells) {
        match cell {
            Cell::Blank => continue,
            Cell::Text(text) => sheet.write_string(at, column, text)?,
            Cell::Whole(number) => sheet.write_number(at, column, number as f64)?,
            Cell::Real(amount) => {
                let in_cents = Format::new().set_num_format("#,##0.00");
                sheet.write_number_with_format(at, column, amount.as_number(), &in_cents)?
            }
        };
    }
    Ok(())
}
