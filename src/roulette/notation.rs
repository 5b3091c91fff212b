//! Bets as people type them. Whether a game offers the bet is checked later, by its table.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::call::CallBet;
use super::spot_notation::has_digit;
use super::{NotationError, Spot};
use crate::stored_text::stored_as_text;
use crate::words::quoted;
use crate::{Money, MoneyError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WagerError {
    #[error("a bet is an amount and then a spot, such as 10 red or 5 on 17")]
    Incomplete,
    #[error("put an amount first, as in 10 {0}")]
    NoAmount(String),
    #[error("{0} is no amount: {1}")]
    Amount(String, MoneyError),
    #[error(transparent)]
    Target(#[from] NotationError),
}

/// What a bet is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) enum Target {
    Spot(Spot),
    Call(CallBet),
}

/// A bet as it is asked for. On a call, the amount is for each chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Wager {
    pub(crate) amount: Money,
    pub(crate) on: Target,
}

impl FromStr for Wager {
    type Err = WagerError;

    fn from_str(text: &str) -> Result<Self, WagerError> {
        Self::read(text).map_err(|why| match text.parse::<Target>() {
            // A number alone may be meant as an amount.
            Ok(target) if text.contains(char::is_alphabetic) => {
                WagerError::NoAmount(target.spoken())
            }
            Err(basket @ NotationError::Basket(_)) => basket.into(),
            _ => why,
        })
    }
}

impl Wager {
    fn read(text: &str) -> Result<Self, WagerError> {
        let text = text.replace("$ ", "$");
        let mut words: Vec<&str> = text.split_whitespace().collect();
        for filler in ["dollar", "dollars", "on"] {
            if words.get(1).is_some_and(|word| word.eq_ignore_ascii_case(filler)) {
                words.remove(1);
            }
        }
        let (amount, target) = match words[..] {
            [word, amount] if word.starts_with(char::is_alphabetic) && has_digit(amount) => {
                (amount, word.to_owned())
            }
            [amount, ref target @ ..] if !target.is_empty() => (amount, target.join(" ")),
            _ => return Err(WagerError::Incomplete),
        };
        if amount.starts_with(char::is_alphabetic) {
            return Err(WagerError::Incomplete);
        }
        let amount = amount.parse().map_err(|why| WagerError::Amount(quoted(amount), why))?;
        Ok(Self { amount, on: target.parse()? })
    }
}

impl fmt::Display for Wager {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.amount, self.on.spoken())
    }
}

impl Target {
    pub(crate) fn spoken(self) -> String {
        match self {
            Self::Spot(spot) => spot.spoken(),
            Self::Call(call) => call.to_string(),
        }
    }
}

impl FromStr for Target {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.to_lowercase();
        let words: Vec<&str> =
            text.split_whitespace().filter(|it| !["the", "of", "and"].contains(it)).collect();
        Ok(Self::Call(match words[..] {
            ["voisins"] | ["voisins", "du", "zero" | "zéro"] => CallBet::Voisins,
            ["tiers"] | ["tiers", "du", "cylindre"] => CallBet::Tiers,
            ["orphelins" | "orphans"] => CallBet::Orphelins,
            ["jeu", "zero" | "zéro" | "0"] | ["jeu-zero"] => CallBet::JeuZero,
            ["neighbours" | "neighbors", centre] => CallBet::Neighbours(centre.parse()?),
            ["final" | "finals" | "finale" | "finales", digit] => match digit.parse() {
                Ok(digit @ 0..=9) => CallBet::Final(digit),
                _ => return Err(NotationError::NoSuchFinal(quoted(&text))),
            },
            _ => return words.join(" ").parse().map(Self::Spot),
        }))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spot(spot) => spot.fmt(f),
            Self::Call(call) => call.fmt(f),
        }
    }
}

stored_as_text!(Target);
