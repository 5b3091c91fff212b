//! `parlor serve`, spoken to over loopback as its pages speak to it.

mod access;
mod bad_requests;
mod betting;
mod bunco;
mod carrying;
mod casting;
mod changes;
mod client;
mod corrections;
mod door;
mod evening;
mod fairness;
mod feeds;
mod heats;
mod joining;
#[cfg(target_os = "linux")]
mod laptop;
mod party;
mod past_nights;
mod permissions;
mod process;
mod public;
mod rehearsal;
mod restarts;
mod safekeeping;
mod secrets;
mod self_dealing;
mod stray_logs;
mod takings;
mod test_server;
