//! HTTP: connections, guards and routes. It never touches a night, but asks the owner.

mod assets;
mod census;
pub(super) mod club_routes;
mod door_routes;
mod events;
pub(super) mod file_routes;
mod guard;
pub(super) mod listener;
pub(super) mod routes;
pub(super) mod shared;
pub(super) mod system_routes;
pub(super) mod uploads;
