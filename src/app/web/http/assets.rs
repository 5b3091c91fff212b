//! The pages and everything that they load, built into the binary.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use sha2::{Digest, Sha256};

use crate::app::system::hex;
use crate::app::web::problem::{Problem, Reply};

#[derive(rust_embed::Embed)]
#[folder = "pages"]
struct Pages;

/// Changes whenever any file does, so that a browser can keep what it has loaded for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = Sha256::new();
    for file in Pages::iter().filter_map(|path| Pages::get(&path)) {
        hasher.update(file.metadata.sha256_hash());
    }
    hex(&hasher.finalize()[..6])
});

/// Every page is the same shell around its own script.
pub(crate) fn page(role: &str) -> Html<String> {
    let shell = include_str!("../../../../pages/page.html");
    Html(shell.replace("{role}", role).replace("{version}", &VERSION))
}

/// `path` begins with the version, which lets the file be cached.
pub(crate) fn file(path: &str) -> Reply<Response> {
    let path = path.strip_prefix(&format!("{}/", *VERSION)).ok_or_else(Problem::not_found)?;
    let media = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(Problem::not_found()),
    };
    let content = match path {
        "styles.css" => Cow::Owned(all_styles()),
        _ => Pages::get(path).ok_or_else(Problem::not_found)?.data,
    };
    Ok((
        [(header::CONTENT_TYPE, media), (header::CACHE_CONTROL, "max-age=31536000, immutable")],
        content,
    )
        .into_response())
}

/// One request in place of many. Each folder's sheets follow those that they build on.
fn all_styles() -> Vec<u8> {
    let mut paths: Vec<_> = Pages::iter().filter(|path| path.ends_with(".css")).collect();
    let is_after = |path: &str| ["kit/", "roulette/", "bunco/"].map(|it| !path.starts_with(it));
    paths.sort_by_key(|path| (is_after(path), path.clone()));
    paths.iter().filter_map(|path| Pages::get(path)).flat_map(|it| it.data.into_owned()).collect()
}
