//! One Bunco club as a file, for next month's host. It is a backup that holds nothing else.

use std::path::Path;

use anyhow::Result;

use crate::app::night::key;
use crate::app::records::clubs::{check_club, parties_of};
use crate::app::records::spellings::Spellings;
use crate::app::store::{Scratch, Store};

/// Returns how many parties the file holds.
pub(crate) fn save_club(store: &Store, club: &str, file: &Path) -> Result<usize> {
    check_club(store, club)?;
    let parties = parties_of(store, Some(club))?;
    // An open party takes its keys along, or it could never be audited. They are spent, as the
    // party gets a fresh one wherever it is next opened. The lock shows that none is still in use.
    let open = parties.iter().filter(|party| !party.closed);
    let _locks = open.map(|party| store.lock(party.number)).collect::<Result<Vec<_>, _>>()?;

    let scratch = Scratch::new(store.folder())?;
    let copy = Store::open_to_write(&scratch.path("club"))?;
    copy.write(|writing| {
        for (number, party) in (1..).zip(&parties) {
            writing.copy_night(store, party, number)?;
            for (holder, key) in store.secrets(party.number)? {
                if !party.closed && key::is_holder(&holder) {
                    writing.keep_secret(number, &holder, &key)?;
                }
            }
        }
        writing.mark_as_sent_club(club)?;
        Spellings::of(store, Some(club))?.keep(writing)
    })?;
    copy.back_up(file)?;
    Ok(parties.len())
}
