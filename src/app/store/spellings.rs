//! The table of spellings. What they mean is in `records/spellings.rs`.

use super::{Result, Store, Writing};

#[derive(Clone, PartialEq)]
pub(crate) struct SpellingRow {
    /// The likeness of the club's name, which is empty for parties with no club.
    pub(crate) club: String,
    pub(crate) spelling: String,
    pub(crate) person: Option<String>,
    /// When the host last said so. It is empty for one from format 2.
    pub(crate) changed: String,
}

impl Store {
    /// Those of every club, in the order kept.
    pub(crate) fn spellings(&self) -> Result<Vec<SpellingRow>> {
        let query = "SELECT club, spelling, person, changed FROM spellings ORDER BY rowid";
        let mut query = self.connection.prepare(query)?;
        let rows = query.query_map([], |row| {
            let (club, spelling, person, changed) = row.try_into()?;
            Ok(SpellingRow { club, spelling, person, changed })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }
}

impl Writing<'_> {
    pub(crate) fn forget_spellings(&self, club: &str) -> Result<()> {
        self.0.connection.execute("DELETE FROM spellings WHERE club = ?", [club])?;
        Ok(())
    }

    pub(crate) fn keep_spelling(&self, row: &SpellingRow) -> Result<()> {
        let values = (&row.club, &row.spelling, &row.person, &row.changed);
        let insert = "INSERT INTO spellings VALUES (?, ?, ?, ?)";
        Ok(self.0.connection.prepare_cached(insert)?.execute(values).map(drop)?)
    }
}
