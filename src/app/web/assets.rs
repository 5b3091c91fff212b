//! The pages and everything that they load, built into the binary.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};

use super::problem::{Problem, Reply};

macro_rules! embed {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("assets/", $path)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "bunco/dice.js"
    "bunco/screens.js"
    "icon.svg"
    "kit/controls.js"
    "kit/dom.js"
    "kit/guests.js"
    "kit/live.js"
    "kit/pieces.js"
    "kit/screen.js"
    "kit/server.js"
    "kit/upload.js"
    "pages/code.js"
    "pages/dealer.js"
    "pages/display.js"
    "pages/games.js"
    "pages/guest.js"
    "pages/host.js"
    "party/bell.js"
    "party/guest.js"
    "party/host.js"
    "party/scoring.js"
    "party/screens.js"
    "party/state.js"
    "party/widgets.js"
    "roulette/betting.js"
    "roulette/desk.js"
    "roulette/display.js"
    "roulette/guest.js"
    "roulette/host.js"
    "roulette/layout.js"
    "roulette/roster.js"
    "roulette/screens.js"
    "roulette/setup.js"
    "roulette/state.js"
    "roulette/wheel.js"
    "roulette/widgets.js"
    "styles/base.css"
    "styles/bunco.css"
    "styles/controls.css"
    "styles/figures.css"
    "styles/layout.css"
    "styles/party.css"
    "styles/roulette.css"
    "styles/wheel.css"
];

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

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn count_servable(folder: &Path) -> usize {
        let count = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
            path if path.is_dir() => count_servable(&path),
            path => usize::from(
                path.extension().is_some_and(|it| it == "js" || it == "css" || it == "svg"),
            ),
        };
        folder.read_dir().unwrap().map(count).sum()
    }

    #[test]
    fn every_asset_is_built_in() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/web/assets");
        assert_eq!(FILES.len(), count_servable(&folder));
    }
}
