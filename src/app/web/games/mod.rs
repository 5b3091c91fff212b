//! Each kind of night as the server plays it: who may do what, and what each page is shown.

pub(super) mod again;
pub(super) mod bunco;
pub(super) mod casino;
pub(super) mod party;
mod rehearsal;
pub(super) mod served_night;
pub(super) mod serving;
pub(super) mod takings_views;
mod web_night;

pub(crate) use again::NewNight;
pub(crate) use served_night::{NightView, ServedNight};
pub(crate) use serving::Served;
pub(crate) use web_night::{Action, WebNight};
