//! Rows for a spreadsheet.

use csv::WriterBuilder;

use crate::app::night::Observer;
use crate::engine::Night;
use crate::words::joined;
use crate::{Label, Name, RealMoney, RealNet};

/// Rows that are gathered by watching a night from its start.
pub(crate) trait Rows<N: Night>: Observer<N> + Default {
    const HEADING: &[&str];

    fn rows(self, night: &N) -> impl Iterator<Item = Vec<Cell>>;
}

/// A value that knows whether it is a number, so that no name is ever taken for one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Blank,
    Text(String),
    Whole(i64),
    Real(RealNet),
}

macro_rules! cell_from {
    ($($type:ty => $cell:expr,)*) => {
        $(impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                ($cell)(value)
            }
        })*
    };
}

cell_from! {
    String => Cell::Text,
    &str => |it: &str| Cell::Text(it.into()),
    &Name => |it: &Name| Cell::Text(it.to_string()),
    &Label => |it: &Label| Cell::Text(it.to_string()),
    i64 => Cell::Whole,
    u8 => |it: u8| Cell::Whole(it.into()),
    u32 => |it: u32| Cell::Whole(it.into()),
    // Every count and amount is bounded far below the largest `i64`.
    u64 => |it: u64| Cell::Whole(it as i64),
    usize => |it: usize| Cell::Whole(it as i64),
    RealNet => Cell::Real,
    RealMoney => |it: RealMoney| Cell::Real(it.into()),
}

impl<Value: Into<Cell>> From<Option<Value>> for Cell {
    fn from(value: Option<Value>) -> Self {
        value.map_or(Self::Blank, Into::into)
    }
}

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::app::records::sheet::Cell::from($cell)),*] };
}
pub(super) use row;

impl Cell {
    fn for_csv(self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Text(text) => guarded(&text),
            Self::Whole(number) => number.to_string(),
            Self::Real(amount) => amount.to_string(),
        }
    }
}

pub(super) fn sheet(heading: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    // Some spreadsheets split at `;`. It is set as the comment mark only so that it gets quoted.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    // Writing to memory fails only for rows of unequal length, which the tests rule out.
    drop(writer.write_record(heading));
    rows.into_iter().for_each(|row| drop(writer.write_record(row.into_iter().map(Cell::for_csv))));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Excel takes a CSV file for UTF-8 only if it begins with a byte order mark.
pub(crate) fn for_excel(csv: &str) -> String {
    format!("\u{feff}{csv}")
}

/// Whatever a spreadsheet would run as a formula is marked as text.
///
/// One that splits rows at `;` ignores quotes that do not begin one of its cells, so each part of
/// the text after a `;` is a cell to it, and is marked too.
fn guarded(text: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let parts = text.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    joined(parts, ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_quoted_and_guarded() {
        let names = ["Ann Lee", "", "Lee, Ann", "a;b", "Al \"Ace\"", "=1+1", "-a,b", "#1"];
        assert_eq!(
            sheet(&["n", "name"], names.map(|name| row![1_u8, name])),
            "n,name\n1,Ann Lee\n1,\n1,\"Lee, Ann\"\n1,\"a;b\"\n1,\"Al \"\"Ace\"\"\"\n\
             1,'=1+1\n1,\"'-a,b\"\n1,#1\n"
        );
    }

    #[test]
    fn no_name_gives_a_formula_at_either_separator() {
        assert_eq!(guarded("Bo;=6*7;x"), "Bo;'=6*7;x");
        let parts = ["", "Bo", ";", ",", "\"", " ", "=6*7", "+1", "-1", "@A1"];
        for number in 0..parts.len().pow(4) {
            let name: String = (0..4).map(|at| parts[number / 10_usize.pow(at) % 10]).collect();
            let row = row![name.as_str(), 1_u8, name.as_str()];
            let text = sheet(&["a", "b", "c"], [row.clone(), row]);
            for separator in [b',', b';'] {
                let mut reader = csv::ReaderBuilder::new();
                let reader =
                    reader.delimiter(separator).flexible(true).from_reader(text.as_bytes());
                for row in reader.into_records() {
                    let is_formula = |cell: &str| cell.trim().starts_with(['=', '+', '-', '@']);
                    assert!(!row.unwrap().iter().any(is_formula), "{name} gives {text}");
                }
            }
        }
    }
}
