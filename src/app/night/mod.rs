//! A night in play: decide, commit, then show; its sealed key; and its journal read back.

pub(crate) mod hosting;
pub(crate) mod key;
pub(crate) mod replay;

pub(crate) use hosting::{Failure, Hosted, Origin, Summarised};
pub(crate) use key::KeyText;
pub(crate) use key::seal;
pub(crate) use replay::{Observer, Opening, Replayed, Verdict};
