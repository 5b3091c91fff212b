//! Which night is being served: starting one, resuming one, and coming back to it after a restart.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::access::{Viewer, new_key, same_secret};
use super::address::Site;
use super::casino;
use super::feeds::Publisher;
use super::problem::{Fault, Problem, Reply};
use super::qr::{self, QrLink};
use super::room::{Room, Served};
use super::view::{ViewKey, as_member};
use super::web_night::WebNight;
use crate::app::hosting::{Hosted, Origin};
use crate::app::import::Catalog;
use crate::app::output::notify;
use crate::app::records::{self, for_kind};
use crate::app::store::{NightRow, Store};
use crate::bunco::party::{Party, journal};
use crate::bunco::series::{self, Series};
use crate::casino::floor::Floor;
use crate::engine::{Kind, require};

/// Kept beside the secrets: which night to serve again after a restart, if any.
const SERVING: &str = "serving";
const NIGHTS_OFFERED: usize = 10;

/// A new night, as the host's form describes it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "setup", rename_all = "snake_case")]
pub(super) enum NewNight {
    Roulette(casino::FloorForm),
    Bunco(series::Setup),
    Party(journal::Setup),
}

/// The views that do not depend on the kind of night.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum ServerView {
    Night(Option<NightView>),
    Lobby(LobbyView),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NightView {
    number: u32,
    kind: Kind,
    closed: bool,
    code: String,
    address: String,
    join: QrLink,
    on_lan: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LobbyView {
    open: Vec<OpenNight>,
    on_lan: bool,
    usual_floor: casino::UsualFloor,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OpenNight {
    number: u32,
    kind: Kind,
    started: String,
    summary: String,
}

pub(super) struct Lobby {
    store: Rc<Store>,
    site: Arc<Site>,
    catalog: Rc<Catalog>,
    host_key: String,
    room: Option<Box<dyn Room>>,
}

impl Lobby {
    pub(super) fn open(folder: &Path, site: Arc<Site>, catalog: Catalog) -> anyhow::Result<Self> {
        let store = Rc::new(Store::open_to_write(folder)?);
        let kept = store.secrets(Store::SERVER)?;
        let find = |holder: &str| kept.iter().find(|entry| entry.0 == holder).map(|e| e.1.clone());
        let host_key = find(&Viewer::Host.to_string()).map_or_else(new_key, Ok)?;
        let mut lobby = Self { store, site, catalog: Rc::new(catalog), host_key, room: None };
        lobby.remember(&Viewer::Host.to_string(), &lobby.host_key)?;
        if let Some(number) = find(SERVING).and_then(|number| number.parse().ok())
            && let Err(problem) = lobby.resume(number)
        {
            notify(format!("Night {number} was not reopened. {problem}"));
        }
        Ok(lobby)
    }

    fn remember(&self, name: &str, value: &str) -> anyhow::Result<()> {
        self.store.write(|writing| Ok(writing.keep_secret(Store::SERVER, name, value)?))
    }

    pub(super) fn host_key(&self) -> &str {
        &self.host_key
    }

    pub(super) fn site(&self) -> &Site {
        &self.site
    }

    pub(super) fn room(&self) -> Reply<&dyn Room> {
        self.room.as_deref().ok_or_else(no_night)
    }

    pub(super) fn room_mut(&mut self) -> Reply<&mut (dyn Room + 'static)> {
        self.room.as_deref_mut().ok_or_else(no_night)
    }

    pub(super) fn viewer(&self, secret: &str) -> Option<Viewer> {
        if same_secret(secret, &self.host_key) {
            return Some(Viewer::Host);
        }
        self.room.as_ref()?.viewer(secret)
    }

    /// Why a secret that [`Self::viewer`] does not know is refused.
    pub(super) fn refusal_of(&self, secret: &str) -> Problem {
        // Once another night is being served, its guests must be able to join that one.
        if self.room.is_none() && self.store.open_night_with(secret).is_ok_and(|it| it.is_some()) {
            return Problem::new(Fault::Paused, "the host has paused this night");
        }
        Problem::stranger()
    }

    pub(super) fn start(&mut self, request: &str, night: NewNight, seed: Option<u64>) -> Reply<()> {
        let origin = Origin { actor: &Viewer::Host.to_string(), request: Some(request) };
        if let Some(room) = &self.room
            && self.store.answer_to(room.number(), origin.actor, request)?.is_some()
        {
            return Ok(());
        }
        self.check_free()?;
        match night {
            NewNight::Roulette(form) => self.serve(Hosted::<Floor>::start(
                &self.store,
                origin,
                &form.into_setup(&self.catalog),
                seed,
            )?),
            NewNight::Party(setup) => {
                self.serve(Hosted::<Party>::start(&self.store, origin, &setup, seed)?)
            }
            NewNight::Bunco(setup) => {
                self.serve(Hosted::<Series>::start(&self.store, origin, &setup, seed)?)
            }
        }
    }

    pub(super) fn resume(&mut self, number: u32) -> Reply<()> {
        if self.room.as_ref().is_some_and(|room| room.number() == number) {
            return Ok(());
        }
        self.check_free()?;
        let kind = self.store.night(number)?.kind;
        for_kind!(kind, N => self.serve(Hosted::<N>::resume(&self.store, number)?))
    }

    /// Stops serving the night, which stays open if it was, and frees it for the console.
    pub(super) fn put_away(&mut self) -> Reply<()> {
        self.remember(SERVING, "")?;
        self.room = None;
        self.store.fold_in_log();
        Ok(())
    }

    fn check_free(&self) -> Reply<()> {
        let is_free = self.room.as_ref().is_none_or(|room| room.is_closed());
        require(
            is_free,
            Problem::new(Fault::NightInPlay, "a night is in play; close it or put it away first"),
        )
    }

    fn serve<N: WebNight>(&mut self, hosted: Hosted<N>) -> Reply<()> {
        let room = Served::open(hosted, &self.catalog)?;
        self.remember(SERVING, &room.number().to_string())?;
        self.room = Some(room);
        Ok(())
    }

    fn choices(&self) -> LobbyView {
        let describe = |night: &NightRow| {
            let summary = records::summary(&self.store, night).unwrap_or_else(|_| "damaged".into());
            OpenNight {
                number: night.number,
                kind: night.kind,
                started: records::started(night),
                summary,
            }
        };
        let nights = self.store.nights().unwrap_or_default();
        let open = nights.iter().rev().filter(|night| !night.closed).take(NIGHTS_OFFERED);
        LobbyView {
            open: open.map(describe).collect(),
            on_lan: self.site.is_on_lan(),
            usual_floor: casino::USUAL_FLOOR,
        }
    }

    fn describe(&self, room: &dyn Room) -> NightView {
        NightView {
            number: room.number(),
            kind: room.kind(),
            closed: room.is_closed(),
            code: room.code().to_owned(),
            address: self.site.url(""),
            join: qr::link(&self.site.url(&format!("/#code={}", room.code()))),
            on_lan: self.site.is_on_lan(),
        }
    }
}

fn no_night() -> Problem {
    Problem::new(Fault::NoNight, "no night is being hosted")
}

impl Publisher for Lobby {
    fn view_keys(&self, viewer: Viewer, secret: &str) -> Option<Vec<ViewKey>> {
        self.viewer(secret)?;
        let mut keys =
            self.room.as_ref().map_or(vec![ViewKey::Lobby], |room| room.view_keys(viewer));
        keys.push(ViewKey::Night);
        Some(keys)
    }

    fn view(&self, key: ViewKey) -> Option<String> {
        let room = self.room.as_deref();
        match key {
            ViewKey::Lobby => as_member(&ServerView::Lobby(self.choices())),
            ViewKey::Night => as_member(&ServerView::Night(room.map(|room| self.describe(room)))),
            _ => room?.view(key),
        }
    }
}
