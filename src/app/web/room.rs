//! A night being served, whatever its kind, with its keys and its timers.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::access::{Keyring, Viewer, new_key};
use super::answered::Answered;
use super::door::{Door, ListedGuest};
use super::limits;
use super::problem::{Fault, Problem, Reply};
use super::view::{ViewContext, ViewKey, as_member};
use super::web_night::{Entrance, WebNight};
use crate::app::hosting::{Failure, Hosted, Origin};
use crate::app::import::Catalog;
use crate::app::output::notify;
use crate::app::system::milliseconds_now;
use crate::engine::{Kind, Night, Request, require};

/// How long a table waits to try again after its own action could not be saved.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// Whatever changes the night returns the views that must be shown at once.
pub(super) trait Room {
    fn number(&self) -> u32;
    fn kind(&self) -> Kind;
    fn is_closed(&self) -> bool;
    fn code(&self) -> &str;
    fn viewer(&self, secret: &str) -> Option<Viewer>;
    fn view_keys(&self, viewer: Viewer) -> Vec<ViewKey>;
    fn view(&self, key: ViewKey) -> Option<String>;
    fn door(&self) -> Door;

    fn act(&mut self, viewer: Viewer, request: &str, action: Value) -> Reply<Vec<ViewKey>>;
    fn join(&mut self, key: &str, entrance: Entrance) -> Reply<Vec<ViewKey>>;
    /// A new key for a guest or a dealer, which puts any earlier one out of use.
    fn new_key(&mut self, holder: Viewer) -> Reply<String>;

    fn next_timer(&self) -> Option<Instant>;
    /// Carries out one timer whose time has come.
    fn fire_timer(&mut self) -> Vec<ViewKey>;
}

/// One of the night's timers, once it has been set.
struct Running<N: Night> {
    due: Instant,
    /// For a countdown that pages show, in milliseconds since 1970.
    due_on_the_clock: Option<i64>,
    request: Request<N>,
}

