//! The database's format, and the steps from each version to the next.

use rusqlite::{Connection, TransactionBehavior};

use super::{Result, StoreError};

/// "Prlr", which marks the file as ours.
const APPLICATION_ID: u32 = 0x5072_6c72;

/// Step `n` takes format `n` to `n + 1`. A released step is never edited: add another.
const MIGRATIONS: [&str; 2] = [include_str!("format-1.sql"), include_str!("format-2.sql")];

pub(super) const CURRENT: u32 = MIGRATIONS.len() as u32;

/// The file's format, which is 0 for a new file.
pub(super) fn version(connection: &Connection) -> Result<u32> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
                 FROM pragma_application_id, pragma_user_version";
    let (owner, version, tables): (i64, u32, u32) =
        connection.query_row(query, [], |row| row.try_into())?;
    match version {
        0 if tables == 0 => Ok(0),
        _ if version > CURRENT => Err(StoreError::Newer(version)),
        1.. if owner == i64::from(APPLICATION_ID) => Ok(version),
        _ => Err(StoreError::Damaged("it is not a Parlor database".into())),
    }
}

pub(super) fn check_pages(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}

pub(super) fn prepare_to_write(connection: &mut Connection, found: u32) -> Result<()> {
    // The log lets readers work beside a writer. It survives a power cut only if fully synced.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    if found == CURRENT {
        // A restored backup has no log until it is first read.
        return version(connection).map(drop);
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked again, in case another process migrated while this one waited.
    for step in &MIGRATIONS[version(&transaction)? as usize..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", CURRENT)?;
    Ok(transaction.commit()?)
}
