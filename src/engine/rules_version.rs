//! Which rules a night is played under.
//!
//! A night keeps the version that it began with, and is resumed and audited under it. To change
//! what the rules accept or give, add a method here that names the difference, and ask it in
//! `open` or `decide`. Never tighten how a stored type is read, since that knows no version.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) enum RulesVersion {
    /// Parlor 1.0.0's, which recorded no version.
    #[default]
    V1 = 1,
    V2 = 2,
}

impl RulesVersion {
    /// What every new night is played under.
    pub(crate) const CURRENT: Self = Self::V2;
}

impl TryFrom<u32> for RulesVersion {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        let known = [Self::V1, Self::V2].into_iter().find(|&it| u32::from(it) == number);
        known.ok_or("its rules are from a newer Parlor")
    }
}

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> Self {
        version as Self
    }
}
