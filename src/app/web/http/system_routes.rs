//! The host's routes for testing a betting system. They touch no night.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::post;
use serde::Serialize;

use super::guard::{Json, read_bytes};
use super::shared::{Host, Shared, aside};
use super::uploads;
use crate::analysis::script::Halt;
use crate::analysis::simulator::SHIPPED;
use crate::analysis::simulator::strategy::about;
use crate::app::import::{self, UserFile};
use crate::app::web::games::casino::{ModelView, model_view};
use crate::app::web::limits::UPLOAD_BYTES;
use crate::app::web::problem::{Fault, Problem, Reply, json_response};
use crate::app::web::system_test::{MOST_SPINS, SystemQuestion};
use crate::engine::require;

const QUESTION_BYTES: usize = 1 << 20;
const LONGEST_TEST: Duration = Duration::from_secs(30);

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/host/systems", post(systems))
        .route("/api/host/test", post(test))
        .route("/api/host/spins/{model}/{column}", post(spins))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Systems {
    /// Each one's name, what it does, and its script.
    known: Vec<[&'static str; 3]>,
    models: BTreeMap<String, ModelView>,
    most_spins: u64,
}

async fn systems(host: Host) -> Response {
    json_response(&Systems {
        known: SHIPPED.iter().map(|&(name, script)| [name, about(script), script]).collect(),
        models: host.app.catalog.models().map(|it| (it.id().into(), model_view(it))).collect(),
        most_spins: MOST_SPINS,
    })
}

/// Stops the work once nobody is waiting for it, as when the page hangs up.
struct HaltOnDrop(Halt);

impl Drop for HaltOnDrop {
    fn drop(&mut self) {
        self.0.call();
    }
}

async fn test(host: Host, Json(asked): Json<SystemQuestion, QUESTION_BYTES>) -> Reply<Response> {
    let stay = asked.stay(&host.app.catalog)?;
    let _waiting = HaltOnDrop(stay.halt());
    // One test runs at a time, so however many are asked for, a night keeps a core.
    std::mem::replace(
        &mut *host.app.test.lock().unwrap_or_else(PoisonError::into_inner),
        stay.halt(),
    )
    .call();
    let answer = aside(move || Ok(json_response(&asked.answer(&stay))));
    let too_long =
        "that takes too long for this page; try fewer spins, or `parlor simulate roulette`";
    tokio::time::timeout(LONGEST_TEST, answer)
        .await
        .map_err(|_| Problem::new(Fault::TooLarge, too_long))?
}

/// A `column` of 0 leaves it to be found.
async fn spins(
    host: Host,
    Path((model, column)): Path<(String, usize)>,
    body: Body,
) -> Reply<Response> {
    let file = UserFile::new("The list of spins", read_bytes(body, UPLOAD_BYTES).await?);
    aside(move || {
        let model = host.app.catalog.find(&model).map_err(Problem::malformed)?;
        let loaded = import::history(&file, model, NonZeroUsize::new(column))?;
        let too_many =
            "this page takes 10,000 spins; `parlor simulate roulette --history` takes more";
        require(loaded.value.len() as u64 <= MOST_SPINS, Problem::new(Fault::BadFile, too_many))?;
        Ok(uploads::as_reply(loaded))
    })
    .await
}
