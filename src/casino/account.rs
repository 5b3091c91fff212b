//! Where a guest's play money came from, other than the tables and the cashier's desk.

use crate::money::{Money, Net};
use crate::name::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Account {
    /// The type of ticket that they were listed with.
    pub(crate) ticket: Option<Name>,
    pub(crate) opening: Money,
    /// Includes cash that the host set by hand.
    pub(crate) top_ups: Net,
    pub(crate) rewards: Money,
    /// How many times they have been given their opening cash again.
    pub(crate) refills: u32,
    pub(crate) wants_refill: bool,
    /// The host has struck them from the prizes.
    pub(crate) is_struck: bool,
}

impl Account {
    pub(crate) fn refilled(&self) -> Money {
        self.opening * u64::from(self.refills)
    }
}
