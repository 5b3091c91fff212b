//! Noticing that the data folder has been deleted, moved or replaced, and mending what can be.

use std::rc::Rc;

use super::Lobby;
use crate::app::interrupt;
use crate::app::output::notify;
use crate::app::store::{Scratch, Store, StoreError};
use crate::app::web::problem::Reply;
use crate::words::sentence;

impl Lobby {
    /// Writes a deleted database back, and notes any other trouble. Returns whether there is news.
    pub(crate) fn look_at_folder(&mut self) -> bool {
        let state = self.store.check_in_place();
        let was_astray = state.is_err();
        let mended = match state {
            Err(StoreError::Deleted) => self.write_back(),
            Err(StoreError::Replaced) if self.successor_has_our_night() => self.reopen(),
            other => other.map_err(Into::into),
        };
        let is_mended = was_astray && mended.is_ok();
        let trouble = mended.err().map(sentence);
        interrupt::note_trouble(trouble.is_some());
        std::mem::replace(&mut self.trouble, trouble) != self.trouble || is_mended
    }

    fn write_back(&mut self) -> anyhow::Result<()> {
        self.store.write_back()?;
        self.reopen()
    }

    /// As when another server on this folder has written it back.
    fn successor_has_our_night(&self) -> bool {
        let number = self.kept_night().map(|night| night.number());
        let marks = |store: &Store| {
            let head = number.map(|number| store.night(number).map(|row| row.head)).transpose();
            let mut secrets = store.secrets(Store::SERVER).ok()?.into_iter();
            secrets.any(|(_, secret)| secret == self.host_key).then_some(head.ok()?)
        };
        let theirs = || marks(&Store::open_to_read(self.store.folder()).ok()??);
        self.store.has_successor() && theirs().is_some_and(|it| Some(it) == marks(&self.store))
    }

    fn reopen(&mut self) -> anyhow::Result<()> {
        self.store = Rc::new(Store::open_to_serve(self.store.folder())?);
        (self.night, self.rehearsal, self.was_written_back) = (None, None, true);
        notify("The data folder was deleted or moved. Every night has been written back to it.");
        self.come_back()
    }

    /// The whole database, if it can no longer be read from the data folder.
    pub(crate) fn backup_if_lost(&self, name: &str) -> Reply<Option<Scratch>> {
        let back_up = |scratch: Scratch| self.store.back_up(&scratch.path(name)).and(Ok(scratch));
        Ok(self.trouble.is_some().then(|| Scratch::elsewhere().and_then(back_up)).transpose()?)
    }
}
