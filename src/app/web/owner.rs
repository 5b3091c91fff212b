//! The night's one owner. It takes requests in turn, commits, and only then tells the screens.

use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::oneshot;

use super::access::{Viewer, is_key};
use super::address::Site;
use super::door::Door;
use super::feeds::{Feeds, Mailbox};
use super::lobby::Lobby;
use super::problem::{Fault, Problem, Reply};
use super::qr::QrLink;
use super::throttle::Throttle;
use super::view::ViewKey;
use super::web_night::Entrance;
use super::{limits, qr};
use crate::app::import::Catalog;
use crate::engine::require;

/// How soon the views that an action did not touch directly, such as standings, catch up.
const SWEEP_AFTER: Duration = Duration::from_millis(200);
const IDLE: Duration = Duration::from_secs(60);

type Job = Box<dyn FnOnce(&mut Owner) + Send>;

/// Sends work to the thread that owns the night.
pub(super) struct Handle(mpsc::SyncSender<Job>);

pub(super) fn channel() -> (Handle, mpsc::Receiver<Job>) {
    let (sender, inbox) = mpsc::sync_channel(limits::QUEUE);
    (Handle(sender), inbox)
}

/// A request's credentials.
#[derive(Clone)]
pub(super) struct Caller {
    pub(super) address: IpAddr,
    pub(super) secret: String,
}

impl Handle {
    /// Runs `work` in its turn, for a caller who is let in.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce(&mut Owner, Viewer) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let busy = || Problem::unavailable("the laptop is too busy; try again");
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |owner| {
            let outcome = owner.identify(&caller).and_then(|viewer| work(owner, viewer));
            // A caller who has gone will ask again, and get the same answer.
            drop(reply.send(outcome));
        });
        self.0.try_send(job).map_err(|_| busy())?;
        answer.await.map_err(|_| busy())?
    }
}

pub(super) struct Owner {
    lobby: Lobby,
    feeds: Feeds,
    guesses: Throttle<IpAddr>,
    requests: Throttle<Viewer>,
    next_sweep: Option<Instant>,
}

impl Owner {
    pub(super) fn open(folder: &Path, site: Arc<Site>, catalog: Catalog) -> anyhow::Result<Self> {
        let (feeds, guesses, requests) = Default::default();
        Ok(Self {
            lobby: Lobby::open(folder, site, catalog)?,
            feeds,
            guesses,
            requests,
            next_sweep: None,
        })
    }

    pub(super) fn host_key(&self) -> &str {
        self.lobby.host_key()
    }

    pub(super) fn run(mut self, inbox: &mpsc::Receiver<Job>) {
        loop {
            let next_timer = self.lobby.room().ok().and_then(|room| room.next_timer());
            let alarm = next_timer.into_iter().chain(self.next_sweep).min();
            match inbox
                .recv_timeout(alarm.map_or(IDLE, |at| at.saturating_duration_since(Instant::now())))
            {
                Ok(job) => job(&mut self),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
            let has_come = |time: Option<Instant>| time.is_some_and(|time| time <= Instant::now());
            if has_come(next_timer) {
                let touched =
                    self.lobby.room_mut().map(|room| room.fire_timer()).unwrap_or_default();
                self.show(&touched);
            }
            if has_come(self.next_sweep) {
                self.show_everything();
            }
        }
    }

    fn show(&mut self, touched: &[ViewKey]) {
        if touched.contains(&ViewKey::EVERYTHING) {
            return self.show_everything();
        }
        self.feeds.invalidate(touched);
        self.feeds.publish(&self.lobby);
        self.next_sweep.get_or_insert_with(|| Instant::now() + SWEEP_AFTER);
    }

    fn show_everything(&mut self) {
        self.feeds.invalidate_all();
        self.feeds.publish(&self.lobby);
        self.next_sweep = None;
    }

    fn identify(&mut self, caller: &Caller) -> Reply<Viewer> {
        let is_guess = !is_key(&caller.secret);
        // Even the right code must wait, or guessing could go on at full speed.
        require(
            !(is_guess && self.guesses.is_spent(&caller.address, limits::GUESS_RATE)),
            Problem::too_fast(),
        )?;
        let Some(viewer) = self.lobby.viewer(&caller.secret) else {
            if is_guess {
                self.guesses.take(caller.address, limits::GUESS_RATE);
            }
            return Err(self.lobby.refusal_of(&caller.secret));
        };
        let rate = if matches!(viewer, Viewer::Guest(_)) {
            limits::GUEST_RATE
        } else {
            limits::STAFF_RATE
        };
        require(self.requests.take(viewer, rate), Problem::too_fast())?;
        Ok(viewer)
    }

    pub(super) fn subscribe(&mut self, viewer: Viewer, secret: String) -> Arc<Mailbox> {
        let mailbox = self.feeds.subscribe(viewer, secret);
        self.feeds.invalidate(&[ViewKey::Lobby]);
        self.feeds.publish(&self.lobby);
        mailbox
    }

    pub(super) fn door(&self) -> Reply<Door> {
        Ok(self.lobby.room()?.door())
    }

    pub(super) fn join(&mut self, key: &str, entrance: Entrance) -> Reply<()> {
        require(
            is_key(key) && key != self.host_key(),
            Problem::malformed("a key is 32 hexadecimal digits"),
        )?;
        let touched = self.lobby.room_mut()?.join(key, entrance)?;
        self.show(&touched);
        Ok(())
    }

    pub(super) fn act(
        &mut self,
        viewer: Viewer,
        night: u32,
        request: &str,
        action: Value,
    ) -> Reply<()> {
        require(viewer != Viewer::Display, Problem::forbidden())?;
        let room = self.lobby.room_mut()?;
        require(
            room.number() == night,
            Problem::new(Fault::OtherNight, "that was for another night"),
        )?;
        let touched = room.act(viewer, request, action)?;
        self.show(&touched);
        Ok(())
    }

    pub(super) fn link(&mut self, holder: Viewer) -> Reply<QrLink> {
        let key = self.lobby.room_mut()?.new_key(holder)?;
        self.show(&[]);
        let page = if matches!(holder, Viewer::Dealer(_)) { "/dealer" } else { "/" };
        Ok(qr::link(&self.lobby.site().url(&format!("{page}#key={key}"))))
    }

    /// Changes which night is served. Every page then connects afresh.
    pub(super) fn change_night(
        &mut self,
        change: impl FnOnce(&mut Lobby) -> Reply<()>,
    ) -> Reply<()> {
        change(&mut self.lobby)?;
        self.feeds = Feeds::default();
        Ok(())
    }

    pub(super) fn night_number(&self) -> Reply<u32> {
        Ok(self.lobby.room()?.number())
    }
}
