//! Ctrl-C. Everything shown is already on disk, so there is no play to finish first.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::output::notify;
use super::store::Store;

const INTERRUPTED: u8 = 130;

static FOLDER_IN_PLAY: OnceLock<PathBuf> = OnceLock::new();
static HAS_TROUBLE: AtomicBool = AtomicBool::new(false);
static IS_EXITING: AtomicBool = AtomicBool::new(false);

pub(super) fn install() {
    let exit = || {
        IS_EXITING.store(true, Ordering::SeqCst);
        std::process::exit(acknowledge().into())
    };
    if let Err(why) = ctrlc::set_handler(exit) {
        notify(format!("Ctrl-C will stop Parlor without a message: {why}"));
    }
}

/// Ctrl-C also stops a program that pipes input to this one. That looks like a normal end of input,
/// so the main thread waits here and lets the handler exit with its own code.
pub(super) fn yield_to_handler() {
    while IS_EXITING.load(Ordering::SeqCst) {
        std::thread::park();
    }
}

/// Exiting skips the tidying that closing the database does, so Ctrl-C must do it for `folder`.
pub(super) fn tidy_up(folder: &Path) {
    FOLDER_IN_PLAY.get_or_init(|| folder.into());
}

/// Says whether the data folder holds something other than the night in play.
pub(super) fn note_trouble(has_trouble: bool) {
    HAS_TROUBLE.store(has_trouble, Ordering::SeqCst);
}

/// Returns the exit code.
pub(super) fn acknowledge() -> u8 {
    if HAS_TROUBLE.load(Ordering::SeqCst) {
        notify("\nInterrupted. The data folder lacks the night in play, so use its latest backup.");
        return INTERRUPTED;
    }
    if let Some(folder) = FOLDER_IN_PLAY.get()
        && let Ok(Some(store)) = Store::open_to_read(folder)
    {
        store.fold_in_log();
    }
    notify("\nInterrupted. Any night in play is saved, and can be resumed.");
    INTERRUPTED
}
