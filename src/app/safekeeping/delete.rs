//! Deleting a night, and with it the names that only it held.

use std::collections::HashSet;

use anyhow::{Context, Result};

use crate::app::night::replay::replay;
use crate::app::records::clubs::{club_of, parties_of};
use crate::app::records::spellings::Spellings;
use crate::app::store::{NightRow, PutAside, Store};
use crate::bunco::party::Party;
use crate::engine::Kind;
use crate::name::likeness;

/// Says all that deleting `night` will do.
pub(crate) fn deletion_question(night: &NightRow, put_aside: &PutAside) -> String {
    let others = put_aside.names_since(night.started()).map_or(String::new(), |names| {
        format!(
            " It may also be in {names}, which Parlor put aside earlier. That goes too, with \
             anything of other nights that only it holds."
        )
    });
    let state = if night.closed { "" } else { ", which is still open," };
    let season =
        if night.kind() == Kind::Party && night.closed { ", and it leaves the season" } else { "" };
    format!(
        "Delete night {}{state} for good? Its names and results go{season}.{others} \
         Only a backup could bring it back.",
        night.number
    )
}

pub(crate) fn delete(store: &Store, number: u32) -> Result<()> {
    let night = store.night(number)?;
    let _lock = store.lock(number)?;
    let spellings = (night.kind() == Kind::Party).then(|| spellings_without(store, number));
    let spellings = spellings.transpose()?;
    store.write(|writing| {
        spellings.iter().try_for_each(|spellings| spellings.keep(writing))?;
        Ok(writing.delete_night(&night)?)
    })?;
    store.wipe_deleted().with_context(|| {
        format!(
            "night {number} is deleted, but traces of it stay in the data folder until Parlor is \
             next started"
        )
    })
}

/// The spellings of a party's club, less those with a name that none of its other parties has.
fn spellings_without(store: &Store, party: u32) -> Result<Spellings> {
    let club = club_of(store, party)?;
    let mut spellings = Spellings::of(store, club.as_deref())?;
    if spellings.is_empty() {
        return Ok(spellings);
    }
    let mut names = HashSet::new();
    for other in parties_of(store, club.as_deref())?.iter().filter(|it| it.number != party) {
        // A damaged party must not stop another from being deleted.
        let Ok(other) = replay::<Party>(store, other.number, &mut ()) else { continue };
        names.extend(other.night.roster.all().iter().map(|guest| likeness(&guest.shown_name())));
    }
    spellings.retain(|name| names.contains(&likeness(name)));
    Ok(spellings)
}
