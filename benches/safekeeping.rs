//! A large folder backed up, restored and listed: `cargo bench --features bench --bench safekeeping`.

#![allow(clippy::print_stdout)]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/web/client.rs"]
mod client;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/web/process.rs"]
mod process;
mod support;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use process::ServerProcess;
use support::{Cost, folder, median, parlor, run};

const BYTES: u64 = 500_000_000;
const TRANSACTIONS_A_NIGHT: u64 = 5_000;

fn main() -> Result<()> {
    let (source, files) = (folder()?, folder()?);
    let mut nights = 0;
    while fs::metadata(source.path().join("parlor.db")).map_or(0, |it| it.len()) < BYTES {
        parlor::__write_long_nights(source.path(), 20, TRANSACTIONS_A_NIGHT)?;
        nights += 20;
    }
    let megabytes = fs::metadata(source.path().join("parlor.db"))?.len() / 1_000_000;
    println!("{nights} nights, {megabytes} MB");
    let listing = median(7, || run(source.path(), "nights", ""))?;
    println!("parlor nights: {:.3} s", listing.seconds);

    println!("parlor backup: {}", run(source.path(), "backup copy.db", "")?);
    let target = folder()?;
    fs::rename(source.path().join("copy.db"), target.path().join("copy.db"))?;
    println!("parlor restore: {}", run(target.path(), "restore copy.db", "")?);
    println!("parlor delete: {}", run(target.path(), "delete 1 --yes", "")?);
    drop(target);

    let download = files.path().join("download.db");
    let cost = through_server(source.path(), "GET /api/host/backup", None, |reply| {
        let mut file = File::create(&download)?;
        while let Some(chunk) = client::next_chunk(reply)? {
            file.write_all(&chunk)?;
        }
        Ok(())
    })?;
    println!("Download a backup: {cost}");
    let target = folder()?;
    let cost =
        through_server(target.path(), "POST /api/host/restore", Some(&download), |_| Ok(()))?;
    println!("Open a file: {cost}");
    run(target.path(), &format!("audit {nights}"), "").map(drop)
}

/// The time for one request, and the server's peak memory.
fn through_server(
    folder: &Path,
    route: &str,
    upload: Option<&Path>,
    read: impl FnOnce(&mut BufReader<TcpStream>) -> Result<()>,
) -> Result<Cost> {
    let mut server = ServerProcess::start(&mut parlor(folder, "serve --port 0"))?;
    let length = upload.map(fs::metadata).transpose()?.map_or(0, |it| it.len());
    let head = server.client.message(route, &server.host_key, "");
    let head = head.replace("Content-Length: 0", &format!("Content-Length: {length}"));

    let start = Instant::now();
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, server.client.port))?;
    stream.write_all(head.as_bytes())?;
    upload.map(|path| io::copy(&mut File::open(path)?, &mut stream)).transpose()?;
    let (mut reply, mut head) = (BufReader::new(stream), String::new());
    while reply.read_line(&mut head)? > "\r\n".len() {}
    ensure!(head.starts_with("HTTP/1.1 200"), "{route}: {head}");
    println!("{route} answers after {:.3} s", start.elapsed().as_secs_f64());
    read(&mut reply)?;
    let seconds = start.elapsed().as_secs_f64();
    Ok(Cost { seconds, megabytes: server.kill()? as f64 / 1e6 })
}
