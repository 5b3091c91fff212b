//! State goes to pages as views. Each is drawn up once, and sent to everyone who may see it.

use serde::{Serialize, Serializer};

use crate::app::import::Catalog;
use crate::app::web::access::{Keyring, Viewer};
use crate::engine::GuestId;

/// Names one view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ViewKey {
    /// Which night this is, and how to join it.
    Night,
    /// What a display is told in its place while the host looks up a closed night.
    NoNight,
    /// Only in a feed's first event: results that other screens have yet to show.
    Results,
    /// The nights that the host could resume.
    Lobby,
    /// The data folder and the Wi-Fi, for the host.
    Laptop,
    /// Who may come in and who is waiting to, for the host.
    Door,
    /// What every screen needs of the game as a whole.
    Game,
    Table(usize),
    Guest(GuestId),
    /// Every guest, for the host.
    Roster,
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
    /// The last few requests of this viewer's that the other views take in.
    Answered(Viewer),
}

impl ViewKey {
    /// Touching this key has every view drawn up again.
    pub(crate) const EVERYTHING: Self = Self::Night;
}

/// What the server knows beyond the night itself.
pub(crate) struct ViewContext<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) keyring: &'a Keyring,
    /// When a table's countdown, or another of the night's clocks, ends, on the clock of the feed's `now`.
    pub(crate) countdown: &'a dyn Fn(usize) -> Option<i64>,
    /// A guest's place in the standings, which is worked out once for everyone.
    pub(crate) rank: &'a dyn Fn(GuestId) -> Option<usize>,
}

/// A table's view under a name of its own, as in `{"table 0": …}`.
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(bound = "View: ts_rs::TS", type = "{ [name: `table ${number}`]: View }")
)]
pub(crate) struct AtIndex<View>(pub(crate) usize, pub(crate) View);

impl<View: Serialize> Serialize for AtIndex<View> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(format!("table {}", self.0), &self.1)])
    }
}

/// A view is an object with one member. This is that member alone, to join others in an event.
pub(crate) fn as_member(view: &impl Serialize) -> Option<String> {
    let object = serde_json::to_string(view).ok()?;
    Some(object.strip_prefix('{')?.strip_suffix('}')?.to_owned())
}
