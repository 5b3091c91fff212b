//! A list in columns: a ticket site's export, form answers or a workbook.

use std::collections::HashMap;

use super::columns::Columns;
use super::list::{Booking, GuestList, shown};
use super::phrases::{self, MOST_BROUGHT, could_be_name, is_decline, split_further, surname_last};
use super::typed;
use crate::app::import::rows::{MOST_TITLE_LINES, Row};
use crate::words::quoted;

pub(super) fn read(rows: &[Row], chosen: Option<usize>, list: &mut GuestList) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width <= 1 {
        return typed::read(rows, list);
    }
    let header = find_header(rows);
    let titles = header.map_or(&[][..], |at| &rows[at].cells);
    let (above, data) = header.map_or((&[][..], rows), |at| (&rows[..at], &rows[at + 1..]));
    let mut columns = Columns::of_titles(titles);
    if let Some(chosen) = chosen {
        columns.names = vec![vec![chosen]];
    } else if columns.names.is_empty() {
        columns.names = vec![Columns::guess_names(data)];
        list.notices
            .push("No column is headed Name, so check that the right one was taken.".into());
    }
    let title = |at: usize| titles.get(at).filter(|it| !it.is_empty()).map(|it| shown(it));
    list.columns = (0..width).map(|at| title(at).unwrap_or(format!("Column {}", at + 1))).collect();
    list.name_columns = columns.names[0].iter().map(|at| at + 1).collect();
    for row in above {
        list.leave_out(&Booking::on(row.line), &row.filled().join(" "), "a title");
    }
    note_unused(titles, data, &columns, list);
    let order_of = |row: &Row| row.joined(columns.order.as_slice());
    let mut rows_in_order = HashMap::<_, usize>::new();
    data.iter().for_each(|row| *rows_in_order.entry(order_of(row)).or_default() += 1);
    for row in data.iter().filter(|row| row.cells != titles) {
        let order = Some(order_of(row)).filter(|it| !it.is_empty());
        read_row(row, &columns, order.map_or(1, |it| rows_in_order[&it]), list);
    }
}

/// A column of noes, or one about guests, may have a bearing on who comes.
fn note_unused(titles: &[String], data: &[Row], columns: &Columns, list: &mut GuestList) {
    let has_bearing = |&(at, title): &(usize, &String)| {
        let has_a_no = || {
            data.iter()
                .filter_map(|row| row.cells.get(at))
                .any(|it| it.len() < 20 && is_decline(it))
        };
        !columns.uses(at) && (title.to_lowercase().contains("guest") || has_a_no())
    };
    let unused = titles.iter().enumerate().filter(has_bearing).take(MOST_TITLE_LINES);
    let note = |(_, title): (_, &String)| {
        format!("The column {} made no difference to the list.", quoted(title))
    };
    list.notices.extend(unused.map(note));
}

fn find_header(rows: &[Row]) -> Option<usize> {
    let early = || 0..rows.len().min(MOST_TITLE_LINES + 1);
    // A title may speak of names too, but only a header has several cells.
    let known = early().filter(|&at| Columns::of_header(&rows[at]).is_some());
    // Titles in words that are not known still show, by standing above numbers or addresses.
    let heads_data = |&at: &usize| {
        let (row, next) = (&rows[at], rows.get(at + 1));
        let mut pairs = row.cells.iter().zip(next.map_or(&[][..], |next| &next.cells));
        row.filled().len() > 1
            && pairs.any(|(title, cell)| {
                could_be_name(title) && !cell.is_empty() && !could_be_name(cell)
            })
    };
    let first_wide = early().find(|&at| rows[at].filled().len() > 1);
    known.min_by_key(|&at| rows[at].filled().len() == 1).or(first_wide.filter(heads_data))
}

fn read_row(row: &Row, columns: &Columns, rows_in_order: usize, list: &mut GuestList) {
    let cell = |at: Option<usize>| row.joined(at.as_slice());
    let ticket = Some(shown(&cell(columns.ticket))).filter(|it| !it.is_empty());
    let booking = Booking { line: row.line, ticket, is_ticket: columns.is_tickets };
    // A whole name beats half of one, such as a first name with no last.
    let written = |way: &Vec<usize>| row.joined(way);
    let mut ways = columns.names.iter().map(written).filter(|name| !name.is_empty());
    let best = ways.next().unwrap_or_default();
    let fuller = ways.find(|other| {
        other.len() > best.len()
            && (other.starts_with(&format!("{best} ")) || other.ends_with(&format!(" {best}")))
    });
    let name = fuller.unwrap_or(best);
    let first = row.filled().first().copied().unwrap_or_default();
    let heading = (!name.is_empty()).then(|| phrases::as_heading(&name)).flatten();
    if let Some(why) = heading.or(phrases::as_heading(first).filter(|&why| why == "a total")) {
        return list.leave_out(&booking, if name.is_empty() { first } else { &name }, why);
    }
    if name.is_empty() || name.contains('\n') && name.len() > 60 {
        return list.leave_out(&booking, &row.filled().join(" "), "no name");
    }
    let (name, further) = split_further(&name);
    let written = phrases::without_contacts(name);
    let name = surname_last(&written);
    if name != written && !phrases::is_surname(written.split(',').next().unwrap_or_default()) {
        list.note_reading(row.line, &written, "as one name, surname first");
    }
    if name.is_empty() {
        return list.leave_out(&booking, &row.filled().join(" "), "no name");
    }
    let decline = columns.statuses.iter().map(|&at| cell(Some(at))).find(|it| is_decline(it));
    let is_withdrawn = columns.withdrawals.iter().any(|&at| phrases::is_yes(&cell(Some(at))));
    if let Some(status) = decline.or(is_withdrawn.then(|| "cancelled or refunded".into())) {
        if !columns.is_tickets && list.has(&name) {
            list.note_reading(row.line, &name, "as a no, but an earlier yes is still on the list");
        }
        return list.leave_out(
            &booking,
            &name,
            &format!("marked {}", shown(&status).to_lowercase()),
        );
    }
    let (quantity, brings) = (cell(columns.quantity), cell(columns.plus_ones));
    // Some exports repeat an order's whole quantity on the row of each of its attendees.
    let places = count(&quantity).filter(|&it| it != rows_in_order).unwrap_or(1);
    if places == 0 {
        return list.leave_out(&booking, &name, "a quantity of 0");
    }
    let is_unnamed = phrases::is_answer(&brings) || brings.to_lowercase().starts_with("my ");
    let is_yes = phrases::is_yes(&brings) || is_unnamed && !is_decline(&brings);
    let brought = count(&brings).unwrap_or(usize::from(is_yes));
    list.add_phrase(&booking, &name, places.max(1 + further + brought));
    if !quantity.is_empty() && count(&quantity).is_none() {
        list.note_reading(row.line, &quantity, "as one place");
    }
    if !is_yes
        && could_be_name(&brings)
        && !is_decline(&brings)
        && !brings.eq_ignore_ascii_case("none")
    {
        list.note_reading(row.line, &brings, "as the name of a further guest");
        list.add_phrase(&booking, &brings, 1);
    }
}

/// Sheets write two as `2`, `2.0` or `+2`.
fn count(cell: &str) -> Option<usize> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let count =
        whole.parse().ok().filter(|_| fraction.len() < 3 && fraction.bytes().all(|it| it == b'0'));
    count.filter(|&count| count <= MOST_BROUGHT)
}
