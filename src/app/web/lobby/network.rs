//! What the host has said of the network: a public address, and the Wi-Fi.
//!
//! They belong to the laptop and not to any night, so they are kept in a file of their own, which
//! no backup or export holds.

use std::fs;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::Lobby;
use crate::app::output::notify;
use crate::app::web::laptop::{PublicUrl, Wifi};
use crate::app::web::problem::{Problem, Reply};

const FILE: &str = "network.json";

#[derive(Default, Serialize, Deserialize)]
struct Network {
    public_url: Option<PublicUrl>,
    wifi: Option<Wifi>,
}

impl Lobby {
    fn kept_network(&self) -> io::Result<Network> {
        match fs::read(self.store.folder().join(FILE)) {
            Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(Network::default()),
            bytes => Ok(serde_json::from_slice(&bytes?)?),
        }
    }

    pub(super) fn recall_network(&mut self) {
        let kept = self.kept_network().unwrap_or_else(|why| {
            notify(format!(
                "{FILE} cannot be read ({why}). Give the Wi-Fi and any public address again."
            ));
            Network::default()
        });
        self.wifi = kept.wifi;
        // `--public-url` goes before one that was kept.
        self.site.set_public(self.site.public().or(kept.public_url));
    }

    fn keep_network(&self, change: impl FnOnce(&mut Network)) -> Reply<()> {
        let mut network = self.kept_network().unwrap_or_default();
        change(&mut network);
        let write = || -> io::Result<()> {
            // Only its owner can read a temporary file, and that outlasts the renaming.
            let mut file = tempfile::NamedTempFile::new_in(self.store.folder())?;
            file.write_all(&serde_json::to_vec(&network)?)?;
            file.as_file().sync_all()?;
            Ok(file.persist(self.store.folder().join(FILE)).map(drop)?)
        };
        write().map_err(|why| Problem::unavailable(format!("that could not be saved: {why}")))
    }

    pub(crate) fn set_wifi(&mut self, wifi: Option<Wifi>) -> Reply<()> {
        self.keep_network(|it| it.wifi.clone_from(&wifi))?;
        self.wifi = wifi;
        Ok(())
    }

    pub(super) fn set_public_url(&mut self, url: Option<PublicUrl>) -> Reply<()> {
        self.keep_network(|it| it.public_url.clone_from(&url))?;
        self.site.set_public(url);
        Ok(())
    }

    /// Notes that another device has got through, and returns whether it is the first.
    pub(super) fn note_reached(&mut self) -> bool {
        let address = Some(self.site.url(""));
        std::mem::replace(&mut self.reached_at, address) != self.reached_at
    }
}
