//! The night's one owner. It takes every request that is waiting, commits them together, and only
//! then answers them and tells the screens.

use std::net::IpAddr;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::oneshot;

use super::access::{Viewer, is_key};
use super::clock::Reading;
use super::door::Door;
use super::doorkeeper::Applicant;
use super::feeds::{Feeds, Mailbox};
use super::lobby::Lobby;
use super::problem::{Fault, Problem, Reply};
use super::qr::QrLink;
use super::throttle::Throttle;
use super::view::ViewKey;
use super::{limits, qr};
use crate::app::store::Scratch;
use crate::engine::require;

/// How soon the views that an action did not touch directly, such as standings, catch up.
const SWEEP_AFTER: Duration = Duration::from_millis(200);
/// How often the clocks, the Wi-Fi and the data folder are looked at when nothing else happens.
const TICK: Duration = Duration::from_secs(1);

/// Does a request's work, and gives the step that answers it once its commit has ended.
type Job = Box<dyn FnOnce(&mut Owner) -> Answer + Send>;
type Answer = Box<dyn FnOnce(&Reply<()>)>;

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
            Box::new(move |commit| drop(reply.send(commit.clone().and(outcome))))
        });
        self.0.try_send(job).map_err(|_| busy())?;
        answer.await.map_err(|_| busy())?
    }
}

pub(super) struct Owner {
    lobby: Lobby,
    feeds: Feeds,
    guesses: Throttle<IpAddr>,
    /// Those who bear the code are counted apart from paired displays.
    requests: Throttle<(Viewer, bool)>,
    /// Waiting for the next commit.
    answers: Vec<Answer>,
    touched: Vec<ViewKey>,
    /// The last request must be answered by itself, whatever becomes of those behind it.
    ends_batch: bool,
    next_sweep: Option<Instant>,
    next_tick: Instant,
    last_reading: Reading,
}

impl Owner {
    pub(super) fn new(lobby: Lobby) -> Self {
        let (feeds, guesses, requests, answers, touched) = Default::default();
        let (next_tick, last_reading) = (Instant::now(), Reading::now());
        Self {
            lobby,
            feeds,
            guesses,
            requests,
            answers,
            touched,
            ends_batch: false,
            next_sweep: None,
            next_tick,
            last_reading,
        }
    }

    pub(super) fn run(mut self, inbox: &mpsc::Receiver<Job>) {
        loop {
            let next_timer = self.lobby.room().ok().and_then(|room| room.next_timer());
            let alarm =
                next_timer.into_iter().chain(self.next_sweep).fold(self.next_tick, Instant::min);
            let first = match inbox.recv_timeout(alarm.saturating_duration_since(Instant::now())) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            self.look_around();
            let fired = self.lobby.room_mut().map(|room| room.fire_timers());
            self.touched.extend(fired.unwrap_or_default());
            for job in first.into_iter().chain(inbox.try_iter()).take(limits::BATCH) {
                let answer = job(&mut self);
                self.answers.push(answer);
                if std::mem::take(&mut self.ends_batch) {
                    break;
                }
            }
            self.commit_and_show();
        }
    }

    /// Notices what has happened to the laptop since the last look.
    fn look_around(&mut self) {
        let earlier = std::mem::replace(&mut self.last_reading, Reading::now());
        if self.last_reading.has_jumped_since(earlier) {
            self.lobby.room_mut().into_iter().for_each(|room| room.restart_timers());
            // Pages then connect afresh, and set their clocks again.
            self.feeds = Feeds::default();
        }
        let mut has_news = self.lobby.look_at_folder();
        if self.next_tick <= Instant::now() {
            self.next_tick = Instant::now() + TICK;
            has_news |= self.lobby.look_again();
            if self.lobby.site().look_again() {
                has_news = true;
                // If that cannot be saved, the commit says so.
                drop(self.note_address());
            }
        }
        self.touched.extend(has_news.then_some(ViewKey::EVERYTHING));
    }

