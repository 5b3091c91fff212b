//! The exact worth of a model's bets, and of the VIP rewards on top of them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::casino::guests::Tier;
use crate::roulette::{BetKind, Model, Spot};
use crate::{Fraction, Money};

#[derive(Debug, Serialize)]
pub(crate) struct KindOdds {
    pub(crate) kind: &'static str,
    pub(crate) spots: usize,
    pub(crate) pays: u32,
    pub(crate) chance: f64,
    pub(crate) chance_fraction: Fraction,
    pub(crate) house_edge: f64,
    pub(crate) house_edge_fraction: Fraction,
    pub(crate) std_dev: f64,
}

/// A row for each kind of bet. Even-money bets share one if they pay alike.
pub(crate) fn by_kind(model: &Model) -> Vec<KindOdds> {
    let spots: Vec<Spot> = model.spots().collect();
    let even_money = spots.iter().filter(|spot| spot.kind().is_even_money());
    let even_pays: BTreeSet<_> = even_money.map(|&spot| model.winnings_per_dollar(spot)).collect();
    let terms = |&spot: &Spot| {
        let is_shared = spot.kind().is_even_money() && even_pays.len() == 1;
        (if is_shared { "even money" } else { spot.kind().name() }, model.winnings_per_dollar(spot))
    };
    let row = |alike: &[Spot]| {
        let ((kind, pays), odds) = (terms(&alike[0]), model.odds(alike[0])?);
        Some(KindOdds {
            kind,
            spots: alike.len(),
            pays: pays?,
            chance: odds.win_chance(),
            chance_fraction: odds.exact_win_chance(),
            house_edge: odds.house_edge(),
            house_edge_fraction: odds.exact_house_edge(),
            std_dev: odds.std_dev(),
        })
    };
    spots.chunk_by(|one, next| terms(one) == terms(next)).filter_map(row).collect()
}

/// Red where it is offered, since it is the steadiest way to collect rewards.
pub(crate) fn plainest_spot(model: &Model) -> Option<Spot> {
    model.spots().min_by_key(|spot| spot.kind() != BetKind::RedBlack)
}

pub(crate) const STAKES: [u32; 6] = [1, 2, 5, 10, 25, 100];
/// They straddle the counts at which a bonus changes.
pub(crate) const BET_COUNTS: [u64; 8] = [1, 5, 9, 10, 20, 21, 50, 100];

/// A stay of `bets` equal bets on one spot.
#[derive(Debug, Serialize)]
pub(crate) struct StayWorth {
    pub(crate) tier: Tier,
    pub(crate) bets: u64,
    pub(crate) stake: Money,
    pub(crate) rewards: Money,
    /// The house's expected result, rewards paid.
    pub(crate) to_house: f64,
    pub(crate) house_loses: bool,
}

/// For each tier, then each count, then each stake.
pub(crate) fn stays(model: &Model, spot: Spot) -> Vec<StayWorth> {
    let worth = |tier: Tier, bets: u64, stake: Money| {
        let pockets = model.wheel().size();
        let pays: Money = model.wheel().pockets().filter_map(|p| model.pay(stake, spot, p)).sum();
        let rewards = tier.rewards(bets, stake * bets).total();
        // Summed over every pocket, which keeps the sign exact.
        let kept = (stake * bets * pockets).minus(pays * bets + rewards * pockets);
        let to_house = kept.dollars() as f64 / pockets as f64;
        StayWorth { tier, bets, stake, rewards, to_house, house_loses: kept.is_loss() }
    };
    let cases =
        [Tier::Vip, Tier::SuperVip].into_iter().flat_map(|tier| BET_COUNTS.map(|n| (tier, n)));
    cases
        .flat_map(|(tier, bets)| STAKES.map(|stake| worth(tier, bets, Money::new(stake))))
        .collect()
}
