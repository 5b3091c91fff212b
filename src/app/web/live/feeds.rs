//! Which open pages watch which views, and telling them of each change.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Weak};

use super::mailbox::News;
use super::{Mailbox, View, ViewKey};
use crate::app::web::access::{Bearer, Source, Viewer};
use crate::app::web::limits;

/// A later feed has a higher one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FeedId(u64);

/// Whose page it is.
pub(crate) struct Watcher {
    pub(crate) viewer: Viewer,
    pub(crate) secret: String,
    pub(crate) source: Source,
    /// The one table that it wants in full, among those that it gets in brief or not at all.
    pub(crate) table: Option<usize>,
}

impl Watcher {
    fn bearer(&self) -> Bearer {
        Bearer::of(self.viewer, &self.secret, self.source)
    }
}

/// Where views come from.
pub(crate) trait Publisher {
    /// Whether the page's secret still lets it in.
    fn admits(&self, watcher: &Watcher) -> bool;
    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey>;
    fn view(&self, key: ViewKey) -> Option<View>;
}

struct Feed {
    watcher: Watcher,
    mailbox: Weak<Mailbox>,
    /// What it watches, each with the copy that it was last given.
    given: HashMap<ViewKey, Option<Arc<View>>>,
    /// Its keys are to be worked out afresh.
    is_due: bool,
    /// A view that goes out once, with the first event.
    enclosure: Option<View>,
}

#[derive(Default)]
pub(crate) struct Feeds {
    feeds: BTreeMap<FeedId, Feed>,
    last_id: FeedId,
    /// So that a change costs as much as its audience, however many others there are.
    audiences: HashMap<ViewKey, BTreeSet<FeedId>>,
    by_bearer: HashMap<Bearer, BTreeSet<FeedId>>,
    /// Those that have begun, or asked for another table, since the last publishing.
    unserved: Vec<FeedId>,
    views: Views,
}

#[derive(Default)]
struct Views {
    /// One that turns out unchanged keeps its identity, and so is not sent again.
    last: HashMap<ViewKey, Arc<View>>,
    current: HashSet<ViewKey>,
}

impl Views {
    fn get(&mut self, key: ViewKey, publisher: &impl Publisher) -> Option<&Arc<View>> {
        if !self.current.contains(&key) {
            let view = publisher.view(key)?;
            if self.last.get(&key).is_none_or(|old| old.json() != view.json()) {
                self.last.insert(key, Arc::new(view));
            }
            self.current.insert(key);
        }
        self.last.get(&key)
    }
}

impl Feeds {
    pub(crate) fn count(&self) -> usize {
        self.feeds.len()
    }

    pub(crate) fn has_display(&self) -> bool {
        self.feeds
            .values()
            .any(|it| it.watcher.viewer == Viewer::Display && it.mailbox.strong_count() > 0)
    }

    pub(crate) fn subscribe(
        &mut self,
        watcher: Watcher,
        enclosure: Option<View>,
    ) -> (FeedId, Arc<Mailbox>) {
        self.crowded_out_by(&watcher.bearer()).into_iter().for_each(|it| self.end(it));
        self.last_id.0 += 1;
        let (id, mailbox) = (self.last_id, Arc::default());
        self.by_bearer.entry(watcher.bearer()).or_default().insert(id);
        let (given, weak) = (HashMap::new(), Arc::downgrade(&mailbox));
        self.feeds.insert(id, Feed { watcher, mailbox: weak, given, is_due: true, enclosure });
        self.unserved.push(id);
        (id, mailbox)
    }

    /// In a full house, whoever has the most pages open loses one, so nobody loses their only one.
    fn crowded_out_by(&self, bearer: &Bearer) -> Option<FeedId> {
        let own = self.by_bearer.get(bearer).filter(|it| it.len() >= limits::FEEDS_PER_LINK);
        let greediest = || {
            let links = (self.feeds.len() >= limits::FEEDS).then(|| self.by_bearer.values())?;
            links.max_by_key(|it| (it.len(), it.last()))
        };
        own.or_else(greediest)?.first().copied()
    }

