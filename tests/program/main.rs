//! The `parlor` program, run as a user would run it, each test in a folder of its own.

#![allow(clippy::unwrap_used, clippy::panic)]

mod analysis;
mod console;
mod crashes;
mod deleting;
mod examples;
#[cfg(target_os = "linux")]
mod huge_files;
mod records;
mod rescue;
mod restoring;
mod support;
mod web;
