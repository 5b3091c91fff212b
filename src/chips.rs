//! Counts of chips.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use crate::{Money, MoneyError};

/// A size of chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chip {
    Hundred,
    TwentyFive,
    Five,
    One,
}

impl Chip {
    pub(crate) const LARGEST_FIRST: [Self; 4] =
        [Self::Hundred, Self::TwentyFive, Self::Five, Self::One];

    pub(crate) const fn value(self) -> Money {
        Money::new([100, 25, 5, 1][self as usize])
    }

    /// This chip's worth in the next size down.
    pub(crate) fn change(self) -> Option<Chips> {
        let smaller = *Self::LARGEST_FIRST.get(self as usize + 1)?;
        Some(Chips::of(smaller, self.value().dollars() / smaller.value().dollars()))
    }
}

/// How many there are of each size, largest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "[u64; 4]")]
pub(crate) struct Chips([u64; 4]);

impl Chips {
    pub(crate) const NONE: Self = Self([0; 4]);

    pub(crate) const fn new(counts: [u64; 4]) -> Self {
        Self(counts)
    }

    pub(crate) fn of(chip: Chip, count: u64) -> Self {
        Self::each(|size| if size == chip { count } else { 0 })
    }

    pub(crate) fn each(count: impl FnMut(Chip) -> u64) -> Self {
        Self(Chip::LARGEST_FIRST.map(count))
    }

    /// `amount` in the fewest chips.
    pub(crate) fn largest_first(amount: Money) -> Self {
        Self([u64::MAX; 4]).toward(amount)
    }

    /// Takes from these chips, largest first, as much of `amount` as they can make.
    pub(crate) fn toward(self, amount: Money) -> Self {
        let mut left = amount.dollars();
        Self::each(|chip| {
            let count = self.count(chip).min(left / chip.value().dollars());
            left -= count * chip.value().dollars();
            count
        })
    }

    pub(crate) fn count(self, chip: Chip) -> u64 {
        self.0[chip as usize]
    }

    pub(crate) fn counts(self) -> [u64; 4] {
        self.0
    }

    pub(crate) fn value(self) -> Money {
        Chip::LARGEST_FIRST.into_iter().map(|chip| chip.value() * self.count(chip)).sum()
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// What is left after taking `other` away, if these chips hold it.
    pub(crate) fn without(self, other: Self) -> Option<Self> {
        let holds = self.0.iter().zip(other.0).all(|(&held, taken)| held >= taken);
        holds.then(|| Self::each(|chip| self.count(chip) - other.count(chip)))
    }
}

impl TryFrom<[u64; 4]> for Chips {
    type Error = MoneyError;

    fn try_from(counts: [u64; 4]) -> Result<Self, MoneyError> {
        for count in counts {
            Money::try_from(count)?;
        }
        Money::try_from(Self(counts).value().dollars())?;
        Ok(Self(counts))
    }
}

/// As the report lists them: `2 $25-chip, 5 $5-chip`.
impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for chip in Chip::LARGEST_FIRST.into_iter().filter(|&chip| self.count(chip) > 0) {
            write!(f, "{separator}{} {}-chip", self.count(chip), chip.value())?;
            separator = ", ";
        }
        Ok(())
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::each(|chip| self.count(chip).strict_add(other.count(chip)))
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(piles: I) -> Self {
        piles.fold(Self::NONE, Add::add)
    }
}
