//! What every route has to hand.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use serde_json::json;

use crate::app::import::Catalog;
use crate::app::web::access::Viewer::{self, Host};
use crate::app::web::laptop::Site;
use crate::app::web::lobby::{Caller, Handle, Owner};
use crate::app::web::problem::{Problem, Reply, json_response};
use crate::engine::require;

pub(crate) struct Shared {
    pub(crate) owner: Handle,
    pub(crate) site: Arc<Site>,
    pub(crate) catalog: Catalog,
    pub(crate) folder: PathBuf,
}

pub(crate) type App = State<Arc<Shared>>;

impl Shared {
    /// Runs `work` if the caller is `role`.
    pub(crate) async fn only_for<T: Send + 'static>(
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
    pub(crate) async fn check_host(&self, caller: &Caller) -> Reply<()> {
        self.only_for(Host, caller, |_| Ok(())).await
    }
}

pub(crate) fn done((): ()) -> Response {
    json_response(&json!({}))
}

/// Runs slow work where it holds up no other request.
pub(crate) async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::unavailable)?
}
