//! The header of a players sheet, which names its columns in any order.

use super::bounds::MOST_COLUMNS;
use super::findings::Findings;
use super::name_columns::name_columns;
use super::rows::{Row, is_amount};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Type,
    Cash,
    Id,
    Name,
}

/// What each column of a sheet holds.
#[derive(PartialEq)]
pub(super) struct Header {
    columns: Vec<Option<Column>>,
    /// The columns that are joined to make a name.
    name: Vec<usize>,
}

impl Header {
    pub(super) fn of(row: &Row) -> Option<Self> {
        if row.cells.len() > MOST_COLUMNS {
            return None;
        }
        let column = |title: &String| {
            let cell = title.to_lowercase().replace("player", "").replace("guest", "");
            cell.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
                "type" => Some(Column::Type),
                "cash" => Some(Column::Cash),
                "id" => Some(Column::Id),
                _ => None,
            })
        };
        let mut columns: Vec<_> = row.cells.iter().map(column).collect();
        let has = |column| columns.contains(&Some(column));
        if !has(Column::Type) || !has(Column::Cash) || row.cells.iter().any(|cell| is_amount(cell))
        {
            return None;
        }
        // A title such as `Name or id` is about the other thing.
        let mut name = name_columns(&row.cells);
        name.retain(|&at| columns[at].is_none());
        name.iter().for_each(|&at| columns[at] = Some(Column::Name));
        Some(Self { columns, name })
    }

    /// Whether `row` was typed under this header, or spaced with extra tabs, rather than saved.
    pub(super) fn is_ignored_by(&self, row: &Row) -> bool {
        let in_usual_order = self.columns.starts_with(&[Some(Column::Type), Some(Column::Cash)]);
        in_usual_order
            && row.cells.len() != self.columns.len()
            && self.read(row, Column::Cash).is_empty()
    }

    pub(super) fn read(&self, row: &Row, column: Column) -> String {
        match column {
            Column::Name => row.joined(&self.name),
            _ => row.joined(self.columns.iter().position(|&it| it == Some(column)).as_slice()),
        }
    }

    /// Whether `row` has content beyond the last column.
    pub(super) fn is_overrun_by(&self, row: &Row) -> bool {
        row.cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty())
    }

    /// Notes the columns of the header's own `row` that are unknown or repeated.
    pub(super) fn check(&self, row: &Row, findings: &mut Findings<'_>) {
        let mut seen = [false; 4];
        for (column, title) in self.columns.iter().zip(&row.cells) {
            let Some(column) = *column else {
                findings.ignored_column(row.line, title);
                continue;
            };
            if column != Column::Name && std::mem::replace(&mut seen[column as usize], true) {
                findings.fault(row.line, title, "an earlier column holds that; rename one");
            }
        }
    }
}
