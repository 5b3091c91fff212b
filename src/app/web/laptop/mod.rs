//! The machine that serves: its address on the network, its ports and its sleep.

pub(super) mod address;
pub(super) mod awake;
pub(super) mod ports;
pub(super) mod qr;

pub(crate) use address::Site;
pub(crate) use awake::Awake;
pub(crate) use qr::QrLink;
