//! What a phone is told before it joins.

mod addresses;
pub(super) mod doorkeeper;
pub(super) mod questions;
mod removed;
pub(super) mod returning;

use serde::Serialize;

use crate::engine::{GuestId, Kind};

pub(crate) use addresses::Addresses;
pub(crate) use doorkeeper::{Admission, Applicant, Doorkeeper, Entrance, Guests};
pub(crate) use questions::{Comeback, Question, Questions};
pub(crate) use removed::Claim;
pub(crate) use returning::{Returning, ReturningView};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Door {
    pub(crate) kind: Kind,
    pub(crate) closed: bool,
    pub(crate) is_rehearsal: bool,
    pub(crate) title: Option<String>,
    pub(crate) admission: Admission,
    /// The code to go on with. Behind a proxy it is the long one, which guessers cannot hold up.
    pub(crate) code: String,
    /// The names on the list that no phone has claimed.
    pub(crate) unclaimed: Vec<Unclaimed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Unclaimed {
    pub(crate) guest: GuestId,
    pub(crate) name: String,
    /// The name, with whatever tells it from a namesake's.
    pub(crate) label: String,
    /// They are listed only as somebody's guest, and will give a name of their own.
    pub(crate) is_plus_one: bool,
}
