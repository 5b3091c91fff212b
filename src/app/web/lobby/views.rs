//! Which views each viewer gets: the server's own, and those of the night in play.

use super::Lobby;
use super::server_views::{self, DoorView, LaptopView, ServerView};
use crate::app::web::access::Viewer;
use crate::app::web::games::ServedNight;
use crate::app::web::live::view::as_member;
use crate::app::web::live::{Publisher, ViewKey};
use crate::words::sentence;

impl Lobby {
    fn laptop(&self) -> LaptopView {
        LaptopView {
            trouble: self.trouble.clone().or_else(|| self.night.as_ref()?.fault().map(sentence)),
            was_written_back: self.was_written_back,
            addresses: self.site.choices(),
            old_address: self.site.old_address(),
        }
    }
}

impl Publisher for Lobby {
    fn view_keys(&self, viewer: Viewer, secret: &str) -> Option<Vec<ViewKey>> {
        // A phone whose guest has been merged connects afresh, as the guest whom they now are.
        self.viewer(secret).filter(|&now| now == viewer)?;
        if viewer != Viewer::Host && self.public_night().is_err() {
            return Some(vec![ViewKey::NoNight]);
        }
        let mut keys = self.night.as_ref().map(|night| night.view_keys(viewer)).unwrap_or_default();
        keys.push(ViewKey::Night);
        if viewer == Viewer::Host {
            keys.extend([ViewKey::Laptop, ViewKey::Door]);
            keys.extend(self.night.is_none().then_some(ViewKey::Lobby));
        }
        Some(keys)
    }

    fn view(&self, key: ViewKey) -> Option<String> {
        let night = self.night.as_deref();
        match key {
            ViewKey::Lobby => as_member(&ServerView::Lobby(Box::new(server_views::lobby(
                &self.store,
                &self.site,
            )))),
            ViewKey::Night => {
                as_member(&ServerView::Night(night.map(|night| night.describe(&self.site))))
            }
            ViewKey::NoNight => as_member(&ServerView::Night(None)),
            ViewKey::Laptop => as_member(&ServerView::Laptop(self.laptop())),
            ViewKey::Door => as_member(&ServerView::Door(DoorView {
                admission: night.map(ServedNight::admission),
                returning: night.map(ServedNight::returning_view),
                questions: self.questions.unanswered(),
                display_key: self.screens.own.clone(),
                paired_screens: self.screens.count(),
                is_look_up: self.is_look_up,
            })),
            _ => night?.view(key),
        }
    }
}
