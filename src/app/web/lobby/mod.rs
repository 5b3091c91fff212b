//! Which night is being served: starting one, resuming one, and coming back to it after a restart.

pub(super) mod owner;
pub(super) mod server_views;

mod folder;
mod network;
mod views;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Instant, UNIX_EPOCH};

use serde::Deserialize;

use super::access::{Screens, Source, Viewer, is_key, lasting_key, long_code, same_secret};
use super::door::{Admission, Applicant, Questions};
use super::games::{NewNight, Served, ServedNight, WebNight};
use super::laptop::{Awake, Site, Wifi, ports};
use super::live::ViewKey;
use super::problem::{Fault, Problem, Reply};
use crate::Name;
use crate::app::import::Catalog;
use crate::app::interrupt;
use crate::app::night::{Failure, Hosted, Origin};
use crate::app::output::notify;
use crate::app::records::{self, for_kind};
use crate::app::store::{Progress, Scratch, Store};
use crate::bunco::party::Party;
use crate::bunco::series::Series;
use crate::casino::CasinoNight;
use crate::engine::{Kind, require};
use crate::takings::check_amounts;

pub(crate) use owner::{Caller, Handle, Owner};

/// A new night, with what any kind of night may have.
#[derive(Deserialize)]
pub(super) struct Start {
    seed: Option<u64>,
    title: Option<Name>,
    #[serde(default)]
    door: Admission,
    /// It is needed for a surprising amount of real money.
    #[serde(default)]
    sure: bool,
    #[serde(flatten)]
    night: NewNight,
}

struct Rehearsal {
    /// The id of the request that began it.
    request: String,
    _scratch: Scratch,
}

pub(crate) struct Lobby {
    pub(super) store: Rc<Store>,
    site: Arc<Site>,
    wifi: Option<Wifi>,
    /// The address that guests were being shown when another device last got through.
    reached_at: Option<String>,
    catalog: Rc<Catalog>,
    pub(super) host_key: String,
    screens: Screens,
    pub(super) questions: Questions,
    night: Option<Box<dyn ServedNight>>,
    /// After the night, whose database must be closed before its folder goes.
    rehearsal: Option<Rehearsal>,
    /// The night was closed when the host opened it, so the room is not shown it.
    is_look_up: bool,
    awake: Option<Awake>,
    /// What is wrong with the data folder, if anything.
    trouble: Option<String>,
    was_written_back: bool,
    /// The database's, when the lobby last looked.
    progress_seen: Progress,
}

impl Lobby {
    pub(super) fn open(folder: &Path, site: Arc<Site>, catalog: Catalog) -> anyhow::Result<Self> {
        let store = Rc::new(Store::open_to_serve(folder)?);
        records::fill_in_summaries(&store)?;
        // One transaction, so that two servers that start at once agree on the keys.
        let (host_key, screens) = store.write(|writing| {
            let kept = store.secrets(Store::SERVER)?;
            Ok((
                lasting_key(writing, &kept, &Viewer::Host.to_string())?,
                Screens::load(writing, &kept)?,
            ))
        })?;
        let catalog = Rc::new(catalog);
        let mut lobby = Self {
            screens,
            questions: Questions::default(),
            store,
            site,
            wifi: None,
            reached_at: None,
            catalog,
            host_key,
            night: None,
            rehearsal: None,
            is_look_up: false,
            awake: None,
            trouble: None,
            was_written_back: false,
            progress_seen: Progress::default(),
        };
        lobby.recall_network();
        lobby.come_back()?;
        Ok(lobby)
    }

    fn come_back(&mut self) -> anyhow::Result<()> {
        if let Some(number) = ports::recall(&self.store, self.site.port())?
            && let Err(problem) = self.open_stored(number)
        {
            notify(format!("Night {number} was not reopened. {problem}"));
        }
        Ok(())
    }

    /// Notices the end of the time for coming back, and nights that another process has added or
    /// deleted. Returns whether there is news.
    pub(super) fn look_again(&mut self) -> bool {
        match &mut self.night {
            Some(night) => night.returning().close_if_due(Instant::now()),
            None => {
                let progress = self.store.progress().unwrap_or_default();
                std::mem::replace(&mut self.progress_seen, progress) != progress
            }
        }
    }

    pub(super) fn note_address(&mut self) -> Reply<()> {
        let address = self.site.url("");
        self.night.as_mut().map_or(Ok(()), |night| night.note_address(&address))
    }

    pub(super) fn commit(&mut self) -> Reply<()> {
        self.night.as_mut().map_or(Ok(()), |night| night.commit())
    }

