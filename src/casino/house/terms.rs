//! The house's terms, all of which the host can change while the night runs.

use serde::{Deserialize, Serialize};

use super::{HouseRefusal, Prize};
use crate::casino::Refusal;
use crate::casino::guests::GuestRefusal;
use crate::casino::limits::{MOST_CASH, MOST_PACKAGES, MOST_PRIZES};
use crate::casino::tables::TablesRefusal;
use crate::engine::require;
use crate::prizes::Way;
use crate::roulette::COUNTDOWN_SECONDS;
use crate::takings::NamedAmount;
use crate::{Currency, Money, Name, RealMoney};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct House {
    /// The time to bet on the shared wheel.
    pub(crate) countdown_seconds: u32,
    pub(crate) when_broke: WhenBroke,
    pub(crate) currency: Currency,
    pub(crate) packages: Vec<Package>,
    /// Best first.
    pub(crate) prizes: Vec<Prize>,
    /// How play earns raffle tickets. With it, a prize that names no way of its own goes by those.
    pub(crate) raffle: Option<Raffle>,
    /// There are hired tables, so the desk hands out as real chips whatever it gives or sells.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub(crate) real_chips: bool,
}

impl Default for House {
    fn default() -> Self {
        Self {
            countdown_seconds: 30,
            when_broke: WhenBroke::Refill { times: 2 },
            currency: Currency::default(),
            packages: Vec::new(),
            prizes: ["First prize", "Second prize", "Third prize"]
                .into_iter()
                .flat_map(str::parse)
                .map(Prize::named)
                .collect(),
            raffle: None,
            real_chips: false,
        }
    }
}

impl House {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        require(COUNTDOWN_SECONDS.contains(&self.countdown_seconds), TablesRefusal::Countdown)?;
        let is_short = self.packages.len() <= MOST_PACKAGES && self.prizes.len() <= MOST_PRIZES;
        require(is_short, HouseRefusal::ListTooLong)?;
        require(self.packages.iter().all(|it| it.gives <= MOST_CASH), GuestRefusal::TooMuchCash)?;
        let gives_tickets = |it: Raffle| !it.ticket_price.is_zero() && it.most_tickets != Some(0);
        let needs_none = self.prizes_by(Way::RaffleEarned).next().is_none();
        Ok(require(self.raffle.map_or(needs_none, gives_tickets), HouseRefusal::RaffleTerms)?)
    }

    pub(crate) fn amounts(&self) -> Vec<NamedAmount> {
        self.packages.iter().map(|it| (it.name.to_string(), it.price)).collect()
    }

    /// Prizes are numbered from 1.
    pub(crate) fn way_of(&self, prize: usize) -> Way {
        let usual = if self.raffle.is_some() { Way::RaffleEarned } else { Way::Ranking };
        self.prizes.get(prize.wrapping_sub(1)).and_then(|it| it.way).unwrap_or(usual)
    }

    pub(crate) fn prizes_by(&self, way: Way) -> impl Iterator<Item = usize> {
        (1..=self.prizes.len()).filter(move |&prize| self.way_of(prize) == way)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "policy", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum WhenBroke {
    /// The guest takes their opening cash again, up to so many times.
    Refill {
        times: u32,
    },
    /// The same, each time that the host agrees.
    Ask,
    Nothing,
}

/// Play money that the cashier sells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Package {
    pub(crate) name: Name,
    pub(crate) price: RealMoney,
    pub(crate) gives: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Raffle {
    /// In play money.
    pub(crate) ticket_price: Money,
    pub(crate) most_tickets: Option<u64>,
    #[serde(default)]
    pub(crate) may_win_again: bool,
}
