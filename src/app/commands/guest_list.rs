//! `parlor guests`.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;

use crate::app::import::{self, GuestList, UserFile};
use crate::app::output::{self, notify};
use crate::words::{counted, quoted};

pub(crate) fn show(path: &Path, column: Option<NonZeroUsize>, as_json: bool) -> Result<()> {
    let list = import::guests(&UserFile::read(path)?, column)?;
    list.notices.iter().filter(|_| !as_json).for_each(notify);
    output::show(as_json, &list, || readable(&list))
}

fn readable(list: &GuestList) -> String {
    let mut text = format!("{}\n", counted(list.guests.len(), "guest"));
    for guest in &list.guests {
        let ticket = guest.ticket.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
        text += &format!("  {}{ticket}\n", guest.name);
    }
    if !list.left_out.is_empty() {
        text += "Left out\n";
    }
    for it in &list.left_out {
        text += &format!("  line {}: {}: {}\n", it.line, quoted(&it.text), it.why);
    }
    text
}
