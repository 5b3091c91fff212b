//! `parlor serve`: the same nights, on a laptop, phones and a TV.
//!
//! One thread owns the night and takes requests in turn ([`owner`]). Another speaks HTTP
//! ([`routes`]) and never touches the night. Each kind of night adds only a [`games::WebNight`].

mod access;
#[cfg(test)]
mod declarations;
mod door;
mod games;
mod http;
mod laptop;
mod limits;
mod live;
mod lobby;
mod problem;
mod system_test;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use http::{listener, routes, shared};
use laptop::{Reach, Site, qr};
use lobby::owner;

use super::cli::ServeOptions;
use super::output::{BOLD, notify, print, styled};

pub(crate) use laptop::PublicUrl;

pub(crate) fn serve(folder: &Path, options: &ServeOptions) -> Result<()> {
    let catalog = options.models.catalog()?;
    if let Err(why) = rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64) {
        notify(format!("The limit on open files stays low, which may turn guests away: {why}"));
    }
    let port = options.port.unwrap_or(ServeOptions::USUAL_PORT);
    let interface = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = listener::bind(interface, port)
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let site = Arc::new(Site::find(listener.local_addr()?.port(), options)?);

    let (handle, inbox) = owner::channel();
    let lobby = lobby::Lobby::open(folder, Arc::clone(&site), catalog.clone())?;
    announce(&site, &lobby.host_key, options.open)?;

    let shared = shared::Shared {
        owner: handle,
        catalog,
        folder: folder.into(),
        site,
        test: Default::default(),
    };
    let http = std::thread::Builder::new()
        .spawn(move || listener::run(listener, routes::router(shared)))?;
    // It returns only if the HTTP thread has ended.
    owner::Owner::new(lobby).run(&inbox);
    http.join().map_err(|_| anyhow!("the server stopped unexpectedly"))?
}

fn announce(site: &Site, host_key: &str, open_browser: bool) -> Result<()> {
    let path = format!("/host#key={host_key}");
    let link = site.local_url(&path);
    let reach = match site.reach() {
        Reach::Internet => format!("Guests get their own QR code there, for {}.", site.url("")),
        Reach::Wifi => {
            format!("Guests get their own QR code there, for {} on this Wi-Fi.", site.url(""))
        }
        Reach::NoNetwork => {
            "This computer is on no network. Join a Wi-Fi, and phones can come in.".into()
        }
        Reach::Laptop => {
            "Phones cannot reach it: to let them, stop and run `parlor serve --lan`.".into()
        }
    };
    print(&format!(
        "{}That QR code and this link open the host's page, so keep them to yourself:\n{}\n{reach}\n\
         Ctrl-C stops the server, and loses nothing.\n",
        qr::for_terminal(&site.url(&path)),
        styled(BOLD, &link),
    ))?;
    if open_browser && open::that_detached(&link).is_err() {
        notify("No browser opened. Copy the link into one.");
    }
    Ok(())
}
