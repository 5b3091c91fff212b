//! Live updates. Each open page has a mailbox that holds only the newest copy of each part, so a
//! slow or dead one costs a fixed amount and delays nobody.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use serde_json::Value;
use tokio::sync::Notify;

use super::access::Viewer;
use super::face::Part;
use super::limits;
use crate::app::system::milliseconds_now;

#[derive(Default)]
pub(super) struct Mailbox {
    contents: Mutex<Contents>,
    delivery: Notify,
}

#[derive(Default)]
struct Contents {
    parts: BTreeMap<String, Arc<str>>,
    is_closed: bool,
}

impl Mailbox {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) async fn wait(&self) {
        self.delivery.notified().await;
    }

    /// What has arrived, as one event with the server's time, or `None` once the feed has ended.
    pub(super) fn take(&self) -> Option<String> {
        let mut contents = self.contents();
        let mut event = format!("data: {{\"now\":{}", milliseconds_now());
        for (name, json) in std::mem::take(&mut contents.parts) {
            event.extend([",\"", &name, "\":", &json]);
        }
        (!contents.is_closed).then(|| event + "}\n\n")
    }
}

struct Feed {
    viewer: Viewer,
    secret: String,
    mailbox: Weak<Mailbox>,
    sent: HashMap<Part, Arc<str>>,
}

impl Drop for Feed {
    fn drop(&mut self) {
        if let Some(mailbox) = self.mailbox.upgrade() {
            mailbox.contents().is_closed = true;
            mailbox.delivery.notify_one();
        }
    }
}

/// Where parts come from.
pub(super) trait Publisher {
    /// What the bearer of `secret` may see, or `None` if it no longer lets them in.
    fn parts(&self, viewer: Viewer, secret: &str) -> Option<Vec<Part>>;
    fn view(&self, part: Part) -> Value;
}

#[derive(Default)]
pub(super) struct Feeds {
    feeds: Vec<Feed>,
    views: HashMap<Part, Arc<str>>,
    /// Views that may be out of date, kept so that an unchanged one keeps its identity.
    stale: HashMap<Part, Arc<str>>,
}

impl Feeds {
    pub(super) fn subscribe(&mut self, viewer: Viewer, secret: String) -> Arc<Mailbox> {
        let same_link = || self.feeds.iter().enumerate().filter(|(_, feed)| feed.viewer == viewer);
        if let Some((oldest, _)) =
            same_link().next().filter(|_| same_link().count() >= limits::STREAMS_PER_LINK)
        {
            self.feeds.remove(oldest);
        }
        let mailbox = Arc::default();
        self.feeds.push(Feed {
            viewer,
            secret,
            mailbox: Arc::downgrade(&mailbox),
            sent: HashMap::new(),
        });
        mailbox
    }

    pub(super) fn invalidate(&mut self, parts: &[Part]) {
        self.stale.extend(parts.iter().filter_map(|part| self.views.remove_entry(part)));
    }

    pub(super) fn invalidate_all(&mut self) {
        self.stale.extend(self.views.drain());
    }

    /// Sends each page the parts that differ from what it last had.
    pub(super) fn publish(&mut self, publisher: &impl Publisher) {
        let Self { feeds, views, stale } = self;
        let mut current = |part: Part| -> Arc<str> {
            let draw_up = || {
                let json = publisher.view(part).to_string();
                stale.remove(&part).filter(|old| **old == *json).unwrap_or_else(|| json.into())
            };
            Arc::clone(views.entry(part).or_insert_with(draw_up))
        };
        feeds.retain_mut(|feed| {
            let parts = publisher.parts(feed.viewer, &feed.secret);
            let Some((mailbox, parts)) = feed.mailbox.upgrade().zip(parts) else { return false };
            // Held throughout, so that a page never sees half of a change.
            let mut contents = mailbox.contents();
            for part in parts {
                let view = current(part);
                if !feed.sent.get(&part).is_some_and(|sent| Arc::ptr_eq(sent, &view)) {
                    contents.parts.insert(part.name(), Arc::clone(&view));
                    feed.sent.insert(part, view);
                    mailbox.delivery.notify_one();
                }
            }
            true
        });
    }
}
