//! A request that was not carried out, and the reason to show for it.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::app::hosting::Failure;
use crate::app::import::Faults;
use crate::app::store::StoreError;
use crate::words::sentence;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct Problem {
    status: StatusCode,
    message: String,
}

pub(super) type Reply<T = serde_json::Value> = Result<T, Problem>;

impl Problem {
    pub(super) fn new(status: StatusCode, reason: impl Display) -> Self {
        Self { status, message: sentence(reason) }
    }

    pub(super) fn malformed(reason: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, reason)
    }

    pub(super) fn stranger() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "that link or code is not tonight's; ask the host")
    }

    pub(super) fn forbidden() -> Self {
        Self::new(StatusCode::FORBIDDEN, "that is not yours to do")
    }

    pub(super) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "there is no such page")
    }

    /// The request was in order, but the night's rules or state say no.
    pub(super) fn refused(reason: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, reason)
    }

    pub(super) fn too_fast() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too many tries; wait a few seconds")
    }

    pub(super) fn unavailable(reason: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, reason)
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => Self::refused(refusal),
            Failure::Unsaved(error) => error.into(),
        }
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        match error.downcast_ref() {
            Some(StoreError::InUse(_) | StoreError::NoNight(_)) => Self::refused(error),
            _ => Self::unavailable(format!("{error:#}")),
        }
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        anyhow::Error::from(error).into()
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(error)
    }
}

impl From<Faults> for Problem {
    fn from(faults: Faults) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, message: faults.to_string() }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = json!({"error": self.message}).to_string();
        (self.status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
    }
}
