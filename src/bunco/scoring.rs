//! What a roll is worth in a round.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::DiceCup;

/// One of the six rounds. Its number is the face to roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Round(u8);

impl Round {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const COUNT: usize = 6;

    /// The round with this number, from 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number.into()).then_some(Self(number))
    }

    /// The round's number, which is also its target.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::after)
    }

    /// The round that follows `played` rounds, starting again after each six.
    pub(crate) fn after(played: usize) -> Self {
        Self((played % Self::COUNT) as u8 + 1)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("expected a round from 1 to 6"))
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which triples are a mini Bunco.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MiniRule {
    /// Only 1-1-1, in rounds 2 to 6.
    #[default]
    Ones,
    /// Every triple that is not the target.
    Any,
}

impl MiniRule {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Ones => "1-1-1 in rounds 2 to 6",
            Self::Any => "any triple that is not the target",
        }
    }
}

/// The kinds of roll. They do not stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Score {
    Miss,
    One,
    Two,
    Mini,
    Bunco,
}

impl Score {
    pub(crate) const ALL: [Self; 5] = [Self::Miss, Self::One, Self::Two, Self::Mini, Self::Bunco];

    pub(crate) fn describe(self) -> &'static str {
        ["no target", "one target", "two targets", "mini Bunco", "Bunco"][self as usize]
    }

    /// At one table. A party plays on after a Bunco.
    pub(crate) fn ends_round(self) -> bool {
        self == Self::Bunco
    }

    pub(crate) fn ends_turn(self) -> bool {
        self == Self::Miss || self.ends_round()
    }

    pub(crate) const fn points(self) -> u32 {
        match self {
            Self::Miss => 0,
            Self::One => 1,
            Self::Two => 2,
            Self::Mini => 5,
            Self::Bunco => 21,
        }
    }
}

impl DiceCup {
    /// Whether all three dice show the round's target.
    pub fn is_a_bunco(self, round: Round) -> bool {
        self.triple() == Some(round.number())
    }

    /// Whether the dice are a triple that `rule` counts as a mini Bunco in this round.
    pub fn is_a_mini_bunco(self, round: Round, rule: MiniRule) -> bool {
        self.triple()
            .is_some_and(|face| face != round.number() && (face == 1 || rule == MiniRule::Any))
    }

    pub(crate) fn score(self, round: Round, rule: MiniRule) -> Score {
        match self.faces().into_iter().filter(|&face| face == round.number()).count() {
            #[cfg(test)]
            2 if crate::testing::HAS_PLANTED_FAULT.get() => Score::One,
            _ if self.is_a_bunco(round) => Score::Bunco,
            _ if self.is_a_mini_bunco(round, rule) => Score::Mini,
            0 => Score::Miss,
            1 => Score::One,
            _ => Score::Two,
        }
    }

    pub(crate) fn triple(self) -> Option<u8> {
        let [first, second, third] = self.faces();
        (first == second && second == third).then_some(first)
    }
}
