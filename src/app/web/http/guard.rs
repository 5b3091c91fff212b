//! What every request must pass, and what every response carries.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use serde::de::DeserializeOwned;

use super::census::Connection;
use super::shared::Shared;
use crate::app::web::access::Source;
use crate::app::web::laptop::{Reach, Site};
use crate::app::web::limits;
use crate::app::web::lobby::Caller;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::require;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'";

/// For any response that does not set its own.
const HEADERS: [(&str, &str); 3] = [
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let host = text(request.headers(), header::HOST).unwrap_or_default();
    // A proxy may put the laptop's own address in `Host`, so the public origin goes with either.
    let own = site.is_own(host).then(|| format!("http://{host}"));
    let origins: Vec<_> = own.into_iter().chain(site.public().map(|it| it.to_string())).collect();
    let origin = request.headers().get(header::ORIGIN);
    let mut response = if !site.is_own(host) && !site.is_public(host) {
        unknown_host(request.headers())
    } else if origin.is_some_and(|origin| origins.iter().all(|it| it != origin)) {
        Problem::new(Fault::OtherSite, "requests from other sites are refused").into_response()
    } else {
        explained(next.run(request).await)
    };
    // Before 15.4, Safari does not count a page's own WebSocket as `'self'`.
    let sockets: Vec<_> = origins.iter().map(|it| it.replacen("http", "ws", 1)).collect();
    if let Ok(policy) = format!("{POLICY} {}", sockets.join(" ")).parse() {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn unknown_host(headers: &HeaderMap) -> Response {
    let reason = "this server does not answer to that name; scan the code again, or ask the host to \
        look at Connection check";
    let problem = Problem::new(Fault::UnknownHost, reason);
    if !text(headers, header::ACCEPT).is_some_and(|it| it.starts_with("text/html")) {
        return problem.into_response();
    }
    let head = r#"<!doctype html><meta name="viewport" content="width=device-width"><title>Parlor</title>"#;
    (StatusCode::FORBIDDEN, Html(format!("{head}<h2>{problem}</h2>"))).into_response()
}

/// The router's own refusals, such as of a wrong method, take the same form as ours.
fn explained(response: Response) -> Response {
    let is_ours = text(response.headers(), header::CONTENT_TYPE) == Some("application/json");
    match response.status() {
        status if status.is_client_error() && !is_ours => {
            let is_method = status == StatusCode::METHOD_NOT_ALLOWED;
            let fault = if is_method { Fault::WrongMethod } else { Fault::Malformed };
            Problem::new(fault, "that method or address is not one of Parlor's").into_response()
        }
        _ => response,
    }
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Whoever sent this request, once they have given a `secret`.
pub(super) fn caller(request: &Parts, site: &Site, secret: String) -> Reply<Caller> {
    let connection: &Arc<Connection> = request.extensions.get().ok_or_else(Problem::stranger)?;
    let peer = connection.peer;
    if site.public().is_none() || !peer.is_loopback() {
        let is_visitor =
            site.reach() == Reach::Wifi && !peer.is_loopback() && !site.is_own(&peer.to_string());
        return Ok(Caller { source: Source::direct(peer), is_visitor, secret });
    }
    // A proxy that adds no header looks just like the laptop, which therefore has no exemptions now.
    let forwarded = request.headers.get_all("x-forwarded-for").into_iter().next_back();
    let source = Source::forwarded(forwarded.map_or(&[], HeaderValue::as_bytes));
    let host = text(&request.headers, header::HOST).unwrap_or_default();
    // A proxy may pass on requests and no feeds, and then nobody can play.
    let is_feed = request.headers.contains_key(header::SEC_WEBSOCKET_KEY);
    Ok(Caller {
        source,
        is_visitor: is_feed && (forwarded.is_some() || site.is_public(host)),
        secret,
    })
}

/// Secrets travel in a header, never a cookie or an address, so no other site or log gets one.
impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<Shared>) -> Reply<Self> {
        let bearer =
            text(&parts.headers, header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer "));
        caller(parts, &app.site, bearer.ok_or_else(Problem::stranger)?.into())
    }
}

pub(crate) async fn read_bytes(body: Body, most: usize) -> Reply<Bytes> {
    let too_large = || Problem::new(Fault::TooLarge, format!("the limit is {} KiB", most >> 10));
    require(body.size_hint().lower() <= most as u64, too_large())?;
    match tokio::time::timeout(limits::PATIENCE, axum::body::to_bytes(body, most)).await {
        Ok(bytes) => bytes.map_err(|_| too_large()),
        Err(_) => Err(Problem::new(Fault::TooSlow, "the request took too long")),
    }
}

/// A body of JSON, of at most so many bytes.
pub(crate) struct Json<T, const MOST: usize = { limits::BODY_BYTES }>(pub(crate) T);

impl<State: Sync, T: DeserializeOwned, const MOST: usize> FromRequest<State> for Json<T, MOST> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &State) -> Reply<Self> {
        let bytes = read_bytes(request.into_body(), MOST).await?;
        let values = bytes.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
        let too_many = || Problem::new(Fault::TooLarge, "that holds too many values");
        require(values <= limits::JSON_VALUES, too_many())?;
        serde_json::from_slice(&bytes).map(Self).map_err(|error| {
            // People see these reasons, and a place in the JSON would mean nothing to them.
            let reason = error.to_string();
            Problem::malformed(
                reason.rsplit_once(" at line ").map_or(&*reason, |(reason, _)| reason),
            )
        })
    }
}
