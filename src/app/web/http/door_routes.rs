//! The routes by which phones and displays come in, and by which the host runs the door.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;

use super::guard::read_json;
use super::shared::{App, Shared, done};
use crate::Name;
use crate::app::web::access::Viewer::{self, Display, Host};
use crate::app::web::door::{Admission, Applicant, Entrance};
use crate::app::web::limits::BODY_BYTES;
use crate::app::web::lobby::{Caller, Lobby};
use crate::app::web::problem::{Problem, Reply, json_response};
use crate::engine::GuestId;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/door", get(door))
        .route("/api/join", post(join))
        .route("/api/pair", post(pair))
        .route("/api/host/door", post(set_admission))
        .route("/api/host/answer", post(answer))
        .route("/api/host/let-back-in", post(let_back_in))
        .route("/api/host/code", post(change_code))
        .route("/api/host/unpair", post(unpair))
}

async fn adjust(
    app: App,
    role: Viewer,
    caller: Caller,
    change: impl FnOnce(&mut Lobby) -> Reply<()> + Send + 'static,
) -> Reply<Response> {
    app.only_for(role, &caller, |owner| owner.adjust(change)).await.map(done)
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

async fn join(app: App, caller: Caller, body: Body) -> Reply<Response> {
    let Join { key, name, guest, returning, own_name } = read_json(body, BODY_BYTES).await?;
    let entrance = guest.map(Entrance::Listed).or(name.map(Entrance::Named));
    let entrance = entrance.ok_or(Problem::malformed("give a name, or a guest's number"))?;
    let applicant =
        Applicant { key, address: caller.address, entrance, is_returning: returning, own_name };
    app.only_for(Display, &caller, move |owner| owner.join(applicant)).await.map(done)
}

#[derive(Deserialize)]
struct Pair {
    key: String,
}

async fn pair(app: App, caller: Caller, body: Body) -> Reply<Response> {
    let Pair { key } = read_json(body, BODY_BYTES).await?;
    app.only_for(Display, &caller, move |owner| owner.pair(&key)).await.map(done)
}

#[derive(Deserialize)]
struct SetAdmission {
    door: Admission,
}

async fn set_admission(app: App, caller: Caller, body: Body) -> Reply<Response> {
    let SetAdmission { door } = read_json(body, BODY_BYTES).await?;
    adjust(app, Host, caller, move |lobby| lobby.night_mut()?.set_admission(door)).await
}

#[derive(Deserialize)]
struct Answer {
    question: u64,
    yes: bool,
}

async fn answer(app: App, caller: Caller, body: Body) -> Reply<Response> {
    let Answer { question, yes } = read_json(body, BODY_BYTES).await?;
    let answer = move |lobby: &mut Lobby| {
        lobby.questions.answer(question, yes);
        Ok(())
    };
    adjust(app, Host, caller, answer).await
}

async fn let_back_in(app: App, caller: Caller) -> Reply<Response> {
    adjust(app, Host, caller, |lobby| lobby.night_mut().map(|night| night.returning().open())).await
}

async fn change_code(app: App, caller: Caller) -> Reply<Response> {
    adjust(app, Host, caller, Lobby::change_code).await
}

async fn unpair(app: App, caller: Caller) -> Reply<Response> {
    adjust(app, Host, caller, Lobby::unpair_all).await
}
