//! The header of a players sheet, which names its columns in any order.

use super::faults::Findings;
use super::rows::{Row, is_amount};
use crate::words::quoted;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Type,
    Cash,
    Id,
    Name,
}

/// What each column of a sheet holds.
#[derive(PartialEq)]
pub(super) struct Header(Vec<Option<Column>>);

impl Header {
    pub(super) fn of(row: &Row) -> Option<Self> {
        let column = |title: &String| {
            let cell = title.to_lowercase().replace("player", "").replace("guest", "");
            if cell.is_empty() && !title.is_empty() {
                return Some(Column::Name);
            }
            cell.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
                "type" => Some(Column::Type),
                "cash" => Some(Column::Cash),
                "id" => Some(Column::Id),
                "name" => Some(Column::Name),
                _ => None,
            })
        };
        let header = Self(row.cells.iter().map(column).collect());
        let has = |column| header.0.contains(&Some(column));
        (has(Column::Type) && has(Column::Cash) && !row.cells.iter().any(|cell| is_amount(cell)))
            .then_some(header)
    }

    /// Whether `row` was typed under this header, or spaced with extra tabs, rather than saved.
    pub(super) fn is_ignored_by(&self, row: &Row) -> bool {
        let in_usual_order = self.0.starts_with(&[Some(Column::Type), Some(Column::Cash)]);
        in_usual_order && row.cells.len() != self.0.len() && self.read(row, Column::Cash).is_empty()
    }

    /// The cells of `column`. Several, as with first and last names, are joined.
    pub(super) fn read(&self, row: &Row, column: Column) -> String {
        let cells = self.0.iter().zip(&row.cells).filter(|(kind, _)| **kind == Some(column));
        cells.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(" ").trim().to_owned()
    }

    /// Whether `row` has content beyond the last column.
    pub(super) fn is_overrun_by(&self, row: &Row) -> bool {
        row.cells.iter().skip(self.0.len()).any(|cell| !cell.is_empty())
    }

    /// Notes the columns of the header's own `row` that are unknown or repeated.
    pub(super) fn check(&self, row: &Row, findings: &mut Findings<'_>) {
        let mut seen = [false; 4];
        for (column, title) in self.0.iter().zip(&row.cells) {
            if column.is_none() && !title.is_empty() {
                findings.notice(row.line, format!("ignored the column {}", quoted(title)));
            } else if let Some(column) = column.filter(|&column| column != Column::Name)
                && std::mem::replace(&mut seen[column as usize], true)
            {
                findings.fault(row.line, title, "an earlier column holds that; rename one");
            }
        }
    }
}
