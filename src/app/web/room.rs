//! A night being served, whatever its kind, with its keys and its timers.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::access::{Keyring, Viewer, new_key};
use super::face::{Backstage, Entrance, Face, Part};
use super::limits;
use super::problem::{Problem, Reply};
use crate::app::hosting::{Failure, Hosted, Origin};
use crate::app::import::Catalog;
use crate::app::output::notify;
use crate::app::system::milliseconds_now;
use crate::night::{Kind, require};

/// How long a table waits to try again after its own action could not be saved.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// Whatever changes the night returns the parts that must be shown at once.
pub(super) trait Room {
    fn number(&self) -> u32;
    fn kind(&self) -> Kind;
    fn is_closed(&self) -> bool;
    fn code(&self) -> &str;
    fn viewer(&self, secret: &str) -> Option<Viewer>;
    fn parts(&self, viewer: Viewer) -> Vec<Part>;
    fn view(&self, part: Part) -> Value;
    /// The names on the list that no phone has claimed.
    fn unclaimed(&self) -> Value;

    fn act(&mut self, viewer: Viewer, request: &str, action: Value) -> Reply<Vec<Part>>;
    fn join(&mut self, key: &str, entrance: Entrance) -> Reply<Vec<Part>>;
    /// A new key for a guest or a dealer, which puts any earlier one out of use.
    fn new_key(&mut self, holder: Viewer) -> Reply<String>;

    fn next_cue(&self) -> Option<Instant>;
    /// Carries out one cue whose time has come.
    fn follow_cue(&mut self) -> Vec<Part>;
}

struct Timer<Command> {
    due: Instant,
    /// For a countdown that pages show, in milliseconds since 1970.
    due_on_the_clock: Option<i64>,
    command: Command,
}

