//! The traveller and the prizes.

use super::Party;
use super::cards::Totals;
use super::seating::GuestId;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Traveller {
    /// Nobody, before the first Bunco or while the host has yet to name one of the candidates.
    pub(crate) holder: Option<GuestId>,
    /// Those with a Bunco in `round`, the last round that had any.
    pub(crate) candidates: Vec<GuestId>,
    pub(crate) round: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prize {
    pub(crate) title: &'static str,
    pub(crate) winners: Vec<GuestId>,
    /// The count that won it. The traveller has none.
    pub(crate) count: Option<u32>,
}

pub(crate) const TRAVELLER: &str = "The traveller";

type Count = fn(&Totals) -> u32;
const COUNTED: [(&str, Count); 3] = [
    ("Most Buncos", |totals| totals.buncos),
    ("Most wins", |totals| totals.wins),
    ("Most losses", |totals| totals.losses),
];

impl Party {
    pub(crate) fn traveller(&self) -> Traveller {
        let rounds: Vec<_> = (1..).zip(self.played.iter().chain(&self.current)).collect();
        let latest = rounds.into_iter().rev().find_map(|(round, play)| {
            let candidates = play.bunco_rollers();
            let holder = match candidates[..] {
                [] => return None,
                [only] => Some(only),
                _ => play.last_bunco().filter(|guest| candidates.contains(guest)),
            };
            Some(Traveller { holder, candidates, round })
        });
        latest.unwrap_or_default()
    }

    pub(crate) fn prizes(&self) -> Vec<Prize> {
        let cards: Vec<_> = self.listed().map(|guest| (guest.id, self.totals(guest))).collect();
        let holder = self.traveller().holder.filter(|id| cards.iter().any(|card| card.0 == *id));
        award(&cards, holder, self.rules.one_prize_each)
    }
}

/// Ties are shared, and a count of zero wins nothing.
pub(super) fn award(
    cards: &[(GuestId, Totals)],
    traveller: Option<GuestId>,
    one_each: bool,
) -> Vec<Prize> {
    let mut prizes: Vec<Prize> = Vec::new();
    let may_win = |prizes: &[Prize], guest: GuestId| {
        !one_each || !prizes.iter().any(|prize| prize.winners.contains(&guest))
    };
    for (title, count) in COUNTED {
        let eligible = || cards.iter().filter(|(guest, _)| may_win(&prizes, *guest));
        let best = eligible().map(|(_, totals)| count(totals)).max().filter(|&best| best > 0);
        let winners = eligible()
            .filter(|(_, totals)| Some(count(totals)) == best)
            .map(|card| card.0)
            .collect();
        prizes.push(Prize { title, winners, count: best });
    }
    let winners = traveller.filter(|&holder| may_win(&prizes, holder)).into_iter().collect();
    prizes.push(Prize { title: TRAVELLER, winners, count: None });
    prizes
}
