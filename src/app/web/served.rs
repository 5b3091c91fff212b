//! A night being served, with its keys and its timers.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Instant;

use serde_json::Value;

use super::access::{Keyring, Viewer, new_code, new_key};
use super::answered::Answered;
use super::door::{Door, Unclaimed};
use super::doorkeeper::{Admission, Applicant, Doorkeeper};
use super::limits;
use super::problem::{Fault, Problem, Reply};
use super::questions::Questions;
use super::returning::{Returning, ReturningView};
use super::room::Room;
use super::timers::Timers;
use super::view::{ViewContext, ViewKey, as_member};
use super::web_night::{Entrance, WebNight};
use crate::app::hosting::{Failure, Hosted, Origin};
use crate::app::import::{Catalog, is_plus_one};
use crate::app::output::notify;
use crate::app::system::{local_time, now};
use crate::engine::{Kind, Request, require};

/// Among a night's secrets, where its phones last found it.
const ADDRESS: &str = "address";

pub(super) struct Served<N: WebNight> {
    hosted: Hosted<N>,
    title: Option<String>,
    date: String,
    started: String,
    keyring: Keyring,
    doorkeeper: Doorkeeper,
    catalog: Rc<Catalog>,
    timers: Timers<N>,
    /// The night has changed since the timers were set.
    has_changed: bool,
    answered: Answered,
    ranks: OnceCell<HashMap<usize, usize>>,
}

impl<N: WebNight> Served<N> {
    pub(super) fn open(hosted: Hosted<N>, catalog: &Rc<Catalog>) -> Reply<Box<dyn Room>> {
        let title = hosted.store().title(hosted.number())?;
        let (store, night) = (hosted.store(), hosted.store().night(hosted.number())?);
        let started = night.started().to_owned();
        let time = match night.kind() {
            Kind::Party if !night.closed => {
                store.first_round_time(night.number)?.unwrap_or_else(now)
            }
            Kind::Party => store.first_round_time(night.number)?.unwrap_or(started.clone()),
            _ => started.clone(),
        };
        let date = local_time(&time, "%Y-%m-%d");
        let (keyring, doorkeeper, timers, answered, ranks) = Default::default();
        let catalog = Rc::clone(catalog);
        let mut room = Self {
            hosted,
            title,
            date,
            started,
            keyring,
            doorkeeper,
            catalog,
            timers,
            has_changed: true,
            answered,
            ranks,
        };
        room.load_secrets()?;
        room.set_timers();
        Ok(Box::new(room))
    }

    fn load_secrets(&mut self) -> Reply<()> {
        let (store, number) = (self.hosted.store(), self.hosted.number());
        self.keyring = Keyring::load(store, number)?;
        self.doorkeeper.admission = Admission::of(&store.night(number)?);
        Ok(())
    }

    fn with_context<T>(&self, work: impl FnOnce(&ViewContext<'_>) -> T) -> T {
        let ranks = || self.ranks.get_or_init(|| self.hosted.night().ranks());
        work(&ViewContext {
            catalog: &self.catalog,
            keyring: &self.keyring,
            countdown: &|table| self.timers.countdown(table),
            rank: &|guest| ranks().get(&guest).copied(),
        })
    }

    /// This takes a look at every table, so it is done once for all the changes of a commit.
    fn set_timers(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            self.timers.set(self.hosted.night().timers());
        }
    }

    fn stage(
        &mut self,
        origin: Origin<'_>,
        request: &Request<N>,
    ) -> Result<Vec<N::Event>, Failure> {
        self.has_changed = true;
        self.ranks.take();
        self.hosted.stage(origin, request)
    }

    fn touched(&self, events: &[N::Event]) -> Vec<ViewKey> {
        let night = self.hosted.night();
        let ending = night.is_closed().then_some(ViewKey::EVERYTHING);
        events.iter().flat_map(|event| night.touched(event)).chain(ending).collect()
    }