type TimerKey = (usize, &'static str);

pub(super) struct Served<N: Face> {
    hosted: Hosted<N>,
    keyring: Keyring,
    catalog: Rc<Catalog>,
    timers: HashMap<TimerKey, Timer<N::Command>>,
}

impl<N: Face> Served<N> {
    pub(super) fn open(hosted: Hosted<N>, catalog: &Rc<Catalog>) -> Reply<Box<dyn Room>> {
        let keyring = Keyring::load(hosted.store(), hosted.number())?;
        let mut room =
            Self { hosted, keyring, catalog: Rc::clone(catalog), timers: HashMap::new() };
        room.after(&[]);
        Ok(Box::new(room))
    }

    fn backstage<T>(&self, work: impl FnOnce(&Backstage<'_>) -> T) -> T {
        let countdown = |table| {
            let mut timers = self.timers.iter().filter(|(key, _)| key.0 == table);
            timers.find_map(|(_, timer)| timer.due_on_the_clock)
        };
        let (luck, catalog, keyring) = (self.hosted.luck(), &*self.catalog, &self.keyring);
        work(&Backstage { luck, catalog, keyring, countdown: &countdown })
    }

    /// Sets the timers for the night as it now stands. One that still applies keeps its time.
    fn after(&mut self, events: &[N::Event]) -> Vec<Part> {
        let night = self.hosted.night();
        let mut running = std::mem::take(&mut self.timers);
        for cue in night.cues(self.hosted.luck()) {
            let key = (cue.table, cue.reason);
            let on_the_clock = || milliseconds_now() + cue.after.as_millis() as i64;
            let fresh = || (Instant::now() + cue.after, cue.is_countdown.then(on_the_clock));
            let (due, due_on_the_clock) =
                running.remove(&key).map_or_else(fresh, |t| (t.due, t.due_on_the_clock));
            self.timers.insert(key, Timer { due, due_on_the_clock, command: cue.command });
        }
        let ending = night.is_closed().then_some(Part::EVERYTHING);
        events.iter().flat_map(|event| night.touched(event)).chain(ending).collect()
    }
}

impl<N: Face> Room for Served<N> {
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

    fn parts(&self, viewer: Viewer) -> Vec<Part> {
        self.hosted.night().parts(viewer)
    }

    fn view(&self, part: Part) -> Value {
        self.backstage(|stage| self.hosted.night().view(part, stage))
    }

    fn unclaimed(&self) -> Value {
        let guests = self.hosted.night().listed().into_iter();
        let free = guests.filter(|&(guest, _)| !self.keyring.has_phone(guest)).take(limits::GUESTS);
        free.map(|(guest, name)| json!({"guest": guest, "name": name})).collect()
    }

    fn act(&mut self, viewer: Viewer, request: &str, action: Value) -> Reply<Vec<Part>> {
        let origin = Origin { actor: &viewer.to_string(), request: Some(request) };
        // Asked first, since by now the same action might rightly be refused.
        if self.hosted.first_answer(origin)?.is_some() {
            return Ok(Vec::new());
        }
        let command =
            self.backstage(|stage| self.hosted.night().interpret(viewer, action, stage))?;
        let events = self.hosted.submit(origin, &command)?;
        Ok(self.after(&events))
    }

    fn join(&mut self, key: &str, entrance: Entrance) -> Reply<Vec<Part>> {
        // The phone chose its key, so a join whose reply was lost can simply be sent again.
        match self.keyring.holder_of(key) {
            Some(Viewer::Guest(_)) if self.viewer(key).is_some() => return Ok(Vec::new()),
            Some(_) => return Err(Problem::forbidden()),
            None => {}
        }
        let listed = match entrance {
            Entrance::Listed(guest) if self.keyring.has_phone(guest) => {
                return Err(Problem::refused(
                    "that name has a phone; the host can move it to this one",
                ));
            }
            Entrance::Listed(guest) => Some(guest),
            Entrance::Named(_) => {
                let has_room = self.hosted.night().listed().len() < limits::GUESTS;
                require(
                    has_room,
                    Problem::refused("the night is full: its limit is 1,000 guests"),
                )?;
                None
            }
        };
        let command = N::entrance(entrance)
            .ok_or(Problem::refused("this game is played on the host's screen"))?;
        let holder =
            |events: &[N::Event]| listed.or(events.iter().find_map(N::newcomer)).map(Viewer::Guest);
        let origin = Origin { actor: &Viewer::Display.to_string(), request: None };
        let events = self.hosted.submit_with_secret(origin, &command, |events| {
            holder(events).map(|guest| (guest.to_string(), key))
        })?;
        holder(&events).into_iter().for_each(|guest| self.keyring.note(guest, key.to_owned()));
        Ok(self.after(&events))
    }

    fn new_key(&mut self, holder: Viewer) -> Reply<String> {
        let is_personal = matches!(holder, Viewer::Guest(_) | Viewer::Dealer(_));
        let exists = is_personal && self.hosted.night().admits(holder);
        require(exists, Problem::refused("there is no such guest or table"))?;
        let key = new_key()?;
        self.keyring.issue(self.hosted.store(), self.hosted.number(), holder, key.clone())?;
        Ok(key)
    }

    fn next_cue(&self) -> Option<Instant> {
        self.timers.values().map(|timer| timer.due).min()
    }

    fn follow_cue(&mut self) -> Vec<Part> {
        let now = Instant::now();
        // The first table goes first, so that guests fill one table before the next.
        let due =
            self.timers.iter().filter(|(_, timer)| timer.due <= now).map(|(&key, _)| key).min();
        let Some((key, timer)) = due.and_then(|key| self.timers.remove_entry(&key)) else {
            return Vec::new();
        };
        match self.hosted.submit(Origin { actor: "table", request: None }, &timer.command) {
            Ok(events) => self.after(&events),
            Err(Failure::Refused(why) | Failure::Unsaved(why)) => {
                notify(format!("A table is held up: {why:#}"));
                self.timers.insert(key, Timer { due: now + RETRY_AFTER, ..timer });
                Vec::new()
            }
        }
    }
}
