//! One line of a summary, which is shown as text and goes into a workbook as a number if it is one.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::app::records::sheet::Cell;
use crate::words::with_commas;
use crate::{Currency, Net, RealNet};

/// Pages and programs get the label and what is shown.
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SummaryLine", type = "[string, string]"))]
pub(crate) struct Line {
    pub(crate) label: String,
    pub(crate) shown: String,
    pub(crate) value: Cell,
}

impl Line {
    pub(crate) fn words(label: impl Display, words: impl Display) -> Self {
        Self { label: label.to_string(), shown: words.to_string(), value: words.to_string().into() }
    }

    pub(crate) fn count(label: impl Display, count: usize) -> Self {
        Self { value: count.into(), ..Self::words(label, count) }
    }

    pub(crate) fn real(
        label: impl Display,
        currency: &Currency,
        amount: impl Into<RealNet>,
    ) -> Self {
        let amount = amount.into();
        Self { value: amount.into(), ..Self::words(label, currency.show(amount)) }
    }

    pub(crate) fn play(label: impl Display, net: Net) -> Self {
        Self {
            value: net.dollars().into(),
            ..Self::words(label, with_commas(net).trim_start_matches('+'))
        }
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.label, &self.shown].serialize(serializer)
    }
}
