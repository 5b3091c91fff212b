//! Real amounts, which Parlor only notes. Nothing turns them into play money, or back.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;
use std::str::FromStr;

use crate::engine::require;
use crate::money::all_digits;
use crate::name::is_unprintable;
use crate::stored_text::stored_as_text;

/// Hundredths of the host's currency, stored and shown as `20.00`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct RealMoney(u64);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "a real amount is like 20 or 12.50, with no sign and no mark for thousands, and is below a billion"
)]
pub(crate) struct NotARealAmount;

impl RealMoney {
    pub(crate) const ZERO: Self = Self(0);
    const MOST_DIGITS: usize = 9;

    pub(crate) const fn units(count: u32) -> Self {
        Self(100 * count as u64)
    }

    pub(crate) fn from_cents(cents: i64) -> Option<Self> {
        u64::try_from(cents)
            .ok()
            .filter(|&it| it < 10_u64.pow(Self::MOST_DIGITS as u32 + 2))
            .map(Self)
    }

    pub(crate) fn minus(self, other: Self) -> RealNet {
        RealNet(i128::from(self.0) - i128::from(other.0))
    }

    pub(crate) fn times(self, count: usize) -> Self {
        Self(self.0.strict_mul(count as u64))
    }

    /// Each one's equal share, rounded down to the cent. Nobody has none.
    pub(crate) fn shared_by(self, count: usize) -> Self {
        Self(self.0.checked_div(count as u64).unwrap_or(0))
    }

    pub(crate) fn in_whole_units(self) -> Self {
        Self(self.0 - self.0 % 100)
    }

    /// What is left after taking away as much of `other` as there is.
    pub(crate) fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// For JSON, where every amount below 2^53 cents reads back as it was written.
    pub(crate) fn as_number(self) -> f64 {
        self.0 as f64 / 100.0
    }

    pub(crate) fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }
}

impl FromStr for RealMoney {
    type Err = NotARealAmount;

    fn from_str(text: &str) -> Result<Self, NotARealAmount> {
        // Phones in much of the world offer only a comma. `1,000` has three digits, so is refused.
        let (units, hundredths) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), "0"));
        let fits = units.len() <= Self::MOST_DIGITS && hundredths.len() <= 2;
        require(fits && all_digits(units) && all_digits(hundredths), NotARealAmount)?;
        format!("{units}{hundredths:0<2}").parse().map(Self).or(Err(NotARealAmount))
    }
}

impl fmt::Display for RealMoney {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

stored_as_text!(RealMoney);

impl Add for RealMoney {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.strict_add(other.0))
    }
}

impl Sum for RealMoney {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// What came in less what went out, shown as `-20.00` if that is a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct RealNet(i128);

impl RealNet {
    pub(crate) fn as_number(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// In whole hundredths of `goal`, rounded down.
    pub(crate) fn percent_of(self, goal: RealMoney) -> u32 {
        (100 * self.0).checked_div(goal.0.into()).unwrap_or(0).clamp(0, u32::MAX.into()) as u32
    }
}

impl From<RealMoney> for RealNet {
    fn from(amount: RealMoney) -> Self {
        amount.minus(RealMoney::ZERO)
    }
}

impl Sum for RealNet {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.map(|it| it.0).sum())
    }
}

impl fmt::Display for RealNet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        write!(f, "{sign}{}.{:02}", size / 100, size % 100)
    }
}

impl serde::Serialize for RealNet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The sign that goes before a real amount.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct Currency(String);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("a currency sign is 1 to 4 characters and no digits, such as $, € or CHF")]
pub(crate) struct NotACurrency;

impl Currency {
    pub(crate) fn show(&self, amount: impl Into<RealNet>) -> String {
        let gap = if self.0.ends_with(char::is_alphabetic) { " " } else { "" };
        let text = amount.into().to_string();
        let (sign, size) = text.split_at(usize::from(text.starts_with('-')));
        format!("{sign}{self}{gap}{}", crate::words::grouped(size))
    }
}

impl Default for Currency {
    fn default() -> Self {
        Self("$".to_owned())
    }
}

impl FromStr for Currency {
    type Err = NotACurrency;

    fn from_str(text: &str) -> Result<Self, NotACurrency> {
        let sign = text.trim();
        let is_plain = !sign.contains(|c: char| c.is_numeric() || is_unprintable(c));
        require(is_plain && (1..=4).contains(&sign.chars().count()), NotACurrency)?;
        Ok(Self(sign.to_owned()))
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

stored_as_text!(Currency);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_read_to_the_cent_or_refused() {
        for (typed, shown) in [("20", "20.00"), (" 12.5 ", "12.50"), ("0,05", "0.05")] {
            assert_eq!(typed.parse::<RealMoney>().unwrap().to_string(), shown);
        }
        for typed in ["", "-1", "1,000", "1.005", "1e3", "$5", "1000000000", "1.2.3"] {
            assert_eq!(typed.parse::<RealMoney>(), Err(NotARealAmount), "{typed}");
        }
    }

    #[test]
    fn letters_stand_apart_from_the_amount() {
        let show = |sign: &str| sign.parse::<Currency>().unwrap().show(RealMoney(2000));
        assert_eq!([show("€"), show("CHF")], ["€20.00", "CHF 20.00"]);
        assert_eq!(
            Currency::default().show(RealMoney(5).minus(RealMoney::units(1500))),
            "-$1,499.95"
        );
    }
}
