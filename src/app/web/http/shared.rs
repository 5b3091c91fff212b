//! What every route has to hand.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::Response;
use serde_json::json;

use crate::analysis::script::Halt;
use crate::app::import::Catalog;
use crate::app::web::access::Viewer;
use crate::app::web::laptop::Site;
use crate::app::web::lobby::{Caller, Handle, Lobby, Owner};
use crate::app::web::problem::{Problem, Reply, json_response};
use crate::engine::require;

pub(crate) struct Shared {
    pub(crate) owner: Handle,
    pub(crate) catalog: Catalog,
    pub(crate) folder: PathBuf,
    pub(crate) site: Arc<Site>,
    /// Stops the latest test of a betting system.
    pub(crate) test: Mutex<Halt>,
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
}

/// A route that takes this is refused to all but the host, before its body is read.
pub(crate) struct Host {
    pub(crate) app: Arc<Shared>,
    caller: Caller,
}

impl FromRequestParts<Arc<Shared>> for Host {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<Shared>) -> Reply<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let host = Self { app: Arc::clone(app), caller };
        host.ask(|_| Ok(())).await.and(Ok(host))
    }
}

impl Host {
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Owner) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        self.app.only_for(Viewer::Host, &self.caller, work).await
    }

    pub(crate) async fn adjust(
        &self,
        change: impl FnOnce(&mut Lobby) -> Reply<()> + Send + 'static,
    ) -> Reply<Response> {
        self.ask(|owner| owner.adjust(change)).await.map(done)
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
