//! Ctrl-C, a closed window and a request to stop. Everything shown is already on disk, so there is
//! no play to finish first.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use futures_util::future::{BoxFuture, FutureExt, select_all};

use super::output::notify;
use super::store::Store;

/// Exit codes, as a shell gives them for each signal.
const HUNG_UP: u8 = 129;
pub(super) const INTERRUPTED: u8 = 130;
const TERMINATED: u8 = 143;

static FOLDER_IN_PLAY: OnceLock<PathBuf> = OnceLock::new();
static TO_DISCARD: Mutex<Option<PathBuf>> = Mutex::new(None);
static HAS_TROUBLE: AtomicBool = AtomicBool::new(false);
static IS_EXITING: AtomicBool = AtomicBool::new(false);

/// Waits for one kind of signal, and gives its exit code.
type Signal = BoxFuture<'static, u8>;

macro_rules! exits_with {
    ($code:expr, $listener:expr) => {{
        let mut listener = $listener?;
        async move { listener.recv().map(|_| $code).await }.boxed()
    }};
}

#[cfg(unix)]
fn signals(is_server: bool) -> io::Result<Vec<Signal>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut signals = vec![
        exits_with!(INTERRUPTED, signal(SignalKind::interrupt())),
        exits_with!(TERMINATED, signal(SignalKind::terminate())),
    ];
    if !(is_server && is_under_nohup()) {
        signals.push(exits_with!(HUNG_UP, signal(SignalKind::hangup())));
    }
    Ok(signals)
}

/// Safe Rust cannot ask whether a signal is ignored, but a child inherits that, and so survives it.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

/// Windows ends the process as soon as the handler of a closed window returns. Tokio's never does,
/// which leaves a few seconds to tidy up.
#[cfg(windows)]
fn signals(_: bool) -> io::Result<Vec<Signal>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    Ok(vec![
        exits_with!(INTERRUPTED, ctrl_c()),
        exits_with!(INTERRUPTED, ctrl_break()),
        exits_with!(HUNG_UP, ctrl_close()),
        exits_with!(TERMINATED, ctrl_shutdown()),
    ])
}

pub(super) fn install(is_server: bool) {
    let listen = || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let signals = runtime.block_on(async { signals(is_server) })?;
        std::thread::Builder::new().spawn(move || {
            let (code, ..) = runtime.block_on(select_all(signals));
            IS_EXITING.store(true, Ordering::SeqCst);
            acknowledge();
            std::process::exit(code.into())
        })
    };
    if let Err(why) = listen() {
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

/// Exiting skips the tidying that closing the database does, so a signal must do it for `folder`.
pub(super) fn tidy_up(folder: &Path) {
    FOLDER_IN_PLAY.get_or_init(|| folder.into());
}

/// Exiting would leave this scratch folder behind, until the next start.
pub(super) fn discard_on_exit(folder: PathBuf) {
    if let Ok(mut noted) = TO_DISCARD.lock() {
        *noted = Some(folder);
    }
}

/// Says whether the data folder holds something other than the night in play.
pub(super) fn note_trouble(has_trouble: bool) {
    HAS_TROUBLE.store(has_trouble, Ordering::SeqCst);
}

/// Folds the log into the database, and says how things stand.
pub(super) fn acknowledge() {
    if let Some(folder) = TO_DISCARD.lock().ok().and_then(|mut it| it.take()) {
        drop(std::fs::remove_dir_all(folder));
    }
    if HAS_TROUBLE.load(Ordering::SeqCst) {
        return notify(
            "\nInterrupted. The data folder lacks the night in play, so use its latest backup.",
        );
    }
    if let Some(folder) = FOLDER_IN_PLAY.get()
        && let Ok(Some(store)) = Store::open_to_read(folder)
    {
        store.fold_in_log();
    }
    notify("\nInterrupted. Any night in play is saved, and can be resumed.");
}
