//! What a phone is told before it joins.

use serde::Serialize;

use crate::engine::Kind;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Door {
    pub(super) kind: Kind,
    pub(super) closed: bool,
    /// The names on the list that no phone has claimed.
    pub(super) unclaimed: Vec<Unclaimed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListedGuest {
    pub(super) guest: usize,
    pub(super) name: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Unclaimed {
    pub(super) guest: usize,
    pub(super) name: String,
    /// The name, with whatever tells it from a namesake's.
    pub(super) label: String,
}
