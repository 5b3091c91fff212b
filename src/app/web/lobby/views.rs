//! Which views each viewer gets: the server's own, and those of the night in play.

use super::Lobby;
use super::server_views::{self, DoorView, LaptopView, ServerView};
use crate::app::web::access::Viewer;
use crate::app::web::games::ServedNight;
use crate::app::web::laptop::Wifi;
use crate::app::web::live::{Publisher, View, ViewKey, Watcher};
use crate::words::sentence;

impl Lobby {
    fn laptop(&self) -> LaptopView {
        LaptopView {
            trouble: self.trouble.clone().or_else(|| self.night.as_ref()?.fault().map(sentence)),
            was_written_back: self.was_written_back,
            addresses: self.site.choices(),
            old_address: self.site.old_address(),
            reach: self.site.reach(),
            public_url: self.site.public().map(|it| it.to_string()),
            was_reached: self.reached_at.as_ref() == Some(&self.site.url("")),
            system: std::env::consts::OS,
            port: self.site.port(),
        }
    }
}

impl Publisher for Lobby {
    fn admits(&self, watcher: &Watcher) -> bool {
        // A phone whose guest has been merged connects afresh, as the guest whom they now are.
        self.viewer(&watcher.secret) == Some(watcher.viewer)
    }

    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey> {
        let viewer = watcher.viewer;
        if viewer != Viewer::Host && self.public_night().is_err() {
            return vec![ViewKey::NoNight];
        }
        let mut keys =
            self.night.as_ref().map(|night| night.view_keys(watcher)).unwrap_or_default();
        keys.push(ViewKey::Night);
        keys.extend(matches!(viewer, Viewer::Host | Viewer::Display).then_some(ViewKey::Wifi));
        if viewer == Viewer::Host {
            keys.extend([ViewKey::Laptop, ViewKey::Door]);
            keys.extend(self.night.is_none().then_some(ViewKey::Lobby));
        }
        keys
    }

    fn view(&self, key: ViewKey) -> Option<View> {
        let night = self.night.as_deref();
        match key {
            ViewKey::Lobby => {
                View::of(&ServerView::Lobby(Box::new(server_views::lobby(&self.store))))
            }
            ViewKey::Night => {
                let describe =
                    |night: &dyn ServedNight| night.describe(&self.site, &self.scanned_code(night));
                View::of(&ServerView::Night(night.map(describe)))
            }
            ViewKey::Wifi => View::of(&ServerView::Wifi(self.wifi.as_ref().map(Wifi::view))),
            ViewKey::NoNight => View::of(&ServerView::Night(None)),
            ViewKey::Laptop => View::of(&ServerView::Laptop(self.laptop())),
            ViewKey::Door => View::of(&ServerView::Door(DoorView {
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
