//! The database: every night's journal, in one SQLite file.

mod backup;
mod deleting;
mod error;
mod folder;
mod in_place;
mod journal;
mod lock;
mod log;
mod merging;
mod nights;
mod open;
mod rescue;
mod salvage;
mod schema;
mod secrets;
mod spellings;
#[cfg(test)]
mod tests;
mod watch;
mod writing;

pub(crate) use backup::Backup;
pub(crate) use error::{Result, StoreError};
pub(crate) use folder::{PutAside, Scratch};
pub(crate) use journal::{Entry, NewEntry};
pub(crate) use lock::WriterLock;
pub(crate) use log::Progress;
pub(crate) use merging::Merged;
pub(crate) use nights::{Beginning, Head, NightRow};
pub(crate) use open::Store;
pub(crate) use rescue::{Rescued, rescue};
pub(crate) use spellings::SpellingRow;
pub(crate) use writing::Writing;