    fn give_key(&mut self, holder: Viewer, key: &str) -> Reply<()> {
        self.hosted.stage_beside(|to, night| to.keep_secret(night, &holder.to_string(), key))?;
        self.keyring.note(holder, key.to_owned());
        Ok(())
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
        // Memory may hold an action that was never saved.
        if self.hosted.fault().is_some() {
            return None;
        }
        if let ViewKey::Answered(viewer) = key {
            return as_member(&self.answered.view(viewer));
        }
        as_member(&self.with_context(|context| self.hosted.night().view(key, context))?)
    }

    fn door(&self) -> Door {
        let night = self.hosted.night();
        let is_free = |&guest: &usize| {
            !self.keyring.has_phone(guest) || self.doorkeeper.returning.expects(guest)
        };
        let free = night.listed().filter(is_free).take(limits::GUESTS);
        let describe = |guest| {
            let (name, label) = (night.name_of_guest(guest), night.label_of_guest(guest));
            Unclaimed { guest, is_plus_one: is_plus_one(&name), name, label }
        };
        let (title, admission, unclaimed) =
            (self.title(), self.admission(), free.map(describe).collect());
        Door { kind: N::KIND, closed: self.is_closed(), title, admission, unclaimed }
    }

    fn act(&mut self, viewer: Viewer, request: &str, action: Value) -> Reply<Vec<ViewKey>> {
        let origin = Origin { actor: &viewer.to_string(), request: Some(request) };
        // A retry is answered before anything is checked, since the night may have moved on.
        let mut touched = Vec::new();
        if self.hosted.first_answer(origin)?.is_none() {
            let action = serde_json::from_value(action)?;
            let asked = self
                .with_context(|context| self.hosted.night().interpret(viewer, action, context))?;
            let events = self.stage(origin, &asked)?;
            touched = self.touched(&events);
        }
        self.answered.note(viewer, request);
        touched.push(ViewKey::Answered(viewer));
        Ok(touched)
    }

    fn join(&mut self, applicant: Applicant, questions: &mut Questions) -> Reply<Vec<ViewKey>> {
        // The phone chose its key, so a join whose reply was lost can simply be sent again.
        match self.keyring.holder_of(&applicant.key) {
            Some(Viewer::Guest(_)) if self.viewer(&applicant.key).is_some() => {
                return Ok(Vec::new());
            }
            Some(Viewer::Guest(_)) | None => {}
            Some(_) => return Err(Problem::forbidden()),
        }
        let night = self.hosted.night();
        if let Entrance::Listed(guest) = applicant.entrance {
            // Left to its rules, a party would take them back. Only a floor without a door has a
            // released refusal of its own.
            let is_watched = N::KIND == Kind::Party || self.doorkeeper.admission.is_some();
            let is_barred = is_watched && night.removed().any(|it| it == guest);
            require(!is_barred, Problem::forbidden())?;
        }
        let entrance = self.doorkeeper.admit(&applicant, night, &self.keyring, questions)?;
        let listed = if let Entrance::Listed(guest) = entrance { Some(guest) } else { None };
        let has_room = listed.is_some() || night.listed().nth(limits::GUESTS - 1).is_none();
        require(
            has_room,
            Problem::new(Fault::NightFull, "the night is full: its limit is 3,000 guests"),
        )?;
        let command = night
            .entrance(entrance)
            .ok_or(Problem::new(Fault::NoPhones, "this game is played on the host's screen"))?;
        let plus_one = listed.filter(|&guest| is_plus_one(&night.name_of_guest(guest)));
        let renaming =
            plus_one.zip(applicant.own_name).and_then(|(it, name)| night.renaming(it, name));

        let origin = Origin { actor: &Viewer::Display.to_string(), request: None };
        let mut events = Vec::new();
        for command in renaming.into_iter().chain([command]) {
            events.extend(self.stage(origin, &Request::Command(command))?);
        }
        if let Some(guest) = listed.or(events.iter().find_map(N::newcomer)) {
            self.give_key(Viewer::Guest(guest), &applicant.key)?;
            self.doorkeeper.note_arrival(applicant.address, guest);
        }
        Ok(self.touched(&events))
    }

