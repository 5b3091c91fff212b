//! The night's one owner. It takes every request that is waiting, commits them together, and only
//! then answers them and tells the screens.

mod requests;

use std::collections::BTreeSet;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::Lobby;
use crate::app::web::access::{Bearer, Guesses, Source, Throttle, Viewer, is_key};
use crate::app::web::limits;
use crate::app::web::live::{Feeds, Reading, ViewKey};
use crate::app::web::problem::{Problem, Reply};
use crate::engine::require;

/// How soon the views that an action did not touch directly, such as standings, catch up.
const SWEEP_AFTER: Duration = Duration::from_millis(200);
/// A sweep looks at every page, so in a full house it comes less often.
const SWEEP_AFTER_EACH_PAGE: Duration = Duration::from_micros(500);
/// With this many pages open, commits keep this far apart, so that more requests share each.
const FULL_HOUSE: usize = 600;
const COMMIT_GAP: Duration = Duration::from_millis(25);
/// How often the clocks, the Wi-Fi and the data folder are looked at when nothing else happens.
const TICK: Duration = Duration::from_secs(1);

/// Does a request's work, and gives the step that answers it once its commit has ended.
type Job = Box<dyn FnOnce(&mut Owner) -> Answer + Send>;
type Answer = Box<dyn FnOnce(&Reply<()>)>;

/// Sends work to the thread that owns the night.
pub(crate) struct Handle(mpsc::SyncSender<Job>);

pub(crate) fn channel() -> (Handle, mpsc::Receiver<Job>) {
    let (sender, inbox) = mpsc::sync_channel(limits::QUEUE);
    (Handle(sender), inbox)
}

/// A request's credentials.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) source: Source,
    /// Whether it came by the address that guests are shown, from another device.
    pub(crate) is_visitor: bool,
    pub(crate) secret: String,
}

impl Handle {
    /// Runs `work` in its turn, for a caller who is let in.
    pub(crate) async fn ask<T: Send + 'static>(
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

pub(crate) struct Owner {
    lobby: Lobby,
    feeds: Feeds,
    guesses: Guesses,
    requests: Throttle<Bearer>,
    /// Waiting for the next commit.
    answers: Vec<Answer>,
    touched: Vec<ViewKey>,
    /// What the next sweep is to draw up again.
    lagging: BTreeSet<ViewKey>,
    /// The last request must be answered by itself, whatever becomes of those behind it.
    ends_batch: bool,
    next_sweep: Option<Instant>,
    next_tick: Instant,
    last_reading: Reading,
}

impl Owner {
    pub(crate) fn new(lobby: Lobby) -> Self {
        let (feeds, guesses, requests, answers, touched) = Default::default();
        let (next_tick, last_reading) = (Instant::now(), Reading::now());
        Self {
            lobby,
            feeds,
            guesses,
            requests,
            answers,
            touched,
            lagging: BTreeSet::new(),
            ends_batch: false,
            next_sweep: None,
            next_tick,
            last_reading,
        }
    }

