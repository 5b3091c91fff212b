//! Every route but the door's, a club's, the simulator's and those for files of nights. These only read requests and write replies.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, RawQuery};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::events::events;
use super::guard::{Json, guard, read_bytes};
use super::shared::{App, Host, Shared, aside, done};
use super::{assets, club_routes, door_routes, file_routes, system_routes, uploads};
use crate::Name;
use crate::app::records;
use crate::app::web::games::{Action, again, casino};
use crate::app::web::laptop::{PublicUrl, Wifi};
use crate::app::web::limits::UPLOAD_BYTES;
use crate::app::web::lobby::{Caller, Owner, Start};
use crate::app::web::problem::{Problem, Reply, json_response};
use crate::engine::Kind;

pub(crate) fn router(shared: Shared) -> Router {
    Router::new()
        .route("/", get(async || assets::page("guest")))
        .route("/host", get(async || assets::page("host")))
        .route("/dealer", get(async || assets::page("dealer")))
        .route("/cashier", get(async || assets::page("cashier")))
        .route("/display", get(async || assets::page("display")))
        .route("/assets/{*path}", get(async |Path(path): Path<String>| assets::file(&path)))
        .route("/api/events", get(events))
        .merge(door_routes::routes())
        .merge(club_routes::routes())
        .merge(file_routes::routes())
        .merge(system_routes::routes())
        .route("/api/act", post(act))
        .route("/api/host/start", post(start))
        .route("/api/host/rehearse", post(rehearse))
        .route("/api/host/resume", post(resume))
        .route("/api/host/again", post(earlier_night))
        .route("/api/host/put-away", post(put_away))
        .route("/api/host/link", post(link))
        .route("/api/host/address", post(address))
        .route("/api/host/public-url", post(public_url))
        .route("/api/host/wifi", post(wifi))
        .route("/api/host/summary", post(summary))
        .route("/api/host/plan", post(plan))
        .route("/api/host/read/{kind}", post(read))
        .route("/api/host/pass-over", post(pass_over))
        .route("/api/host/comebacks", post(comebacks))
        .route("/api/host/records/{kind}", get(download))
        .fallback(async || Problem::not_found())
        .layer(axum::middleware::from_fn_with_state(Arc::clone(&shared.site), guard))
        .with_state(Arc::new(shared))
}

/// A request's id, by which a retry is known.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct RequestId(String);

impl TryFrom<String> for RequestId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let fits = (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic());
        fits.then_some(Self(id)).ok_or("an id is 1 to 64 visible ASCII characters")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Act {
    id: RequestId,
    night: u32,
    action: Action,
}

async fn act(app: App, caller: Caller, Json(asked): Json<Act>) -> Reply<Response> {
    let Act { id, night, action } = asked;
    app.owner
        .ask(caller, move |owner, viewer| owner.act(viewer, night, &id.0, action))
        .await
        .map(done)
}

#[derive(Deserialize)]
struct StartOnce {
    id: RequestId,
    #[serde(flatten)]
    start: Start,
}