    pub(super) fn night(&self) -> Reply<&dyn ServedNight> {
        self.night.as_deref().ok_or_else(no_night)
    }

    /// The night, as all but the host know it.
    pub(super) fn public_night(&self) -> Reply<&dyn ServedNight> {
        require(!self.is_look_up, no_night()).and_then(|()| self.night())
    }

    pub(super) fn night_mut(&mut self) -> Reply<&mut (dyn ServedNight + 'static)> {
        self.night.as_deref_mut().ok_or_else(no_night)
    }

    pub(super) fn viewer(&self, secret: &str) -> Option<Viewer> {
        if same_secret(secret, &self.host_key) {
            return Some(Viewer::Host);
        }
        if self.screens.has(secret) {
            return Some(Viewer::Display);
        }
        let night = self.public_night().ok()?;
        let is_scanned = || same_secret(secret, &long_code(night.code(), &self.host_key));
        night.viewer(secret).or_else(|| is_scanned().then_some(Viewer::Display))
    }

    /// The night's code, as its QR code bears it.
    fn scanned_code(&self, night: &dyn ServedNight) -> String {
        let long = self.site.public().map(|_| long_code(night.code(), &self.host_key));
        long.unwrap_or_else(|| night.code().into())
    }

    /// Why a secret that [`Self::viewer`] does not know is refused.
    pub(super) fn refusal_of(&self, secret: &str) -> Problem {
        let is_a_key = |holders: Vec<String>| holders.iter().any(|it| it.parse::<Viewer>().is_ok());
        // Once another night is being served, its guests must be able to join that one.
        if self.public_night().is_err()
            && self.store.holders_at_open_nights(secret).is_ok_and(is_a_key)
        {
            return Problem::new(Fault::Paused, "the host has paused this night");
        }
        Problem::stranger()
    }

    pub(super) fn start(&mut self, request: &str, start: Start) -> Reply<()> {
        let Start { night, seed, title, door, sure } = start;
        let origin = Origin { actor: &Viewer::Host.to_string(), request: Some(request) };
        if let Some(night) = self.kept_night()
            && self.store.answer_to(night.number(), origin.actor, request)?.is_some()
        {
            return Ok(());
        }
        self.check_free()?;
        check_amounts(night.amounts(), Vec::new(), sure)
            .map_err(|it| Failure::Refused { code: (&it).into(), reason: it.into() })?;
        let store = Rc::clone(&self.store);
        self.begin(&store, origin, night, seed, title, None)?;
        self.night_mut()?.set_admission(door)
    }

    /// A rehearsal is a night like any other, in a database of its own that goes when it does.
    pub(crate) fn rehearse(&mut self, request: &str, kind: Kind) -> Reply<()> {
        if self.rehearsal.as_ref().is_some_and(|it| it.request == request) {
            return Ok(());
        }
        self.check_free()?;
        let (night, scratch) = (NewNight::rehearsal(kind)?, Scratch::new(self.store.folder())?);
        let store = Rc::new(Store::open_to_serve(&scratch.path(""))?);
        interrupt::discard_on_exit(scratch.path(""));
        // Pages tell nights apart by number, so it is numbered by the clock, past every kept night.
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        store.write(|writing| Ok(writing.retire(seconds as u32, None)?))?;
        let origin = Origin { actor: &Viewer::Host.to_string(), request: None };
        let rehearsal = Rehearsal { request: request.into(), _scratch: scratch };
        self.begin(&store, origin, night, None, None, Some(rehearsal))
    }

    fn begin(
        &mut self,
        store: &Rc<Store>,
        origin: Origin<'_>,
        night: NewNight,
        seed: Option<u64>,
        title: Option<Name>,
        rehearsal: Option<Rehearsal>,
    ) -> Reply<()> {
        match night {
            NewNight::Roulette(form) => {
                let setup = form.into_setup(&self.catalog);
                self.serve(
                    Hosted::<CasinoNight>::start(store, origin, &setup, seed, title)?,
                    rehearsal,
                )
            }
            NewNight::Party(setup) => {
                self.serve(Hosted::<Party>::start(store, origin, &setup, seed, title)?, rehearsal)
            }
            NewNight::Bunco(setup) => {
                self.serve(Hosted::<Series>::start(store, origin, &setup, seed, title)?, rehearsal)
            }
        }
    }

    /// The night being served, unless it is a rehearsal.
    fn kept_night(&self) -> Option<&dyn ServedNight> {
        self.night.as_deref().filter(|_| self.rehearsal.is_none())
    }

