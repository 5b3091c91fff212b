//! A casino night as its pages see it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::desk_views::DeskView;
use super::evening_views::{Evening, RoomView};
use super::guest_views::{FloorMe, FloorStanding, RosterEntry, UnseatedGuest};
use super::setup::UsualFloor;
use super::table_views::TableView;
use crate::app::web::view::AtIndex;
use crate::casino::floor::Floor;
use crate::casino::player::Player;
use crate::chips::Chip;
use crate::engine::Source;
use crate::money::Money;
use crate::roulette::call::CallBetKind;
use crate::roulette::model::OnZero;
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::{Limits, TableId};
use crate::roulette::table::Table;
use crate::roulette::{Ball, BetKind, Colouring, Model, Pocket, Spot};

const NEXT_IN_LINE: usize = 5;
const DEALERS_SPIN_MS: u32 = 1500;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(in crate::app::web) enum FloorView {
    Game(FloorGame),
    Me(FloorMe),
    Roster(Vec<RosterEntry>),
    /// It is `None` while they are secret.
    Standings(Option<Vec<FloorStanding>>),
    Overview(Overview),
    Unseated(Vec<UnseatedGuest>),
    Evening(Evening),
    Room(Option<RoomView>),
    Desk(DeskView),
    #[serde(untagged)]
    Table(AtIndex<TableView>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct FloorGame {
    wheel: Source,
    models: BTreeMap<String, ModelView>,
    /// The sizes of chip, smallest first.
    chips: Vec<Money>,
    /// Whether a guest with no phone waits for the host or a dealer to seat them.
    seat_by_hand: bool,
    /// How long the wheel on screen runs between a dealer's "no more bets" and the spin.
    dealers_spin_ms: u32,
    guest_cash: Money,
    usual: UsualFloor,
}

/// All that a page needs to draw a layout and a wheel.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ModelView {
    title: String,
    colours: Colouring,
    on_zero: OnZero,
    bets_per_round: usize,
    /// Clockwise.
    wheel: Vec<Ball>,
    spots: Vec<SpotView>,
    calls: Vec<CallBetKind>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SpotView {
    code: Spot,
    name: String,
    kind: BetKind,
    pays: u32,
    pockets: Vec<Pocket>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct Overview {
    tables: Vec<TableBrief>,
    waiting: usize,
    /// The first few whom a table would seat.
    next: Vec<String>,
    /// The first on the list, here or not.
    front: Option<NamedPlayer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TableBrief {
    id: TableId,
    name: String,
    limits: Limits,
    wheel: Source,
    size: usize,
    free: Vec<SeatNo>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedPlayer {
    player: PlayerId,
    name: String,
}

pub(super) fn game(floor: &Floor) -> FloorGame {
    FloorGame {
        wheel: floor.wheel(),
        models: floor.models().map(|it| (it.id().into(), model(it))).collect(),
        chips: Chip::LARGEST_FIRST.into_iter().rev().map(Chip::value).collect(),
        seat_by_hand: floor.seat_by_hand,
        dealers_spin_ms: DEALERS_SPIN_MS,
        guest_cash: floor.guest_cash,
        usual: UsualFloor::default(),
    }
}

fn model(model: &Model) -> ModelView {
    let spot = |spot: Spot| {
        let wins = |&pocket: &_| model.ball(pocket).is_some_and(|ball| spot.wins(ball));
        Some(SpotView {
            code: spot,
            name: spot.spoken(),
            kind: spot.kind(),
            pays: model.winnings_per_dollar(spot)?,
            pockets: model.wheel().pockets().filter(wins).collect(),
        })
    };
    let balls = model.wheel().clockwise().into_iter().filter_map(|pocket| model.ball(pocket));
    ModelView {
        title: model.title().into(),
        colours: model.colours(),
        on_zero: model.on_zero(),
        bets_per_round: model.bets_per_round(),
        wheel: balls.collect(),
        spots: model.spots().filter_map(spot).collect(),
        calls: model.calls().to_vec(),
    }
}

pub(super) fn overview(floor: &Floor) -> Overview {
    let brief = |(index, table): (usize, &Table)| TableBrief {
        id: table.id.clone(),
        name: floor.table_name(index),
        limits: table.limits,
        wheel: floor.wheel_of(table),
        size: table.model.seats(),
        free: table.free_seats().collect(),
    };
    let named = |player: &Player| NamedPlayer { player: player.id, name: floor.label(player) };
    Overview {
        tables: floor.tables().iter().enumerate().map(brief).collect(),
        waiting: floor.in_line().count(),
        next: floor.in_line().take(NEXT_IN_LINE).map(|it| floor.label(it)).collect(),
        front: floor.waiting().next().map(named),
    }
}
