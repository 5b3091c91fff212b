//! Accepting connections, within limits of number and time.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use super::census::Census;
use crate::app::web::limits;

/// macOS lets one server have a port on loopback and another on every address, so this asks first
/// whether anything answers there.
pub(crate) fn bind(interface: Ipv4Addr, port: u16) -> io::Result<std::net::TcpListener> {
    if is_answering(port) {
        return Err(io::ErrorKind::AddrInUse.into());
    }
    std::net::TcpListener::bind((interface, port))
}

fn is_answering(port: u16) -> bool {
    let address = (Ipv4Addr::LOCALHOST, port).into();
    port != 0 && std::net::TcpStream::connect_timeout(&address, Duration::from_millis(200)).is_ok()
}

pub(crate) fn run(listener: std::net::TcpListener, router: Router) -> Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        let census = Census::default();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Usually the limit on open files, which passes as connections close.
                let wait = if census.make_room() { 1 } else { 100 };
                tokio::time::sleep(Duration::from_millis(wait)).await;
                continue;
            };
            let Some(connection) = census.admit(peer.ip()).map(Arc::new) else { continue };
            let (router, own) = (TowerToHyperService::new(router.clone()), Arc::clone(&connection));
            let service = service_fn(move |mut request| {
                request.extensions_mut().insert(Arc::clone(&own));
                router.call(request)
            });
            // A connection that fails concerns only its own client.
            tokio::spawn(async move {
                let _ = stream.set_nodelay(true);
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE);
                http.max_buf_size(limits::HEAD_BYTES);
                let served = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
                connection.unless_evicted(served).await;
            });
        }
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Linux too would allow this pair, since the two addresses differ.
    #[test]
    fn a_port_that_answers_on_loopback_is_not_shared() {
        let first = bind(Ipv4Addr::LOCALHOST, 0).unwrap();
        let second = bind(Ipv4Addr::new(127, 0, 0, 2), first.local_addr().unwrap().port());
        assert_eq!(second.unwrap_err().kind(), io::ErrorKind::AddrInUse);
    }
}