async fn start(host: Host, Json(asked): Json<StartOnce, UPLOAD_BYTES>) -> Reply<Response> {
    let StartOnce { id, start } = asked;
    let open = move |owner: &mut Owner| owner.open_night(|lobby| lobby.start(&id.0, start));
    Ok(json_response(&host.ask(open).await?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rehearse {
    id: RequestId,
    kind: Kind,
}

async fn rehearse(host: Host, Json(Rehearse { id, kind }): Json<Rehearse>) -> Reply<Response> {
    let open = move |owner: &mut Owner| owner.open_night(|lobby| lobby.rehearse(&id.0, kind));
    Ok(json_response(&host.ask(open).await?))
}

async fn earlier_night(host: Host, Json(Resume { night }): Json<Resume>) -> Reply<Response> {
    Ok(json_response(&aside(move || again::earlier_night(&host.app.folder, night)).await?))
}

#[derive(Deserialize)]
struct Resume {
    night: u32,
}

async fn resume(host: Host, Json(Resume { night }): Json<Resume>) -> Reply<Response> {
    let open = move |owner: &mut Owner| owner.open_night(|lobby| lobby.resume(night));
    Ok(json_response(&host.ask(open).await?))
}

async fn put_away(host: Host) -> Reply<Response> {
    host.ask(|owner| owner.change_night(|lobby| lobby.put_away())).await.map(done)
}

#[derive(Deserialize)]
struct Link {
    holder: String,
    #[serde(default)]
    keep: bool,
}

async fn link(host: Host, Json(Link { holder, keep }): Json<Link>) -> Reply<Response> {
    let holder = holder.parse().map_err(Problem::malformed)?;
    Ok(json_response(&host.ask(move |owner| owner.link(holder, keep)).await?))
}

#[derive(Deserialize)]
struct Address {
    address: String,
}

async fn address(host: Host, Json(Address { address }): Json<Address>) -> Reply<Response> {
    host.ask(move |owner| owner.choose_address(&address)).await.map(done)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetPublicUrl {
    url: Option<PublicUrl>,
}

async fn public_url(host: Host, Json(asked): Json<SetPublicUrl>) -> Reply<Response> {
    host.ask(|owner| owner.set_public_url(asked.url)).await.map(done)
}

async fn wifi(host: Host, Json(asked): Json<SetWifi>) -> Reply<Response> {
    host.adjust(|lobby| lobby.set_wifi(asked.wifi)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetWifi {
    wifi: Option<Wifi>,
}

async fn plan(host: Host, Json(expected): Json<casino::Expected>) -> Reply<Response> {
    Ok(json_response(&casino::propose(&host.app.catalog, &expected)?))
}

async fn read(
    host: Host,
    Path(kind): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Reply<Response> {
    let bytes = read_bytes(body, UPLOAD_BYTES).await?;
    let query = query.unwrap_or_default();
    match kind.as_str() {
        "guests" => aside(move || uploads::read_guests(&bytes, &query, None)).await,
        "newcomers" => {
            let tonight = host.ask(|owner| owner.tonight()).await?;
            aside(move || uploads::read_guests(&bytes, &query, Some(&tonight))).await
        }
        _ => aside(move || uploads::read(&kind, &bytes, &host.app.catalog)).await,
    }
}

#[derive(Deserialize)]
struct Names {
    names: Vec<Name>,
}

async fn pass_over(host: Host, Json(asked): Json<Names, UPLOAD_BYTES>) -> Reply<Response> {
    host.adjust(|lobby| lobby.night_mut()?.pass_over(asked.names)).await
}

async fn comebacks(host: Host, Json(asked): Json<Names, UPLOAD_BYTES>) -> Reply<Response> {
    Ok(json_response(&host.ask(move |owner| owner.comebacks(&asked.names)).await?))
}

async fn summary(host: Host) -> Reply<Response> {
    let (folder, number) = host.ask(|owner| owner.night_place()).await?;
    aside(move || {
        let (store, night) = records::choose(&folder, Some(number))?;
        Ok(json_response(&records::summary(&store, &night)?))
    })
    .await
}

async fn download(host: Host, Path(kind): Path<String>) -> Reply<Response> {
    let (folder, number) = host.ask(|owner| owner.night_place()).await?;
    aside(move || {
        let (store, night) = records::choose(&folder, Some(number))?;
        let (media, text) = match kind.as_str() {
            "report" => ("text/plain; charset=utf-8", records::report(&store, &night)?),
            "csv" => ("text/csv; charset=utf-8", records::csv(&store, &night)?),
            "xlsx" => {
                let media = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
                return Ok(([(header::CONTENT_TYPE, media)], records::workbook(&store, &night)?)
                    .into_response());
            }
            "guests" => {
                ("text/csv; charset=utf-8", records::for_excel(&records::guests(&store, &night)?))
            }
            "summary" => ("text/plain; charset=utf-8", records::summary(&store, &night)?.text()),
            _ => return Err(Problem::not_found()),
        };
        Ok((StatusCode::OK, [(header::CONTENT_TYPE, media)], text).into_response())
    })
    .await
}
