//! `parlor backup`, `restore`, `delete` and `rescue`.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::output::{print, wrapped};
use crate::app::store::{self, PutAside, Rescued, Store};
use crate::app::{console, records, safekeeping};
use crate::words::counted;

pub(crate) fn backup(folder: &Path, file: &Path, club: Option<&str>) -> Result<()> {
    ensure!(!file.exists(), "{} is already there; name a new file", file.display());
    let store = Store::open_to_read(folder)?;
    let store =
        store.with_context(|| format!("there are no nights in {} yet", folder.display()))?;
    let saved = match club {
        Some(club) => {
            format!("the club's {}", counted(safekeeping::save_club(&store, club, file)?, "night"))
        }
        None => store.back_up(file).map(|()| "every night".to_owned())?,
    };
    Ok(print(&format!(
        "Saved {saved} to {}\nTo use it, run `parlor restore`, or choose Open a file in the browser.\n",
        file.display()
    ))?)
}

pub(crate) fn restore(folder: &Path, file: &Path) -> Result<()> {
    // This comes first, since Windows says of a folder only that it cannot be opened.
    let is_other = file.exists() && !file.is_file();
    ensure!(!is_other, "{} is not a file; name the backup itself", file.display());
    File::open(file).with_context(|| format!("cannot open {}", file.display()))?;
    let lines = safekeeping::restore(folder, file)?.lines();
    Ok(print(&lines.iter().map(|line| wrapped(line) + "\n").collect::<String>())?)
}

pub(crate) fn delete(folder: &Path, number: u32, is_sure: bool) -> Result<()> {
    let (store, night) = records::choose(folder, Some(number))?;
    let put_aside = PutAside::in_folder(folder);
    if !is_sure {
        let summary = records::summary_line(&store, &night).unwrap_or("damaged".into());
        let description = records::description(&store, &night, &summary)?;
        let question = safekeeping::deletion_question(&night, &put_aside);
        let warning = format!("Night {number}: {description}");
        print(&format!("{}\n{}\n", wrapped(&warning), wrapped(&question)))?;
        let answer = console::ask_to_be_sure("Delete it?")?;
        if !answer
            .context("nothing was deleted, as there was no answer; a script can give --yes")?
        {
            return Ok(print("Nothing was deleted.\n")?);
        }
    }
    drop(store);
    safekeeping::delete(&Store::open_to_write(folder)?, number)?;
    let others = put_aside.names_since(night.started()).map(|names| format!(", with {names}"));
    Ok(print(&format!("Night {number} is deleted{}.\n", others.unwrap_or_default()))?)
}

pub(crate) fn rescue(folder: &Path) -> Result<()> {
    let Some((damaged, nights)) = store::rescue(folder)? else {
        return Ok(print("parlor.db is sound, so nothing was changed.\n")?);
    };
    let whole = nights.iter().filter(|night| night.had == Some(night.kept)).count();
    let mut text = format!("The damaged file is kept, untouched, as {}\n", damaged.display());
    text += &format!("The new parlor.db has {}.\n", counted(whole, "whole night"));
    for loss in nights.iter().filter_map(loss) {
        text += &(wrapped(&loss) + "\n");
    }
    let store = Store::open_to_write(folder)?;
    records::fill_in_summaries(&store)?;
    for night in store.nights()?.iter().filter(|night| records::has_lost_key(&store, night)) {
        let number = night.number;
        text += &format!("Night {number} has lost its key, so its draws cannot be checked.\n");
    }
    text += "If a link has stopped working, `parlor serve` and the host's page give new ones.\n";
    Ok(print(&text)?)
}

fn loss(&Rescued { number, kept, had, closed, .. }: &Rescued) -> Option<String> {
    let state = if closed { "closed" } else { "open" };
    Some(match had {
        _ if kept == 0 => format!("Night {number} is lost, unless a backup has it."),
        Some(had) if had == kept => return None,
        Some(had) => format!(
            "Night {number} keeps entries 1 to {kept} of {had}, and is {state}. The rest are lost."
        ),
        None => format!(
            "Night {number} keeps entries 1 to {kept}, and is {state}. Its length and any seed are \
             lost, so its checksums are new."
        ),
    })
}
