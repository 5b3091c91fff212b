//! A night being served, with its keys and its timers.

mod entering;

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::rc::Rc;
use std::time::Instant;

use super::web_night::News;
use super::{Action, NightView, ServedNight, WebNight};
use crate::Name;
use crate::app::import::{Catalog, Held, Tonight};
use crate::app::night::{Failure, Hosted, Origin, seal};
use crate::app::output::notify;
use crate::app::system::{local_time, now};
use crate::app::web::access::{Keyring, Source, Viewer, new_code, new_key};
use crate::app::web::door::{
    Addresses, Admission, Applicant, Claim, Comeback, Door, Doorkeeper, Questions, Returning,
    ReturningView,
};
use crate::app::web::laptop::{Site, qr};
use crate::app::web::limits;
use crate::app::web::live::{Answered, Results, Timers, View, ViewContext, ViewKey, Watcher};
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::{GuestId, Request, require};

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

    fn touched(&self, events: &[N::Event]) -> Vec<ViewKey> {
        let night = self.hosted.night();
        let ending = night.is_closed().then_some(ViewKey::EVERYTHING);
        events.iter().flat_map(|event| night.touched(event)).chain(ending).collect()
    }

    /// Whoever had the key loses it on disk too, or a restart could give it back to them.
    fn give_key(&mut self, holder: Viewer, key: &str) -> Result<(), Failure> {
        let earlier = self.keyring.holder_of(key);
        self.hosted.stage_beside(|to, night| {
            earlier.iter().try_for_each(|it| to.forget_secret(night, &it.to_string()))?;
            to.keep_secret(night, &holder.to_string(), key)
        })?;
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

    fn is_listed(&self, guest: GuestId) -> bool {
        self.admits(Viewer::Guest(guest))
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
        let tickets = Held::by_each(phones.roster(), phones.takings(), |it| phones.ticket(it));
        let is_fundraiser = phones.takings().fundraiser.is_some();
        let kept = self.hosted.store().secret(self.number(), PASSED_OVER)?.unwrap_or_default();
        let passed_over = kept.lines().filter_map(|it| it.parse().ok()).collect();
        Ok(Tonight { tickets, is_fundraiser, listed, passed_over })
    }

    fn comebacks(&self, names: &[Name]) -> Vec<Option<Claim>> {
        match self.hosted.night().phones() {
            Some(phones) => Claim::of_each(names, phones.roster()),
            None => vec![None; names.len()],
        }
    }

    fn pass_over(&mut self, names: Vec<Name>) -> Reply<()> {
        let earlier = self.tonight()?.passed_over;
        let all: BTreeSet<_> = earlier.iter().chain(&names).map(Name::as_str).collect();
        let lines = Vec::from_iter(all).join("\n");
        Ok(self.hosted.stage_beside(|to, night| to.keep_secret(night, PASSED_OVER, &lines))?)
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

    fn door(&self, code: String) -> Door {
        self.show_door(code)
    }

    fn join(&mut self, applicant: Applicant, questions: &mut Questions) -> Reply<Vec<ViewKey>> {
        self.let_in(applicant, questions)
    }

    fn bring_back(&mut self, asked: &Comeback, undo_refund: bool) -> Reply<()> {
        self.give_old_place(asked, undo_refund)
    }

    fn phone_connected(&mut self, guest: GuestId, source: Source) -> Vec<ViewKey> {
        self.greet(guest, source)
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
