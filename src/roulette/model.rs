//! A version of the game, as data.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::call::CallBet;
use super::{Ball, BetKind, CallBetKind, Colour, Colouring, Pocket, Spot, Wheel};
use crate::{Chance, Money};

/// The built-in models' documents.
pub(crate) const BUILT_IN: [&str; 5] = [
    include_str!("../../data/models/100A.toml"),
    include_str!("../../data/models/100B.toml"),
    include_str!("../../data/models/100C.toml"),
    include_str!("../../data/models/100D.toml"),
    include_str!("../../data/models/100T.toml"),
];

pub(crate) const MOST_TABLES_OF_A_MODEL: u32 = 500;

/// A version of roulette: its wheel, its colours, the bets it offers and what they pay.
///
/// Take a built-in one, or parse one from TOML.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Terms")]
pub struct Model(Terms);

/// A model as it is written, with each value checked but not yet against the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Terms {
    id: ModelId,
    title: Title,
    wheel: Wheel,
    colours: Colouring,
    on_zero: OnZero,
    seats: UpTo<12>,
    bets_per_round: UpTo<100>,
    games_per_night: UpTo<MOST_TABLES_OF_A_MODEL>,
    #[serde(default)]
    call_bets: Vec<CallBetKind>,
    pays: BTreeMap<BetKind, UpTo<1000>>,
}

/// What becomes of an even-money bet when the ball lands on a zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OnZero {
    Lose,
    /// Half the stake, rounded down, is paid back.
    LaPartage,
}

