//! The evening as a whole, as pages see it: the house's terms, the room's wheel, and the prizes.

use serde::Serialize;

use crate::app::web::view::ViewContext;
use crate::casino::finish::Withdrawal;
use crate::casino::floor::Floor;
use crate::casino::house::House;
use crate::casino::last_spins::FinishStage;
use crate::casino::limits::{FINISH_CLOCK, MOST_MESSAGE_CHARACTERS, ROOM_CLOCK};
use crate::engine::Source;
use crate::name::Name;
use crate::roulette::Ball;
use crate::roulette::seat::PlayerId;
use crate::roulette::table::Stage;

/// Screens warn of the finish this many minutes before it.
const WARNINGS: [u32; 2] = [15, 5];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct Evening {
    house: House,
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
#[cfg_attr(test, ts(rename = "FloorPrize"))]
struct PrizeView {
    number: usize,
    name: Name,
    winner: Option<Winner>,
    /// Those who were drawn first, and were not there.
    absent: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Winner {
    player: PlayerId,
    name: String,
    /// What won it, such as `+$350` or `3 tickets`.
    with: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct RoomView {
    wheel: Source,
    model: String,
    stage: Stage,
    round: u64,
    can_reopen: bool,
    has_bets: bool,
    /// Newest first.
    recent: Vec<Ball>,
    closes_at: Option<i64>,
    /// How many more rounds it has, with this one, once the last spins are called.
    rounds_left: Option<u8>,
}

pub(super) fn evening(floor: &Floor, context: &ViewContext<'_>) -> Evening {
    let draws = &floor.finish.draws;
    let winner = |player: PlayerId| Winner {
        player,
        name: floor.label_of(player),
        with: floor.won_with(player),
    };
    let prize = |(number, name): (usize, &Name)| {
        let absent = draws
            .iter()
            .filter(|it| (it.prize, it.withdrawn) == (number, Some(Withdrawal::Absent)));
        let absent = absent.map(|draw| floor.label_of(draw.player)).collect();
        PrizeView {
            number,
            name: name.clone(),
            winner: floor.finish.winner_of(number).map(winner),
            absent,
        }
    };
    Evening {
        house: floor.house.clone(),
        paused: floor.is_paused,
        message: floor.message.clone(),
        longest_message: MOST_MESSAGE_CHARACTERS,
        stage: floor.finish_stage(),
        finish_time: floor.finish.at,
        finish_at: (context.countdown)(FINISH_CLOCK),
        warning_minutes: WARNINGS,
        prizes: (1..).zip(&floor.house.prizes).map(prize).collect(),
        draws: draws.len(),
        just_drawn: draws.last().filter(|draw| draw.withdrawn.is_none()).map(|draw| draw.prize),
        next_prize: floor.next_prize(),
    }
}

/// It is `None` while no table shares it.
pub(super) fn room(floor: &Floor, context: &ViewContext<'_>) -> Option<RoomView> {
    let (room, first) = (&floor.room, floor.room_tables().next()?);
    Some(RoomView {
        wheel: room.source,
        model: first.model.id().into(),
        stage: room.stage,
        round: room.round(),
        can_reopen: room.can_reopen,
        has_bets: floor.room_has_bets(),
        recent: room.recent().to_vec(),
        closes_at: (context.countdown)(ROOM_CLOCK),
        rounds_left: floor.rounds_left(first),
    })
}
