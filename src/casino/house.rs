//! The house's terms, all of which the host can change while the night runs. This is a stored
//! format, whose defaults are how 1.0.0 played.

use serde::{Deserialize, Serialize};

use super::limits::{MOST_CASH, MOST_PACKAGES, MOST_PRIZES};
use super::refusal::Refusal;
use crate::engine::require;
use crate::money::Money;
use crate::name::Name;
use crate::real_money::{Currency, RealMoney};
use crate::roulette::seat::PlayerId;
use crate::roulette::setup::COUNTDOWN_SECONDS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct House {
    /// A bet that the chips cannot cover buys what it needs, if there is the cash.
    pub(crate) buy_as_needed: bool,
    /// The time to bet on the room's wheel.
    pub(crate) countdown_seconds: u32,
    pub(crate) when_broke: WhenBroke,
    pub(crate) currency: Currency,
    pub(crate) packages: Vec<Package>,
    /// Best first.
    pub(crate) prizes: Vec<Name>,
    /// Without one, the prizes go by the standings.
    pub(crate) raffle: Option<Raffle>,
}

impl Default for House {
    fn default() -> Self {
        Self {
            buy_as_needed: false,
            countdown_seconds: 30,
            when_broke: WhenBroke::Nothing,
            currency: Currency::default(),
            packages: Vec::new(),
            prizes: Vec::new(),
            raffle: None,
        }
    }
}

impl House {
    /// What a host who opens nothing else gets in the browser.
    pub(crate) fn usual() -> Self {
        let prizes = ["First prize", "Second prize", "Third prize"];
        Self {
            buy_as_needed: true,
            when_broke: WhenBroke::Refill { times: 2 },
            prizes: prizes.into_iter().flat_map(str::parse).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        require(COUNTDOWN_SECONDS.contains(&self.countdown_seconds), Refusal::Countdown)?;
        let is_short = self.packages.len() <= MOST_PACKAGES && self.prizes.len() <= MOST_PRIZES;
        require(is_short, Refusal::ListTooLong)?;
        require(self.packages.iter().all(|it| it.gives <= MOST_CASH), Refusal::TooMuchCash)?;
        let gives_tickets = |it: Raffle| !it.ticket_price.is_zero() && it.most_tickets != Some(0);
        require(self.raffle.is_none_or(gives_tickets), Refusal::RaffleTerms)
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HouseEvent {
    HouseSet { house: House },
    ClocksSet { paused: bool },
    Announced { message: Option<String> },
    RefillAsked { player: PlayerId },
    RefillDeclined { player: PlayerId },
    Refilled { player: PlayerId, amount: Money },
}