    fn commit_and_show(&mut self) {
        let commit = self.lobby.commit();
        let touched = std::mem::take(&mut self.touched);
        let is_sweep_due = self.next_sweep.is_some_and(|time| time <= Instant::now());
        if commit.is_err() || touched.contains(&ViewKey::EVERYTHING) {
            self.show_everything();
        } else if !touched.is_empty() {
            self.feeds.invalidate(&touched);
            self.feeds.publish(&self.lobby);
            self.next_sweep.get_or_insert_with(|| Instant::now() + SWEEP_AFTER);
        }
        self.answers.drain(..).for_each(|answer| answer(&commit));
        if is_sweep_due {
            self.show_everything();
        }
    }

    /// Gives the request in hand a commit of its own.
    fn stand_alone(&mut self) {
        self.commit_and_show();
        self.ends_batch = true;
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
        require(self.requests.take((viewer, is_guess), rate), Problem::too_fast())?;
        Ok(viewer)
    }

    pub(super) fn subscribe(&mut self, viewer: Viewer, secret: String) -> Arc<Mailbox> {
        if let (Viewer::Guest(guest), Ok(room)) = (viewer, self.lobby.room_mut()) {
            self.touched.extend(room.phone_connected(guest));
            self.touched.push(ViewKey::Door);
        }
        let mailbox = self.feeds.subscribe(viewer, secret);
        self.touched.push(ViewKey::Lobby);
        mailbox
    }

    pub(super) fn door(&self) -> Reply<Door> {
        Ok(self.lobby.room()?.door())
    }

    pub(super) fn join(&mut self, applicant: Applicant) -> Reply<()> {
        self.touched.push(ViewKey::Door);
        let touched = self.lobby.join(applicant)?;
        // Nothing else may be touched, but the sweep must still show that this guest has a phone.
        self.next_sweep.get_or_insert_with(|| Instant::now() + SWEEP_AFTER);
        self.touched.extend(touched);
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
        self.touched.extend(touched);
        Ok(())
    }

    pub(super) fn link(&mut self, holder: Viewer) -> Reply<QrLink> {
        let key = self.lobby.room_mut()?.new_key(holder)?;
        self.touched.push(ViewKey::Roster);
        let page = match holder {
            Viewer::Dealer(_) => "/dealer",
            Viewer::Cashier => "/cashier",
            Viewer::Host | Viewer::Guest(_) | Viewer::Display => "/",
        };
        Ok(qr::link(&self.lobby.site().url(&format!("{page}#key={key}"))))
    }

    /// Changes which night is served. Every page then connects afresh.
    pub(super) fn change_night(
        &mut self,
        change: impl FnOnce(&mut Lobby) -> Reply<()>,
    ) -> Reply<()> {
        self.stand_alone();
        change(&mut self.lobby)?;
        self.feeds = Feeds::default();
        Ok(())
    }

    pub(super) fn choose_address(&mut self, address: &str) -> Reply<()> {
        let unknown = || Problem::malformed("that is not one of this computer's addresses");
        self.adjust(|lobby| require(lobby.site().choose(address), unknown()))?;
        self.note_address()
    }

    /// Every page connects afresh, which shows whose phones can still get through.
    fn note_address(&mut self) -> Reply<()> {
        self.feeds = Feeds::default();
        self.lobby.note_address()
    }

    pub(super) fn pair(&mut self, key: &str) -> Reply<()> {
        self.stand_alone();
        self.touched.push(ViewKey::Door);
        self.lobby.pair(key)
    }

    /// Makes a change that any screen may show, in a commit of its own.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Lobby) -> Reply<()>) -> Reply<()> {
        self.stand_alone();
        self.touched.push(ViewKey::EVERYTHING);
        change(&mut self.lobby)
    }

    pub(super) fn backup_if_lost(&mut self, name: &str) -> Reply<Option<Scratch>> {
        // A copy cannot be made in the middle of a commit.
        self.stand_alone();
        self.lobby.backup_if_lost(name)
    }

    pub(super) fn check_folder(&self) -> Reply<()> {
        self.lobby.check_folder()
    }

    /// Comes before work on the whole database, which would hold up a night in play.
    pub(super) fn check_between_nights(&self) -> Reply<()> {
        self.check_folder().and_then(|()| self.lobby.check_free())
    }

    pub(super) fn night_number(&self) -> Reply<u32> {
        // Records are read from the folder, where this number may now be another night's.
        self.lobby.check_folder()?;
        Ok(self.lobby.room()?.number())
    }
}
