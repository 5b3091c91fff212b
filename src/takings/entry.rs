//! One amount of real money. This is a stored format.

use serde::{Deserialize, Serialize};

use crate::engine::GuestId;
use crate::{Label, RealMoney, RealNet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoneyKind {
    Ticket,
    Dues,
    Package,
    RaffleTickets,
    Donation,
    Sponsor,
    Cost,
    Prize,
    /// A party's prize money, until its winners are known.
    SetAside,
}

impl MoneyKind {
    /// Whether it is taken off what has been raised.
    pub(crate) fn is_outgoing(self) -> bool {
        matches!(self, Self::Cost | Self::Prize | Self::SetAside)
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Ticket => "Tickets",
            Self::Dues => "Dues",
            Self::Package => "Packages",
            Self::RaffleTickets => "Raffle tickets",
            Self::Donation => "Donations",
            Self::Sponsor => "Sponsors",
            Self::Cost => "Costs",
            Self::Prize => "Paid out in prizes",
            Self::SetAside => "Set aside for prizes",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Payment {
    Cash,
    Card,
    /// Before the night, as for a ticket on the guest list.
    Ahead,
    Other,
}

impl Payment {
    pub(crate) fn name(self) -> &'static str {
        ["cash", "card", "paid ahead", "other"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoneyEntry"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub(crate) kind: MoneyKind,
    /// Who gave it, what it was for, or the type of ticket.
    pub(crate) label: Option<Label>,
    pub(crate) amount: RealMoney,
    pub(crate) paid_by: Option<Payment>,
    pub(crate) guest: Option<GuestId>,
    /// How many raffle tickets it bought.
    #[serde(default)]
    pub(crate) tickets: u32,
}

impl Entry {
    pub(crate) fn new(kind: MoneyKind, label: Option<Label>, amount: RealMoney) -> Self {
        Self { kind, label, amount, paid_by: None, guest: None, tickets: 0 }
    }

    pub(crate) fn net(&self) -> RealNet {
        if self.kind.is_outgoing() {
            RealMoney::ZERO.minus(self.amount)
        } else {
            self.amount.into()
        }
    }
}

/// Only an entry that stands is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Stands,
    TakenBack,
    Refunded,
}

/// What a listed guest paid to come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Ticket {
    /// Its type.
    pub(crate) label: Option<Label>,
    pub(crate) paid: RealMoney,
}

impl Ticket {
    /// A free ticket has no entry.
    pub(crate) fn entry_for(&self, guest: GuestId) -> Option<Entry> {
        let entry = Entry::new(MoneyKind::Ticket, self.label.clone(), self.paid);
        let entry = Entry { paid_by: Some(Payment::Ahead), guest: Some(guest), ..entry };
        (self.paid != RealMoney::ZERO).then_some(entry)
    }
}
