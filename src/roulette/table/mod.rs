//! One table, and a round at it.

mod apply;
mod betting;
mod draft;
mod settling;
mod state;

pub(crate) use draft::Draft;
pub(crate) use state::{RECENT_RESULTS, Stage, Table};
