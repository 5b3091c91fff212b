//! The database: every night's journal, in one SQLite file.

mod error;
mod journal;
mod lock;
mod nights;
mod open;
mod schema;
mod secrets;
#[cfg(test)]
mod tests;

pub(crate) use error::{Result, StoreError};
pub(crate) use journal::{Entry, NewEntry};
pub(crate) use lock::WriterLock;
pub(crate) use nights::{Head, NightRow};
pub(crate) use open::Store;
