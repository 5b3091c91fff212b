//! What each request asks of the night's owner, and which views it touches.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Owner;
use crate::Name;
use crate::app::import::Tonight;
use crate::app::store::Scratch;
use crate::app::web::access::{Source, Viewer};
use crate::app::web::door::{Applicant, Claim, Door};
use crate::app::web::games::Action;
use crate::app::web::laptop::{PublicUrl, QrLink, qr};
use crate::app::web::live::{FeedId, Mailbox, ViewKey, Watcher};
use crate::app::web::lobby::Lobby;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::engine::require;

impl Owner {
    pub(crate) fn subscribe(&mut self, watcher: Watcher) -> (FeedId, Arc<Mailbox>) {
        if let (Viewer::Guest(guest), Ok(night)) = (watcher.viewer, self.lobby.night_mut()) {
            self.touched.extend(night.phone_connected(guest, watcher.source));
            // A phone whose guest was put back while it waited may come in without asking again.
            self.lobby.questions.withdraw(&watcher.secret);
            self.touched.push(ViewKey::Door);
        }
        if let (Viewer::Dealer(_) | Viewer::Cashier, Ok(night)) =
            (watcher.viewer, self.lobby.night_mut())
        {
            night.returning().note_back(watcher.viewer);
            self.touched.push(ViewKey::Door);
        }
        self.touched.push(ViewKey::Lobby);
        self.lagging.insert(ViewKey::EVERYTHING);
        let results = self.lobby.night().ok().and_then(|it| it.fresh_results(&watcher));
        self.feeds.subscribe(watcher, results)
    }

    pub(crate) fn watch_table(&mut self, feed: FeedId, table: Option<usize>) -> Reply<()> {
        self.feeds.watch_table(feed, table);
        Ok(())
    }

    pub(crate) fn door(&self) -> Reply<Door> {
        let night = self.lobby.public_night()?;
        Ok(night.door(self.lobby.scanned_code(night)))
    }

    /// Takes back what this key has asked of the host.
    pub(crate) fn withdraw(&mut self, key: &str) -> Reply<()> {
        self.touched.push(ViewKey::Door);
        self.lobby.questions.withdraw(key);
        Ok(())
    }

    pub(crate) fn join(&mut self, applicant: Applicant) -> Reply<()> {
        self.touched.push(ViewKey::Door);
        let touched = self.lobby.join(applicant)?;
        // Even with no event, the guest has a phone now, and their old one is out.
        self.lagging.insert(ViewKey::EVERYTHING);
        self.touched.extend(touched);
        Ok(())
    }

    pub(crate) fn act(
        &mut self,
        viewer: Viewer,
        night: u32,
        request: &str,
        action: Action,
    ) -> Reply<()> {
        require(viewer != Viewer::Display, Problem::forbidden())?;
        if viewer == Viewer::Host {
            // Before the action, since it may be a removal.
            self.lobby.end_comebacks();
        }
        let served = self.lobby.night_mut()?;
        require(
            served.number() == night,
            Problem::new(Fault::OtherNight, "that was for another night"),
        )?;
        let touched = served.act(viewer, request, action)?;
        self.touched.extend(touched);
        Ok(())
    }

    pub(crate) fn link(&mut self, holder: Viewer, keep: bool) -> Reply<QrLink> {
        let key = self.lobby.night_mut()?.key_for(holder, keep)?;
        self.touched.push(ViewKey::Roster);
        self.lagging.insert(ViewKey::EVERYTHING);
        let page = match holder {
            Viewer::Dealer(_) => "/dealer",
            Viewer::Cashier => "/cashier",
            Viewer::Host | Viewer::Guest(_) | Viewer::Display => "/",
        };
        Ok(qr::link(&self.lobby.site.url(&format!("{page}#key={key}"))))
    }

    /// Changes which night is served. Every page then connects afresh.
    pub(crate) fn change_night(
        &mut self,
        change: impl FnOnce(&mut Lobby) -> Reply<()>,
    ) -> Reply<()> {
        self.stand_alone();
        change(&mut self.lobby)?;
        self.feeds.end_all();
        Ok(())
    }

    /// As [`Self::change_night`], and gives what a program needs to join or act in the new one.
    pub(crate) fn open_night(
        &mut self,
        open: impl FnOnce(&mut Lobby) -> Reply<()>,
    ) -> Reply<Value> {
        self.change_night(open)?;
        let night = self.lobby.night()?;
        Ok(json!({"night": night.number(), "code": night.code()}))
    }

    pub(crate) fn choose_address(&mut self, address: &str) -> Reply<()> {
        let unknown = || Problem::malformed("that is not one of this computer's addresses");
        self.adjust(|lobby| require(lobby.site.choose(address), unknown()))?;
        self.note_address()
    }

    pub(crate) fn set_public_url(&mut self, url: Option<PublicUrl>) -> Reply<()> {
        self.adjust(|lobby| lobby.set_public_url(url))?;
        self.note_address()
    }

    /// Every page connects afresh, which shows whose phones can still get through.
    pub(super) fn note_address(&mut self) -> Reply<()> {
        self.feeds.end_all();
        self.lobby.note_address()
    }

    pub(crate) fn pair(&mut self, key: &str, source: Source) -> Reply<()> {
        self.stand_alone();
        self.touched.push(ViewKey::Door);
        self.lobby.pair(key, source)
    }

    /// Makes a change that any screen may show, in a commit of its own.
    pub(crate) fn adjust(&mut self, change: impl FnOnce(&mut Lobby) -> Reply<()>) -> Reply<()> {
        self.stand_alone();
        self.touched.push(ViewKey::EVERYTHING);
        change(&mut self.lobby)
    }

    pub(crate) fn backup_if_lost(&mut self, name: &str) -> Reply<Option<Scratch>> {
        // A copy cannot be made in the middle of a commit.
        self.stand_alone();
        self.lobby.backup_if_lost(name)
    }

    pub(crate) fn check_folder(&self) -> Reply<()> {
        Ok(self.lobby.store.check_in_place()?)
    }

    /// Comes before work on the whole database, which would hold up a night in play.
    pub(crate) fn check_between_nights(&self) -> Reply<()> {
        self.check_folder().and_then(|()| self.lobby.check_free())
    }

    pub(crate) fn tonight(&self) -> Reply<Tonight> {
        self.lobby.night()?.tonight()
    }

    pub(crate) fn comebacks(&self, names: &[Name]) -> Reply<Vec<Option<Claim>>> {
        Ok(self.lobby.night()?.comebacks(names))
    }

    /// The folder and the number of the night being served.
    pub(crate) fn night_place(&self) -> Reply<(PathBuf, u32)> {
        // Records are read from the folder, where this number may now be another night's.
        self.check_folder()?;
        self.lobby.night().map(|it| (it.folder().into(), it.number()))
    }
}
