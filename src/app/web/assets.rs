//! The pages and everything that they load, built into the binary.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};

use super::problem::{Problem, Reply};

macro_rules! embed {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("assets/", $path)))),*] };
}

const FILES: &[(&str, &str)] = embed!["icon.svg"];

/// Every page is the same shell around its own script.
pub(super) fn page(role: &str) -> Html<String> {
    Html(include_str!("assets/page.html").replace("{role}", role))
}

pub(super) fn file(path: &str) -> Reply<Response> {
    let (_, text) = FILES.iter().find(|(name, _)| *name == path).ok_or_else(Problem::not_found)?;
    let media = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(header::CONTENT_TYPE, media)], *text).into_response())
}
