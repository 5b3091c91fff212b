//! The first step in reading a sheet: each column gets one role, or the host is asked.
//!
//! A role is given unasked only when the column's title and its values both fit.

mod attendance;
mod column;
mod names;
mod places;
mod slots;

use serde::Serialize;

use super::choices::Offer;
use super::list::{NO_NAMES, Reading};
use super::table::Table;
use super::vocabulary::InTitle;
use crate::engine::require;
use column::Column;

pub(super) use names::{Commas, heads_names};
pub(super) use slots::Slot;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ColumnRole"))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Role {
    Name,
    FirstName,
    Surname,
    /// Who stands in where a row has no name of its own.
    Buyer,
    Coming,
    Refunded,
    /// How many places the row is for, with the named guest's own.
    Quantity,
    PlusOnes,
    PlusOneName,
    TicketType,
    Order,
    Price,
    None,
}

impl Role {
    pub(super) fn is_for_one_column(self) -> bool {
        matches!(self, Self::Coming | Self::TicketType | Self::Order | Self::Price)
    }
}

/// All that the second step needs to know of a sheet.
pub(super) struct Layout {
    pub(super) roles: Vec<Role>,
    /// The columns that make up each buyer's name, and each plus-one's, given name first.
    pub(super) buyers: Vec<Vec<usize>>,
    pub(super) plus_one_names: Vec<Vec<usize>>,
    /// The column whose addresses tell namesakes apart.
    pub(super) addresses: Option<usize>,
    pub(super) commas: Commas,
    /// A sign-up sheet's column of slots, if there are several and a quantity of each.
    pub(super) slots: Option<usize>,
    /// Whether the column for who is coming has any no, beside which a blank is only undecided.
    pub(super) has_noes: bool,
    /// Whether it has any yes but a cross.
    pub(super) has_ticks: bool,
}

impl Layout {
    pub(super) fn of(table: &Table, reading: &mut Reading) -> Result<Self, String> {
        let chosen = &reading.choices.roles;
        if let Some(column) = chosen.keys().find(|&&at| at >= table.width) {
            return Err(format!(
                "there is no column {}; this sheet has {}",
                column + 1,
                table.width
            ));
        }
        let columns: Vec<_> = (0..table.width).map(|at| Column::of(table, at)).collect();
        let roles = (0..table.width).map(|at| chosen.get(&at).copied()).collect();
        let mut casting =
            Casting { table, columns: &columns, roles, reading, asked_for: Vec::new() };
        require(casting.find_names(), NO_NAMES)?;
        casting.find_ticket_columns();
        casting.find_tick_boxes();
        casting.find_refunds();
        casting.find_coming();
        casting.find_places();
        casting.ask_about_the_rest();
        let (buyers, plus_one_names) =
            (casting.people_in(Role::Buyer), casting.people_in(Role::PlusOneName));
        let (commas, addresses) = (casting.commas(), casting.address_column());
        let slots = casting
            .slots()
            .filter(|it| it.values.len() > 1 && casting.has(Role::Quantity))
            .map(|it| it.at);
        let answers: Vec<_> =
            casting.with(Role::Coming).into_iter().flat_map(|it| &it.values).collect();
        let has_noes = answers.iter().any(|it| it.1.is_against());
        let has_ticks =
            answers.iter().any(|(text, answer)| answer.is_for() && !text.eq_ignore_ascii_case("x"));
        let roles = casting.roles.into_iter().map(|it| it.unwrap_or(Role::None)).collect();
        Ok(Self { roles, buyers, plus_one_names, addresses, commas, slots, has_noes, has_ticks })
    }

    pub(super) fn columns(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&at| self.roles[at] == role).collect()
    }
}

/// The roles as they are being given.
struct Casting<'a, 'r> {
    table: &'a Table<'a>,
    columns: &'a [Column<'a>],
    /// A column is `None` while it is still free.
    roles: Vec<Option<Role>>,
    reading: &'a mut Reading<'r>,
    /// The roles for which the host is being asked to pick a column.
    asked_for: Vec<Role>,
}

impl<'a> Casting<'a, '_> {
    /// The free columns that have anything in them, and that `fits` accepts.
    fn free(&self, fits: impl Fn(&Column) -> bool) -> Vec<&'a Column<'a>> {
        let is_free = |it: &&Column| self.roles[it.at].is_none() && it.filled > 0;
        self.columns.iter().filter(is_free).filter(|it| fits(it)).collect()
    }

    fn with(&self, role: Role) -> Vec<&'a Column<'a>> {
        self.columns.iter().filter(|it| self.roles[it.at] == Some(role)).collect()
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn give(&mut self, columns: &[&Column], role: Role) {
        columns.iter().for_each(|it| self.roles[it.at] = Some(role));
    }

    /// Asks what one column is for. It plays no part until the host has answered.
    fn ask_role(&mut self, question: String, column: &Column, meanings: [(&str, Role); 2]) {
        let meanings = meanings.into_iter().chain([("Something else", Role::None)]);
        let offers = meanings.map(|(label, role)| Offer::roles(label, [(column.at, role)]));
        self.reading.ask(question, offers.collect());
        self.give(&[column], Role::None);
    }

    /// The columns play no part until the host has answered.
    fn ask_which(&mut self, question: &str, columns: &[&Column], role: Role) {
        if columns.is_empty() {
            return;
        }

        let offer = |it: &&Column| Offer::roles(self.table.label(it.at), [(it.at, role)]);
        let mut offers: Vec<_> = columns.iter().map(offer).collect();
        offers.push(Offer::roles("No column does", columns.iter().map(|it| (it.at, Role::None))));
        self.reading.ask(question.into(), offers);
        self.asked_for.push(role);
        self.give(columns, Role::None);
    }

    /// The first that holds mail addresses, best the guest's own, or else phone numbers or the like.
    fn address_column(&self) -> Option<usize> {
        let columns = self
            .columns
            .iter()
            .filter(|it| it.holds_mail() || it.title.has(InTitle::Contact) && it.filled > 0);
        let is_anothers =
            |it: &Column| it.title.has_any(&[InTitle::Buyer, InTitle::Order, InTitle::Companion]);
        columns.min_by_key(|it| (!it.holds_mail(), is_anothers(it))).map(|it| it.at)
    }
}
