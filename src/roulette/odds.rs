//! What a bet is worth, found by settling it against every pocket.

use super::{Model, Spot};
use crate::money::Money;

/// The exact odds of a bet on one spot, for an even stake (la partage rounds odd ones down).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// What [`Self::STAKE`] returns on each pocket.
    pays: Vec<u64>,
}

impl Model {
    /// The odds of `spot`, if it is on offer.
    pub fn odds(&self, spot: Spot) -> Option<Odds> {
        let pay = |pocket| self.pay(Money::of(Odds::STAKE), spot, pocket).map(Money::dollars);
        Some(Odds { pays: self.wheel().pockets().map(pay).collect::<Option<_>>()? })
    }

    /// A spot on which the house expects to lose, if there is one.
    pub(crate) fn spot_favouring_players(&self) -> Option<Spot> {
        self.spots().find(|&spot| self.odds(spot).is_some_and(|odds| odds.house_edge() < 0.0))
    }
}

impl Odds {
    /// The smallest stake that la partage halves exactly.
    pub(crate) const STAKE: u64 = 2;

    /// The chance that the bet returns more than its stake.
    pub fn win_chance(&self) -> f64 {
        self.winning_pockets() as f64 / self.pays.len() as f64
    }

    /// The share of each stake that the house expects to keep.
    pub fn house_edge(&self) -> f64 {
        let (kept, staked) = self.house_edge_fraction();
        kept as f64 / staked as f64
    }

    /// The standard deviation of the result of a $1 bet.
    pub fn std_dev(&self) -> f64 {
        let mean = 1.0 - self.house_edge();
        let square = |&pay: &u64| (pay as f64 / Self::STAKE as f64 - mean).powi(2);
        (self.pays.iter().map(square).sum::<f64>() / self.pays.len() as f64).sqrt()
    }

    /// In lowest terms.
    pub(crate) fn house_edge_fraction(&self) -> (i64, u64) {
        let staked = Self::STAKE * self.pays.len() as u64;
        let kept = Money::of(staked).minus(Money::of(self.pays.iter().sum())).dollars();
        let common = greatest_common_divisor(kept.unsigned_abs(), staked);
        (kept / common.cast_signed(), staked / common)
    }

    pub(crate) fn winning_pockets(&self) -> usize {
        self.pays.iter().filter(|&&pay| pay > Self::STAKE).count()
    }

    /// What [`Self::STAKE`] returns on each pocket, in the order 0, 00, 1, 2 ... 36.
    pub(crate) fn pays(&self) -> &[u64] {
        &self.pays
    }
}

pub(crate) fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
