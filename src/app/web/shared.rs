//! What every route has to hand.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use serde_json::json;

use super::access::Viewer::{self, Host};
use super::address::Site;
use super::owner::{Caller, Handle, Owner};
use super::problem::{Problem, Reply, json_response};
use crate::app::import::Catalog;
use crate::engine::require;

pub(super) struct Shared {
    pub(super) owner: Handle,
    pub(super) site: Arc<Site>,
    pub(super) catalog: Catalog,
    pub(super) folder: PathBuf,
}

pub(super) type App = State<Arc<Shared>>;

impl Shared {
    /// Runs `work` if the caller is `role`.
    pub(super) async fn only_for<T: Send + 'static>(
        &self,
        role: Viewer,
        caller: &Caller,
        work: impl FnOnce(&mut Owner) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let guarded = move |owner: &mut Owner, viewer| {
            require(viewer == role, Problem::forbidden()).and_then(|()| work(owner))
        };
        self.owner.ask(caller.clone(), guarded).await
    }

    /// Comes before reading a body, which for the host may be large.
    pub(super) async fn check_host(&self, caller: &Caller) -> Reply<()> {
        self.only_for(Host, caller, |_| Ok(())).await
    }
}

pub(super) fn done((): ()) -> Response {
    json_response(&json!({}))
}

/// Runs slow work where it holds up no other request.
pub(super) async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::unavailable)?
}
