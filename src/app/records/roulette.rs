//! A roulette night's summary, totals and CSV.

use std::collections::BTreeMap;

use super::Recorded;
use super::ledgers::FloorLedger;
use super::roulette_report::Report;
use super::sheet::{Names, Rows, name_cell};
use crate::app::hosting::Summarised;
use crate::app::output::cells;
use crate::app::replay::Observer;
use crate::casino::event::Event;
use crate::casino::floor::Floor;
use crate::casino::player::Player;
use crate::casino::rewards::Tier;
use crate::engine::InvalidEvent;
use crate::money::Money;
use crate::roulette::event::{TableEvent, Transaction};
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::table::Table;
use crate::roulette::{Ball, Spot};
use crate::words::counted;

impl Summarised for Floor {
    fn summary(&self) -> String {
        let books = || self.tables().iter().map(|table| &table.books);
        let (games, bets) = (self.tables().len(), books().map(|it| it.transactions).sum::<u64>());
        let balance: Money = books().map(|it| it.bank.balance()).sum();
        let house =
            balance.minus(books().map(|it| (it.bank.opening + it.bank.filled).value()).sum());
        format!("{}, {}, house {house}", counted(games, "game"), counted(bets, "bet"))
    }
}

impl Recorded for Floor {
    type Report = Report;
    type Sheet = Sheet;
    type Ledger = FloorLedger;

    fn account(&self) -> Result<Vec<[String; 2]>, InvalidEvent> {
        let totals = self.totals()?;
        let mut rows = vec![
            cells!["Rounds", totals.rounds],
            cells!["Transactions", totals.transactions],
            cells!["Staked", totals.wagered],
            cells!["Paid", totals.paid],
            cells!["House", totals.house_result()],
            cells!["Fills", totals.fills],
            cells!["Rewards", totals.rewards],
            cells!["Cash", format!("{}, all accounted for", totals.cash)],
            cells!["Chips", format!("{}, all accounted for", totals.chips.value())],
        ];
        let desk = self.desk.total();
        if !self.desk.entries().is_empty() {
            rows.extend([
                cells!["Handed out", format!("{}, with {} still out", desk.handed_out, desk.out())],
                cells!["Counted in", desk.counted_in],
                cells!["Cashed out", desk.cashed_out.value()],
                cells![
                    "Packages",
                    format!("{}, for {}", desk.packages, self.house.currency.show(desk.paid))
                ],
            ]);
        }
        Ok(rows)
    }
}

/// A row for each transaction, table by table.
#[derive(Default)]
pub(crate) struct Sheet(BTreeMap<usize, TableRows>);

#[derive(Default)]
struct TableRows {
    rows: Vec<Row>,
    /// Where the last spin's rows begin, in case it is corrected.
    last_spin: usize,
}

/// Kept as values until the end, since a long night has a million of them.
struct Row {
    round: u64,
    seat: SeatNo,
    player: PlayerId,
    name: String,
    tier: Tier,
    spot: Spot,
    ball: Ball,
    number: u64,
    amount: Money,
    pay: Money,
}

impl Observer<Floor> for Sheet {
    fn event(&mut self, floor: &Floor, event: &Event) {
        use TableEvent::*;
        // Only a bet makes a row, and bets are the tables' events.
        let Event::Table(event) = event else { return };
        let Some(index) = floor.table_index(event.table()) else { return };
        let TableRows { rows, last_spin } = self.0.entry(index).or_default();
        match event {
            Spun { .. } => *last_spin = rows.len(),
            SpinUndone { .. } => rows.truncate(*last_spin),
            Settled { seat, bet, .. } => {
                rows.extend(row(floor, &floor.tables()[index], *seat, bet))
            }
            DealingSet { .. }
            | Filled { .. }
            | BoughtIn { .. }
            | Changed { .. }
            | Staked { .. }
            | Withdrawn { .. }
            | MarkedDone { .. }
            | MarkedLeaving { .. }
            | BetsClosed { .. }
            | BetsReopened { .. }
            | RoundEnded { .. } => {}
        }
    }
}

fn row(floor: &Floor, table: &Table, seat: SeatNo, bet: &Transaction) -> Option<Row> {
    let &Player { id: player, ref profile, .. } = floor.occupant(table.seat(seat).ok()?);
    let name = name_cell(profile.name().map_or("", |name| name.as_str()));
    let (round, ball) = (table.books.rounds, *table.books.recent.first()?);
    let &Transaction { number, spot, amount, pay, .. } = bet;
    Some(Row { round, seat, player, name, tier: profile.tier(), spot, ball, number, amount, pay })
}

impl Rows<Floor> for Sheet {
    const HEADING: &[&str] = &[
        "game",
        "round",
        "transaction",
        "seat",
        "player",
        "type",
        "bet",
        "amount",
        "result",
        "pay",
    ];

    fn rows(self, floor: &Floor, names: Names) -> impl Iterator<Item = (usize, Vec<String>)> {
        self.0.into_iter().flat_map(move |(index, TableRows { rows, .. })| {
            let table = &floor.tables()[index].id;
            rows.into_iter().map(move |row| {
                let Row { round, seat, player, name, tier, spot, ball, number, amount, pay } = row;
                let name =
                    if names == Names::Latest { name_cell(&floor.name_of(player)) } else { name };
                let (amount, pay, tier) = (amount.dollars(), pay.dollars(), tier.number());
                let cells = cells![table, round, number, seat, name, tier, spot, amount, ball, pay];
                (player.0, cells.into())
            })
        })
    }
}
