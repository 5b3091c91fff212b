//! The host's files, read as the console reads them and handed back to the set-up form.

use axum::response::Response;
use percent_encoding::percent_decode_str;
use serde::Serialize;

use crate::app::import::{self, Catalog, Choices, GuestList, Loaded, Tonight, UserFile};
use crate::app::web::problem::{Problem, Reply, json_response};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileRead<Item> {
    value: Vec<Item>,
    notices: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListRead {
    #[serde(flatten)]
    list: GuestList,
    /// A sheet's first rows, for the host to choose its columns by.
    sample: Vec<Vec<String>>,
}

/// `query` has the flags of `parlor guests`. With `tonight`, only newcomers are kept.
pub(crate) fn read_guests(bytes: &[u8], query: &str, tonight: Option<&Tonight>) -> Reply<Response> {
    let mut choices = Choices::default();
    for (flag, value) in query.split('&').filter_map(|it| it.split_once('=')) {
        choices
            .set(flag, &percent_decode_str(value).decode_utf8_lossy())
            .map_err(Problem::malformed)?;
    }
    let mut list = import::guests(&UserFile::new("The list of guests", bytes), &choices)?;
    tonight.into_iter().for_each(|it| list.keep_newcomers(it));
    Ok(json_response(&ListRead { sample: std::mem::take(&mut list.sample), list }))
}

pub(crate) fn read(kind: &str, bytes: &[u8], catalog: &Catalog) -> Reply<Response> {
    let file = UserFile::new(&format!("The list of {kind}"), bytes);
    match kind {
        "games" => Ok(as_reply(import::games(&file, catalog)?)),

        "players" => Ok(as_reply(import::players(&file)?)),
        _ => Err(Problem::not_found()),
    }
}

pub(super) fn as_reply(Loaded { value, notices }: Loaded<Vec<impl Serialize>>) -> Response {
    json_response(&FileRead { value, notices })
}
