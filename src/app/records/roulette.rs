//! A roulette night's summary, totals and CSV.

use std::collections::BTreeMap;

use super::Recorded;
use super::ledgers::CasinoLedger;
use super::roulette_report::Report;
use super::sheet::{Cell, Rows, row};
use crate::Money;
use crate::app::night::{Observer, Summarised};
use crate::app::output::cells;
use crate::casino::corrections::CorrectionEvent;
use crate::casino::guests::{Guest, Tier};
use crate::casino::{CasinoNight, Event};
use crate::engine::{GuestId, InvalidEvent};
use crate::roulette::{Ball, SeatNo, Spot, Table, TableEvent, Transaction};
use crate::words::counted;

impl Summarised for CasinoNight {
    fn summary(&self) -> String {
        let books = || self.tables().iter().map(|table| &table.books);
        let (games, bets) = (self.tables().len(), books().map(|it| it.transactions).sum::<u64>());
        let balance: Money = books().map(|it| it.bank.balance()).sum();
        let house =
            balance.minus(books().map(|it| (it.bank.opening + it.bank.filled).value()).sum());
        match &self.heats {
            Some(heats) => {
                format!("{}, {}", counted(heats.begun().len(), "heat"), counted(bets, "bet"))
            }
            None if games == 0 => {
                format!("{} at hired tables", counted(self.roster.people().count(), "guest"))
            }
            None => format!("{}, {}, house {house}", counted(games, "game"), counted(bets, "bet")),
        }
    }
}

impl Recorded for CasinoNight {
    type Report = Report;
    type Sheet = Sheet;
    type Ledger = CasinoLedger;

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
        let books = self.books.total;
        if !self.books.entries.is_empty() {
            rows.extend([
                cells![
                    "Handed out",
                    format!("{}, with {} still out", books.handed_out, books.out())
                ],
                cells!["Counted in", books.counted_in],
                cells!["Cashed out", books.cashed_out.value()],
                cells![
                    "Packages",
                    format!("{}, for {}", books.packages, self.house.currency.show(books.paid))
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
    player: GuestId,
    tier: Tier,
    spot: Spot,
    ball: Ball,
    number: u64,
    amount: Money,
    pay: Money,
}

impl Observer<CasinoNight> for Sheet {
    fn event(&mut self, casino: &CasinoNight, event: &Event) {
        use TableEvent::*;
        let Some(index) = event.table().and_then(|game| casino.table_index(game)) else { return };
        let TableRows { rows, last_spin } = self.0.entry(index).or_default();
        match event {
            Event::Table(Spun { .. }) => *last_spin = rows.len(),
            Event::Table(SpinUndone { .. }) => rows.truncate(*last_spin),
            Event::Table(Settled { seat, bet, .. }) => {
                rows.extend(row(casino, &casino.tables()[index], *seat, bet))
            }
            Event::Correction(CorrectionEvent::SpinCorrected { ball, bets, .. }) => {
                for (row, bet) in rows.iter_mut().skip(*last_spin).zip(bets) {
                    (row.ball, row.pay) = (*ball, bet.pay);
                }
            }
            _ => {}
        }
    }
}

fn row(casino: &CasinoNight, table: &Table, seat: SeatNo, bet: &Transaction) -> Option<Row> {
    let &Guest { id: player, tier, .. } = casino.occupant(table.seat(seat).ok()?);
    let (round, ball) = (table.books.rounds, *table.books.recent.first()?);
    let &Transaction { number, spot, amount, pay, .. } = bet;
    Some(Row { round, seat, player, tier, spot, ball, number, amount, pay })
}

impl Rows<CasinoNight> for Sheet {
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

    fn rows(self, casino: &CasinoNight) -> impl Iterator<Item = Vec<Cell>> {
        self.0.into_iter().flat_map(move |(index, TableRows { rows, .. })| {
            let table = &casino.tables()[index].id;
            rows.into_iter().map(move |row| {
                let Row { round, seat, player, tier, spot, ball, number, amount, pay } = row;
                let name = casino.roster.name(casino.roster.person(player));
                let (amount, pay, tier) = (amount.dollars(), pay.dollars(), tier.number());
                let (spot, ball) = (spot.to_string(), ball.to_string());
                row![table.as_str(), round, number, seat.0, name, tier, spot, amount, ball, pay]
            })
        })
    }
}
