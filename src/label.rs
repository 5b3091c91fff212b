//! What an amount was for, or a type of ticket.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::name::{LONGEST_NAME, Name, is_unprintable, tidied};

/// Ticket sites put a whole description in a type's name, and two may differ only at the end.
pub(crate) const LONGEST_LABEL: usize = 200;

/// Like a [`Name`], with room for more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String")]
pub(crate) struct Label(String);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("a label has 1 to {LONGEST_LABEL} characters, and no control characters")]
pub(crate) struct LabelError;

impl Label {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_as_short_as_a_name(&self) -> bool {
        self.0.chars().count() <= LONGEST_NAME
    }

    /// A type of ticket as a night that 1.1 began has it. Its page cut it, and so by UTF-16 units.
    pub(crate) fn as_1_1_stored_it(&self) -> Self {
        let start = Vec::from_iter(self.0.encode_utf16().take(LONGEST_NAME));
        Self(String::from_utf16_lossy(&start).trim_end().into())
    }
}

impl FromStr for Label {
    type Err = LabelError;

    fn from_str(text: &str) -> Result<Self, LabelError> {
        let label = tidied(text);
        let fits = (1..=LONGEST_LABEL).contains(&label.chars().count());
        if fits && !label.contains(is_unprintable) { Ok(Self(label)) } else { Err(LabelError) }
    }
}

impl TryFrom<String> for Label {
    type Error = LabelError;

    fn try_from(text: String) -> Result<Self, LabelError> {
        text.parse()
    }
}

impl From<&Name> for Label {
    fn from(name: &Name) -> Self {
        Self(name.to_string())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_tidied_and_bounded() {
        assert_eq!(" Gold\u{a0} ta\u{ad}ble".parse::<Label>().unwrap().to_string(), "Gold table");
        assert!("é".repeat(200).parse::<Label>().is_ok());
        for bad in ["é".repeat(201).as_str(), " \u{200b}", "A\x1b[2J"] {
            assert_eq!(bad.parse::<Label>(), Err(LabelError));
        }
    }
}
