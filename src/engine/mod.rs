//! What every kind of night is built on. It knows nothing of any one game.

mod checks;
mod night;
mod request;
mod roster;
mod tagged;
mod timer;

pub(crate) use checks::{InvalidEvent, require};
pub(crate) use night::{Kind, Night, Refusal, Source};
pub(crate) use request::Request;
pub(crate) use roster::{GuestId, Listing, NameRefusal, Roster};
pub(crate) use tagged::{Families, families, from_fields};
pub(crate) use timer::{Timer, When};
