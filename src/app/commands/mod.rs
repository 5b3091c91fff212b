//! Subcommands that only turn flags into a call, and its result into lines.

pub(super) mod analysis;
pub(super) mod guest_list;
pub(super) mod records;
pub(super) mod safekeeping;
pub(super) mod season;
