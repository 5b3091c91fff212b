//! What the columns of a guest sheet hold, going by their titles.

use super::phrases::{could_be_name, words};
use crate::app::import::name_columns::name_columns;
use crate::app::import::rows::Row;

const BUYERS: [&str; 7] = ["buyer", "purchaser", "billing", "payer", "order", "booker", "customer"];
const ATTENDEES: [&str; 5] = ["attendee", "attendees", "participant", "holder", "invitee"];
/// A `Ticket name` is no person's.
const THINGS: [&str; 8] =
    ["ticket", "event", "team", "table", "company", "item", "product", "user"];

#[derive(Default)]
pub(super) struct Columns {
    /// Ways to make a name, the best first. A row takes the first that it fills.
    pub(super) names: Vec<Vec<usize>>,
    pub(super) statuses: Vec<usize>,
    /// Those in which a yes means that the guest is not coming.
    pub(super) withdrawals: Vec<usize>,
    pub(super) order: Option<usize>,
    pub(super) ticket: Option<usize>,
    /// How many places the row is for.
    pub(super) quantity: Option<usize>,
    /// Whom the row's guest brings: a count, a yes or a name.
    pub(super) plus_ones: Option<usize>,
    pub(super) is_tickets: bool,
}

fn says(title: &str, any: &[&str]) -> bool {
    words(title).iter().any(|word| any.contains(&word.as_str()))
}

impl Columns {
    /// It is `None` unless `row` has a title for names, and no data.
    pub(super) fn of_header(row: &Row) -> Option<Self> {
        let columns = Self::of_titles(&row.cells);
        // "Ada, Ben, guest" is a list, whose last is somebody's plus-one.
        let is_lone_guest = matches!(&columns.names[..], [only] if only.len() == 1
            && only[0] > 1 && only[0] + 1 == row.cells.len()
            && row.cells[only[0]].eq_ignore_ascii_case("guest"));
        let has_address = row.cells.iter().any(|cell| cell.contains('@'));
        (!columns.names.is_empty() && !is_lone_guest && !has_address).then_some(columns)
    }

    pub(super) fn of_titles(titles: &[String]) -> Self {
        let find = |is_it: &dyn Fn(&str) -> bool| titles.iter().position(|title| is_it(title));
        let is_count = |it: &str| says(it, &["many", "number", "no", "count"]) || it.contains('#');
        let plus_ones = find(&|it| {
            it.contains("+1")
                || says(it, &["plus", "additional", "extra", "bringing"])
                    && says(it, &["one", "ones", "guest", "guests", "1"])
        });
        let quantity = find(&|it| {
            says(it, &["quantity", "qty", "headcount"])
                || ["tickets", "seats", "places", "party size"].contains(&&*it.to_lowercase())
                || is_count(it)
                    && says(it, &["tickets", "people", "seats", "attending", "guests", "party"])
        });
        let quantity = quantity.filter(|&at| Some(at) != plus_ones);
        let is_status = |title: &str| {
            let asks = [
                "status",
                "rsvp",
                "attend",
                "attending",
                "attendance",
                "coming",
                "going",
                "there",
                "make",
            ];
            (says(title, &asks) || says(title, &["response", "reply", "join", "joining"]))
                && !says(
                    title,
                    &[
                        "name", "date", "time", "id", "check", "checked", "checkin", "car",
                        "email", "who",
                    ],
                )
                && !is_count(title)
        };
        let statuses =
            (0..titles.len()).filter(|&at| is_status(&titles[at]) && Some(at) != plus_ones);
        let ticket = find(&|it| {
            let kinds = ["type", "class", "tier", "name", "category", "level"];
            it.eq_ignore_ascii_case("ticket")
                || says(it, &["ticket"])
                    && says(it, &kinds)
                    && !says(it, &ATTENDEES)
                    && !says(it, &BUYERS)
        });
        Self {
            names: ways_to_name(titles, plus_ones),
            statuses: statuses.collect(),
            withdrawals: (0..titles.len())
                .filter(|&at| says(&titles[at], &["refunded", "cancelled", "canceled"]))
                .collect(),
            order: find(&|it| {
                says(it, &["order"]) && !says(it, &["date", "name", "status", "total", "type"])
            }),
            ticket,
            quantity,
            plus_ones,
            is_tickets: quantity.is_some()
                || titles.iter().any(|it| says(it, &["order", "ticket"])),
        }
    }

    pub(super) fn uses(&self, column: usize) -> bool {
        let lists = self.names.iter().chain([&self.statuses, &self.withdrawals]).flatten();
        lists.chain(self.quantity.iter().chain(&self.plus_ones)).any(|&at| at == column)
    }

    /// For a sheet whose titles say nothing: the first column that mostly holds names.
    pub(super) fn guess_names(rows: &[Row]) -> Vec<usize> {
        let is_name = |row: &Row, at: usize| row.cells.get(at).is_some_and(|it| could_be_name(it));
        let holds_names =
            |&at: &usize| 2 * rows.iter().filter(|row| is_name(row, at)).count() > rows.len();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let Some(first) = (0..width).find(holds_names) else { return Vec::new() };
        let is_half = |at: usize| rows.iter().all(|row| !row.joined(&[at]).contains(' '));
        let is_split = holds_names(&(first + 1)) && is_half(first) && is_half(first + 1);
        (first..=first + usize::from(is_split)).collect()
    }
}

/// The attendee before the buyer, and a name's parts before the whole.
fn ways_to_name(titles: &[String], plus_ones: Option<usize>) -> Vec<Vec<usize>> {
    let only = |keeps: &dyn Fn(&str) -> bool| {
        let kept = |(at, title): (usize, &String)| {
            let is_thing =
                says(title, &THINGS) && !says(title, &ATTENDEES) && !says(title, &BUYERS);
            let is_kept = keeps(title) && !is_thing && Some(at) != plus_ones;
            let is_bare =
                words(title).len() == 1 && (says(title, &ATTENDEES) || says(title, &BUYERS[..2]));
            if !is_kept {
                String::new()
            } else if is_bare {
                "name".into()
            } else {
                title.clone()
            }
        };
        titles.iter().enumerate().map(kept).collect::<Vec<_>>()
    };
    let mut ways = Vec::new();
    for mut titles in [
        only(&|it| says(it, &ATTENDEES)),
        only(&|it| !says(it, &ATTENDEES) && !says(it, &BUYERS)),
        only(&|it| says(it, &BUYERS)),
    ] {
        let best = name_columns(&titles);
        best.iter().for_each(|&at| titles[at].clear());
        let whole = name_columns(&titles);
        let is_whole = |at: &usize| !says(&titles[*at], &["guest", "partner", "spouse", "contact"]);
        let has_other_form = best.len() > 1 && whole.iter().all(is_whole);
        ways.extend([best, if has_other_form { whole } else { Vec::new() }]);
    }
    ways.retain(|way| !way.is_empty());
    ways
}
