//! What to do with a night that was left open.

use std::rc::Rc;

use super::dialogue::Console;
use super::halt::Flow;
use crate::app::cli::NightOptions;
use crate::app::night::Hosted;
use crate::app::records::{self, Recorded};
use crate::app::store::{NightRow, Store};
use crate::app::system::data_folder;
use crate::engine::{Kind, Night};
use crate::legacy;
use crate::words::listed;

pub(super) enum Earlier<N: Night> {
    Resume(Hosted<N>),
    /// A new night is wanted. Any that is open must be closed first.
    Replace(Option<Hosted<N>>),
}

/// A night of `--solo` and a casino night never close each other.
pub(super) fn latest_open(store: &Store, kind: Kind, is_solo: bool) -> Flow<Option<NightRow>> {
    for night in store.open_nights(kind)? {
        let version = store.opening_field(night.number, "rules_version")?;
        let was_solo = legacy::was_solo(version, store.title(night.number)?.as_deref());
        if store.opening_field(night.number, "$.setup.solo")?.unwrap_or(was_solo) == is_solo {
            return Ok(Some(night));
        }
    }
    Ok(None)
}

pub(super) fn offer<N: Recorded>(
    console: &mut Console,
    store: &Rc<Store>,
    options: &NightOptions,
) -> Flow<Earlier<N>> {
    let Some(row) = latest_open(store, N::KIND, false)? else { return Ok(Earlier::Replace(None)) };
    let hosted = Hosted::<N>::resume(store, row.number)?;
    if hosted.night().is_closed() {
        return Ok(Earlier::Replace(None));
    }
    if !options.new {
        let (started, summary) = (records::started(&row), hosted.night().summary());
        console.say(format!("Night {}, from {started}, is still open ({summary}).", row.number))?;
        if console.confirm("Resume it? If not, it will be closed")? {
            return Ok(Earlier::Resume(hosted));
        }
    }
    Ok(Earlier::Replace(Some(hosted)))
}

/// Says which flags a resumed night goes without. Each comes with whether it asks for a change.
pub(super) fn note_ignored<N: Recorded>(
    console: &Console,
    hosted: &Hosted<N>,
    options: &NightOptions,
    flags: &[(&str, bool)],
) -> Flow {
    let seed = ("--seed", options.seed.is_some() && options.seed != hosted.seed());
    let ignored = flags.iter().chain([&seed]).filter(|(_, differs)| *differs);
    match listed(ignored.map(|(flag, _)| flag)).as_str() {
        "" => Ok(()),
        flags => console.warn(format!(
            "A resumed night keeps its own set-up, so it ignores {flags}. \
             Use --new to start another."
        )),
    }
}

/// How to run a command on this store's nights.
pub(super) fn command_for(store: &Store, words: &str) -> String {
    let is_usual = data_folder(None).is_ok_and(|it| it == store.folder());
    format!("`parlor {words}`{}", if is_usual { "" } else { " with the same --data-dir" })
}

pub(super) fn parting<N: Recorded>(hosted: &Hosted<N>) -> String {
    let command = command_for(hosted.store(), N::KIND.name());
    format!("Night {} is saved. Run {command} to resume it.", hosted.number())
}
