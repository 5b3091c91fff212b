//! What every request must pass, and what every response carries.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;

use super::listener::Peer;
use crate::app::web::laptop::Site;
use crate::app::web::limits;
use crate::app::web::lobby::Caller;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::require;

/// For any response that does not set its own.
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let host = text(request.headers(), header::HOST).unwrap_or_default();
    let origin = request.headers().get(header::ORIGIN);
    let mut response = if !site.answers_to(host) {
        let reason =
            "this server does not answer to that name; the host can add one with --address";
        Problem::new(Fault::UnknownHost, reason).into_response()
    } else if origin.is_some_and(|origin| *origin != format!("http://{host}")) {
        Problem::new(Fault::OtherSite, "requests from other sites are refused").into_response()
    } else {
        explained(next.run(request).await)
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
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

/// Secrets travel in a header, never a cookie or an address, so no other site or log gets one.
impl<State: Sync> FromRequestParts<State> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Reply<Self> {
        let bearer =
            text(&parts.headers, header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer "));
        let (secret, &Peer(address)) =
            bearer.zip(parts.extensions.get()).ok_or_else(Problem::stranger)?;
        Ok(Self { address, secret: secret.to_owned() })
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
