//! What a phone is told before it joins.

use serde::Serialize;

use super::doorkeeper::Admission;
use crate::engine::Kind;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Door {
    pub(super) kind: Kind,
    pub(super) closed: bool,
    pub(super) title: Option<String>,
    pub(super) admission: Option<Admission>,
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
    /// They are listed only as somebody's guest, and will give a name of their own.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub(super) is_plus_one: bool,
}