    pub(crate) fn watch_table(&mut self, id: FeedId, table: Option<usize>) {
        if let Some(feed) = self.feeds.get_mut(&id) {
            (feed.watcher.table, feed.is_due) = (table, true);
            self.unserved.push(id);
        }
    }

    /// Every page then connects afresh.
    pub(crate) fn end_all(&mut self) {
        self.feeds.values().filter_map(|it| it.mailbox.upgrade()).for_each(|it| it.close());
        *self = Self { last_id: self.last_id, ..Self::default() };
    }

    fn end(&mut self, id: FeedId) {
        let Some(feed) = self.feeds.remove(&id) else { return };
        feed.mailbox.upgrade().inspect(|it| it.close());
        for key in feed.given.keys() {
            self.audiences.entry(*key).or_default().remove(&id);
        }
        let same_link = self.by_bearer.entry(feed.watcher.bearer()).or_default();
        if same_link.remove(&id) && same_link.is_empty() {
            self.by_bearer.remove(&feed.watcher.bearer());
        }
    }

    /// Draws up every view again, and sends each page those that differ from what it last had.
    pub(crate) fn publish_all(&mut self, publisher: &impl Publisher) {
        self.views.current.clear();
        self.feeds.values_mut().for_each(|it| it.is_due = true);
        self.unserved = self.feeds.keys().copied().collect();
        self.publish(&[], publisher);
    }

    /// The same for just these views.
    pub(crate) fn publish(&mut self, touched: &[ViewKey], publisher: &impl Publisher) {
        let mut due: BTreeMap<_, Vec<_>> =
            self.unserved.drain(..).map(|id| (id, Vec::new())).collect();
        for &key in BTreeSet::from_iter(touched) {
            self.views.current.remove(&key);
            for id in self.audiences.get(&key).into_iter().flatten() {
                due.entry(*id).or_default().push(key);
            }
        }
        for (id, keys) in due {
            if self.serve(id, keys, publisher).is_none() {
                self.end(id);
            }
        }
    }

    /// It is `None` if the page has gone, or is no longer let in.
    fn serve(
        &mut self,
        id: FeedId,
        mut keys: Vec<ViewKey>,
        publisher: &impl Publisher,
    ) -> Option<()> {
        let feed = self.feeds.get_mut(&id).filter(|it| publisher.admits(&it.watcher))?;
        let (mailbox, mut news) = (feed.mailbox.upgrade()?, News::new());
        if std::mem::take(&mut feed.is_due) || keys.iter().any(|it| it.changes_what_is_watched()) {
            keys = publisher.view_keys(&feed.watcher);
            let wanted: HashSet<_> = keys.iter().collect();
            for (key, view) in feed.given.extract_if(|key, _| !wanted.contains(key)) {
                self.audiences.entry(key).or_default().remove(&id);
                news.extend(view.map(|it| (it.name(), None)));
            }
        }
        for key in keys {
            let given = feed.given.entry(key).or_insert_with(|| {
                self.audiences.entry(key).or_default().insert(id);
                None
            });
            if let Some(view) = self.views.get(key, publisher)
                && !given.as_ref().is_some_and(|it| Arc::ptr_eq(it, view))
            {
                *given = Some(Arc::clone(view));
                news.insert(view.name(), given.clone());
            }
        }
        news.extend(feed.enclosure.take().map(|it| (it.name(), Some(Arc::new(it)))));
        mailbox.deliver(news);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::web::live::Sent;

    #[test]
    fn a_flood_of_pages_closes_none_of_those_who_have_one() {
        let mut feeds = Feeds::default();
        let mut open = |secret: String| {
            let (viewer, source) = (Viewer::Display, Source::Laptop);
            feeds.subscribe(Watcher { viewer, secret, source, table: None }, None).1
        };
        let guests: Vec<_> = (0..limits::GUESTS).map(|it| open(format!("guest {it}"))).collect();
        let flood: Vec<_> = (0..limits::FEEDS).map(|it| open(format!("{}", it % 500))).collect();
        let is_open = |it: &&Arc<Mailbox>| it.take(&mut Sent::default()).is_some();
        assert_eq!(guests.iter().filter(is_open).count(), limits::GUESTS);
        assert_eq!(flood.iter().filter(is_open).count(), limits::FEEDS - limits::GUESTS);
    }
}
