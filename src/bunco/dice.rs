//! A die, and the cup of three.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Bits, Chance};

const SIDES: u8 = 6;

/// One die, showing a face from 1 to 6. A new one shows 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice(u8);

/// The faces are not three numbers from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected three faces from 1 to 6, such as 2 3 6, 2-3-6 or 236")]
#[non_exhaustive]
pub struct DiceError;

impl Dice {
    /// A die that shows `face`, if there is such a face.
    pub fn showing(face: u8) -> Option<Self> {
        (1..=SIDES).contains(&face).then_some(Self(face))
    }

    /// The face on top.
    pub fn face(self) -> u8 {
        self.0
    }

    /// Rolls the die and returns its new face.
    pub fn roll(&mut self, chance: &mut Chance) -> u8 {
        *self = Self::thrown(chance);
        self.0
    }

    fn thrown(bits: &mut impl Bits) -> Self {
        Self(bits.below(SIDES.into()) as u8 + 1)
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self(1)
    }
}

/// The cup of three dice, as they lie after a roll.
///
/// ```
/// use parlor::bunco::{DiceCup, MiniRule, Round};
///
/// let cup: DiceCup = "4-4-4".parse()?;
/// let round = |number| Round::new(number).unwrap();
/// assert!(cup.is_a_bunco(round(4)));
/// assert!(cup.is_a_mini_bunco(round(2), MiniRule::Any));
/// assert!(!cup.is_a_mini_bunco(round(2), MiniRule::Ones));
/// # Ok::<(), parlor::bunco::DiceError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "[u8; 3]"))]
#[serde(try_from = "[u8; 3]", into = "[u8; 3]")]
pub struct DiceCup([Dice; 3]);

impl DiceCup {
    /// A cup that holds these dice.
    pub fn new(dice: [Dice; 3]) -> Self {
        Self(dice)
    }

    /// Rolls all three dice and returns their new faces.
    pub fn roll(&mut self, chance: &mut Chance) -> [u8; 3] {
        *self = Self::thrown(chance);
        self.faces()
    }

    /// The three faces on top.
    pub fn faces(self) -> [u8; 3] {
        self.0.map(Dice::face)
    }

    pub(crate) fn thrown(bits: &mut impl Bits) -> Self {
        Self(std::array::from_fn(|_| Dice::thrown(bits)))
    }

    pub(crate) fn total(self) -> u8 {
        self.faces().iter().sum()
    }

    /// The 216 ways that three dice can fall.
    pub(crate) fn every_roll() -> impl Iterator<Item = Self> {
        (0..SIDES.pow(3)).map(|index| {
            Self([SIDES.pow(2), SIDES, 1].map(|place| Dice(index / place % SIDES + 1)))
        })
    }
}

impl TryFrom<[u8; 3]> for DiceCup {
    type Error = DiceError;

    fn try_from(faces: [u8; 3]) -> Result<Self, DiceError> {
        match faces.map(Dice::showing) {
            [Some(first), Some(second), Some(third)] => Ok(Self([first, second, third])),
            _ => Err(DiceError),
        }
    }
}

impl From<DiceCup> for [u8; 3] {
    fn from(cup: DiceCup) -> Self {
        cup.faces()
    }
}

impl FromStr for DiceCup {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let text = text.trim();
        let parts: Vec<&str> = text
            .split(|c: char| c.is_whitespace() || matches!(c, '-' | ',' | '/'))
            .filter(|part| !part.is_empty())
            .collect();
        match *parts.concat().as_bytes() {
            [a, b, c] if parts.len() != 2 && !text.starts_with('-') => {
                [a, b, c].map(|digit| digit.wrapping_sub(b'0')).try_into()
            }
            _ => Err(DiceError),
        }
    }
}

impl fmt::Display for DiceCup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.faces();
        f.pad(&format!("{first}-{second}-{third}"))
    }
}
