//! What waits for one open page. It holds only the newest copy of each view, so a slow or dead page
//! costs a fixed amount and delays nobody.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

use super::{View, clock};

#[derive(Default)]
pub(crate) struct Mailbox {
    contents: Mutex<Contents>,
    delivery: Notify,
    closing: Notify,
}

/// By name, each view that is new, or `None` for one that the page no longer gets.
pub(super) type News = BTreeMap<Arc<str>, Option<Arc<View>>>;

#[derive(Default)]
struct Contents {
    news: News,
    is_closed: bool,
}

/// The views that a page has been sent, by name.
#[derive(Default)]
pub(crate) struct Sent(HashMap<Arc<str>, Arc<View>>);

impl Mailbox {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All in one step, so that a page never sees half of a change.
    pub(super) fn deliver(&self, news: News) {
        if !news.is_empty() {
            self.contents().news.extend(news);
            self.delivery.notify_one();
        }
    }

    pub(super) fn close(&self) {
        self.contents().is_closed = true;
        self.delivery.notify_one();
        self.closing.notify_one();
    }

    pub(crate) async fn wait(&self) {
        self.delivery.notified().await;
    }

    pub(crate) async fn wait_for_close(&self) {
        self.closing.notified().await;
    }

    /// One event with the server's time and what has changed, or `None` once the feed has ended.
    pub(crate) fn take(&self, Sent(sent): &mut Sent) -> Option<String> {
        let news = Some(self.contents())
            .filter(|it| !it.is_closed)
            .map(|mut it| std::mem::take(&mut it.news))?;
        let mut event = format!("{{\"now\":{}", clock::for_pages(Instant::now()));
        let mut gone = Vec::new();
        for (name, view) in news {
            let Some(view) = view else {
                gone.extend(sent.remove(&name).map(|_| format!("\"{name}\"")));
                continue;
            };
            let patch = sent.get(&name).map(|old| view.patch_from(old));
            event.extend([",\"", &name, "\":", patch.as_deref().unwrap_or(view.json())]);
            sent.insert(name, view);
        }
        if !gone.is_empty() {
            event += &format!(",\"gone\":[{}]", gone.join(","));
        }
        Some(event + "}")
    }
}
