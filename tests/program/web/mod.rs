//! `parlor serve`, spoken to over loopback as its pages speak to it.

mod access;
mod bad_requests;
mod betting;
mod bunco;
mod casting;
mod client;
mod feeds;
mod joining;
mod party;
mod permissions;
mod process;
mod restarts;
mod secrets;
mod self_dealing;
mod test_server;
