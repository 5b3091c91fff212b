//! Accepting connections, within limits of number and time.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::app::web::limits;

/// The address that a request came from.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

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
        let mut census = Census::default();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Usually the limit on open files, which passes as connections close.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let Some(ticket) = census.admit(peer.ip()) else { continue };
            let router = TowerToHyperService::new(router.clone());
            let service = service_fn(move |mut request| {
                request.extensions_mut().insert(Peer(peer.ip()));
                router.call(request)
            });
            // A connection that fails concerns only its own client.
            tokio::spawn(async move {
                let _ = stream.set_nodelay(true);
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE);
                http.max_buf_size(limits::HEAD_BYTES);
                let _ = http.serve_connection(TokioIo::new(stream), service).await;
                drop(ticket);
            });
        }
    })
}

/// Each open connection holds a copy of its address's `Arc`, so the copies count the connections.
#[derive(Default)]
struct Census(HashMap<IpAddr, Arc<()>>);

impl Census {
    fn admit(&mut self, address: IpAddr) -> Option<Arc<()>> {
        let holders = |ticket: &Arc<()>| Arc::strong_count(ticket) - 1;
        self.0.retain(|_, ticket| holders(ticket) > 0);
        let has_room = self.0.values().map(holders).sum::<usize>() < limits::CONNECTIONS;
        let ticket = self.0.entry(address).or_default();
        let has_share = address.is_loopback() || holders(ticket) < limits::CONNECTIONS_PER_ADDRESS;
        (has_room && has_share).then(|| Arc::clone(ticket))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Linux too would allow this pair, since the two addresses differ.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_port_that_answers_on_loopback_is_not_shared() {
        let first = bind(Ipv4Addr::LOCALHOST, 0).unwrap();
        let second = bind(Ipv4Addr::new(127, 0, 0, 2), first.local_addr().unwrap().port());
        assert_eq!(second.unwrap_err().kind(), io::ErrorKind::AddrInUse);
    }

    #[test]
    fn one_address_cannot_take_every_connection() {
        let (mut census, phone) = (Census::default(), IpAddr::from([192, 0, 2, 1]));
        let mut tickets: Vec<_> = (0..100).filter_map(|_| census.admit(phone)).collect();
        assert_eq!(tickets.len(), limits::CONNECTIONS_PER_ADDRESS);
        tickets.pop();
        assert!(census.admit(phone).is_some());
        tickets.extend(
            (0..2 * limits::CONNECTIONS).filter_map(|_| census.admit([127, 0, 0, 1].into())),
        );
        assert_eq!(tickets.len(), limits::CONNECTIONS);
    }
}
