//! Everyone on the room's wheel, as the TV shows them: totals, and the few who stand out.

use std::cmp::Reverse;

use serde::Serialize;

use super::heats_views::{Contestant, contestant};
use super::table_views::{BetView, bets_on_show};
use crate::casino::CasinoNight;
use crate::engine::GuestId;
use crate::roulette::Spot;
use crate::{Money, Net};

const NAMES_SHOWN: usize = 5;
const MARKS_SHOWN: usize = 8;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Crowd {
    guests: usize,
    bettors: usize,
    /// All that is down on each spot.
    bets: Vec<BetView>,
    /// The first few who have bet on each, whose tokens mark it.
    marks: Vec<(Spot, Vec<GuestId>)>,
    /// Largest first, and one for a guest at most.
    boldest: Vec<BoldBet>,
    /// How many came out ahead in a round that is settled, and who most.
    winners: usize,
    biggest_wins: Vec<BigWin>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BoldBet {
    who: Contestant,
    bet: BetView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BigWin {
    who: Contestant,
    result: Net,
}

pub(super) fn crowd(casino: &CasinoNight) -> Crowd {
    let seats = casino.shared_tables().flat_map(|table| {
        table.seated().map(move |(_, seat)| (casino.occupant(seat).id, bets_on_show(table, seat)))
    });
    let (mut guests, mut totals, mut boldest, mut wins) = (0, Vec::new(), Vec::new(), Vec::new());
    for (guest, bets) in seats {
        guests += 1;
        bets.iter().for_each(|bet| add(&mut totals, guest, bet));
        let paid: Money = bets.iter().filter_map(|it| it.pay).sum();
        let staked: Money = bets.iter().map(|it| it.amount).sum();
        wins.extend((paid > staked).then(|| (guest, paid.minus(staked))));
        boldest.extend(bets.into_iter().min_by_key(|it| Reverse(it.amount)).map(|it| (guest, it)));
    }
    wins.sort_by_key(|it| Reverse(it.1));
    boldest.sort_by_key(|it| Reverse(it.1.amount));

    let bold = |(guest, bet)| BoldBet { who: contestant(casino, guest), bet };
    let win = |(guest, result)| BigWin { who: contestant(casino, guest), result };
    Crowd {
        guests,
        bettors: boldest.len(),
        marks: totals.iter().map(|(total, guests)| (total.spot, guests.clone())).collect(),
        bets: totals.into_iter().map(|it| it.0).collect(),
        boldest: boldest.into_iter().take(NAMES_SHOWN).map(bold).collect(),
        winners: wins.len(),
        biggest_wins: wins.into_iter().take(NAMES_SHOWN).map(win).collect(),
    }
}

fn add(totals: &mut Vec<(BetView, Vec<GuestId>)>, guest: GuestId, bet: &BetView) {
    match totals.iter_mut().find(|it| it.0.spot == bet.spot) {
        Some((total, guests)) => {
            guests.extend(
                Some(guest).filter(|it| guests.len() < MARKS_SHOWN && !guests.contains(it)),
            );
            total.amount += bet.amount;
            total.pay = total.pay.into_iter().chain(bet.pay).reduce(|sum, it| sum + it);
        }
        None => totals.push((BetView { ..*bet }, vec![guest])),
    }
}
