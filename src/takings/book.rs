//! A night's whole book of real money, and what it adds up to.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Entry, Status, Takings};
use crate::engine::{GuestId, Roster};
use crate::{Currency, RealNet};

/// Where an entry is kept, which is where it is corrected.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoneyOrigin"))]
#[serde(tag = "in", content = "number", rename_all = "snake_case")]
pub(crate) enum Origin {
    Takings(usize),
    /// A sale at a casino night's desk, which gives play money too.
    Desk(usize),
    /// A party's dues and prize money, which follow from its terms.
    Pot,
}

pub(crate) struct Line {
    pub(crate) origin: Origin,
    pub(crate) entry: Entry,
    pub(crate) status: Status,
}

pub(crate) struct Book<'a> {
    pub(crate) takings: &'a Takings,
    pub(crate) currency: &'a Currency,
    pub(crate) roster: &'a Roster,
    pub(crate) lines: Vec<Line>,
}

/// Some entries, added up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Subtotal {
    pub(crate) entries: usize,
    pub(crate) net: RealNet,
}

impl<'a> Book<'a> {
    /// What has been noted, after the lines that a game keeps for itself.
    pub(crate) fn new(
        takings: &'a Takings,
        currency: &'a Currency,
        roster: &'a Roster,
        own: impl IntoIterator<Item = Line>,
    ) -> Self {
        let noted = (1..).zip(&takings.noted).map(|(number, it)| Line {
            origin: Origin::Takings(number),
            entry: it.entry.clone(),
            status: it.status,
        });
        Self { takings, currency, roster, lines: own.into_iter().chain(noted).collect() }
    }

    /// Those that stand.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lines.iter().filter(|it| it.status == Status::Stands).map(|it| &it.entry)
    }

    /// The tickets of guests who were removed and got their money back. They count in no total.
    pub(crate) fn refunded(&self) -> impl Iterator<Item = &Entry> {
        self.lines.iter().filter(|it| it.status == Status::Refunded).map(|it| &it.entry)
    }

    pub(crate) fn raised(&self) -> RealNet {
        self.entries().map(Entry::net).sum()
    }

    /// All that each guest has paid in.
    pub(crate) fn paid_by_guests(&self) -> impl Fn(GuestId) -> RealNet + use<> {
        let totals = self.totals_by(|it| it.guest.filter(|_| !it.kind.is_outgoing()));
        move |guest| totals.get(&Some(guest)).copied().unwrap_or_default().net
    }

    pub(crate) fn totals_by<Key: Ord>(
        &self,
        key: impl Fn(&Entry) -> Key,
    ) -> BTreeMap<Key, Subtotal> {
        let mut totals = BTreeMap::<_, Subtotal>::new();
        for entry in self.entries() {
            let total = totals.entry(key(entry)).or_default();
            *total = Subtotal {
                entries: total.entries + 1,
                net: [total.net, entry.net()].into_iter().sum(),
            };
        }
        totals
    }
}
