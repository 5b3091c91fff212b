//! A night being served, with its keys and its timers.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::rc::Rc;
use std::time::Instant;

use super::web_night::News;
use super::{Action, NightView, ServedNight, WebNight};
use crate::Name;
use crate::app::import::{Catalog, Tonight};
use crate::app::night::{Failure, Hosted, Origin, seal};
use crate::app::output::notify;
use crate::app::system::{local_time, now};
use crate::app::web::access::{Keyring, Source, Viewer, new_code, new_key};
use crate::app::web::door::{
    Addresses, Admission, Applicant, Door, Doorkeeper, Entrance, Guests, Questions, Returning,
    ReturningView, Unclaimed,
};
use crate::app::web::laptop::{Site, qr};
use crate::app::web::limits;
use crate::app::web::live::{Answered, Results, Timers, View, ViewContext, ViewKey, Watcher};
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::{GuestId, Listing, Request, Roster, require};

/// Among a night's secrets, where its phones last found it.
const ADDRESS: &str = "address";
/// Among them too, so that they are never sent on: names that the host took off a list.
const PASSED_OVER: &str = "passed over";

pub(crate) struct Served<N: WebNight> {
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
    lagging: BTreeSet<ViewKey>,
    is_rehearsal: bool,
    has_display: bool,
    answered: Answered,
    results: Results,
    ranks: OnceCell<HashMap<GuestId, usize>>,
}

impl<N: WebNight> Served<N> {
    pub(crate) fn open(
        hosted: Hosted<N>,
        catalog: &Rc<Catalog>,
        is_rehearsal: bool,
    ) -> Reply<Box<dyn ServedNight>> {
        let title = hosted.store().title(hosted.number())?;
        let night = hosted.store().night(hosted.number())?;
        let (started, usual) =
            (night.started().to_owned(), night.closed.then(|| night.started().into()));
        let date = local_time(&hosted.play_began.clone().or(usual).unwrap_or_else(now), "%Y-%m-%d");
        let (keyring, doorkeeper, answered, results, ranks) = Default::default();
        let catalog = Rc::clone(catalog);
        let mut night = Self {
            hosted,
            title,
            date,
            started,
            keyring,
            doorkeeper,
            catalog,
            timers: Timers::at(Instant::now()),
            has_changed: true,
            lagging: BTreeSet::new(),
            is_rehearsal,
            has_display: false,
            answered,
            results,
            ranks,
        };
        night.load_secrets()?;
        night.set_timers();
        Ok(Box::new(night))
    }

    fn load_secrets(&mut self) -> Reply<()> {
        let (store, number) = (self.hosted.store(), self.hosted.number());
        self.keyring = Keyring::load(store, number)?;
        self.doorkeeper.admission = Admission::of(&store.night(number)?);
        self.doorkeeper.addresses = Addresses::from_secrets(&store.secrets(number)?);
        Ok(())
    }

    /// Whether there is such a viewer.
    fn admits(&self, viewer: Viewer) -> bool {
        let night = self.hosted.night();
        match viewer {
            Viewer::Host | Viewer::Display => true,
            Viewer::Guest(guest) => night.phones().is_some_and(|it| it.roster().is_listed(guest)),
            Viewer::Dealer(_) | Viewer::Cashier => night.staff_title(viewer).is_some(),
        }
    }

    fn with_context<T>(&self, work: impl FnOnce(&ViewContext<'_>) -> T) -> T {
        let ranks = || {
            self.ranks.get_or_init(|| {
                self.hosted.night().phones().map(|it| it.ranks()).unwrap_or_default()
            })
        };
        work(&ViewContext {
            catalog: &self.catalog,
            keyring: &self.keyring,
            has_display: self.has_display,
            countdown: &|table| self.timers.countdown(table),
            rank: &|guest| ranks().get(&guest).copied(),
        })
    }

    /// This takes a look at every table, so it is done once for all the changes of a commit.
    fn set_timers(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            let (night, is_pretend) = (self.hosted.night(), |it| !self.keyring.has_phone(it));
            let pretend = if self.is_rehearsal { night.pretend(&is_pretend) } else { Vec::new() };
            let has_new_countdown =
                self.timers.set(night.timers().into_iter().chain(pretend).collect());
            self.lagging.extend(has_new_countdown.then_some(ViewKey::EVERYTHING));
        }
    }

    fn stage(
        &mut self,
        origin: Origin<'_>,
        request: &Request<N>,
    ) -> Result<Vec<N::Event>, Failure> {
        self.has_changed = true;
        self.ranks.take();
        let events = self.hosted.stage(origin, request)?;
        for event in &events {
            self.lagging.extend(self.hosted.night().lagging(event));
            match self.hosted.night().news(event) {
                Some(News::Result(kind)) => {
                    self.results.note(kind, self.hosted.night().touched(event))
                }
                Some(News::Merged { guest, listed }) => {
                    if let Some(key) =
                        self.keyring.secret_of(Viewer::Guest(guest)).map(String::from)
                    {
                        self.give_key(Viewer::Guest(listed), &key)?;
                    }
                }
                None => {}
            }
        }
        Ok(events)
    }

