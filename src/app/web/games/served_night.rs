//! What the server asks of the night in play, whatever its kind.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Instant;

use serde::Serialize;

use super::Action;
use crate::Name;
use crate::app::import::Tonight;
use crate::app::web::access::{Source, Viewer};
use crate::app::web::door::{
    Admission, Applicant, Claim, Comeback, Door, Questions, Returning, ReturningView,
};
use crate::app::web::laptop::{QrLink, Reach, Site};
use crate::app::web::live::{View, ViewKey, Watcher};
use crate::app::web::problem::Reply;
use crate::engine::{GuestId, Kind};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NightView {
    pub(super) number: u32,
    pub(super) kind: Kind,
    pub(super) title: Option<String>,
    /// The day on which it began.
    pub(super) date: String,
    /// To the millisecond, which tells it from any other night with this number.
    pub(super) started: String,
    pub(super) closed: bool,
    pub(super) code: String,
    pub(super) address: String,
    pub(super) join: QrLink,
    /// The start of the hash of the key in use, for guests to note.
    pub(super) seal: Option<String>,
    pub(super) reach: Reach,
    pub(super) is_rehearsal: bool,
}

/// Whatever changes the night returns the views to show at once, which must wait for `commit`.
pub(crate) trait ServedNight {
    fn number(&self) -> u32;
    /// Where its journal is.
    fn folder(&self) -> &Path;
    fn is_closed(&self) -> bool;
    fn code(&self) -> &str;
    fn viewer(&self, secret: &str) -> Option<Viewer>;
    fn is_listed(&self, guest: GuestId) -> bool;
    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey>;
    fn view(&self, key: ViewKey) -> Option<View>;
    /// The results that other screens are still leading up to, as a view.
    fn fresh_results(&self, watcher: &Watcher) -> Option<View>;
    fn door(&self, code: String) -> Door;
    fn tonight(&self) -> Reply<Tonight>;
    /// For each name, the removed guest whom it would list again, or those whom it could mean.
    fn comebacks(&self, names: &[Name]) -> Vec<Option<Claim>>;
    /// `scanned` is the code as its QR code bears it.
    fn describe(&self, site: &Site, scanned: &str) -> NightView;
    fn admission(&self) -> Admission;

    fn act(&mut self, viewer: Viewer, request: &str, action: Action) -> Reply<Vec<ViewKey>>;
    fn join(&mut self, applicant: Applicant, questions: &mut Questions) -> Reply<Vec<ViewKey>>;
    /// Gives a removed guest's place to the phone that asks.
    fn bring_back(&mut self, asked: &Comeback, undo_refund: bool) -> Reply<()>;
    fn set_admission(&mut self, admission: Admission) -> Reply<()>;
    /// Keeps names that the host changed or cleared in a list, so that a newer one skips them.
    fn pass_over(&mut self, names: Vec<Name>) -> Reply<()>;
    /// Keeps the address that guests are shown, and notices if it is not the one that they had.
    fn note_address(&mut self, address: &str) -> Reply<()>;
    fn returning(&mut self) -> &mut Returning;
    fn returning_view(&self) -> ReturningView;
    /// Notes whether any display is open.
    fn note_display(&mut self, is_open: bool);
    fn change_code(&mut self) -> Reply<()>;
    fn phone_connected(&mut self, guest: GuestId, source: Source) -> Vec<ViewKey>;
    /// The key of a guest, a dealer or the cashier. Unless it may `keep` the one that they have,
    /// it makes a new one, which puts that out of use.
    fn key_for(&mut self, holder: Viewer, keep: bool) -> Reply<String>;

    /// The views that have yet to catch up with what has happened.
    fn take_lagging(&mut self) -> BTreeSet<ViewKey>;

    fn next_timer(&self) -> Option<Instant>;
    /// Carries out the timers whose time has come.
    fn fire_timers(&mut self, now: Instant) -> Vec<ViewKey>;
    /// Gives every timer its whole time again.
    fn restart_timers(&mut self, now: Instant);

    /// Puts every change since the last commit on disk. After an error, none of them happened.
    fn commit(&mut self) -> Reply<()>;
    /// Why the night cannot go on, if it cannot.
    fn fault(&self) -> Option<String>;
}