/// A mistake in a model's TOML.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ModelError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl Model {
    /// The built-in model with this id, in any letter case: `100A` to `100D` or `100T`.
    pub fn built_in(id: &str) -> Option<Self> {
        Self::all_built_in().find(|model| model.id().eq_ignore_ascii_case(id))
    }

    pub(crate) fn all_built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.into_iter().flat_map(str::parse)
    }

    /// The model's id, in capitals.
    pub fn id(&self) -> &str {
        &self.0.id.0
    }

    /// Every spot on offer.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.wheel().spots().iter().copied().filter(|spot| self.0.pays.contains_key(&spot.kind()))
    }

    /// Spins this model's wheel.
    pub fn spin(&self, chance: &mut Chance) -> Pocket {
        self.wheel().spin(chance)
    }

    /// What comes back to the player, stake included.
    ///
    /// It is `None` if the model lacks the spot or the pocket, or the pay is too large to count.
    pub fn pay(&self, stake: Money, spot: Spot, pocket: Pocket) -> Option<Money> {
        let winnings = self.winnings_per_dollar(spot)?;
        let ball = self.ball(pocket)?;
        let halved = self.on_zero() == OnZero::LaPartage
            && ball.colour == Colour::Green
            && spot.kind().is_even_money();
        let dollars = match (spot.wins(ball), halved) {
            (true, _) => stake.dollars().checked_mul(u64::from(winnings) + 1)?,
            (false, true) => stake.dollars() / 2,
            (false, false) => 0,
        };
        #[cfg(test)]
        let dollars = dollars + u64::from(crate::testing::HAS_PLANTED_FAULT.get());
        dollars.try_into().ok()
    }

    /// The 35 of 35:1, if the spot is on offer.
    pub(crate) fn winnings_per_dollar(&self, spot: Spot) -> Option<u32> {
        let pays = self.0.pays.get(&spot.kind())?;
        self.wheel().has_spot(spot).then_some(pays.0)
    }

    pub(crate) fn offers(&self, spot: Spot) -> bool {
        self.winnings_per_dollar(spot).is_some()
    }

    /// The spots of a call and the chips on each, if it is on offer.
    pub(crate) fn call(&self, call: CallBet) -> Option<Vec<(Spot, u64)>> {
        call.spots(self.wheel()).filter(|spots| {
            self.calls().contains(&call.kind()) && spots.iter().all(|&(spot, _)| self.offers(spot))
        })
    }

    pub(crate) fn ball(&self, pocket: Pocket) -> Option<Ball> {
        self.wheel().has(pocket).then(|| Ball { colour: self.colours().of(pocket), pocket })
    }

    pub(crate) fn title(&self) -> &str {
        self.0.title.0.as_str()
    }

    pub(crate) fn wheel(&self) -> Wheel {
        self.0.wheel
    }

    pub(crate) fn colours(&self) -> Colouring {
        self.0.colours
    }

    pub(crate) fn on_zero(&self) -> OnZero {
        self.0.on_zero
    }

    pub(crate) fn calls(&self) -> &[CallBetKind] {
        &self.0.call_bets
    }

    pub(crate) fn seats(&self) -> usize {
        self.0.seats.0 as usize
    }

    pub(crate) fn bets_per_round(&self) -> usize {
        self.0.bets_per_round.0 as usize
    }

    pub(crate) fn games_per_night(&self) -> usize {
        self.0.games_per_night.0 as usize
    }

    /// The first term that contradicts the others.
    fn conflict(&self) -> Option<Conflict> {
        let conflict = |key, cause: String| Some(Conflict { key, cause });
        let pays = |kind| self.0.pays.contains_key(&kind);
        if self.0.pays.is_empty() {
            return conflict("[pays]", "offer at least one bet, such as straight = 35".into());
        }
        if self.wheel() == Wheel::SingleZero && pays(BetKind::TopLine) {
            return conflict("top_line", "a single-zero layout has first_four in its place".into());
        }
        if self.wheel() == Wheel::DoubleZero && pays(BetKind::FirstFour) {
            return conflict("first_four", "a double-zero layout has top_line in its place".into());
        }
        for (key, kind) in [("top_line", BetKind::TopLine), ("first_four", BetKind::FirstFour)] {
            if self.wheel() == Wheel::TripleZero && pays(kind) {
                return conflict(key, "a triple-zero layout has a six line in its place".into());
            }
        }
        self.calls().iter().find_map(|kind| {
            let call = kind.example();
            let needs = match self.call(call) {
                Some(spots) if spots.len() <= self.bets_per_round() => return None,
                Some(spots) => format!("bets_per_round of at least {}", spots.len()),
                None if call.spots(self.wheel()).is_none() => "a single-zero wheel".into(),
                None => "a bet that [pays] leaves out".into(),
            };
            conflict("call_bets", format!("{call} needs {needs}"))
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{key}: {cause}")]
struct Conflict {
    key: &'static str,
    cause: String,
}

// Private, so that the only public way to a model is by id or from TOML.
impl TryFrom<Terms> for Model {
    type Error = Conflict;

    fn try_from(terms: Terms) -> Result<Self, Conflict> {
        let model = Self(terms);
        model.conflict().map_or(Ok(model), Err)
    }
}

impl FromStr for Model {
    type Err = ModelError;

    fn from_str(text: &str) -> Result<Self, ModelError> {
        let terms: Terms = toml::from_str(text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            ModelError { line: before.matches('\n').count() + 1, cause: error.message().to_owned() }
        })?;
        Self::try_from(terms).map_err(|conflict| ModelError {
            line: line_of(conflict.key, text),
            cause: conflict.to_string(),
        })
    }
}

/// The line of a TOML text that sets `key`, or else the first.
pub(crate) fn line_of(key: &str, text: &str) -> usize {
    text.lines().position(|line| line.trim_start().starts_with(key)).map_or(1, |index| index + 1)
}

/// It ends in a letter, so that in a table's id such as `100A2` it is clear where the model ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct ModelId(String);

impl TryFrom<String> for ModelId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let valid = id.len() <= 12
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && id.ends_with(|c: char| c.is_ascii_alphabetic());
        let rule = "an id is up to 12 letters and digits and ends in a letter, such as 200A";
        valid.then(|| Self(id.to_ascii_uppercase())).ok_or(rule)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct Title(crate::name::Name);

impl TryFrom<String> for Title {
    type Error = &'static str;

    fn try_from(title: String) -> Result<Self, Self::Error> {
        title.parse().map(Self).or(Err("a title is 1 to 60 characters, none of them a control"))
    }
}

/// A whole number from 1 to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct UpTo<const MOST: u32>(u32);

impl<'de, const MOST: u32> Deserialize<'de> for UpTo<MOST> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u32::deserialize(deserializer).ok().filter(|n| (1..=MOST).contains(n));
        number.map(Self).ok_or_else(|| {
            serde::de::Error::custom(format_args!("expected a whole number from 1 to {MOST}"))
        })
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}, {})", self.id(), self.title(), self.wheel().describe())
    }
}
