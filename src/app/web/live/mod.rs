//! What keeps pages up to date: views, the feeds that carry them, and timers.

pub(super) mod answered;
pub(super) mod clock;
pub(super) mod feeds;
mod mailbox;
mod patch;
pub(super) mod results;
pub(super) mod timers;
pub(super) mod view;

pub(crate) use answered::Answered;
pub(crate) use clock::Reading;
pub(crate) use feeds::{FeedId, Feeds, Publisher, Watcher};
pub(crate) use mailbox::{Mailbox, Sent};
pub(crate) use results::{Results, Suspense};
pub(crate) use timers::Timers;
pub(crate) use view::{AtIndex, View, ViewContext, ViewKey};
