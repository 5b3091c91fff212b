//! QR codes, for pages and for the terminal.

use anstyle::AnsiColor;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use crate::app::output::styled;

fn encode(url: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(url, EcLevel::L).ok()
}

/// A link, with its code as an SVG path on a grid of `size` units.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct QrLink {
    url: String,
    size: usize,
    path: String,
}

pub(crate) fn link(url: &str) -> QrLink {
    let (size, modules) =
        encode(url).map_or((1, Vec::new()), |code| (code.width(), code.into_colors()));
    let dark = modules.iter().enumerate().filter(|(_, module)| **module == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % size, at / size)).collect();
    QrLink { url: url.to_owned(), size, path }
}

pub(crate) fn for_terminal(url: &str) -> String {
    let picture = encode(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    let ink = AnsiColor::Black.on(AnsiColor::BrightWhite);
    picture.lines().map(|line| styled(ink, line) + "\n").collect()
}
