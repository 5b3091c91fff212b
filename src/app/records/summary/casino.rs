//! A casino night's guests, prizes and play money, for its summary.

use super::{Line, Section, Sections, with_donor};
use crate::app::output::cells;
use crate::casino::CasinoNight;
use crate::casino::cashier::Deal;
use crate::casino::finish::Standing;
use crate::casino::guests::Guest;
use crate::casino::heats::Award;
use crate::casino::house::{House, Prize};
use crate::prizes::Withdrawal;
use crate::words::{joined, with_commas};
use crate::{Money, Net};

pub(super) fn sections(casino: &CasinoNight) -> Sections {
    let guests = || casino.roster.people().map(|it| &casino.players()[it.id.index()]);
    let came = guests().filter(|guest| casino.has_come(guest)).count();
    let winners = [
        Section::words("Prizes", prizes(casino)),
        Section::words("Awards", casino.awards().iter().map(|it| award(casino, it)).collect()),
    ];
    let books = || {
        [
            Section::figures("Play money issued", issued(casino)),
            Section::figures("Where it ended", ended(casino)),
        ]
    };
    // Nobody keeps a party game's money.
    let play = casino.heats.is_none().then(books).into_iter().flatten().chain(winners);
    let mut sections = vec![Section::attendance(&casino.roster, came)];
    sections.extend(play.map(Section::of_play_money));
    let line = |it: &Standing<'_>| {
        cells![it.rank, casino.roster.label(it.player.id), with_commas(it.score)]
    };
    (sections, casino.standings().iter().map(line).collect())
}

fn award(casino: &CasinoNight, award: &Award) -> Line {
    let names = joined(award.winners.iter().map(|&it| casino.roster.label(it)), ", ");
    Line::words(award.kind, format!("{names} ({})", with_commas(award.feat())))
}

fn of_all(casino: &CasinoNight, amount: impl Fn(&Guest) -> Money) -> Net {
    casino.players().iter().map(amount).sum::<Money>().minus(Money::ZERO)
}

/// No night uses every way that play money can come or go.
fn those_used<const COUNT: usize>(amounts: [(&str, Net); COUNT]) -> Vec<Line> {
    let used = amounts.into_iter().filter(|it| it.1 != Net::default());
    let total = ("Total", amounts.iter().map(|it| it.1).sum());
    used.chain([total]).map(|(label, net)| Line::play(label, net)).collect()
}

fn issued(casino: &CasinoNight) -> Vec<Line> {
    those_used([
        ("Opening cash", of_all(casino, |it| it.account.opening)),
        ("Top-ups", casino.players().iter().map(|it| it.account.top_ups).sum()),
        ("Refills", of_all(casino, |it| it.account.refilled)),
        ("Packages", casino.books.total.packages.minus(Money::ZERO)),
        ("VIP rewards", of_all(casino, |it| it.account.rewards)),
    ])
}

fn ended(casino: &CasinoNight) -> Vec<Line> {
    let books = casino.books.total;
    let banks = casino.tables().iter().map(|table| table.books.bank.result());
    let lost: Money = casino
        .books
        .deals()
        .map(|it| if let Deal::Lost { out } = *it { out } else { Money::ZERO })
        .sum();
    let missing =
        if lost.is_zero() { "Real chips still out" } else { "Real chips never brought back" };
    those_used([
        ("Guests' cash", of_all(casino, |it| it.cash)),
        ("Guests' chips", of_all(casino, |it| casino.chips_of(it))),
        (missing, (books.out() + lost).minus(Money::ZERO)),
        ("Won by Parlor's tables", banks.sum()),
        ("Won by tables with real chips", books.settled.minus(books.counted_in + lost)),
    ])
}

fn prizes(casino: &CasinoNight) -> Vec<Line> {
    // Every night has the usual ones, even one at which nobody meant to give any.
    if casino.finish.draws.count() == 0 && casino.house.prizes == House::default().prizes {
        return Vec::new();
    }
    let rows = |(prize, Prize { name, donor, .. }): (usize, &Prize)| {
        let draws = casino.finish.draws.all().iter().filter(move |draw| draw.prize == prize);
        let drawn = draws.map(|draw| {
            let note = match draw.withdrawn {
                None => casino.won_with(prize, draw.guest).map(with_commas),
                Some(Withdrawal::Absent) => Some("absent, so drawn again".into()),
                Some(Withdrawal::Strike) => Some("withdrawn after a strike".into()),
                Some(Withdrawal::Correction) => Some("withdrawn after a correction".into()),
            };
            casino.roster.label(draw.guest) + &note.map(|it| format!(" ({it})")).unwrap_or_default()
        });
        let nobody = casino.finish.draws.winner_of(prize).is_none().then(|| "not given".to_owned());
        let label = with_donor(name.as_str(), donor.as_ref());
        drawn.chain(nobody).map(|winner| Line::words(&label, winner)).collect::<Vec<_>>()
    };
    (1..).zip(&casino.house.prizes).flat_map(rows).collect()
}
