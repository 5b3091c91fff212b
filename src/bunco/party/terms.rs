//! The dues and the prizes, which the host can change until the party closes. This is a stored
//! format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MOST_PRIZES, Refusal};
use crate::engine::require;
use crate::prizes::Way;
use crate::takings::NamedAmount;
use crate::{Currency, Name, RealMoney};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PartyTerms"))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    pub(crate) currency: Currency,
    /// What each guest pays into the pot. With none, there is no pot.
    pub(crate) dues: RealMoney,
    /// For the club or a charity, before any prize.
    pub(crate) kept_back: RealMoney,
    /// In the order of giving.
    pub(crate) prizes: Vec<PrizeTerm>,
    /// Otherwise they are shared.
    pub(crate) roll_off_ties: bool,
}

impl Default for Terms {
    fn default() -> Self {
        let usual = PrizeKind::ALL.into_iter().take(4);
        Self {
            currency: Currency::default(),
            dues: RealMoney::ZERO,
            kept_back: RealMoney::ZERO,
            prizes: usual
                .map(|kind| PrizeTerm { kind, reward: Reward::Share, donor: None })
                .collect(),
            roll_off_ties: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct PrizeTerm {
    pub(crate) kind: PrizeKind,
    #[serde(default)]
    pub(crate) reward: Reward,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) donor: Option<Name>,
}

/// A kind may be listed more than once. In a ranking, each after the first is a runner-up's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PrizeId {
    pub(crate) kind: PrizeKind,
    /// How many of its kind are listed before it.
    pub(crate) nth: usize,
}

impl PrizeId {
    /// The ids of prizes that are listed in this order.
    pub(super) fn of_each(
        kinds: impl IntoIterator<Item = PrizeKind>,
    ) -> impl Iterator<Item = Self> {
        let mut listed = BTreeMap::new();
        kinds.into_iter().map(move |kind| Self {
            kind,
            nth: *listed.entry(kind).and_modify(|nth| *nth += 1).or_default(),
        })
    }
}

impl Default for PrizeId {
    fn default() -> Self {
        Self { kind: PrizeKind::LuckyDraw, nth: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum PrizeKind {
    MostBuncos,
    MostWins,
    MostLosses,
    Traveller,
    MostMinis,
    MostPoints,
    /// A door prize among those who won nothing else.
    LuckyDraw,
    Door,
    /// A ticket for each win and each Bunco, and at least one.
    RaffleEarned,
    RaffleSold,
}

impl PrizeKind {
    pub(crate) const ALL: [Self; 10] = [
        Self::MostBuncos,
        Self::MostWins,
        Self::MostLosses,
        Self::Traveller,
        Self::MostMinis,
        Self::MostPoints,
        Self::LuckyDraw,
        Self::Door,
        Self::RaffleEarned,
        Self::RaffleSold,
    ];

    pub(crate) fn way(self) -> Way {
        match self {
            Self::LuckyDraw | Self::Door => Way::Door,
            Self::RaffleEarned => Way::RaffleEarned,
            Self::RaffleSold => Way::RaffleSold,
            _ => Way::Ranking,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::MostBuncos => "Most Buncos",
            Self::MostWins => "Most wins",
            Self::MostLosses => "Most losses",
            Self::Traveller => "The traveller",
            Self::MostMinis => "Most minis",
            Self::MostPoints => "Most points",
            Self::LuckyDraw => "The lucky draw",
            Self::Door => "Door prize",
            Self::RaffleEarned | Self::RaffleSold => "Raffle",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reward {
    /// Its part of whatever the amounts leave of the pot.
    #[default]
    Share,
    Amount(RealMoney),
    Gift(Name),
}

impl Terms {
    /// The amounts that the host has named, with what is kept back.
    pub(super) fn promised(&self) -> RealMoney {
        let amount = |term: &PrizeTerm| match term.reward {
            Reward::Amount(amount) => amount,
            Reward::Share | Reward::Gift(_) => RealMoney::ZERO,
        };
        self.prizes.iter().map(amount).sum::<RealMoney>() + self.kept_back
    }

    pub(crate) fn amounts(&self) -> Vec<NamedAmount> {
        let prizes = self.prizes.iter().filter_map(|term| match term.reward {
            Reward::Amount(amount) => Some((format!("“{}”", term.kind.title()), amount)),
            Reward::Share | Reward::Gift(_) => None,
        });
        let own = [("each guest's dues", self.dues), ("the club or a charity", self.kept_back)];
        own.into_iter().map(|(what, amount)| (what.into(), amount)).chain(prizes).collect()
    }

    /// Without dues, the host finds whatever is promised.
    pub(super) fn pot(&self, payers: usize) -> RealMoney {
        if self.dues == RealMoney::ZERO { self.promised() } else { self.dues.times(payers) }
    }

    pub(super) fn count_of(&self, kind: PrizeKind) -> usize {
        self.prizes.iter().filter(|term| term.kind == kind).count()
    }

    /// `payers` is `None` while there is no telling how many will come.
    pub(super) fn check(&self, payers: Option<usize>) -> Result<(), Refusal> {
        require(self.prizes.len() <= MOST_PRIZES, Refusal::ListTooLong)?;
        require(self.count_of(PrizeKind::Traveller) <= 1, Refusal::PrizeTwice)?;
        let Some(pot) = payers.map(|payers| self.pot(payers)) else { return Ok(()) };
        let [split, whole] = [self.promised(), pot].map(|amount| self.currency.show(amount));
        require(self.promised() <= pot, Refusal::SplitTooLarge { split, pot: whole })
    }
}
