//! The host's files, read as the console reads them and handed back to the set-up form.

use std::num::NonZeroUsize;

use axum::response::Response;
use serde::Serialize;

use crate::app::import::{self, Catalog, Loaded, UserFile};
use crate::app::web::problem::{Problem, Reply, json_response};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileRead<Item> {
    value: Vec<Item>,
    notices: Vec<String>,
}

pub(crate) fn read(
    kind: &str,
    bytes: &[u8],
    column: Option<NonZeroUsize>,
    catalog: &Catalog,
) -> Reply<Response> {
    let file = UserFile::new(&format!("The list of {kind}"), bytes);
    match kind {
        "games" => Ok(as_reply(import::games(&file, catalog)?)),
        "guests" => Ok(json_response(&import::guests(&file, column)?)),
        "players" => Ok(as_reply(import::players(&file)?)),
        _ => Err(Problem::not_found()),
    }
}

fn as_reply(Loaded { value, notices }: Loaded<Vec<impl Serialize>>) -> Response {
    json_response(&FileRead { value, notices })
}
