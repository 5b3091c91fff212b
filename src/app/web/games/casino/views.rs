//! A casino night as its pages see it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::cashier_views::CashierView;
use super::crowd_views::Crowd;
use super::evening_views::{Evening, SharedWheelView};
use super::guest_views::{CasinoMe, CasinoStanding, RosterEntry, UnseatedGuest};
use super::heats_views::{Arrivals, HeatsView};
use super::setup::UsualCasino;
use super::table_views::TableView;
use crate::app::web::games::takings_views::{Appeal, MoneyLine, TakingsView};
use crate::app::web::live::AtIndex;
use crate::casino::CasinoNight;
use crate::casino::guests::Guest;
use crate::engine::{GuestId, Source};
use crate::roulette::{
    Ball, BetKind, CallBetKind, Colouring, Limits, Model, OnZero, Pocket, SeatNo, Spot, Table,
    TableId,
};
use crate::{Chip, Money};

const NEXT_IN_LINE: usize = 5;
const DEALERS_SPIN_MS: u32 = 1500;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum CasinoView {
    Game(CasinoGame),
    Me(CasinoMe),
    Roster(Vec<RosterEntry>),
    Removed(Vec<RosterEntry>),
    /// It is `None` while they are secret.
    Standings(Option<Vec<CasinoStanding>>),
    Overview(Overview),
    Unseated(Vec<UnseatedGuest>),
    Evening(Evening),
    Room(Option<SharedWheelView>),
    Crowd(Crowd),
    /// It is `None` unless the night is a party game.
    Heats(Option<HeatsView>),
    Arrivals(Arrivals),
    Cashier(CashierView),
    Takings(TakingsView),
    RaffleSales(Vec<MoneyLine>),
    Appeal(Appeal),
    #[serde(untagged)]
    Table(AtIndex<TableView>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CasinoGame {
    wheel: Source,
    models: BTreeMap<String, ModelView>,
    /// The sizes of chip, smallest first.
    chips: Vec<Money>,
    /// How long the wheel on screen runs between a dealer's "no more bets" and the spin.
    dealers_spin_ms: u32,
    guest_cash: Money,
    usual: UsualCasino,
}

/// All that a page needs to draw a layout and a wheel.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ModelView {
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
pub(crate) struct Overview {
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
    player: GuestId,
    name: String,
}

pub(super) fn game(casino: &CasinoNight) -> CasinoGame {
    CasinoGame {
        wheel: casino.wheel,
        models: casino.models().map(|it| (it.id().into(), model_view(it))).collect(),
        chips: Chip::LARGEST_FIRST.into_iter().rev().map(Chip::value).collect(),
        dealers_spin_ms: DEALERS_SPIN_MS,
        guest_cash: casino.guest_cash,
        usual: UsualCasino::default(),
    }
}

pub(crate) fn model_view(model: &Model) -> ModelView {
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

pub(super) fn overview(casino: &CasinoNight) -> Overview {
    let brief = |(index, table): (usize, &Table)| TableBrief {
        id: table.id.clone(),
        name: casino.table_name(index),
        limits: table.limits,
        wheel: casino.wheel_of(table),
        size: table.model.seats(),
        free: table.free_seats().collect(),
    };
    let named =
        |player: &Guest| NamedPlayer { player: player.id, name: casino.roster.label(player.id) };
    Overview {
        tables: casino.tables().iter().enumerate().map(brief).collect(),
        waiting: casino.in_line().count(),
        next: casino.in_line().take(NEXT_IN_LINE).map(|it| casino.roster.label(it.id)).collect(),
        front: casino.waiting().next().map(named),
    }
}
