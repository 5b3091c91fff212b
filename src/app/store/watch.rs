//! What a store that was opened to write last knew of its files.

use std::cell::Cell;
use std::time::SystemTime;

use super::log::Progress;

pub(super) type Identities = [Option<u64>; 2];
/// A file's identity and length, and when it was last written.
pub(super) type Stamp = Option<(u64, u64, SystemTime)>;

#[derive(Default)]
pub(super) struct Watch {
    /// Of the database and its log. A store that only reads has none, and watches nothing.
    pub(super) identities: Identities,
    /// Of the folder and the database, when all was last found to be well.
    pub(super) sound_stamps: Cell<Option<[Stamp; 2]>>,
    /// The last stamp that was seen, and whether the file was still ours then.
    pub(super) verdict: Cell<(Stamp, bool)>,
    /// As of this store's last commit.
    pub(super) progress: Cell<Progress>,
}
