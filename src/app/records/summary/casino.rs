//! A casino night's page for the treasurer.

use super::{Section, Sections};
use crate::app::output::cells;
use crate::casino::CasinoNight;
use crate::casino::cashier::{Deal, Payment};
use crate::casino::finish::{Standing, Withdrawal};
use crate::casino::guests::Guest;
use crate::casino::heats::Award;
use crate::casino::house::Package;
use crate::words::{counted, joined, with_commas};
use crate::{Money, Name, Net};

pub(super) fn sections(casino: &CasinoNight) -> Sections {
    let guests = || casino.roster.people().map(|it| &casino.players()[it.id.index()]);
    let came = guests().filter(|guest| casino.has_come(guest)).count();
    let sections = vec![
        Section::attendance(guests().count(), came),
        Section::figures("Real money, by package", by_package(casino)),
        Section::figures("Real money, by way of paying", by_payment(casino)),
        Section::figures("Play money issued", issued(casino)),
        Section::figures("Where it ended", ended(casino)),
        Section::words("Prizes", prizes(casino)),
        Section::words("Awards", casino.awards().iter().map(|it| award(casino, it)).collect()),
    ];
    let line = |it: &Standing<'_>| {
        cells![it.rank, casino.roster.label(it.player.id), with_commas(it.score)]
    };
    (sections, casino.standings().iter().map(line).collect())
}

fn award(casino: &CasinoNight, award: &Award) -> [String; 2] {
    let names = joined(award.winners.iter().map(|&it| casino.roster.label(it)), ", ");
    cells![award.kind, format!("{names} ({})", with_commas(award.feat()))]
}

fn sales(casino: &CasinoNight) -> impl Iterator<Item = (&Package, Payment)> {
    casino.books.deals().filter_map(|deal| match deal {
        Deal::Sale { package, paid_by } => Some((package, *paid_by)),
        _ => None,
    })
}

fn takings(
    casino: &CasinoNight,
    label: String,
    is_counted: impl Fn(&Package, Payment) -> bool,
) -> [String; 2] {
    let prices =
        || sales(casino).filter(|&(it, paid_by)| is_counted(it, paid_by)).map(|it| it.0.price);
    cells![
        format!("{label} ({})", counted(prices().count(), "sale")),
        casino.house.currency.show(prices().sum())
    ]
}

fn by_package(casino: &CasinoNight) -> Vec<[String; 2]> {
    let mut sold: Vec<&Package> = Vec::new();
    for (package, _) in sales(casino) {
        if !sold.contains(&package) {
            sold.push(package);
        }
    }
    let row = |package: &&Package| {
        let label = format!("{} at {}", package.name, casino.house.currency.show(package.price));
        takings(casino, label, |it, _| it == *package)
    };
    let total = casino.heats.is_none().then(|| takings(casino, "Total".into(), |_, _| true));
    sold.iter().map(row).chain(total).collect()
}

fn by_payment(casino: &CasinoNight) -> Vec<[String; 2]> {
    let row = |way: Payment| takings(casino, format!("By {}", way.name()), |_, it| it == way);
    Payment::ALL.into_iter().filter(|_| sales(casino).next().is_some()).map(row).collect()
}

fn of_all(casino: &CasinoNight, amount: impl Fn(&Guest) -> Money) -> Net {
    casino.players().iter().map(amount).sum::<Money>().minus(Money::ZERO)
}

fn with_total<const COUNT: usize>(amounts: [(&str, Net); COUNT]) -> Vec<[String; 2]> {
    let total = ("Total", amounts.iter().map(|it| it.1).sum());
    let row = |(label, net): (&str, Net)| cells![label, with_commas(net).trim_start_matches('+')];
    amounts.into_iter().chain([total]).map(row).collect()
}

fn issued(casino: &CasinoNight) -> Vec<[String; 2]> {
    let opening = ("Opening cash", of_all(casino, |it| it.account.opening));
    let top_ups = casino.players().iter().map(|it| it.account.top_ups).sum();
    if casino.heats.is_some() {
        return with_total([opening, ("Fresh starts, given less taken back", top_ups)]);
    }
    with_total([
        opening,
        ("Top-ups", top_ups),
        ("Refills", of_all(casino, |it| it.account.refilled)),
        ("Packages", casino.books.total.packages.minus(Money::ZERO)),
        ("VIP rewards", of_all(casino, |it| it.account.rewards)),
    ])
}

fn ended(casino: &CasinoNight) -> Vec<[String; 2]> {
    let books = casino.books.total;
    let banks = casino.tables().iter().map(|table| table.books.bank.result());
    let lost: Money = casino
        .books
        .deals()
        .map(|it| if let Deal::Lost { out } = *it { out } else { Money::ZERO })
        .sum();
    let missing =
        if lost.is_zero() { "Real chips still out" } else { "Real chips never brought back" };
    let cash = ("Guests' cash", of_all(casino, |it| it.cash));
    let chips = ("Guests' chips", of_all(casino, |it| casino.chips_of(it)));
    if casino.heats.is_some() {
        return with_total([cash, chips, ("Won by the wheel", banks.sum())]);
    }
    with_total([
        cash,
        chips,
        (missing, (books.out() + lost).minus(Money::ZERO)),
        ("Won by Parlor's tables", banks.sum()),
        ("Won by tables with real chips", books.settled.minus(books.counted_in + lost)),
    ])
}

fn prizes(casino: &CasinoNight) -> Vec<[String; 2]> {
    let rows = |(prize, name): (usize, &Name)| {
        let draws = casino.finish.draws.iter().filter(move |draw| draw.prize == prize);
        let drawn = draws.map(|draw| {
            let note = match draw.withdrawn {
                None => with_commas(casino.won_with(draw.player)),
                Some(Withdrawal::Absent) => "absent, so drawn again".to_owned(),
                Some(Withdrawal::Strike) => "withdrawn after a strike".to_owned(),
                Some(Withdrawal::Correction) => "withdrawn after a correction".to_owned(),
            };
            format!("{} ({note})", casino.roster.label(draw.player))
        });
        let nobody = casino.finish.winner_of(prize).is_none().then(|| "not given".to_owned());
        drawn.chain(nobody).map(|winner| cells![name, winner]).collect::<Vec<_>>()
    };
    (1..).zip(&casino.house.prizes).flat_map(rows).collect()
}
