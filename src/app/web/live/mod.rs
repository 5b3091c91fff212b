//! What keeps pages up to date: views, the feeds that carry them, and timers.

pub(super) mod answered;
pub(super) mod clock;
pub(super) mod feeds;
pub(super) mod results;
pub(super) mod timers;
pub(super) mod view;

pub(crate) use answered::Answered;
pub(crate) use clock::Reading;
pub(crate) use feeds::{Feeds, Mailbox, Publisher};
pub(crate) use results::{Results, Suspense};
pub(crate) use timers::Timers;
pub(crate) use view::{AtIndex, ViewContext, ViewKey};
