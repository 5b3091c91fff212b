//! Live updates. Each open page has a mailbox that holds only the newest copy of each view, so a
//! slow or dead one costs a fixed amount and delays nobody.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Instant;

use tokio::sync::Notify;

use super::{ViewKey, clock};
use crate::app::web::access::Viewer;
use crate::app::web::limits;

#[derive(Default)]
pub(crate) struct Mailbox {
    contents: Mutex<Contents>,
    delivery: Notify,
}

#[derive(Default)]
struct Contents {
    views: BTreeMap<ViewKey, Arc<str>>,
    is_closed: bool,
}

impl Mailbox {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a view that is sent once, with the next event.
    pub(crate) fn enclose(&self, key: ViewKey, view: &str) {
        self.contents().views.insert(key, view.into());
    }

    pub(crate) async fn wait(&self) {
        self.delivery.notified().await;
    }

    /// What has arrived, as one event with the server's time, or `None` once the feed has ended.
    pub(crate) fn take(&self) -> Option<String> {
        let mut contents = self.contents();
        let mut event = format!("data: {{\"now\":{}", clock::for_pages(Instant::now()));
        for member in std::mem::take(&mut contents.views).into_values() {
            event.extend([",", &member]);
        }
        (!contents.is_closed).then(|| event + "}\n\n")
    }
}

struct Feed {
    viewer: Viewer,
    secret: String,
    mailbox: Weak<Mailbox>,
    sent: HashMap<ViewKey, Arc<str>>,
}

impl Drop for Feed {
    fn drop(&mut self) {
        if let Some(mailbox) = self.mailbox.upgrade() {
            mailbox.contents().is_closed = true;
            mailbox.delivery.notify_one();
        }
    }
}

/// Where views come from.
pub(crate) trait Publisher {
    /// What the bearer of `secret` may see, or `None` if it no longer lets them in.
    fn view_keys(&self, viewer: Viewer, secret: &str) -> Option<Vec<ViewKey>>;
    /// The view as one member of a JSON object, if there is such a view.
    fn view(&self, key: ViewKey) -> Option<String>;
}

#[derive(Default)]
pub(crate) struct Feeds {
    feeds: Vec<Feed>,
    views: HashMap<ViewKey, Arc<str>>,
    /// Views that may be out of date, kept so that an unchanged one keeps its identity.
    stale: HashMap<ViewKey, Arc<str>>,
}

impl Feeds {
    pub(crate) fn subscribe(&mut self, viewer: Viewer, secret: String) -> Arc<Mailbox> {
        let same_link = || self.feeds.iter().enumerate().filter(|(_, feed)| feed.secret == secret);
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

    pub(crate) fn invalidate(&mut self, keys: &[ViewKey]) {
        self.stale.extend(keys.iter().filter_map(|key| self.views.remove_entry(key)));
    }

    pub(crate) fn invalidate_all(&mut self) {
        self.stale.extend(self.views.drain());
    }

    /// Sends each page the views that differ from what it last had.
    pub(crate) fn publish(&mut self, publisher: &impl Publisher) {
        let Self { feeds, views, stale } = self;
        let mut current = |key: ViewKey| -> Option<Arc<str>> {
            if let Some(view) = views.get(&key) {
                return Some(Arc::clone(view));
            }
            let json = publisher.view(key)?;
            let unchanged = stale.remove(&key).filter(|old| **old == *json);
            Some(Arc::clone(views.entry(key).or_insert(unchanged.unwrap_or_else(|| json.into()))))
        };
        feeds.retain_mut(|feed| {
            let keys = publisher.view_keys(feed.viewer, &feed.secret);
            let Some((mailbox, keys)) = feed.mailbox.upgrade().zip(keys) else { return false };
            // Held throughout, so that a page never sees half of a change.
            let mut contents = mailbox.contents();
            for key in keys {
                let Some(view) = current(key) else { continue };
                if !feed.sent.get(&key).is_some_and(|sent| Arc::ptr_eq(sent, &view)) {
                    contents.views.insert(key, Arc::clone(&view));
                    feed.sent.insert(key, view);
                    mailbox.delivery.notify_one();
                }
            }
            true
        });
    }
}
