//! The host's routes for whole nights: backing up, restoring, sending a club on, and deleting.
//!
//! Files pass through scratch space a piece at a time, so their size costs no memory.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::guard::Json;
use super::shared::{Host, Shared, aside};
use crate::app::output::notify;
use crate::app::safekeeping;
use crate::app::store::{Scratch, Store, StoreError};
use crate::app::web::limits::{PATIENCE, RESTORE_BYTES};
use crate::app::web::problem::{Fault, Problem, Reply, json_response};
use crate::engine::require;

const PIECE_BYTES: u64 = 256 << 10;
const PIECES_WAITING: usize = 4;
const FILE: &str = "nights.db";

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/host/backup", get(backup))
        .route("/api/host/club-file", post(club_file))
        .route("/api/host/restore", post(restore))
        .route("/api/host/delete", post(delete))
}

fn open_to_read(folder: &Path) -> Result<Store, StoreError> {
    Store::open_to_read(folder)?.ok_or(StoreError::Deleted)
}

/// Answers at once, and sends the file once `make` has written it. If that fails, the
/// reply is cut off, which no client takes for a whole file.
fn send_file(
    scratch: Scratch,
    make: impl FnOnce(PathBuf) -> Result<(), StoreError> + Send + 'static,
) -> Response {
    let (sender, mut pieces) = mpsc::channel(PIECES_WAITING);
    tokio::task::spawn_blocking(move || {
        let send = || -> anyhow::Result<()> {
            make(scratch.path(FILE))?;
            let mut file = File::open(scratch.path(FILE))?;
            loop {
                let mut piece = Vec::with_capacity(PIECE_BYTES as usize);
                let length = (&mut file).take(PIECE_BYTES).read_to_end(&mut piece)?;
                if length == 0 || sender.blocking_send(Ok(piece)).is_err() {
                    return Ok(());
                }
            }
        };
        if let Err(why) = send() {
            notify(format!("The backup failed: {why:#}"));
            drop(sender.blocking_send(Err(io::Error::other(why))));
        }
    });
    let stream = futures_util::stream::poll_fn(move |context| pieces.poll_recv(context));
    ([(header::CONTENT_TYPE, "application/vnd.sqlite3")], Body::from_stream(stream)).into_response()
}

async fn backup(host: Host) -> Reply<Response> {
    if let Some(made) = host.ask(|owner| owner.backup_if_lost(FILE)).await? {
        return Ok(send_file(made, |_| Ok(())));
    }
    let prepare = move || Ok((open_to_read(&host.app.folder)?, Scratch::new(&host.app.folder)?));
    let (store, scratch) = aside(prepare).await?;
    Ok(send_file(scratch, move |path| store.back_up(&path)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WantedClub {
    club: String,
}

async fn club_file(host: Host, Json(WantedClub { club }): Json<WantedClub>) -> Reply<Response> {
    host.ask(|owner| owner.check_folder()).await?;
    let save = move || {
        let scratch = Scratch::new(&host.app.folder)?;
        safekeeping::save_club(&open_to_read(&host.app.folder)?, &club, &scratch.path(FILE))?;
        Ok(scratch)
    };
    Ok(send_file(aside(save).await?, |_| Ok(())))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileOpened {
    /// A sentence for each thing that was done.
    done: Vec<String>,
}

async fn restore(host: Host, body: Body) -> Reply<Response> {
    host.ask(|owner| owner.check_between_nights()).await?;
    let folder = host.app.folder.clone();
    let restored = aside(move || {
        let scratch = Scratch::new(&folder)?;
        receive(body, &scratch.path(FILE))?;
        Ok(safekeeping::restore(&folder, &scratch.path(FILE))?)
    });
    let done = restored.await?.lines();
    host.adjust(|_| Ok(())).await?;
    Ok(json_response(&FileOpened { done }))
}

/// Writes a request's body to a file. It blocks, and so must be run aside.
fn receive(body: Body, path: &Path) -> Reply<()> {
    let limit = format!("the limit is {} GiB; use `parlor restore`", RESTORE_BYTES >> 30);
    let too_large = || Problem::new(Fault::TooLarge, &limit);
    let unsaved = |why| Problem::from(StoreError::Copy(path.into(), why));
    require(body.size_hint().lower() <= RESTORE_BYTES, too_large())?;
    let (runtime, mut pieces) = (tokio::runtime::Handle::current(), body.into_data_stream());
    let (mut file, mut length) = (File::create(path).map_err(unsaved)?, 0);
    loop {
        let piece = match runtime.block_on(tokio::time::timeout(PATIENCE, pieces.next())) {
            Ok(Some(Ok(piece))) => piece,
            Ok(None) => return Ok(()),
            _ => {
                return Err(Problem::new(Fault::TooSlow, "the file did not all arrive; try again"));
            }
        };
        length += piece.len() as u64;
        require(length <= RESTORE_BYTES, too_large())?;
        file.write_all(&piece).map_err(unsaved)?;
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unwanted {
    night: u32,
}

async fn delete(host: Host, Json(Unwanted { night }): Json<Unwanted>) -> Reply<Response> {
    host.ask(|owner| owner.check_between_nights()).await?;
    let folder = host.app.folder.clone();
    aside(move || Ok(safekeeping::delete(&Store::open_to_write(&folder)?, night)?)).await?;
    host.adjust(|_| Ok(())).await
}
