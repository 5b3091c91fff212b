//! The machine that serves: its address on the network, its ports and its sleep.

pub(super) mod address;
pub(super) mod awake;
mod interfaces;
pub(super) mod ports;
mod public_url;
pub(super) mod qr;
mod wifi;

pub(crate) use address::{Reach, Site};
pub(crate) use awake::Awake;
pub(crate) use public_url::PublicUrl;
pub(crate) use qr::QrLink;
pub(crate) use wifi::{Wifi, WifiView};
