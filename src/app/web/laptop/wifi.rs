//! The Wi-Fi that guests must join, and the QR code by which a phone's camera joins it.

use serde::{Deserialize, Serialize};

use super::{QrLink, qr};
use crate::engine::require;

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Typed")]
pub(crate) struct Wifi {
    name: String,
    /// It is empty for an open network.
    password: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Typed {
    name: String,
    #[serde(default)]
    password: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WifiView {
    name: String,
    password: String,
    join: QrLink,
}

/// The limits are Wi-Fi's own.
impl TryFrom<Typed> for Wifi {
    type Error = &'static str;

    fn try_from(Typed { name, password }: Typed) -> Result<Self, Self::Error> {
        require(
            (1..=32).contains(&name.len()),
            "a Wi-Fi's name has 1 to 32 characters; copy it from the router",
        )?;
        require(
            matches!(password.len(), 0 | 8..=64),
            "a Wi-Fi's password has 8 to 64 characters; leave it empty if there is none",
        )?;
        let is_one_line = !name.chars().chain(password.chars()).any(char::is_control);
        require(is_one_line, "type the name and the password on one line each")?;
        Ok(Self { name, password })
    }
}

impl Wifi {
    pub(crate) fn view(&self) -> WifiView {
        let Self { name, password } = self.clone();
        WifiView { name, password, join: qr::link(&self.for_cameras()) }
    }

    fn for_cameras(&self) -> String {
        let escaped = |text: &str| {
            let marks = ['\\', ';', ',', ':', '"'].into_iter();
            marks.fold(text.to_owned(), |text, mark| text.replace(mark, &format!("\\{mark}")))
        };
        match (escaped(&self.name), escaped(&self.password)) {
            (name, password) if password.is_empty() => format!("WIFI:T:nopass;S:{name};;"),
            (name, password) => format!("WIFI:T:WPA;S:{name};P:{password};;"),
        }
    }
}
