//! What an earlier night gives to the set-up of another.

use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use super::doorkeeper::Admission;
use super::problem::Reply;
use super::web_night::WebNight;
use crate::app::import::is_plus_one;
use crate::app::records::{self, for_kind};
use crate::app::replay::replay;
use crate::engine::Kind;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct EarlierNight {
    kind: Kind,
    title: Option<String>,
    door: Option<Admission>,
    /// As in its first entry.
    #[cfg_attr(test, ts(type = "unknown"))]
    setup: Value,
    /// Its terms that can change in play, as they were at its end.
    #[cfg_attr(test, ts(type = "unknown"))]
    terms: Value,
    /// As they were at its end, but for any who never gave a name of their own.
    guests: Vec<String>,
}

pub(super) fn earlier_night(folder: &Path, number: u32) -> Reply<EarlierNight> {
    let (store, row) = records::choose(folder, Some(number))?;
    let (mut guests, terms) =
        for_kind!(row.kind(), N => carried(&replay::<N>(&store, number, &mut ())?.night));
    guests.retain(|name| !is_plus_one(name));
    let door = Admission::of(&row);
    let setup = serde_json::from_str(&store.setup(number)?.unwrap_or_default())?;
    Ok(EarlierNight { kind: row.kind(), title: store.title(number)?, door, setup, terms, guests })
}

fn carried(night: &impl WebNight) -> (Vec<String>, Value) {
    (night.members().map(|guest| night.name_of_guest(guest)).collect(), night.terms())
}
