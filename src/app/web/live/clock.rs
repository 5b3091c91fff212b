//! The server's time, which never jumps, and noticing when the laptop's has.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// A longer gap between two looks at the clocks means a sleep, or that someone set the time.
const LONGEST_GAP: Duration = Duration::from_secs(3);

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// `time` as pages are told it: in milliseconds, on a clock that only this process has.
pub(crate) fn for_pages(time: Instant) -> i64 {
    time.saturating_duration_since(*START).as_millis() as i64
}

/// How long it is until `time`, in milliseconds since 1970, by the laptop's clock.
pub(crate) fn until(time: u64) -> Duration {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Duration::from_millis(time).saturating_sub(now)
}

/// Both clocks are read, since on Linux and macOS the steady one stands still during a sleep.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) steady: Instant,
    wall: SystemTime,
}

impl Reading {
    pub(crate) fn now() -> Self {
        LazyLock::force(&START);
        Self { steady: Instant::now(), wall: SystemTime::now() }
    }

    pub(crate) fn has_jumped_since(self, earlier: Self) -> bool {
        let wall = self.wall.duration_since(earlier.wall).unwrap_or_else(|back| back.duration());
        wall.max(self.steady - earlier.steady) > LONGEST_GAP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_or_a_set_clock_is_a_jump_and_a_tick_is_not() {
        let (start, seconds) = (Reading::now(), Duration::from_secs);
        for (steady, wall, is_jump) in [
            (1, start.wall + seconds(1), false),
            (1, start.wall + seconds(60), true),
            (1, start.wall - seconds(3600), true),
            (60, start.wall + seconds(60), true),
        ] {
            let later = Reading { steady: start.steady + seconds(steady), wall };
            assert_eq!(later.has_jumped_since(start), is_jump);
        }
    }
}
