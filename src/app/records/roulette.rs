//! A roulette night's summary, totals and CSV.

use std::collections::HashMap;

use super::export::name_cell;
use super::roulette_report::Report;
use super::{Document, Recorded};
use crate::app::output::cells;
use crate::app::replay::Observer;
use crate::night::Misfit;
use crate::roulette::event::{Event, Transaction};
use crate::roulette::floor::Floor;
use crate::roulette::seat::SeatNo;
use crate::roulette::table::Table;
use crate::words::counted;

impl Recorded for Floor {
    type Report = Report;
    type Sheet = Sheet;

    fn summary(&self) -> String {
        let games = counted(self.tables().len(), "game");
        match self.totals() {
            Ok(totals) => {
                let bets = counted(totals.transactions, "bet");
                format!("{games}, {bets}, house {}", totals.house_result())
            }
            Err(_) => format!("{games}; the books do not balance"),
        }
    }

    fn account(&self) -> Result<Vec<[String; 2]>, Misfit> {
        let totals = self.totals()?;
        Ok(vec![
            cells!["Rounds", totals.rounds],
            cells!["Transactions", totals.transactions],
            cells!["Staked", totals.wagered],
            cells!["Paid", totals.paid],
            cells!["House", totals.house_result()],
            cells!["Fills", totals.fills],
            cells!["Rewards", totals.rewards],
            cells!["Cash", format!("{}, all accounted for", totals.cash)],
            cells!["Chips", format!("{}, all accounted for", totals.chips.value())],
        ])
    }
}

/// A row for each transaction, game by game.
#[derive(Default)]
pub(crate) struct Sheet(HashMap<usize, Rows>);

#[derive(Default)]
struct Rows {
    text: String,
    /// Where the last spin's rows begin, in case it is corrected.
    last_spin: usize,
}

impl Observer<Floor> for Sheet {
    fn event(&mut self, floor: &Floor, event: &Event) {
        let Some(index) = event.game().and_then(|game| floor.table_index(game)) else { return };
        let rows = self.0.entry(index).or_default();
        match event {
            Event::Spun { .. } => rows.last_spin = rows.text.len(),
            Event::SpinUndone { .. } => rows.text.truncate(rows.last_spin),
            Event::Settled { seat, bet, .. } => {
                rows.text.extend(row(floor, &floor.tables()[index], *seat, bet));
            }
            _ => {}
        }
    }
}

fn row(floor: &Floor, table: &Table, seat: SeatNo, bet: &Transaction) -> Option<String> {
    let profile = &floor.occupant(table.seat(seat).ok()?).profile;
    let name = name_cell(profile.name().map_or("", |name| name.as_str()));
    let (game, round, ball) = (&table.id, table.books.rounds, table.books.recent.first()?);
    let (number, tier, spot) = (bet.number, profile.tier().number(), bet.spot);
    let (amount, pay) = (bet.amount.dollars(), bet.pay.dollars());
    Some(format!("{game},{round},{number},{seat},{name},{tier},{spot},{amount},{ball},{pay}\n"))
}

impl Document<Floor> for Sheet {
    fn finish(mut self, floor: &Floor) -> String {
        let mut text = "game,round,transaction,seat,player,type,bet,amount,result,pay\n".to_owned();
        text.extend((0..floor.tables().len()).filter_map(|at| Some(self.0.remove(&at)?.text)));
        text
    }
}
