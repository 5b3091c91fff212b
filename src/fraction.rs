//! Exact ratios, for showing beside their decimals.

use std::fmt;

/// A fraction in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    /// `denominator` is above zero.
    pub(crate) fn new(numerator: i64, denominator: i64) -> Self {
        let (mut common, mut rest) = (denominator, numerator.abs());
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        Self { numerator: numerator / common, denominator: denominator / common }
    }

    pub(crate) fn decimal(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

impl serde::Serialize for Fraction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
