//! The evening as a whole, as pages see it: the house's terms, the shared wheel, and the prizes.

use serde::Serialize;

use crate::Name;
use crate::app::web::live::ViewContext;
use crate::casino::CasinoNight;
use crate::casino::finish::FinishStage;
use crate::casino::house::{House, Prize};
use crate::casino::limits::{FINISH_CLOCK, MOST_MESSAGE_CHARACTERS, SHARED_CLOCK};
use crate::engine::{GuestId, Source};
use crate::prizes::{Way, Withdrawal};
use crate::roulette::{Ball, Stage};

/// Screens warn of the finish this many minutes before it.
const WARNINGS: [u32; 2] = [15, 5];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Evening {
    house: House,
    /// Parlor runs no table of its own.
    is_hired_only: bool,
    paused: bool,
    message: Option<String>,
    longest_message: usize,
    stage: FinishStage,
    /// The finish in milliseconds since 1970, and on the clock of the feed's `now`.
    finish_time: Option<u64>,
    finish_at: Option<i64>,
    warning_minutes: [u32; 2],
    /// Best first.
    prizes: Vec<PrizeView>,
    /// How many draws there have been, and the prize of the last if it stands.
    draws: usize,
    just_drawn: Option<usize>,
    next_prize: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "CasinoPrize"))]
struct PrizeView {
    number: usize,
    name: Name,
    donor: Option<Name>,
    way: Way,
    winner: Option<Winner>,
    /// Those who were drawn first, and were not there.
    absent: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Winner {
    player: GuestId,
    name: String,
    /// What won it, such as `+$350` or `3 tickets`.
    with: Option<String>,
    is_tied: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SharedWheelView {
    wheel: Source,
    model: String,
    stage: Stage,
    round: u64,
    can_reopen: bool,
    /// A round that has ended, while its number can be corrected.
    to_correct: Option<u64>,
    /// In a party game it spins even if there are none.
    has_bets: bool,
    /// Newest first.
    recent: Vec<Ball>,
    closes_at: Option<i64>,
    /// How many more rounds it has, with this one, once the last spins are called.
    rounds_left: Option<u8>,
}

pub(super) fn evening(casino: &CasinoNight, context: &ViewContext<'_>) -> Evening {
    let draws = casino.finish.draws.all();
    let winner = |prize: usize, player: GuestId| Winner {
        player,
        name: casino.roster.label(player),
        with: casino.won_with(prize, player).map(crate::words::with_commas),
        is_tied: casino.house.way_of(prize) == Way::Ranking && casino.is_tied(player),
    };
    let prize = |(number, Prize { name, donor, .. }): (usize, &Prize)| {
        let absent = draws
            .iter()
            .filter(|it| (it.prize, it.withdrawn) == (number, Some(Withdrawal::Absent)));
        let absent = absent.map(|draw| casino.roster.label(draw.guest)).collect();
        PrizeView {
            number,
            name: name.clone(),
            donor: donor.clone(),
            way: casino.house.way_of(number),
            winner: casino.finish.draws.winner_of(number).map(|it| winner(number, it)),
            absent,
        }
    };
    Evening {
        house: casino.house.clone(),
        is_hired_only: casino.tables().is_empty(),
        paused: casino.is_paused,
        message: casino.message.clone(),
        longest_message: MOST_MESSAGE_CHARACTERS,
        stage: casino.finish_stage(),
        finish_time: casino.finish.at,
        finish_at: (context.countdown)(FINISH_CLOCK),
        warning_minutes: WARNINGS,
        prizes: (1..).zip(&casino.house.prizes).map(prize).collect(),
        draws: draws.len(),
        just_drawn: draws.last().filter(|draw| draw.withdrawn.is_none()).map(|draw| draw.prize),
        next_prize: casino.next_prize(),
    }
}

/// It is `None` while no table shares it.
pub(super) fn room(casino: &CasinoNight, context: &ViewContext<'_>) -> Option<SharedWheelView> {
    let (room, first) = (&casino.shared_wheel, casino.shared_tables().next()?);
    Some(SharedWheelView {
        wheel: room.source,
        model: first.model.id().into(),
        stage: room.stage,
        round: room.round(),
        can_reopen: room.can_reopen,
        to_correct: casino.room_round_to_correct(),
        has_bets: casino.is_worth_a_spin(),
        recent: room.recent().to_vec(),
        closes_at: (context.countdown)(SHARED_CLOCK),
        rounds_left: casino.rounds_left(first),
    })
}
