//! The host's routes for a Bunco club: its season, its spellings, and how long a party will take.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use serde::{Deserialize, Serialize};

use super::guard::Json;
use super::shared::{Host, Shared, aside};
use crate::Name;
use crate::analysis::simulator::parties::{gathering, play_parties};
use crate::analysis::simulator::{Pace, Work};
use crate::app::records;
use crate::app::records::season::{Season, SeasonOf, season};
use crate::app::records::spellings::Spellings;
use crate::app::web::problem::{Problem, Reply, json_response};
use crate::bunco::party::{FEWEST_GUESTS, HouseRules, MOST_GUESTS};
use crate::engine::require;

/// Enough for an estimate to the nearest five minutes, shared out among a party's guests.
const GUESTS_TO_SIMULATE: usize = 800;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route(
            "/api/host/season",
            post(async |host, of| read_season(host, of).await.map(|it| json_response(&it))),
        )
        .route("/api/host/season.csv", post(download_season))
        .route("/api/host/spelling", post(spelling))
        .route("/api/host/estimate", post(estimate))
}

async fn read_season(host: Host, Json(wanted): Json<SeasonOf>) -> Reply<Season> {
    require(!wanted.is_backwards(), Problem::malformed("the last day is before the first"))?;
    aside(move || Ok(season(&records::choose(&host.app.folder, None)?.0, &wanted)?)).await
}

async fn download_season(host: Host, of: Json<SeasonOf>) -> Reply<Response> {
    let text = records::for_excel(&read_season(host, of).await?.csv());
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], text).into_response())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Respelling {
    club: Option<String>,
    spelling: Name,
    person: Option<Name>,
}

async fn spelling(host: Host, Json(asked): Json<Respelling>) -> Reply<Response> {
    let Respelling { club, spelling, person } = asked;
    let change = move |store: &_| Spellings::change(store, club.as_deref(), spelling, person);
    host.adjust(|lobby| Ok(change(&lobby.store)?)).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct PartyPlan {
    guests: usize,
    sets: usize,
    rules: HouseRules,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Length {
    minutes: f64,
}

async fn estimate(_: Host, Json(asked): Json<PartyPlan>) -> Reply<Response> {
    let PartyPlan { guests, sets, rules } = asked;
    aside(move || {
        let guests = guests.clamp(FEWEST_GUESTS, MOST_GUESTS);
        let party = gathering(guests as u16, sets, rules).map_err(Problem::malformed)?;
        let trials = (GUESTS_TO_SIMULATE / guests) as u64;
        let work = Work { trials, seed: 0, threads: NonZeroUsize::MIN, progress: &|_| () };
        let outlook = play_parties(&party, work).map_err(Problem::malformed)?;
        Ok(json_response(&Length { minutes: Pace::USUAL.minutes(&party, &outlook) }))
    })
    .await
}
