//! Taking nights into a data folder, sending them on, and deleting them.

mod club_file;
mod delete;
mod restore;

pub(crate) use club_file::save_club;
pub(crate) use delete::{delete, deletion_question};
pub(crate) use restore::{BadFile, restore};
