//! A roulette table as its pages see it.

use serde::Serialize;

use crate::app::web::live::ViewContext;
use crate::casino::CasinoNight;
use crate::casino::guests::Tier;
use crate::casino::limits::SHARED_CLOCK;
use crate::engine::{GuestId, Source};
use crate::roulette::{Ball, Dealing, Limits, Seat, SeatNo, Spot, Stage, Stake, Table, TableId};
use crate::{Chips, Money, Net};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TableView {
    index: usize,
    id: TableId,
    name: String,
    model: String,
    limits: Limits,
    /// In a party game, what a spot takes for each number that it covers.
    most_per_number: Option<Money>,
    dealing: Dealing,
    wheel: Source,
    /// The betting time that it has, or would have again, when dealing itself.
    countdown_seconds: u32,
    /// On the shared wheel, this and the results and the countdown are the room's.
    stage: Stage,
    /// How many more rounds it has, with this one, once the last spins are called.
    rounds_left: Option<u8>,
    can_reopen: bool,
    /// A round of its own wheel that has ended, while its number can be corrected.
    to_correct: Option<u64>,
    /// A seat is free, and someone in line can afford it.
    can_seat_next: bool,
    round: u64,
    /// Newest first.
    recent: Vec<Ball>,
    /// When the countdown ends, on the clock of the feed's `now`.
    closes_at: Option<i64>,
    size: usize,
    /// Those that are taken.
    seats: Vec<SeatView>,
    /// Its seats lack their bets and their money, which a page must ask for.
    is_brief: bool,
    tray: Chips,
    cash_box: Money,
    result: Net,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatView {
    seat: SeatNo,
    player: GuestId,
    name: String,
    tier: Tier,
    /// These two are `None` while the standings are secret, since those follow from them.
    cash: Option<Money>,
    chips: Option<Money>,
    bets: Vec<BetView>,
    staked: Money,
    /// While betting is open, what each press put down, so that a page can show an Undo at once.
    presses: Vec<Vec<(Spot, Money)>>,
    last: Option<LastRound>,
    done: bool,
    leaving: bool,
    /// How many more rounds they can sit out, while their seat is wanted.
    rounds_to_spare: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BetView {
    pub(super) spot: Spot,
    pub(super) amount: Money,
    pub(super) pay: Option<Money>,
}

/// The last round in which a player bet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LastRound {
    round: u64,
    /// While it is among the table's last results.
    ball: Option<Ball>,
    result: Net,
}

impl TableView {
    pub(super) fn in_brief(mut self) -> Self {
        for seat in &mut self.seats {
            (seat.cash, seat.chips, seat.bets, seat.presses) = Default::default();
            seat.last.iter_mut().for_each(|it| it.ball = None);
        }
        self.recent.truncate(1);
        Self { is_brief: true, ..self }
    }
}

/// A settled round's bets stay on show, each with its pay, until the round ends.
pub(super) fn bets_on_show(table: &Table, seat: &Seat) -> Vec<BetView> {
    let ledger = &seat.ledger;
    let bet = |stake: &Stake, pay| BetView { spot: stake.spot, amount: stake.amount(), pay };
    if table.stage() == Stage::Settled && ledger.last_round == table.round() {
        let paid = ledger.last_bets.iter().zip(&ledger.last_pays);
        paid.map(|(stake, &pay)| bet(stake, Some(pay))).collect()
    } else {
        ledger.bets().iter().map(|stake| bet(stake, None)).collect()
    }
}

/// With `only`, it leaves the other seats out.
pub(super) fn table(
    casino: &CasinoNight,
    index: usize,
    only: Option<SeatNo>,
    context: &ViewContext<'_>,
) -> Option<TableView> {
    let table = casino.tables().get(index)?;
    let bank = &table.books.bank;
    let room = (table.dealing == Dealing::Room).then_some(&casino.shared_wheel);
    let is_secret = !table.is_empty() && casino.are_standings_secret();
    Some(TableView {
        index,
        id: table.id.clone(),
        name: casino.table_name(index),
        model: table.model.id().into(),
        limits: table.limits,
        most_per_number: table.most_per_number,
        dealing: table.dealing,
        wheel: casino.wheel_of(table),
        countdown_seconds: table.countdown_seconds.unwrap_or(casino.house.countdown_seconds),
        stage: room.map_or(table.stage(), |room| room.stage),
        rounds_left: casino.rounds_left(table),
        can_seat_next: table.free_seats().next().is_some() && casino.next_for(table).is_some(),
        can_reopen: table.can_reopen_bets(),
        to_correct: casino.round_to_correct(index),
        round: table.round(),
        recent: room.map_or(&table.books.recent[..], |room| room.recent()).to_vec(),
        closes_at: (context.countdown)(room.map_or(index, |_| SHARED_CLOCK)),
        size: table.model.seats(),
        seats: table
            .seated()
            .filter(|it| only.is_none_or(|only| only == it.0))
            .map(|(number, it)| seat(casino, table, number, it, is_secret))
            .collect(),
        is_brief: false,
        tray: bank.tray,
        cash_box: bank.cash_box,
        result: bank.result(),
    })
}

fn seat(
    casino: &CasinoNight,
    table: &Table,
    number: SeatNo,
    seat: &Seat,
    is_secret: bool,
) -> SeatView {
    let (player, ledger) = (casino.occupant(seat), &seat.ledger);
    let bets = bets_on_show(table, seat);
    let paid: Money = ledger.last_pays.iter().copied().sum();
    let staked: Money = ledger.last_bets.iter().map(Stake::amount).sum();
    let ball = table
        .books
        .recent
        .get(table.books.rounds.saturating_sub(ledger.last_round) as usize)
        .copied();
    let last = LastRound { round: ledger.last_round, ball, result: paid.minus(staked) };
    let open_stakes = if table.stage() == Stage::Betting { &ledger.stakes[..] } else { &[] };
    let presses = open_stakes.chunk_by(|_, next| next.continues_call || next.continues_press);
    SeatView {
        seat: number,
        player: player.id,
        name: casino.roster.label(player.id),
        tier: player.tier,
        cash: (!is_secret).then_some(player.cash),
        chips: (!is_secret).then_some(ledger.stack.value()),
        staked: bets.iter().map(|it| it.amount).sum(),
        bets,
        presses: presses
            .map(|press| press.iter().map(|it| (it.spot, it.amount())).collect())
            .collect(),
        last: (!ledger.last_bets.is_empty()).then_some(last),
        done: seat.is_done,
        leaving: seat.is_leaving,
        rounds_to_spare: casino.rounds_to_spare(table, seat),
    }
}
