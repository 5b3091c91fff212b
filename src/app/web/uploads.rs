//! The host's files, read as the console reads them and handed back to the set-up form.

use serde::Serialize;
use serde_json::json;

use super::problem::{Problem, Reply};
use crate::app::import::{self, Catalog, Loaded, UserFile};

pub(super) fn read(kind: &str, bytes: &[u8], catalog: &Catalog) -> Reply {
    let file = UserFile::new(&format!("The list of {kind}"), bytes);
    match kind {
        "games" => as_reply(import::games(&file, catalog)?),
        "guests" => as_reply(import::guests(&file)?),
        "players" => as_reply(import::players(&file)?),
        _ => Err(Problem::not_found()),
    }
}

fn as_reply(Loaded { value, notices }: Loaded<impl Serialize>) -> Reply {
    Ok(json!({"value": value, "notices": notices}))
}
