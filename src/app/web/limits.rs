//! Every bound on what browsers may ask. The manual lists them.

use std::time::Duration;

use super::access::Rate;

/// Another closes the oldest that is not a feed.
pub(super) const CONNECTIONS: usize = 8000;
/// Fewer, so that there is always room for a request.
pub(super) const FEEDS: usize = 7000;
/// From any one address but the laptop's own.
pub(super) const CONNECTIONS_PER_ADDRESS: usize = 64;
/// For a request's head to arrive, and again for its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
pub(super) const HEAD_BYTES: usize = 16 << 10;
pub(super) const BODY_BYTES: usize = 16 << 10;
/// For the host's files and set-ups.
pub(super) const UPLOAD_BYTES: usize = crate::app::import::MOST_BYTES;
/// For a backup that the host opens, which goes to disk and not to memory.
pub(super) const RESTORE_BYTES: u64 = 16 << 30;
/// Commas and brackets in a set-up, since each value takes far more memory than its text.
pub(super) const JSON_VALUES: usize = 800_000;

/// Requests waiting for the night's owner.
pub(super) const QUEUE: usize = CONNECTIONS;
/// The most that share one commit, so that a flood still lets screens and timers have their turn.
pub(super) const BATCH: usize = 256;
/// Phones that may join, and guests that a list shows.
pub(super) const GUESTS: usize = 3000;
/// Open pages for one link. Another closes the oldest, which is usually dead.
pub(super) const FEEDS_PER_LINK: usize = 16;

pub(super) const GUEST_RATE: Rate = Rate { burst: 60.0, per_second: 20.0 };
pub(super) const STAFF_RATE: Rate = Rate { burst: 2000.0, per_second: 500.0 };
/// Wrong codes from one phone, from an address that a whole room may share, and from the internet.
pub(super) const GUESS_RATE: Rate = Rate { burst: 10.0, per_second: 0.2 };
pub(super) const SHARED_GUESS_RATE: Rate = Rate { burst: 30.0, per_second: 0.5 };
pub(super) const ALL_GUESSES_RATE: Rate = Rate { burst: 600.0, per_second: 5.0 };
/// Joins from one phone, and from a shared address.
pub(super) const JOIN_RATE: Rate = Rate { burst: 5.0, per_second: 0.05 };
pub(super) const SHARED_JOIN_RATE: Rate = Rate { burst: 1000.0, per_second: 2.0 };
