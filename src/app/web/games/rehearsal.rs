//! The pretend guests of a rehearsal, in any game.

use std::time::Duration;

use crate::Name;
use crate::engine::Roster;

/// Past every table's clock, and every other of a night's.
pub(super) const CLOCK: usize = 1000;
pub(super) const ARRIVAL: Duration = Duration::from_millis(600);
/// Once they are all in, for the host to join from their own phone.
pub(super) const BEFORE_THE_START: Duration = Duration::from_secs(20);

const NAMES: &str = "Lucky Lou,Dot,Big Al,Mabel,Ziggy,Priya,Otis,Bea,Marco,Wren,Kofi,Pearl,Sunny,\
    Ivy,Gus,Yuki,Nell,Rafa,Cleo,Hank,Mina,Bo,Tess,Omar";

/// The next of the first `count` to arrive. One who was removed or renamed does not come again.
pub(super) fn next_arrival(roster: &Roster, count: usize) -> Option<Name> {
    let names =
        NAMES.split(',').skip(roster.all().len()).take(count.saturating_sub(roster.all().len()));
    names.flat_map(str::parse).find(|it| roster.check_name(it, None).is_ok())
}
