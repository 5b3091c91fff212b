//! The database: every night's journal, in one SQLite file.

mod backup;
mod error;
mod in_place;
mod journal;
mod lock;
mod nights;
mod open;
mod rescue;
mod salvage;
mod schema;
mod secrets;
#[cfg(test)]
mod tests;
mod watch;
mod writing;

pub(crate) use error::{Result, StoreError};
pub(crate) use journal::{Entry, NewEntry};
pub(crate) use lock::WriterLock;
pub(crate) use nights::{Head, NightRow};
pub(crate) use open::Store;
pub(crate) use rescue::{Rescued, rescue};
pub(crate) use writing::Writing;
