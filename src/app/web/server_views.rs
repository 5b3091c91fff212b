//! The views that do not depend on the kind of night.

use serde::Serialize;

use super::address::Site;
use super::doorkeeper::Admission;
use super::qr::{self, QrLink};
use super::questions::Question;
use super::returning::ReturningView;
use super::room::Room;
use super::{casino, party};
use crate::app::store::{NightRow, PutAside, Store};
use crate::app::{records, safekeeping};
use crate::engine::Kind;
use crate::words::counted;

/// Of the key's hash: enough that a key with the same beginning cannot be found in an evening.
const SEAL_DIGITS: usize = 16;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum ServerView {
    Night(Option<NightView>),
    Lobby(Box<LobbyView>),
    Laptop(LaptopView),
    Door(DoorView),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NightView {
    number: u32,
    kind: Kind,
    title: Option<String>,
    /// The day on which it began.
    date: String,
    /// To the millisecond, which tells it from any other night with this number.
    started: String,
    closed: bool,
    code: String,
    address: String,
    join: QrLink,
    /// The start of the hash of the key in use, for guests to note.
    seal: Option<String>,
    on_lan: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LobbyView {
    /// Newest first.
    nights: Vec<ListedNight>,
    on_lan: bool,
    usual_floor: casino::UsualFloor,
    usual_party: party::UsualParty,
    clubs: Vec<Club>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Club {
    name: String,
    last_night: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedNight {
    number: u32,
    kind: Kind,
    title: Option<String>,
    closed: bool,
    started: String,
    summary: String,
    /// What to ask before deleting it.
    deletion: String,
}

/// What only the host needs to know about the laptop.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LaptopView {
    /// Why nothing can be saved at present.
    pub(super) trouble: Option<String>,
    /// The data folder was deleted, and has been written back.
    pub(super) was_written_back: bool,
    /// The one that guests are shown comes first.
    pub(super) addresses: Vec<String>,
    /// What guests were shown before the Wi-Fi changed.
    pub(super) old_address: Option<String>,
}

/// For the host.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DoorView {
    pub(super) admission: Option<Admission>,
    pub(super) returning: Option<ReturningView>,
    pub(super) questions: Vec<Question>,
    /// The key of the laptop's own display.
    pub(super) display_key: String,
    pub(super) paired_screens: usize,
}

pub(super) fn lobby(store: &Store, site: &Site) -> LobbyView {
    let put_aside = PutAside::in_folder(store.folder());
    let describe = |night: &NightRow| {
        let length = || counted(night.head.entries, "action");
        ListedNight {
            number: night.number,
            kind: night.kind(),
            title: store.title(night.number).ok().flatten(),
            started: records::started(night),
            closed: night.closed,
            summary: night.summary.clone().unwrap_or_else(length),
            deletion: safekeeping::deletion_question(night, &put_aside),
        }
    };
    LobbyView {
        nights: store.nights().unwrap_or_default().iter().rev().map(describe).collect(),
        on_lan: site.is_on_lan(),
        usual_floor: casino::UsualFloor::default(),
        usual_party: party::UsualParty::default(),
        clubs: store
            .clubs()
            .unwrap_or_default()
            .into_iter()
            .map(|(name, last_night)| Club { name, last_night })
            .collect(),
    }
}

pub(super) fn night(room: &dyn Room, site: &Site) -> NightView {
    NightView {
        number: room.number(),
        kind: room.kind(),
        title: room.title(),
        date: room.date().to_owned(),
        started: room.started().to_owned(),
        closed: room.is_closed(),
        code: room.code().to_owned(),
        address: site.url(""),
        join: qr::link(&site.url(&format!("/#code={}", room.code()))),
        seal: room.key_hash().map(|hash| hash.chars().take(SEAL_DIGITS).collect()),
        on_lan: site.is_on_lan(),
    }
}
