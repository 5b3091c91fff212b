//! The views that do not depend on the kind of night.

use serde::Serialize;

use crate::app::records::clubs::clubs;
use crate::app::store::{NightRow, PutAside, Store};
use crate::app::web::door::{Admission, Question, ReturningView};
use crate::app::web::games::{NightView, casino, party};
use crate::app::web::laptop::{Reach, WifiView};
use crate::app::{records, safekeeping};
use crate::engine::Kind;
use crate::words::{counted, with_commas};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ServerView {
    Night(Option<NightView>),
    Lobby(Box<LobbyView>),
    Laptop(LaptopView),
    Door(DoorView),
    Wifi(Option<WifiView>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LobbyView {
    /// Newest first.
    nights: Vec<ListedNight>,
    usual_casino: casino::UsualCasino,
    usual_party: party::UsualParty,
    clubs: Vec<Club>,
    /// It counts only those that are closed, and so have a season.
    has_party_with_no_club: bool,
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
pub(crate) struct LaptopView {
    /// Why nothing can be saved at present.
    pub(crate) trouble: Option<String>,
    /// The data folder was deleted, and has been written back.
    pub(crate) was_written_back: bool,
    /// The one that guests are shown comes first.
    pub(crate) addresses: Vec<String>,
    /// What guests were shown before the Wi-Fi changed.
    pub(crate) old_address: Option<String>,
    pub(crate) reach: Reach,
    pub(crate) public_url: Option<String>,
    /// Whether another device has got through to the address that guests are shown.
    pub(crate) was_reached: bool,
    /// Such as `windows`, for advice about its firewall.
    pub(crate) system: &'static str,
    pub(crate) port: u16,
}

/// For the host.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DoorView {
    pub(crate) admission: Option<Admission>,
    pub(crate) returning: Option<ReturningView>,
    pub(crate) questions: Vec<Question>,
    /// The key of the laptop's own display.
    pub(crate) display_key: String,
    pub(crate) paired_screens: usize,
    /// The night is a closed one that only the host is shown.
    pub(crate) is_look_up: bool,
}

pub(crate) fn lobby(store: &Store) -> LobbyView {
    let put_aside = PutAside::in_folder(store.folder());
    let describe = |night: &NightRow| {
        let length = || counted(night.head.entries, "action");
        ListedNight {
            number: night.number,
            kind: night.kind(),
            title: store.title(night.number).ok().flatten(),
            started: records::started(night),
            closed: night.closed,
            summary: night.summary.as_ref().map_or_else(length, with_commas),
            deletion: safekeeping::deletion_question(night, &put_aside),
        }
    };
    let clubs = clubs(store).unwrap_or_default();
    LobbyView {
        nights: store.nights().unwrap_or_default().iter().rev().map(describe).collect(),
        usual_casino: casino::UsualCasino::default(),
        usual_party: party::UsualParty::default(),
        has_party_with_no_club: clubs.has_unnamed,
        clubs: clubs
            .named
            .into_iter()
            .map(|(name, last_night)| Club { name, last_night })
            .collect(),
    }
}
