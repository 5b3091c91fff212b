//! The treasurer's page. The same sections are printed by the browser and written as text.

use anyhow::Result;
use serde::Serialize;

use super::guests::casino_night;
use crate::app::output::{Grid, cells};
use crate::app::replay::Replayed;
use crate::app::store::{NightRow, Store};
use crate::app::system::local_time;
use crate::casino::desk::{Deal, Payment};
use crate::casino::finish::Withdrawal;
use crate::casino::floor::Floor;
use crate::casino::house::Package;
use crate::casino::player::Player;
use crate::money::{Money, Net};
use crate::name::Name;
use crate::words::counted;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    title: String,
    date: String,
    sections: Vec<SummarySection>,
    /// Rank, name and result.
    standings: Vec<[String; 3]>,
    checksum: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SummarySection {
    heading: &'static str,
    /// Each is a label and a value.
    rows: Vec<[String; 2]>,
}

pub(crate) fn summary(store: &Store, night: &NightRow) -> Result<Summary> {
    let Replayed { night: floor, head, row, .. } = casino_night(store, night)?;
    let sections = [
        ("Guests", attendance(&floor)),
        ("Real money, by package", by_package(&floor)),
        ("Real money, by way of paying", by_payment(&floor)),
        ("Play money issued", issued(&floor)),
        ("Where it ended", ended(&floor)),
        ("Prizes", prizes(&floor)),
    ];
    let filled = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
    let standings = floor.standings();
    let state = if row.closed { "" } else { ", still open" };
    Ok(Summary {
        title: store.title(row.number)?.unwrap_or_else(|| "Casino night".to_owned()),
        date: format!("{}, night {}{state}", local_time(row.started(), "%Y-%m-%d"), row.number),
        sections: filled.map(|(heading, rows)| SummarySection { heading, rows }).collect(),
        standings: standings
            .iter()
            .map(|it| cells![it.rank, floor.label(it.player), with_commas(it.result)])
            .collect(),
        checksum: head.checksum,
    })
}

impl Summary {
    pub(crate) fn text(&self) -> String {
        let mut text = format!("{}\n{}\n", self.title, self.date);
        for SummarySection { heading, rows } in &self.sections {
            let mut grid = Grid::new(if *heading == "Prizes" { "<" } else { "<<>" });
            rows.iter().for_each(|[label, value]| grid.row(["", label, value]));
            text += &format!("\n{heading}\n{}", grid.render());
        }
        let mut grid = Grid::new("<><>");
        self.standings.iter().for_each(|[rank, name, result]| grid.row(["", rank, name, result]));
        if !self.standings.is_empty() {
            text += &format!("\nFinal standings\n{}", grid.render());
        }
        text + &format!("\nChecksum {}\n", self.checksum)
    }
}

fn attendance(floor: &Floor) -> Vec<[String; 2]> {
    let came = floor.players().iter().filter(|player| floor.has_come(player)).count();
    vec![cells!["Listed", floor.players().len()], cells!["Came", came]]
}

fn sales(floor: &Floor) -> impl Iterator<Item = (&Package, Payment)> {
    floor.desk.deals().filter_map(|deal| match deal {
        Deal::Sale { package, paid_by } => Some((package, *paid_by)),
        Deal::HandOut { .. } | Deal::CountIn { .. } | Deal::Lost { .. } | Deal::CashOut { .. } => {
            None
        }
    })
}

fn takings(
    floor: &Floor,
    label: String,
    is_counted: impl Fn(&Package, Payment) -> bool,
) -> [String; 2] {
    let prices =
        || sales(floor).filter(|&(it, paid_by)| is_counted(it, paid_by)).map(|it| it.0.price);
    cells![
        format!("{label} ({})", counted(prices().count(), "sale")),
        floor.house.currency.show(prices().sum())
    ]
}

fn by_package(floor: &Floor) -> Vec<[String; 2]> {
    let mut sold: Vec<&Package> = Vec::new();
    for (package, _) in sales(floor) {
        if !sold.contains(&package) {
            sold.push(package);
        }
    }
    let row = |package: &&Package| {
        let label = format!("{} at {}", package.name, floor.house.currency.show(package.price));
        takings(floor, label, |it, _| it == *package)
    };
    sold.iter().map(row).chain([takings(floor, "Total".into(), |_, _| true)]).collect()
}

fn by_payment(floor: &Floor) -> Vec<[String; 2]> {
    let row = |way: Payment| takings(floor, format!("By {}", way.name()), |_, it| it == way);
    Payment::ALL.into_iter().filter(|_| sales(floor).next().is_some()).map(row).collect()
}

/// As the pages show an amount: `+$15,000`.
fn with_commas(net: Net) -> String {
    let mut text = net.to_string();
    let first_digit = text.find('$').map_or(0, |at| at + 1);
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

fn of_all(floor: &Floor, amount: impl Fn(&Player) -> Money) -> Net {
    floor.players().iter().map(amount).sum::<Money>().minus(Money::ZERO)
}

fn with_total<const COUNT: usize>(amounts: [(&str, Net); COUNT]) -> Vec<[String; 2]> {
    let total = ("Total", amounts.iter().map(|it| it.1).sum());
    let row = |(label, net): (&str, Net)| cells![label, with_commas(net).trim_start_matches('+')];
    amounts.into_iter().chain([total]).map(row).collect()
}

fn issued(floor: &Floor) -> Vec<[String; 2]> {
    with_total([
        ("Opening cash", of_all(floor, |it| it.account.opening)),
        ("Top-ups", floor.players().iter().map(|it| it.account.top_ups).sum()),
        ("Refills", of_all(floor, |it| it.account.refilled())),
        ("Packages", floor.desk.total().packages.minus(Money::ZERO)),
        ("VIP rewards", of_all(floor, |it| it.account.rewards)),
    ])
}

fn ended(floor: &Floor) -> Vec<[String; 2]> {
    let desk = floor.desk.total();
    let banks = floor.tables().iter().map(|table| table.books.bank.result());
    with_total([
        ("Guests' cash", of_all(floor, |it| it.cash)),
        ("Guests' chips", of_all(floor, |it| floor.chips_of(it))),
        ("Real chips still out", desk.out().minus(Money::ZERO)),
        ("Won by Parlor's tables", banks.sum()),
        ("Won by tables with real chips", desk.settled.minus(desk.counted_in)),
    ])
}

fn prizes(floor: &Floor) -> Vec<[String; 2]> {
    let rows = |(prize, name): (usize, &Name)| {
        let draws = floor.finish.draws.iter().filter(move |draw| draw.prize == prize);
        let drawn = draws.map(|draw| {
            let note = match draw.withdrawn {
                None => floor.won_with(draw.player),
                Some(Withdrawal::Absent) => "absent, so drawn again".to_owned(),
                Some(Withdrawal::Strike) => "withdrawn after a strike".to_owned(),
            };
            format!("{} ({note})", floor.label_of(draw.player))
        });
        let nobody = floor.finish.winner_of(prize).is_none().then(|| "not given".to_owned());
        drawn.chain(nobody).map(|winner| cells![name, winner]).collect::<Vec<_>>()
    };
    (1..).zip(&floor.house.prizes).flat_map(rows).collect()
}
