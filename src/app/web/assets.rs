//! The pages and everything that they load, built into the binary.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};

use super::problem::{Problem, Reply};

#[derive(rust_embed::Embed)]
#[folder = "pages"]
struct Pages;

/// Every page is the same shell around its own script.
pub(super) fn page(role: &str) -> Html<String> {
    Html(include_str!("../../../pages/page.html").replace("{role}", role))
}

pub(super) fn file(path: &str) -> Reply<Response> {
    let media = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(Problem::not_found()),
    };
    let file = Pages::get(path).ok_or_else(Problem::not_found)?;
    Ok(([(header::CONTENT_TYPE, media)], file.data).into_response())
}
