//! Just enough blocking HTTP for the server's replies and feeds. The load benchmark uses it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use tungstenite::client::client_with_config;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

/// Only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Each request has a connection of its own, to this port on loopback.
#[derive(Clone, Copy)]
pub struct Client {
    pub port: u16,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
    pub bytes: Vec<u8>,
}

pub struct Feed(WebSocket<TcpStream>);

impl Client {
    /// `route` is a method and a path. An empty `secret` sends none.
    pub fn request(self, route: &str, secret: &str, body: &str) -> Result<Response> {
        self.raw(&self.message(route, secret, body))
    }

    /// Sends `message` as it is.
    pub fn raw(self, message: &str) -> Result<Response> {
        let (mut response, mut reader) = self.send(message)?;
        let is_file = response.header("content-type") == Some("application/vnd.sqlite3");
        while let Some(chunk) = is_file.then(|| next_chunk(&mut reader)).transpose()?.flatten() {
            response.bytes.extend(chunk);
        }
        let length = response.header("content-length").map_or(Ok(0), str::parse)?;
        reader.take(length).read_to_end(&mut response.bytes)?;
        response.body = String::from_utf8_lossy(&response.bytes).into_owned();
        Ok(response)
    }

    pub fn feed(self, secret: &str) -> Result<Feed> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://127.0.0.1:{}/api/events", self.port);
        let mut feed = Feed(client_with_config(url, self.connect()?, Some(config))?.0);
        feed.say(&json!({"secret": secret})).and(Ok(feed))
    }

    fn connect(self) -> Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(stream)
    }

    pub fn message(self, route: &str, secret: &str, body: &str) -> String {
        let mut head = format!("{route} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n", self.port);
        if !secret.is_empty() {
            head += &format!("Authorization: Bearer {secret}\r\n");
        }
        format!("{head}Content-Length: {}\r\n\r\n{body}", body.len())
    }

    fn send(self, message: &str) -> Result<(Response, BufReader<TcpStream>)> {
        let mut stream = self.connect()?;
        // The server may rightly answer and hang up before it has read everything.
        drop(stream.write_all(message.as_bytes()));
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            ensure!(reader.read_line(&mut head)? > 0, "the reply ended early: {head:?}");
        }
        let status = head.split(' ').nth(1).context("no status")?.parse()?;
        Ok((Response { status, head, body: String::new(), bytes: Vec::new() }, reader))
    }
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

impl Feed {
    /// The next message's JSON, or `None` once the server has ended the feed.
    pub fn event(&mut self) -> Result<Option<String>> {
        match self.0.read()? {
            Message::Text(text) => Ok(Some(text.as_str().into())),
            Message::Close(_) => Ok(None),
            other => bail!("a feed sent {other:?}"),
        }
    }

    pub fn say(&mut self, message: &Value) -> Result<()> {
        Ok(self.0.send(message.to_string().into())?)
    }
}

/// It is `None` at the end of the reply.
pub fn next_chunk(reader: &mut impl BufRead) -> Result<Option<Vec<u8>>> {
    let mut size = String::new();
    reader.read_line(&mut size)?;
    let size = usize::from_str_radix(size.trim_end(), 16).context("the reply was cut off")?;
    if size == 0 {
        return Ok(None);
    }
    let mut chunk = vec![0; size + "\r\n".len()];
    reader.read_exact(&mut chunk)?;
    chunk.truncate(size);
    Ok(Some(chunk))
}