type TimerKey = (usize, &'static str);

pub(super) struct Served<N: WebNight> {
    hosted: Hosted<N>,
    keyring: Keyring,
    catalog: Rc<Catalog>,
    timers: HashMap<TimerKey, Running<N>>,
    answered: Answered,
    ranks: OnceCell<HashMap<usize, usize>>,
}

impl<N: WebNight> Served<N> {
    pub(super) fn open(hosted: Hosted<N>, catalog: &Rc<Catalog>) -> Reply<Box<dyn Room>> {
        let keyring = Keyring::load(hosted.store(), hosted.number())?;
        let mut room = Self {
            hosted,
            keyring,
            catalog: Rc::clone(catalog),
            timers: HashMap::new(),
            answered: Answered::default(),
            ranks: OnceCell::new(),
        };
        room.after(&[]);
        Ok(Box::new(room))
    }

    fn with_context<T>(&self, work: impl FnOnce(&ViewContext<'_>) -> T) -> T {
        let countdown = |table| {
            let mut timers = self.timers.iter().filter(|(key, _)| key.0 == table);
            timers.find_map(|(_, timer)| timer.due_on_the_clock)
        };
        let rank =
            |guest| self.ranks.get_or_init(|| self.hosted.night().ranks()).get(&guest).copied();
        work(&ViewContext {
            rank: &rank,
            catalog: &self.catalog,
            keyring: &self.keyring,
            countdown: &countdown,
        })
    }

    /// Sets the timers for the night as it now stands. One that still applies keeps its time.
    fn after(&mut self, events: &[N::Event]) -> Vec<ViewKey> {
        let night = self.hosted.night();
        self.ranks.take();
        let mut running = std::mem::take(&mut self.timers);
        for timer in night.timers() {
            let key = (timer.table, timer.reason);
            let on_the_clock = || milliseconds_now() + timer.after.as_millis() as i64;
            let fresh = || (Instant::now() + timer.after, timer.is_countdown.then(on_the_clock));
            let (due, due_on_the_clock) =
                running.remove(&key).map_or_else(fresh, |t| (t.due, t.due_on_the_clock));
            self.timers.insert(key, Running { due, due_on_the_clock, request: timer.request });
        }
        let ending = night.is_closed().then_some(ViewKey::EVERYTHING);
        events.iter().flat_map(|event| night.touched(event)).chain(ending).collect()
    }
}

impl<N: WebNight> Room for Served<N> {
    fn number(&self) -> u32 {
        self.hosted.number()
    }

    fn kind(&self) -> Kind {
        N::KIND
    }

    fn is_closed(&self) -> bool {
        self.hosted.night().is_closed()
    }

    fn code(&self) -> &str {
        self.keyring.secret_of(Viewer::Display).unwrap_or_default()
    }

    fn viewer(&self, secret: &str) -> Option<Viewer> {
        self.keyring.holder_of(secret).filter(|&viewer| self.hosted.night().admits(viewer))
    }

    fn view_keys(&self, viewer: Viewer) -> Vec<ViewKey> {
        let mut keys = self.hosted.night().view_keys(viewer);
        keys.push(ViewKey::Answered(viewer));
        keys
    }

    fn view(&self, key: ViewKey) -> Option<String> {
        if let ViewKey::Answered(viewer) = key {
            return as_member(&self.answered.view(viewer));
        }
        as_member(&self.with_context(|context| self.hosted.night().view(key, context))?)
    }

    fn door(&self) -> Door {
        let guests = self.hosted.night().listed().into_iter();
        let free = guests.filter(|&(guest, _)| !self.keyring.has_phone(guest)).take(limits::GUESTS);
        let unclaimed = free.map(|(guest, name)| ListedGuest { guest, name }).collect();
        Door { kind: N::KIND, closed: self.is_closed(), unclaimed }
    }

    fn act(&mut self, viewer: Viewer, request: &str, action: Value) -> Reply<Vec<ViewKey>> {
        let origin = Origin { actor: &viewer.to_string(), request: Some(request) };
        // A retry is answered before anything is checked, since the night may have moved on.
        let mut touched = Vec::new();
        if self.hosted.first_answer(origin)?.is_none() {
            let action = serde_json::from_value(action)?;
            let asked = self
                .with_context(|context| self.hosted.night().interpret(viewer, action, context))?;
            let events = self.hosted.submit(origin, &asked)?;
            touched = self.after(&events);
        }
        self.answered.note(viewer, request);
        touched.push(ViewKey::Answered(viewer));
        Ok(touched)
    }

    fn join(&mut self, key: &str, entrance: Entrance) -> Reply<Vec<ViewKey>> {
        // The phone chose its key, so a join whose reply was lost can simply be sent again.
        match self.keyring.holder_of(key) {
            Some(Viewer::Guest(_)) if self.viewer(key).is_some() => return Ok(Vec::new()),
            Some(_) => return Err(Problem::forbidden()),
            None => {}
        }
        let listed = match entrance {
            Entrance::Listed(guest) if self.keyring.has_phone(guest) => {
                return Err(Problem::new(
                    Fault::HasPhone,
                    "that name has a phone; the host can move it to this one",
                ));
            }
            Entrance::Listed(guest) => Some(guest),
            Entrance::Named(_) => {
                let has_room = self.hosted.night().listed().len() < limits::GUESTS;
                require(
                    has_room,
                    Problem::new(Fault::NightFull, "the night is full: its limit is 1,000 guests"),
                )?;
                None
            }
        };
        let command = self
            .hosted
            .night()
            .entrance(entrance)
            .ok_or(Problem::new(Fault::NoPhones, "this game is played on the host's screen"))?;
        let holder =
            |events: &[N::Event]| listed.or(events.iter().find_map(N::newcomer)).map(Viewer::Guest);
        let origin = Origin { actor: &Viewer::Display.to_string(), request: None };
        let events =
            self.hosted.submit_with_secret(origin, &Request::Command(command), |events| {
                holder(events).map(|guest| (guest.to_string(), key))
            })?;
        holder(&events).into_iter().for_each(|guest| self.keyring.note(guest, key.to_owned()));
        Ok(self.after(&events))
    }

    fn new_key(&mut self, holder: Viewer) -> Reply<String> {
        let is_personal = matches!(holder, Viewer::Guest(_) | Viewer::Dealer(_));
        let exists = is_personal && self.hosted.night().admits(holder);
        require(exists, Problem::new(Fault::UnknownHolder, "there is no such guest or table"))?;
        if let Viewer::Guest(guest) = holder
            && let Some(command) = self.hosted.night().phone_handed_to(guest)
        {
            let origin = Origin { actor: &Viewer::Host.to_string(), request: None };
            let events = self.hosted.submit(origin, &Request::Command(command))?;
            self.after(&events);
        }
        let key = new_key()?;
        self.keyring.issue(self.hosted.store(), self.hosted.number(), holder, key.clone())?;
        Ok(key)
    }

    fn next_timer(&self) -> Option<Instant> {
        self.timers.values().map(|timer| timer.due).min()
    }

    fn fire_timer(&mut self) -> Vec<ViewKey> {
        let now = Instant::now();
        // The first table goes first, so that guests fill one table before the next.
        let due =
            self.timers.iter().filter(|(_, timer)| timer.due <= now).map(|(&key, _)| key).min();
        let Some((key, timer)) = due.and_then(|key| self.timers.remove_entry(&key)) else {
            return Vec::new();
        };
        match self.hosted.submit(Origin { actor: "table", request: None }, &timer.request) {
            Ok(events) => self.after(&events),
            Err(Failure::Refused { reason: why, .. } | Failure::Failed(why)) => {
                notify(format!("A table is held up: {why:#}"));
                self.timers.insert(key, Running { due: now + RETRY_AFTER, ..timer });
                Vec::new()
            }
        }
    }
}