    fn title(&self) -> Option<String> {
        self.title.clone()
    }

    fn date(&self) -> &str {
        &self.date
    }

    fn started(&self) -> &str {
        &self.started
    }

    fn admission(&self) -> Option<Admission> {
        self.doorkeeper.admission
    }

    fn set_admission(&mut self, admission: Admission) -> Reply<()> {
        self.hosted.stage_beside(|to, night| to.keep_door(night, admission.into()))?;
        self.doorkeeper.admission = Some(admission);
        Ok(())
    }

    fn note_address(&mut self, address: &str) -> Reply<()> {
        let secrets = self.hosted.store().secrets(self.number())?;
        if !secrets.iter().any(|(holder, kept)| holder == ADDRESS && kept == address) {
            self.hosted.stage_beside(|to, night| to.keep_secret(night, ADDRESS, address))?;
            if self.keyring.guests().next().is_some() {
                self.doorkeeper.returning = Returning::after_move();
            }
        }
        Ok(())
    }

    fn returning(&mut self) -> &mut Returning {
        &mut self.doorkeeper.returning
    }

    fn returning_view(&self) -> ReturningView {
        self.doorkeeper.returning.view(
            self.keyring.guests().filter(|&guest| {
                !self.is_closed() && self.hosted.night().admits(Viewer::Guest(guest))
            }),
        )
    }

    fn change_code(&mut self) -> Reply<()> {
        self.give_key(Viewer::Display, &new_code()?)
    }

    fn phone_connected(&mut self, guest: usize) -> Vec<ViewKey> {
        self.doorkeeper.returning.note_back(guest);
        let Some(command) = self.hosted.night().phone_connected(guest) else { return Vec::new() };
        let origin = Origin { actor: &Viewer::Guest(guest).to_string(), request: None };
        // If it cannot be saved, the phone may still watch, and its next connection tries again.
        let events = self.stage(origin, &Request::Command(command)).unwrap_or_default();
        self.touched(&events)
    }

    fn new_key(&mut self, holder: Viewer) -> Reply<String> {
        let is_personal = matches!(holder, Viewer::Guest(_) | Viewer::Dealer(_) | Viewer::Cashier);
        let exists = is_personal && self.hosted.night().admits(holder);
        require(exists, Problem::new(Fault::UnknownHolder, "there is no such guest or table"))?;
        let key = new_key()?;
        self.give_key(holder, &key)?;
        Ok(key)
    }

    fn next_timer(&self) -> Option<Instant> {
        self.timers.next_due()
    }

    fn fire_timers(&mut self) -> Vec<ViewKey> {
        let mut touched = Vec::new();
        for _ in 0..limits::BATCH {
            if self.timers.next_due().is_none_or(|due| due > Instant::now()) {
                break;
            }
            self.set_timers();
            let Some(request) = self.timers.take_due() else { break };
            match self.stage(Origin { actor: "table", request: None }, &request) {
                Ok(events) => touched.extend(self.touched(&events)),
                Err(Failure::Refused { reason: why, .. } | Failure::Failed(why)) => {
                    notify(format!("A table is held up: {why:#}"));
                    self.timers.hold();
                }
            }
            self.set_timers();
        }
        touched
    }

    fn restart_timers(&mut self) {
        (self.timers, self.has_changed) = (Timers::default(), true);
        self.set_timers();
    }

    fn commit(&mut self) -> Reply<()> {
        let outcome = self.hosted.commit();
        if outcome.is_err() {
            (self.answered, self.ranks, self.has_changed) =
                (Answered::default(), OnceCell::new(), true);
            self.timers.hold();
            self.load_secrets()?;
        }
        self.set_timers();
        Ok(outcome?)
    }

    fn fault(&self) -> Option<String> {
        self.hosted.fault()
    }

    fn key_hash(&self) -> Option<String> {
        self.hosted.key_hash()
    }
}
