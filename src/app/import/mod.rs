//! The one way in for users' files: bytes to text, text to rows, rows to checked values.

mod bounds;
mod faults;
mod findings;
mod games;
mod guests;
mod header;
mod history;
mod models;
mod name_columns;
mod players;
mod rows;
#[cfg(test)]
mod tests;
mod text;
mod user_file;

pub(crate) use faults::Faults;
pub(crate) use findings::Loaded;
pub(crate) use games::games;
pub(crate) use guests::{Choices, GuestList, Held, Tonight, guests};
pub(crate) use history::history;
pub(crate) use models::Catalog;
pub(crate) use players::players;
pub(crate) use text::decode;
pub(crate) use user_file::{MOST_BYTES, UserFile};
