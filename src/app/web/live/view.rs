//! State goes to pages as views. Each is drawn up once, and sent to everyone who may see it.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde::{Serialize, Serializer};

use super::patch::patch;
use crate::app::import::Catalog;
use crate::app::web::access::{Keyring, Viewer};
use crate::engine::GuestId;
use crate::roulette::SeatNo;

/// Names one view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ViewKey {
    /// Which night this is, and how to join it.
    Night,
    /// What a display is told in its place while the host looks up a closed night.
    NoNight,
    /// The nights that the host could resume.
    Lobby,
    /// The data folder and the Wi-Fi, for the host.
    Laptop,
    /// How to join the Wi-Fi, for the TV and the sign.
    Wifi,
    /// Who may come in and who is waiting to, for the host.
    Door,
    /// What every screen needs of the game as a whole.
    Game,
    Table(usize),
    /// A table on the room's wheel, without its bets.
    Glance(usize),
    /// The same with one seat alone, in full, for its guest.
    Seat(usize, SeatNo),
    /// All who bet on the room's wheel, in totals.
    Crowd,
    /// A party game, and who has come to it.
    Heats,
    Arrivals,
    Guest(GuestId),
    /// Every guest, for the host.
    Roster,
    Removed,
    Standings,
    /// A casino night's tables in brief.
    Overview,
    /// A party's finished rounds.
    History,
    /// Those at a casino night whom the host or a dealer could seat.
    Unseated,
    /// A casino night's terms, its finish and its prizes.
    Evening,
    SharedWheel,
    /// The cashier's books.
    Cashier,
    Pot,
    /// The book of real money, its sales of raffle tickets, and what the room is told of it.
    Takings,
    RaffleSales,
    Appeal,
    /// The last few requests of this viewer's that the other views take in.
    Answered(Viewer),
}

impl ViewKey {
    /// Touching this key has every view drawn up again.
    pub(crate) const EVERYTHING: Self = Self::Night;

    /// A change to it may come with a new table, or a new seat.
    pub(super) fn changes_what_is_watched(self) -> bool {
        matches!(self, Self::Game | Self::Guest(_))
    }
}

/// What the server knows beyond the night itself.
pub(crate) struct ViewContext<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) keyring: &'a Keyring,
    /// Whether any display is open.
    pub(crate) has_display: bool,
    /// When a table's countdown, or another of the night's clocks, ends, on the clock of the feed's `now`.
    pub(crate) countdown: &'a dyn Fn(usize) -> Option<i64>,
    /// A guest's place in the standings, which is worked out once for everyone.
    pub(crate) rank: &'a dyn Fn(GuestId) -> Option<usize>,
}

/// A table's view under a name of its own, as in `{"table 0": …}`.
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(bound = "Table: ts_rs::TS", type = "{ [name: `table ${number}`]: Table }")
)]
pub(crate) struct AtIndex<Table>(pub(crate) usize, pub(crate) Table);

impl<Table: Serialize> Serialize for AtIndex<Table> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(format!("table {}", self.0), &self.1)])
    }
}

/// One view, as JSON.
pub(crate) struct View {
    name: Arc<str>,
    json: Box<str>,
    /// From the copy that was last asked about. Most of its audience have that same one.
    patch: Mutex<Option<(Weak<View>, Arc<str>)>>,
}

impl View {
    /// `view` is an object with one member, whose name is a plain word or two.
    pub(crate) fn of(view: &impl Serialize) -> Option<Self> {
        let object = serde_json::to_string(view).ok()?;
        let (name, json) = object.strip_prefix("{\"")?.strip_suffix('}')?.split_once("\":")?;
        Some(Self { name: name.into(), json: json.into(), patch: Mutex::default() })
    }

    pub(super) fn name(&self) -> Arc<str> {
        Arc::clone(&self.name)
    }

    pub(super) fn json(&self) -> &str {
        &self.json
    }

    pub(super) fn patch_from(&self, old: &Arc<Self>) -> Arc<str> {
        let mut kept = self.patch.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(base, _)| base.as_ptr() != Arc::as_ptr(old));
        let work_out = || (Arc::downgrade(old), patch(&old.json, &self.json).into());
        Arc::clone(&kept.get_or_insert_with(work_out).1)
    }
}
