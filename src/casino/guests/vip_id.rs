//! The number on a VIP's card.

use std::fmt;
use std::str::FromStr;

use crate::engine::require;
use crate::money::all_digits;
use crate::stored_text::stored_as_text;

/// Four digits, shown with their leading zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct VipId(u16);

#[derive(Debug, thiserror::Error)]
#[error("an id is four digits, such as 0042")]
pub(crate) struct MalformedId;

impl FromStr for VipId {
    type Err = MalformedId;

    fn from_str(text: &str) -> Result<Self, MalformedId> {
        require(text.len() == 4 && all_digits(text), MalformedId)?;
        text.parse().map(Self).or(Err(MalformedId))
    }
}

impl fmt::Display for VipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.0)
    }
}

stored_as_text!(VipId);
