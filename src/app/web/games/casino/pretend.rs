//! What the pretend guests of a rehearsed party game do.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use crate::Money;
use crate::app::web::games::rehearsal::{ARRIVAL, BEFORE_THE_START, CLOCK, next_arrival};
use crate::casino::guests::GuestCommand;
use crate::casino::heats::HeatsCommand;
use crate::casino::tables::BetCommand;
use crate::casino::{CasinoNight, Command};
use crate::engine::{GuestId, Night, Request, Timer};
use crate::roulette::{Seat, SeatNo, Table, Target};

const GUESTS: usize = 24;
const TAP: Duration = Duration::from_millis(200);

pub(super) fn timers(
    casino: &CasinoNight,
    is_pretend: &dyn Fn(GuestId) -> bool,
) -> Vec<Timer<CasinoNight>> {
    let timer = |reason, after, command: Command| {
        Timer::new(CLOCK, reason, after, Request::Command(command))
    };
    let is_gathering = casino.heats.as_ref().is_some_and(|it| it.begun().is_empty());
    let next = match next_arrival(&casino.roster, GUESTS) {
        _ if casino.is_paused || casino.is_finishing() || casino.is_closed() => None,
        Some(name) => {
            Some(timer("arrival", ARRIVAL, GuestCommand::CheckIn { name, by_phone: true }.into()))
        }
        None if is_gathering => {
            Some(timer("start", BEFORE_THE_START, HeatsCommand::BeginHeat { heat: 1 }.into()))
        }
        None => {
            let seats =
                casino.tables().iter().flat_map(|table| table.seated().map(move |it| (table, it)));
            let mut taps: Vec<_> = (seats.filter(|(_, (_, seat))| is_pretend(seat.player)))
                .filter_map(|(table, (number, seat))| next_tap(table, number, seat))
                .collect();
            taps.sort_by_key(|it| it.0);
            taps.into_iter()
                .map(|it| it.1)
                .find(|it| casino.decide(it).is_ok())
                .map(|it| timer("tap", TAP, it))
        }
    };
    Vec::from_iter(next)
}

/// Each makes up to three bets a round, in no order. The number is that order, and their whim.
fn next_tap(table: &Table, number: SeatNo, seat: &Seat) -> Option<(u64, Command)> {
    let (round, made) = (table.round(), seat.ledger.stakes.len());
    let mut hasher = DefaultHasher::new();
    (seat.player, round, made).hash(&mut hasher);
    let whim = hasher.finish();
    let on: Target = match whim % 4 {
        0 | 1 => ((whim >> 8) % 37).to_string().parse().ok()?,
        _ => ["red", "black", "odd", "even", "D1", "D2", "D3", "C2"][(whim >> 8) as usize % 8]
            .parse()
            .ok()?,
    };
    let chip = Money::new([5, 25, 25, 100][(whim >> 24) as usize % 4]);
    let tap = BetCommand::Tap { game: table.id.clone(), seat: number, round, on, chip };
    (made <= seat.player.0 % 3).then(|| (whim >> 32, tap.into()))
}
