//! A page's feed, which is a WebSocket.
//!
//! A browser can put no header on one, so the page's first message bears its secret. A refusal comes
//! as a message too.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncReadExt, Join, ReadHalf, Take, WriteHalf, join, split};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::census::Connection;
use super::guard::caller;
use super::shared::{App, Shared};
use crate::app::web::limits;
use crate::app::web::live::{FeedId, Mailbox, Sent, Watcher};
use crate::app::web::lobby::Caller;
use crate::app::web::problem::{Problem, Reply};

/// A quiet feed still speaks this often, so that a page or a proxy can tell quiet from cut off.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// A page that has taken nothing for this long is dead, and will connect afresh if it is not.
const LONGEST_STALL: Duration = Duration::from_secs(120);
/// A socket keeps a buffer as large as its largest frame, and there are thousands of sockets.
const FRAME_BYTES: usize = 4096;
const MOST_HEARD_BYTES: usize = 256;
/// Empty frames and pings cost time too. A page that has said this much connects afresh.
const MOST_HEARD_BYTES_IN_ALL: u64 = 8192;

type Stream = TokioIo<Upgraded>;
type Socket = WebSocketStream<Join<Take<ReadHalf<Stream>>, WriteHalf<Stream>>>;

/// A page's first message.
#[derive(Deserialize)]
struct Hello {
    secret: String,
    table: Option<usize>,
}

/// Any later one.
#[derive(Deserialize)]
struct Watch {
    table: Option<usize>,
}

pub(super) async fn events(app: App, request: Request) -> Reply<Response> {
    let (mut request, _) = request.into_parts();
    let upgrade = request.extensions.remove::<OnUpgrade>();
    let Some((upgrade, key)) = upgrade.zip(request.headers.get(header::SEC_WEBSOCKET_KEY)) else {
        return Err(Problem::malformed(
            "this is a WebSocket; a proxy must pass on its Upgrade header",
        ));
    };
    let headers = [
        (header::CONNECTION, "upgrade".into()),
        (header::UPGRADE, "websocket".into()),
        (header::SEC_WEBSOCKET_ACCEPT, derive_accept_key(key.as_bytes())),
    ];
    tokio::spawn(serve(app.0, request, upgrade));
    Ok((StatusCode::SWITCHING_PROTOCOLS, headers).into_response())
}

/// A feed that fails concerns only its own page, so this ends with no reason.
async fn serve(app: Arc<Shared>, request: Parts, upgrade: OnUpgrade) -> Option<()> {
    let connection = Arc::clone(request.extensions.get::<Arc<Connection>>()?);
    let greeting = timeout(limits::PATIENCE, greet(upgrade));
    let (mut socket, Hello { secret, table }) =
        connection.unless_evicted(greeting).await?.ok()??;
    let caller = caller(&request, &app.site, secret).ok()?;
    drop(request);
    let Caller { secret, source, .. } = caller.clone();
    let subscribed = app.owner.ask(caller.clone(), move |owner, viewer| {
        Ok(owner.subscribe(Watcher { viewer, secret, source, table }))
    });
    match subscribed.await {
        Ok((feed, mailbox)) => {
            connection.keep();
            follow(&app, &mut socket, &caller, feed, &mailbox).await?;
        }
        Err(refusal) => send(&mut socket, &serde_json::to_string(&refusal).ok()?).await?,
    }
    timeout(limits::PATIENCE, socket.close(None)).await.ok()?.ok()
}

async fn greet(upgrade: OnUpgrade) -> Option<(Socket, Hello)> {
    let config = WebSocketConfig::default()
        .read_buffer_size(MOST_HEARD_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * FRAME_BYTES)
        .max_frame_size(Some(MOST_HEARD_BYTES))
        .max_message_size(Some(MOST_HEARD_BYTES));
    let (reader, writer) = split(TokioIo::new(upgrade.await.ok()?));
    let stream = join(reader.take(MOST_HEARD_BYTES_IN_ALL), writer);
    let mut socket = Socket::from_raw_socket(stream, Role::Server, Some(config)).await;
    let hello = hear(&mut socket).await?;
    Some((socket, hello))
}

/// Runs until the server ends the feed, or else until the page does.
async fn follow(
    app: &Shared,
    socket: &mut Socket,
    caller: &Caller,
    feed: FeedId,
    mailbox: &Mailbox,
) -> Option<()> {
    let mut sent = Sent::default();
    loop {
        tokio::select! {
            _ = timeout(HEARTBEAT, mailbox.wait()) => {
                let Some(event) = mailbox.take(&mut sent) else { return Some(()) };
                tokio::select! {
                    biased;
                    outcome = send(socket, &event) => outcome?,
                    () = mailbox.wait_for_close() => return None,
                }
            }
            heard = hear(socket) => {
                let Watch { table } = heard?;
                let watch = app.owner.ask(caller.clone(), move |it, _| it.watch_table(feed, table));
                watch.await.ok()?;
            }
        }
    }
}

/// The next message, unless the page has gone or says something else.
async fn hear<T: DeserializeOwned>(socket: &mut Socket) -> Option<T> {
    loop {
        match socket.next().await?.ok()? {
            Message::Text(text) => return serde_json::from_str(&text).ok(),
            Message::Ping(_) | Message::Pong(_) => {}
            _ => return None,
        }
    }
}

async fn send(socket: &mut Socket, text: &str) -> Option<()> {
    let last = text.len().saturating_sub(1) / FRAME_BYTES;
    for (at, part) in text.as_bytes().chunks(FRAME_BYTES).enumerate() {
        let kind = OpCode::Data(if at == 0 { Data::Text } else { Data::Continue });
        let frame = Message::Frame(Frame::message(part.to_vec(), kind, at == last));
        timeout(LONGEST_STALL, socket.send(frame)).await.ok()?.ok()?;
    }
    Some(())
}
