//! Bets as people type them. Whether a game offers the bet is checked later, by its table.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::call::CallBet;
use super::layout::spot_on;
use super::spot::Shape;
use super::{BetKind, NotationError, Pocket, Spot, Wheel};
use crate::money::{Money, MoneyError};
use crate::stored_text::stored_as_text;
use crate::words::quoted;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WagerError {
    #[error("a bet is an amount and then a spot, such as 10 red or 5 on 17")]
    Incomplete,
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
        let text = text.replace("$ ", "$");
        let mut words: Vec<&str> = text.split_whitespace().collect();
        if words.get(1).is_some_and(|word| word.eq_ignore_ascii_case("on")) {
            words.remove(1);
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

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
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
        Ok(Self::Call(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["voisins"] | ["voisins", "du", "zero" | "zéro"] => CallBet::Voisins,
            ["tiers"] | ["tiers", "du", "cylindre"] => CallBet::Tiers,
            ["orphelins"] => CallBet::Orphelins,
            ["jeu", "zero" | "zéro" | "0"] | ["jeu-zero"] => CallBet::JeuZero,
            ["neighbours" | "neighbors", centre] => CallBet::Neighbours(centre.parse()?),
            ["final" | "finals" | "finale" | "finales", digit] => match digit.parse() {
                Ok(digit @ 0..=9) => CallBet::Final(digit),
                _ => return Err(NotationError::NoSuchFinal(quoted(&text))),
            },
            _ => return text.parse().map(Self::Spot),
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

/// A journal names spots by their codes, and a long night's has millions of them.
static BY_CODE: LazyLock<BTreeMap<String, Spot>> = LazyLock::new(|| {
    let spots = Wheel::ALL.into_iter().flat_map(Wheel::spots);
    spots.map(|&spot| (spot.to_string(), spot)).collect()
});

impl FromStr for Spot {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if let Some(&spot) = BY_CODE.get(text) {
            return Ok(spot);
        }
        let text = text.trim().to_lowercase().replace('–', "-");
        let numbers = text.strip_prefix('n').unwrap_or(&text);
        if has_digit(numbers) && numbers.chars().all(|c| c.is_ascii_digit() || is_joiner(c)) {
            return by_numbers(numbers);
        }
        let unknown = || NotationError::Unknown(quoted(&text));
        let third = |word: &str| match word {
            "1" | "1st" | "first" => Ok(1),
            "2" | "2nd" | "second" => Ok(2),
            "3" | "3rd" | "third" => Ok(3),
            _ => Err(unknown()),
        };
        Ok(Self(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["red" | "r"] => Shape::Red,
            ["black" | "b"] => Shape::Black,
            ["odd"] => Shape::Odd,
            ["even"] => Shape::Even,
            ["low"] => Shape::Low,
            ["high"] => Shape::High,
            ["top", "line"] | ["topline"] => return by_numbers("0/00/1/2/3"),
            ["first", "four"] => return by_numbers("0/1/2/3"),
            ["street", lowest] => return by_rows(lowest, 1, &text),
            ["line", lowest] | ["six", "line", lowest] => return by_rows(lowest, 2, &text),
            ["dozen", which] | [which, "12" | "dozen"] => Shape::Dozen(third(which)?),
            ["column" | "col", which] | [which, "column"] => Shape::Column(third(which)?),
            [code] if code.starts_with('d') => Shape::Dozen(third(&code[1..])?),
            [code] if code.starts_with('c') => Shape::Column(third(&code[1..])?),
            _ => return Err(unknown()),
        }))
    }
}

fn is_joiner(c: char) -> bool {
    matches!(c, '/' | '-' | ',') || c.is_whitespace()
}

fn by_numbers(text: &str) -> Result<Spot, NotationError> {
    let no_block = || NotationError::NoSuchBlock(quoted(text));
    if text.starts_with(is_joiner) || text.ends_with(is_joiner) {
        return Err(NotationError::Unknown(quoted(text)));
    }
    let parts = text.split(is_joiner).filter(|part| !part.is_empty());
    let mut pockets: Vec<Pocket> = parts.map(str::parse).collect::<Result<_, _>>()?;
    pockets.sort();
    if pockets.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(no_block());
    }
    match (spot_on(pockets.iter().copied()), &pockets[..]) {
        (Some(spot), _) => Ok(spot),
        (None, &[from, to]) if text.contains('-') => range(from, to).ok_or_else(no_block),
        _ => Err(no_block()),
    }
}

fn range(from: Pocket, to: Pocket) -> Option<Spot> {
    spot_on((from.number()?..=to.number()?).filter_map(Pocket::numbered))
}

fn by_rows(lowest: &str, rows: u8, text: &str) -> Result<Spot, NotationError> {
    let from: Pocket = lowest.parse()?;
    let to = from.number().and_then(|number| Pocket::numbered(number + 3 * rows - 1));
    to.and_then(|to| range(from, to))
        .filter(|spot| matches!(spot.kind(), BetKind::Street | BetKind::SixLine))
        .ok_or_else(|| NotationError::NoSuchRow(quoted(text)))
}
