//! Rows for a spreadsheet.

use csv::WriterBuilder;

use crate::app::night::Observer;
use crate::engine::Night;
use crate::words::joined;

/// Rows that are gathered by watching a night from its start.
pub(crate) trait Rows<N: Night>: Observer<N> + Default {
    const HEADING: &[&str];

    /// Each row's cells, after the number of the guest that it is about.
    fn rows(self, night: &N) -> impl Iterator<Item = (usize, Vec<String>)>;
}

pub(super) fn sheet(heading: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    // Some spreadsheets split at `;`. It is set as the comment mark only so that it gets quoted.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    // Writing to memory fails only for rows of unequal length, which the tests rule out.
    drop(writer.write_record(heading));
    rows.into_iter().for_each(|row| drop(writer.write_record(row)));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Excel takes a CSV file for UTF-8 only if it begins with a byte order mark.
pub(crate) fn for_excel(csv: &str) -> String {
    format!("\u{feff}{csv}")
}

/// A name as a cell. Whatever a spreadsheet would run as a formula is marked as text.
///
/// One that splits rows at `;` ignores quotes that do not begin one of its cells, so each part of
/// the name after a `;` is a cell to it, and is marked too.
pub(super) fn name_cell(name: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let guarded = name.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    joined(guarded, ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_quoted_and_guarded() {
        let names = ["Ann Lee", "", "Lee, Ann", "a;b", "Al \"Ace\"", "=1+1", "-a,b", "#1"];
        assert_eq!(
            sheet(&["n", "name"], names.map(|name| vec!["1".to_owned(), name_cell(name)])),
            "n,name\n1,Ann Lee\n1,\n1,\"Lee, Ann\"\n1,\"a;b\"\n1,\"Al \"\"Ace\"\"\"\n\
             1,'=1+1\n1,\"'-a,b\"\n1,#1\n"
        );
    }

    #[test]
    fn no_name_gives_a_formula_at_either_separator() {
        assert_eq!(name_cell("Bo;=6*7;x"), "Bo;'=6*7;x");
        let parts = ["", "Bo", ";", ",", "\"", " ", "=6*7", "+1", "-1", "@A1"];
        for number in 0..parts.len().pow(4) {
            let name: String = (0..4).map(|at| parts[number / 10_usize.pow(at) % 10]).collect();
            let row = vec![name_cell(&name), "1".to_owned(), name_cell(&name)];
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