    fn note_phone(&mut self, guest: GuestId, source: Source) -> Result<(), Failure> {
        let Some([name, guests]) = self.doorkeeper.note_arrival(source, guest) else {
            return Ok(());
        };
        self.hosted.stage_beside(|to, night| to.keep_secret(night, &name, &guests))
    }

    fn touched(&self, events: &[N::Event]) -> Vec<ViewKey> {
        let night = self.hosted.night();
        let ending = night.is_closed().then_some(ViewKey::EVERYTHING);
        events.iter().flat_map(|event| night.touched(event)).chain(ending).collect()
    }

    fn give_key(&mut self, holder: Viewer, key: &str) -> Result<(), Failure> {
        self.hosted.stage_beside(|to, night| to.keep_secret(night, &holder.to_string(), key))?;
        self.keyring.note(holder, key.to_owned());
        Ok(())
    }
}

impl<N: WebNight> ServedNight for Served<N> {
    fn number(&self) -> u32 {
        self.hosted.number()
    }

    fn folder(&self) -> &Path {
        self.hosted.store().folder()
    }

    fn note_display(&mut self, is_open: bool) {
        self.has_display = is_open;
    }

    fn is_closed(&self) -> bool {
        self.hosted.night().is_closed()
    }

    fn code(&self) -> &str {
        self.keyring.secret_of(Viewer::Display).unwrap_or_default()
    }

    fn viewer(&self, secret: &str) -> Option<Viewer> {
        self.keyring.holder_of(secret).filter(|&viewer| self.admits(viewer))
    }

    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey> {
        let mut keys = self.hosted.night().view_keys(watcher);
        keys.push(ViewKey::Answered(watcher.viewer));
        keys
    }

    fn view(&self, key: ViewKey) -> Option<View> {
        // Memory may hold an action that was never saved.
        if self.hosted.fault().is_some() {
            return None;
        }
        if let ViewKey::Answered(viewer) = key {
            return View::of(&self.answered.view(viewer));
        }
        View::of(&self.with_context(|context| self.hosted.night().view(key, context))?)
    }

    fn fresh_results(&self, watcher: &Watcher) -> Option<View> {
        View::of(&self.results.fresh_in(&self.view_keys(watcher))?)
    }

    fn tonight(&self) -> Reply<Tonight> {
        let Some(phones) = self.hosted.night().phones() else { return Ok(Tonight::default()) };
        let listed = phones.roster().all().to_vec();
        let tickets =
            listed.iter().filter_map(|it| Some((it.id, phones.ticket(it.id)?.to_string())));
        let kept = self.hosted.store().secret(self.number(), PASSED_OVER)?.unwrap_or_default();
        let passed_over = kept.lines().filter_map(|it| it.parse().ok()).collect();
        Ok(Tonight { tickets: tickets.collect(), listed, passed_over })
    }

    fn pass_over(&mut self, names: Vec<Name>) -> Reply<()> {
        let earlier = self.tonight()?.passed_over;
        let all: BTreeSet<_> = earlier.iter().chain(&names).map(Name::as_str).collect();
        let lines = Vec::from_iter(all).join("\n");
        Ok(self.hosted.stage_beside(|to, night| to.keep_secret(night, PASSED_OVER, &lines))?)
    }

    fn door(&self, code: String) -> Door {
        let roster = self.hosted.night().phones().map(|it| it.roster());
        let listed = roster.into_iter().flat_map(|it| it.listed().map(move |guest| (it, guest)));
        let free =
            listed.filter(|(_, guest)| self.doorkeeper.is_unclaimed(guest.id, &self.keyring));
        let describe = |(roster, guest): (&Roster, &Listing)| Unclaimed {
            guest: guest.id,
            name: guest.shown_name(),
            label: roster.label(guest.id),
            is_plus_one: guest.awaits_name(),
        };
        // A rehearsal's guests are nobody's to claim.
        let (is_rehearsal, closed) = (self.is_rehearsal, self.is_closed());
        let unclaimed = free.filter(|_| !is_rehearsal).take(limits::GUESTS).map(describe).collect();
        let (title, admission) = (self.title.clone(), self.admission());
        Door { kind: N::KIND, closed, is_rehearsal, title, admission, code, unclaimed }
    }

