//! State goes to pages as views. Each is drawn up once, and sent to everyone who may see it.

use serde::{Serialize, Serializer};

use super::access::{Keyring, Viewer};
use crate::app::import::Catalog;

/// Names one view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum ViewKey {
    /// Which night this is, and how to join it.
    Night,
    /// The nights that the host could resume.
    Lobby,
    /// The data folder and the Wi-Fi, for the host.
    Laptop,
    /// Who may come in and who is waiting to, for the host.
    Door,
    /// What every screen needs of the game as a whole.
    Game,
    Table(usize),
    Guest(usize),
    /// Every guest, for the host.
    Roster,
    Standings,
    /// A floor's tables in brief.
    Overview,
    /// A party's finished rounds.
    History,
    /// Those on a floor whom the host or a dealer could seat.
    Unseated,
    /// A casino night's terms, its finish and its prizes.
    Evening,
    RoomWheel,
    /// The cashier's books, or a party's pot.
    Desk,
    /// The last few requests of this viewer's that the other views take in.
    Answered(Viewer),
}

impl ViewKey {
    /// Touching this key has every view drawn up again.
    pub(super) const EVERYTHING: Self = Self::Night;
}

/// What the server knows beyond the night itself.
pub(super) struct ViewContext<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) keyring: &'a Keyring,
    /// When a table's countdown, or another of the night's clocks, ends, on the clock of the feed's `now`.
    pub(super) countdown: &'a dyn Fn(usize) -> Option<i64>,
    /// A guest's place in the standings, which is worked out once for everyone.
    pub(super) rank: &'a dyn Fn(usize) -> Option<usize>,
}

/// A table's view under a name of its own, as in `{"table 0": …}`.
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(bound = "View: ts_rs::TS", type = "{ [name: `table ${number}`]: View }")
)]
pub(super) struct AtIndex<View>(pub(super) usize, pub(super) View);

impl<View: Serialize> Serialize for AtIndex<View> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(format!("table {}", self.0), &self.1)])
    }
}

/// A view is an object with one member. This is that member alone, to join others in an event.
pub(super) fn as_member(view: &impl Serialize) -> Option<String> {
    let object = serde_json::to_string(view).ok()?;
    Some(object.strip_prefix('{')?.strip_suffix('}')?.to_owned())
}
