//! Rows for a spreadsheet.

use csv::WriterBuilder;

/// `rows` as CSV, each with the same number of cells as `heading`, which is comma-separated.
pub(super) fn sheet<Row>(heading: &str, rows: impl IntoIterator<Item = Row>) -> String
where
    Row: IntoIterator<Item: AsRef<[u8]>>,
{
    // The writer quotes a cell that holds its comment mark. Some spreadsheets split at semicolons.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    // Text that is written to memory, in rows of one length, cannot fail.
    drop(writer.write_record(heading.split(',')));
    rows.into_iter().for_each(|row| drop(writer.write_record(row)));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A name as a cell. One that a spreadsheet would run as a formula is marked as text.
pub(super) fn name_cell(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{name}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_quoted_and_guarded_as_they_were_released() {
        let names = ["Ann Lee", "", "Lee, Ann", "a;b", "Al \"Ace\"", "=1+1", "-a,b", "#1"];
        assert_eq!(
            sheet("n,name", names.map(|name| ["1".to_owned(), name_cell(name)])),
            "n,name\n1,Ann Lee\n1,\n1,\"Lee, Ann\"\n1,\"a;b\"\n1,\"Al \"\"Ace\"\"\"\n\
             1,'=1+1\n1,\"'-a,b\"\n1,#1\n"
        );
    }
}
