//! Whole dollars of play money.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Whole dollars, never negative. Adding or multiplying past `u64::MAX` panics, and never wraps.
///
/// ```
/// use parlor::Money;
///
/// assert_eq!("$1,000".parse(), Ok(Money::new(1000)));
/// assert!("2.50".parse::<Money>().is_err());
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "u64")]
pub struct Money(u64);

/// Why a text is not an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoneyError {
    /// It is not a number.
    #[error("expected whole dollars, such as 10 or $1,000")]
    NotAnAmount,
    /// It is below zero.
    #[error("an amount cannot be negative")]
    Negative,
    /// It has cents.
    #[error("amounts are whole dollars, with no cents")]
    Cents,
    /// Its point could mark thousands or decimals, as in `1.000`.
    #[error("the point could mark thousands or cents; write the digits alone")]
    Ambiguous,
    /// It is past every limit.
    #[error("that amount is too large; no limit is above $1,000,000,000")]
    TooLarge,
}

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// The most that is ever read in: exact in JSON, and a thousand of them add up safely.
    pub(crate) const CEILING: Self = Self(1 << 53);

    /// That many dollars.
    pub const fn new(dollars: u32) -> Self {
        Self(dollars as u64)
    }

    /// The number of dollars.
    pub const fn dollars(self) -> u64 {
        self.0
    }

    pub(crate) const fn of(dollars: u64) -> Self {
        Self(dollars)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// What is left after taking `other` away, or `None` if there is not that much.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// How far this falls below `wanted`; zero if it does not.
    pub(crate) fn short_of(self, wanted: Self) -> Self {
        Self(wanted.0.saturating_sub(self.0))
    }

    pub(crate) fn minus(self, other: Self) -> Net {
        Net(self.0.cast_signed() - other.0.cast_signed())
    }

    pub(crate) fn rounded_down_to(self, step: Self) -> Self {
        Self(self.0 - self.0 % step.0)
    }

    pub(crate) fn rounded_up_to(self, step: Self) -> Self {
        Self(self.0.next_multiple_of(step.0))
    }
}

impl TryFrom<u64> for Money {
    type Error = MoneyError;

    fn try_from(dollars: u64) -> Result<Self, MoneyError> {
        if dollars > Self::CEILING.0 { Err(MoneyError::TooLarge) } else { Ok(Self(dollars)) }
    }
}

impl FromStr for Money {
    type Err = MoneyError;

    fn from_str(text: &str) -> Result<Self, MoneyError> {
        if let Some(dollars) = text.parse::<u64>().ok().filter(|_| all_digits(text)) {
            return dollars.try_into();
        }
        let is_sign = |c: char| matches!(c, '-' | '−' | '(' | ')');
        let text = text.trim();
        let number = text.trim_matches(|c: char| c == '$' || c.is_whitespace() || is_sign(c));
        if !number.starts_with(|c: char| c.is_ascii_digit()) || text.matches('$').count() > 1 {
            return Err(MoneyError::NotAnAmount);
        }
        let (whole, cents) = split_cents(number);
        let digits = ungrouped(whole, !cents.is_empty())?;
        if text.contains(is_sign) {
            return Err(MoneyError::Negative);
        }
        if cents.bytes().any(|digit| digit != b'0') {
            return Err(MoneyError::Cents);
        }
        digits.parse::<u64>().map_err(|_| MoneyError::TooLarge)?.try_into()
    }
}

/// A last point or comma before one or two digits cannot be marking thousands.
fn split_cents(number: &str) -> (&str, &str) {
    number
        .rsplit_once(['.', ','])
        .filter(|(_, cents)| matches!(cents.len(), 1 | 2) && all_digits(cents))
        .unwrap_or((number, ""))
}

/// The digits of a number whose thousands may be set apart.
fn ungrouped(whole: &str, has_cents: bool) -> Result<String, MoneyError> {
    let groups: Vec<&str> =
        whole.split(|c: char| matches!(c, ',' | '.' | '\'' | '’') || c.is_whitespace()).collect();
    let in_threes = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if !groups.iter().all(|group| all_digits(group)) || (groups.len() > 1 && !in_threes) {
        return Err(MoneyError::NotAnAmount);
    }
    if whole.contains('.') && !has_cents {
        return Err(MoneyError::Ambiguous);
    }
    Ok(groups.concat())
}

pub(crate) fn all_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("${}", self.0))
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.strict_add(other.0))
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<u64> for Money {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.strict_mul(times))
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Dollars won, or lost if negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Net(i64);

impl Net {
    pub(crate) fn is_loss(self) -> bool {
        self.0 < 0
    }

    pub(crate) fn size(self) -> Money {
        Money(self.0.unsigned_abs())
    }

    pub(crate) fn dollars(self) -> i64 {
        self.0
    }
}

impl Add for Net {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.strict_add(other.0))
    }
}

impl Sum for Net {
    fn sum<I: Iterator<Item = Self>>(results: I) -> Self {
        results.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.0 {
            ..0 => "-",
            0 => "",
            1.. => "+",
        };
        write!(f, "{sign}{}", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts_as_people_write_them() {
        for text in
            ["1000", "$1,000", "1000.00", "$ 1,000.0", "1.000,00", "1\u{a0}000", "1000 $", "1'000"]
        {
            assert_eq!(text.parse(), Ok(Money::new(1000)), "{text}");
        }
    }

    #[test]
    fn names_what_is_wrong_with_an_amount() {
        use MoneyError::*;
        for (text, error) in [
            ("", NotAnAmount),
            ("ten", NotAnAmount),
            ("1,0000", NotAnAmount),
            ("1e3", NotAnAmount),
            ("5-6", NotAnAmount),
            ("-5", Negative),
            ("$-5", Negative),
            ("($5.00)", Negative),
            ("2.5", Cents),
            ("2,50", Cents),
            ("1.000", Ambiguous),
            ("999999999999999999999999999999", TooLarge),
        ] {
            assert_eq!(text.parse::<Money>(), Err(error), "{text}");
        }
    }
}