    pub(super) fn join(&mut self, applicant: Applicant) -> Reply<Vec<ViewKey>> {
        self.check_new_key(&applicant.key)?;
        self.public_night()?;
        self.night.as_mut().ok_or_else(no_night)?.join(applicant, &mut self.questions)
    }

    pub(super) fn end_comebacks(&mut self) {
        if let Some(night) = &self.night {
            self.questions.end_comebacks(|guest| night.is_listed(guest));
        }
    }

    /// With any word on the refund, a yes gives the phone the removed guest's place at once.
    pub(crate) fn answer(
        &mut self,
        question: u64,
        yes: bool,
        undo_refund: Option<bool>,
    ) -> Reply<()> {
        let Some(undo_refund) = undo_refund.filter(|_| yes) else {
            self.questions.answer(question, yes);
            return Ok(());
        };
        let gone =
            "that phone is not waiting for a removed guest's place now; see under Guests who is in";
        let night = self.night.as_mut().ok_or_else(no_night)?;
        let asked = self.questions.open_comeback(question, |it| night.is_listed(it));
        let asked = asked.ok_or(Problem::new(Fault::NotWaiting, gone))?;
        night.bring_back(&asked, undo_refund)?;
        self.questions.withdraw(&asked.key);
        Ok(())
    }

    /// Once the host has said yes, `key` lets a display follow them from night to night.
    pub(super) fn pair(&mut self, key: &str, source: Source) -> Reply<()> {
        if self.screens.has(key) {
            return Ok(());
        }
        self.check_new_key(key)?;
        require(self.viewer(key).is_none(), Problem::forbidden())?;
        let text = "A display asks to follow you from night to night.";
        // Or anyone with the code could bury the guests who are waiting.
        let has_room = self.questions.has_asked(key, text) || self.questions.count_of(text) < 3;
        require(has_room, Problem::too_fast())?;
        self.questions.ask(key, source, text, None)?;
        Ok(self.screens.pair(&self.store, key)?)
    }

    pub(super) fn change_code(&mut self) -> Reply<()> {
        self.questions.clear();
        self.night_mut()?.change_code()
    }

    pub(super) fn unpair_all(&mut self) -> Reply<()> {
        Ok(self.screens.unpair_all(&self.store)?)
    }

    fn check_new_key(&self, key: &str) -> Reply<()> {
        let is_new =
            is_key(key) && !matches!(self.viewer(key), Some(Viewer::Host | Viewer::Display));
        require(is_new, Problem::malformed("a key is 32 hexadecimal digits"))
    }

    pub(super) fn resume(&mut self, number: u32) -> Reply<()> {
        if self.kept_night().is_some_and(|night| night.number() == number) {
            return Ok(());
        }
        self.check_free()?;
        self.open_stored(number)?;
        if self.night()?.is_closed() {
            ports::remember(&self.store, self.site.port(), None)?;
            self.is_look_up = true;
        }
        Ok(())
    }

    fn open_stored(&mut self, number: u32) -> Reply<()> {
        let kind = self.store.night(number)?.kind();
        for_kind!(kind, N => self.serve(Hosted::<N>::resume(&self.store, number)?, None))
    }

    /// Stops serving the night, which stays open if it was, and frees it for the console.
    pub(super) fn put_away(&mut self) -> Reply<()> {
        ports::remember(&self.store, self.site.port(), None)?;
        (self.night, self.rehearsal, self.awake) = (None, None, None);
        self.store.fold_in_log();
        Ok(())
    }

    pub(super) fn check_free(&self) -> Reply<()> {
        let is_free = self.night.as_ref().is_none_or(|night| night.is_closed());
        require(
            is_free,
            Problem::new(Fault::NightInPlay, "a night is in play; close it or put it away first"),
        )
    }

    fn serve<N: WebNight>(&mut self, hosted: Hosted<N>, rehearsal: Option<Rehearsal>) -> Reply<()> {
        let mut night = Served::open(hosted, &self.catalog, rehearsal.is_some())?;
        night.note_address(&self.site.url(""))?;
        night.commit()?;
        ports::remember(
            &self.store,
            self.site.port(),
            rehearsal.is_none().then(|| night.number()),
        )?;
        self.awake.get_or_insert_with(Awake::begin);
        (self.night, self.rehearsal, self.is_look_up) = (Some(night), rehearsal, false);
        self.questions.clear();
        Ok(())
    }
}

fn no_night() -> Problem {
    Problem::new(Fault::NoNight, "no night is being hosted")
}
