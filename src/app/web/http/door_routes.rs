//! The routes by which phones and displays come in, and by which the host runs the door.

use std::sync::Arc;

use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;

use super::guard::Json;
use super::shared::{App, Host, Shared, done};
use crate::Name;
use crate::app::web::access::Viewer::Display;
use crate::app::web::door::{Admission, Applicant, Entrance};
use crate::app::web::lobby::{Caller, Lobby};
use crate::app::web::problem::{Problem, Reply, json_response};
use crate::engine::GuestId;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/door", get(door))
        .route("/api/join", post(join))
        .route("/api/withdraw", post(withdraw))
        .route("/api/pair", post(pair))
        .route("/api/host/door", post(set_admission))
        .route("/api/host/answer", post(answer))
        .route("/api/host/let-back-in", post(let_back_in))
        .route("/api/host/code", post(change_code))
        .route("/api/host/unpair", post(unpair))
}

async fn door(app: App, caller: Caller) -> Reply<Response> {
    Ok(json_response(&app.only_for(Display, &caller, |owner| owner.door()).await?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Join {
    key: String,
    name: Option<Name>,
    guest: Option<GuestId>,
    #[serde(default)]
    returning: bool,
    own_name: Option<Name>,
}

async fn join(app: App, caller: Caller, Json(asked): Json<Join>) -> Reply<Response> {
    let Join { key, name, guest, returning, own_name } = asked;
    let entrance = guest.map(Entrance::Listed).or(name.map(Entrance::Named));
    let entrance = entrance.ok_or(Problem::malformed("give a name, or a guest's number"))?;
    let applicant =
        Applicant { key, source: caller.source, entrance, is_returning: returning, own_name };
    app.only_for(Display, &caller, move |owner| owner.join(applicant)).await.map(done)
}

#[derive(Deserialize)]
struct Keyed {
    key: String,
}

async fn pair(app: App, caller: Caller, Json(Keyed { key }): Json<Keyed>) -> Reply<Response> {
    let source = caller.source;
    app.only_for(Display, &caller, move |owner| owner.pair(&key, source)).await.map(done)
}

async fn withdraw(app: App, caller: Caller, Json(Keyed { key }): Json<Keyed>) -> Reply<Response> {
    app.only_for(Display, &caller, move |owner| owner.withdraw(&key)).await.map(done)
}

#[derive(Deserialize)]
struct SetAdmission {
    door: Admission,
}

async fn set_admission(
    host: Host,
    Json(SetAdmission { door }): Json<SetAdmission>,
) -> Reply<Response> {
    host.adjust(move |lobby| lobby.night_mut()?.set_admission(door)).await
}

#[derive(Deserialize)]
struct Answer {
    question: u64,
    yes: bool,
    undo_refund: Option<bool>,
}

async fn answer(host: Host, Json(asked): Json<Answer>) -> Reply<Response> {
    let Answer { question, yes, undo_refund } = asked;
    host.adjust(move |lobby| lobby.answer(question, yes, undo_refund)).await
}

async fn let_back_in(host: Host) -> Reply<Response> {
    host.adjust(|lobby| lobby.night_mut().map(|night| night.returning().open())).await
}

async fn change_code(host: Host) -> Reply<Response> {
    host.adjust(Lobby::change_code).await
}

async fn unpair(host: Host) -> Reply<Response> {
    host.adjust(Lobby::unpair_all).await
}