    fn act(&mut self, viewer: Viewer, request: &str, action: Action) -> Reply<Vec<ViewKey>> {
        let origin = Origin { actor: &viewer.to_string(), request: Some(request) };
        // A retry is answered before anything is checked, since the night may have moved on.
        let mut touched = Vec::new();
        if self.hosted.first_answer(origin)?.is_none() {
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
        let no_phones =
            || Problem::new(Fault::NoPhones, "this game is played on the host's screen");
        let phones = self.hosted.night().phones().ok_or_else(no_phones)?;
        let (roster, has_played) = (phones.roster(), &|guest| phones.has_played(guest));
        let guests = Guests { roster, keyring: &self.keyring, has_played };
        let entrance = self.doorkeeper.admit(&applicant, &guests, questions)?;
        let renaming = match entrance {
            Entrance::Listed(guest) => {
                let awaits_name = roster.get(guest).is_some_and(Listing::awaits_name);
                applicant
                    .own_name
                    .filter(|_| awaits_name)
                    .and_then(|name| phones.renaming(guest, name))
            }
            Entrance::Named(_) => {
                let full =
                    Problem::new(Fault::NightFull, "the night is full: its limit is 3,000 guests");
                require(roster.listed().nth(limits::GUESTS - 1).is_none(), full).and(Ok(None))?
            }
        };

        let origin = Origin { actor: &Viewer::Display.to_string(), request: None };
        let mut events = Vec::new();
        for command in renaming.into_iter().chain([phones.entrance(entrance.clone())]) {
            events.extend(self.stage(origin, &Request::Command(command))?);
        }
        let roster = self.hosted.night().phones().ok_or_else(no_phones)?.roster();
        let guest = match entrance {
            Entrance::Listed(guest) => Some(guest),
            Entrance::Named(name) => {
                roster.called(&name).rfind(|it| !it.is_removed).map(|it| it.id)
            }
        };
        if let Some(guest) = guest {
            self.give_key(Viewer::Guest(guest), &applicant.key)?;
            self.note_phone(guest, applicant.source)?;
        }
        Ok(self.touched(&events))
    }

    fn describe(&self, site: &Site, scanned: &str) -> NightView {
        NightView {
            number: self.number(),
            kind: N::KIND,
            title: self.title.clone(),
            date: self.date.clone(),
            started: self.started.clone(),
            closed: self.is_closed(),
            code: self.code().to_owned(),
            address: site.url(""),
            join: qr::link(&site.url(&format!("/#code={scanned}"))),
            seal: self.hosted.key_hash().map(|hash| seal(&hash)),
            reach: site.reach(),
            is_rehearsal: self.is_rehearsal,
        }
    }

    fn admission(&self) -> Admission {
        self.doorkeeper.admission
    }

    fn set_admission(&mut self, admission: Admission) -> Reply<()> {
        self.hosted.stage_beside(|to, night| to.keep_door(night, admission.into()))?;
        self.doorkeeper.admission = admission;
        Ok(())
    }

    fn note_address(&mut self, address: &str) -> Reply<()> {
        if self.hosted.store().secret(self.number(), ADDRESS)?.as_deref() != Some(address) {
            self.hosted.stage_beside(|to, night| to.keep_secret(night, ADDRESS, address))?;
            if self.keyring.people().next().is_some() {
                self.doorkeeper.returning = Returning::after_move();
            }
        }
        Ok(())
    }

    fn returning(&mut self) -> &mut Returning {
        &mut self.doorkeeper.returning
    }

    fn returning_view(&self) -> ReturningView {
        let is_expected = |holder: &Viewer| !self.is_closed() && self.admits(*holder);
        let title = |it| self.hosted.night().staff_title(it);
        self.doorkeeper.returning.view(self.keyring.people().filter(is_expected), title)
    }

    fn change_code(&mut self) -> Reply<()> {
        Ok(self.give_key(Viewer::Display, &new_code()?)?)
    }

    fn phone_connected(&mut self, guest: GuestId, source: Source) -> Vec<ViewKey> {
        // If this cannot be saved, the phone may still watch, and its next connection tries again.
        drop(self.note_phone(guest, source));
        let Some(command) = self.hosted.night().phones().and_then(|it| it.connected(guest)) else {
            return Vec::new();
        };
        let origin = Origin { actor: &Viewer::Guest(guest).to_string(), request: None };

        let events = self.stage(origin, &Request::Command(command)).unwrap_or_default();
        self.touched(&events)
    }

    fn key_for(&mut self, holder: Viewer, keep: bool) -> Reply<String> {
        let is_personal = matches!(holder, Viewer::Guest(_) | Viewer::Dealer(_) | Viewer::Cashier);
        let exists = is_personal && self.admits(holder);
        require(exists, Problem::new(Fault::UnknownHolder, "there is no such guest or table"))?;
        if let Some(key) = self.keyring.secret_of(holder).filter(|_| keep) {
            return Ok(key.to_owned());
        }
        let key = new_key()?;
        self.give_key(holder, &key)?;
        Ok(key)
    }

    fn take_lagging(&mut self) -> BTreeSet<ViewKey> {
        std::mem::take(&mut self.lagging)
    }

    fn next_timer(&self) -> Option<Instant> {
        self.timers.next_due()
    }

    fn fire_timers(&mut self, now: Instant) -> Vec<ViewKey> {
        self.timers.now = now;
        let mut touched = Vec::new();
        for _ in 0..limits::BATCH {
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

    fn restart_timers(&mut self, now: Instant) {
        (self.timers, self.has_changed) = (Timers::at(now), true);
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
}