    pub(crate) fn run(mut self, inbox: &mpsc::Receiver<Job>) {
        loop {
            let next_timer = self.lobby.night().ok().and_then(|night| night.next_timer());
            let alarm =
                next_timer.into_iter().chain(self.next_sweep).fold(self.next_tick, Instant::min);
            let first = match inbox.recv_timeout(alarm.saturating_duration_since(Instant::now())) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            if self.feeds.count() >= FULL_HOUSE {
                std::thread::sleep(COMMIT_GAP.saturating_sub(self.last_reading.steady.elapsed()));
            }
            self.look_around(Reading::now());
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

    /// Notices what has happened to the laptop since the last look, and what has fallen due.
    fn look_around(&mut self, now: Reading) {
        if now.has_jumped_since(std::mem::replace(&mut self.last_reading, now)) {
            self.lobby.night_mut().into_iter().for_each(|night| night.restart_timers(now.steady));
            // Pages then connect afresh, and set their clocks again.
            self.feeds.end_all();
        }
        let mut has_news = self.lobby.look_at_folder();
        if self.next_tick <= now.steady {
            self.next_tick = now.steady + TICK;
            has_news |= self.lobby.look_again();
            if self.lobby.site.look_again() {
                has_news = true;
                // If that cannot be saved, the commit says so.
                drop(self.note_address());
            }
        }
        self.touched.extend(has_news.then_some(ViewKey::EVERYTHING));
        let fired = self.lobby.night_mut().map(|night| night.fire_timers(now.steady));
        self.touched.extend(fired.unwrap_or_default());
    }

    fn commit_and_show(&mut self) {
        let commit = self.lobby.commit();
        let touched = std::mem::take(&mut self.touched);
        self.lagging.extend(self.lobby.night_mut().into_iter().flat_map(|it| it.take_lagging()));
        let is_sweep_due = self.next_sweep.is_some_and(|time| time <= Instant::now());
        if commit.is_err() || touched.contains(&ViewKey::EVERYTHING) {
            self.show_everything();
        } else {
            self.feeds.publish(&touched, &self.lobby);
            self.sweep_soon();
        }
        self.answers.drain(..).for_each(|answer| answer(&commit));
        if is_sweep_due {
            self.sweep();
        }
    }

    /// Gives the request in hand a commit of its own.
    fn stand_alone(&mut self) {
        self.commit_and_show();
        self.ends_batch = true;
    }

    fn show_everything(&mut self) {
        let has_display = self.feeds.has_display();
        self.lobby.night_mut().into_iter().for_each(|it| it.note_display(has_display));
        self.feeds.publish_all(&self.lobby);
        (self.next_sweep, self.lagging) = Default::default();
    }

    fn sweep(&mut self) {
        if self.lagging.contains(&ViewKey::EVERYTHING) {
            return self.show_everything();
        }
        self.feeds.publish(&Vec::from_iter(std::mem::take(&mut self.lagging)), &self.lobby);
        self.next_sweep = None;
    }

    fn sweep_soon(&mut self) {
        let wait = SWEEP_AFTER.max(SWEEP_AFTER_EACH_PAGE * self.feeds.count() as u32);
        if !self.lagging.is_empty() {
            self.next_sweep.get_or_insert_with(|| Instant::now() + wait);
        }
    }

    fn identify(&mut self, caller: &Caller) -> Reply<Viewer> {
        let is_guess = !is_key(&caller.secret);
        // Even the right code must wait, or guessing could go on at full speed.
        require(!(is_guess && self.guesses.are_spent(caller.source)), Problem::too_fast())?;
        let Some(viewer) = self.lobby.viewer(&caller.secret) else {
            if is_guess {
                self.guesses.note_wrong(caller.source);
            }
            return Err(self.lobby.refusal_of(&caller.secret));
        };
        let rate = if matches!(viewer, Viewer::Guest(_)) {
            limits::GUEST_RATE
        } else {
            limits::STAFF_RATE
        };
        require(
            self.requests.take(Bearer::of(viewer, &caller.secret, caller.source), rate),
            Problem::too_fast(),
        )?;
        if caller.is_visitor && self.lobby.note_reached() {
            self.touched.push(ViewKey::Laptop);
        }
        Ok(viewer)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use serde_json::{Value, json};

    use super::*;
    use crate::app::{cli::ServeOptions, import::Catalog, web::laptop::Site};

    #[test]
    fn a_table_that_fell_due_in_a_suspension_gets_a_fresh_countdown() {
        let folder = tempfile::tempdir().unwrap();
        let site = Arc::new(Site::find(1, &ServeOptions::default()).unwrap());
        let mut owner = Owner::new(Lobby::open(folder.path(), site, Catalog::built_in()).unwrap());
        let table = json!({"model": "100C", "limits": [5, 50], "chips": [9, 9, 9, 9], "dealing": {"by": "room"}});
        let setup = json!({"games": [table], "players": [], "wheel": "drawn", "guest_cash": 500});
        let start = serde_json::from_value(json!({"kind": "roulette", "setup": setup})).unwrap();
        owner.lobby.start("start", start).unwrap();
        let mut now = Reading::now();
        let mut act_after = |seconds, action: &Value| {
            now.steady += Duration::from_secs(seconds);
            owner.look_around(now);
            let (id, action) = (format!("{:?}", now.steady), action.as_object().unwrap().clone());
            owner.act(Viewer::Host, 1, &id, action).unwrap();
            owner.commit_and_show();
            (owner.lobby.night().unwrap().next_timer().unwrap() - now.steady).as_secs()
        };
        act_after(1, &json!({"type": "check_in", "name": "Sue", "by_phone": true}));
        let tap =
            json!({"type": "tap", "game": "100C1", "seat": 1, "round": 1, "on": "red", "chip": 5});
        assert_eq!([1, 2, 60].map(|seconds| act_after(seconds, &tap)), [30, 28, 30]);
    }
}
