//! The database's format, and the steps from each version to the next.

use rusqlite::{Connection, TransactionBehavior};

use super::{Result, StoreError};
use crate::engine::require;

/// "Prlr", which marks the file as ours.
const APPLICATION_ID: u32 = 0x5072_6c72;

pub(super) const OUT_OF_SECRETS: &str = include_str!("out-of-secrets.sql");

/// Step `n` takes format `n` to `n + 1`. A released step is never edited: add another.
const MIGRATIONS: [&[&str]; 3] = [
    &[include_str!("format-1.sql")],
    &[include_str!("format-2.sql")],
    &[include_str!("format-3.sql"), OUT_OF_SECRETS],
];

pub(super) const CURRENT: u32 = MIGRATIONS.len() as u32;

/// The file's format, which is 0 for a new file.
pub(super) fn version(connection: &Connection) -> Result<u32> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
                 FROM pragma_application_id, pragma_user_version";
    let (owner, version, tables): (i64, i64, u32) =
        connection.query_row(query, [], |row| row.try_into())?;
    match u32::try_from(version) {
        Ok(0) if tables == 0 => Ok(0),
        Ok(0) | Err(_) => Err(StoreError::NotOurs),
        Ok(_) if owner != i64::from(APPLICATION_ID) => Err(StoreError::NotOurs),
        Ok(version) => require(version <= CURRENT, StoreError::Newer(version)).and(Ok(version)),
    }
}

pub(super) fn check_pages(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}

/// Refuses a file whose tables are not those of its format. In a file from elsewhere, a view or a
/// computed column could otherwise run a query that never ends.
pub(super) fn check_tables(connection: &Connection, version: u32) -> Result<()> {
    let model = Connection::open_in_memory()?;
    migrate(&model, 0, version)?;
    let same = |query: &str| -> Result<bool> {
        let answer = |it: &Connection| it.query_row(query, [], |row| row.get::<_, String>(0));
        Ok(answer(connection)? == answer(&model)?)
    };
    let objects = "SELECT json_group_array(json_array(type, name, rootpage > 0) ORDER BY name) \
                   FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat*'";
    let columns = "SELECT json_group_array(json_array(it.name, field.name, field.type, hidden) \
                          ORDER BY it.name, cid) \
                   FROM sqlite_schema AS it, pragma_table_xinfo(it.name) AS field \
                   WHERE it.name NOT GLOB 'sqlite_stat*'";
    require(same(objects)? && same(columns)?, StoreError::Damaged("its tables differ".into()))
}

/// Lets a reader ask of an older file what it asks of a current one.
pub(super) fn show_as_current(connection: &Connection, version: u32) -> Result<()> {
    let summary = match version {
        1 => "NULL",
        2 => "summary",
        _ => return Ok(()),
    };
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection.execute_batch(&include_str!("as-format-3.sql").replace("{summary}", summary))?)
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
    migrate(&transaction, version(&transaction)?, CURRENT)?;
    Ok(transaction.commit()?)
}

fn migrate(connection: &Connection, from: u32, to: u32) -> Result<()> {
    for statements in MIGRATIONS[from as usize..to as usize].concat() {
        connection.execute_batch(statements)?;
    }
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(connection.pragma_update(None, "user_version", to)?)
}
