//! What a bet is worth, found by settling it against every pocket.

use super::{Model, Spot};
use crate::{Fraction, Money};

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
        self.exact_win_chance().decimal()
    }

    /// The share of each stake that the house expects to keep.
    pub fn house_edge(&self) -> f64 {
        self.exact_house_edge().decimal()
    }

    /// The standard deviation of the result of a $1 bet.
    pub fn std_dev(&self) -> f64 {
        let mean = 1.0 - self.house_edge();
        let square = |&pay: &u64| (pay as f64 / Self::STAKE as f64 - mean).powi(2);
        (self.pays.iter().map(square).sum::<f64>() / self.pays.len() as f64).sqrt()
    }

    pub(crate) fn exact_house_edge(&self) -> Fraction {
        let staked = (Self::STAKE * self.pays.len() as u64).cast_signed();
        Fraction::new(staked - self.pays.iter().sum::<u64>().cast_signed(), staked)
    }

    pub(crate) fn exact_win_chance(&self) -> Fraction {
        let winning = self.pays.iter().filter(|&&pay| pay > Self::STAKE).count();
        Fraction::new(winning as i64, self.pays.len() as i64)
    }

    /// What [`Self::STAKE`] returns on each pocket, in the order 0, 00, 000, 1, 2 ... 36.
    pub(crate) fn pays(&self) -> &[u64] {
        &self.pays
    }
}
